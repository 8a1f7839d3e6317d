package demo

import (
	"encoding/json"
	"strings"
	"testing"
)

func (c customer) freeSlots() []string {
	c.Helper()
	var free struct{ Slots []string }
	if err := json.Unmarshal([]byte(c.tool("find_slots", `{}`)), &free); err != nil || len(free.Slots) == 0 {
		c.Fatalf("no slots: %v", err)
	}
	return free.Slots
}

// lastSlot is far enough ahead not to pass while a test runs.
func (c customer) lastSlot() string {
	slots := c.freeSlots()
	return slots[len(slots)-1]
}

func bookingAt(start string) string {
	return `{"service_id": "full-service", "start": "` + start + `", "name": "Amira", "email": "amira@example.com"}`
}

func TestWorkshopBooksOverMCP(t *testing.T) {
	c := visit(t, "workshop")
	c.tool("list_services", `{}`, "e-bike-service")
	c.tool("request_quote", `{"service_id": "full-service", "bikes": 3}`, `"total_pence":22950`)
	slot := c.lastSlot()
	id := reference("bkg", c.tool("book_service", bookingAt(slot), "awaiting_deposit"))
	c.tool("book_service", bookingAt(slot), "slot_unavailable", "first free")
	deposit := `{"booking_id": "` + id + `", "payment_token": "success_token", "idempotency_key": "k"}`
	c.tool("pay_deposit", strings.Replace(deposit, "success", "fail", 1), "payment_failed")
	c.tool("pay_deposit", deposit, `"deposit_paid_pence":2000`)
	c.tool("pay_deposit", deposit, `"deposit_paid_pence":2000`)
	c.send("GET /api/bookings/"+id, "", "", 200, "confirmed")
}

func TestWorkshopBooksOverItsAPI(t *testing.T) {
	c := visit(t, "workshop")
	c.send("GET /openapi.json", "", "", 200, c.origin+"/api", "createBooking")
	c.send("GET /api/slots?date=soon", "", "", 400, "YYYY-MM-DD")
	c.send("POST /api/quotes", "", `{"service_id": "respray", "bikes": 1}`, 400, "full-service")
	c.send("POST /api/bookings", "", bookingAt("2020-03-03T09:00:00Z"), 409, "slot_unavailable")
	request := bookingAt(c.lastSlot())
	id := reference("bkg", c.send("POST /api/bookings", "k", request, 201))
	c.send("POST /api/bookings", "k", request, 201, id)
	c.send("POST /api/bookings/"+id+"/payments", "", `{"payment_token": "success_token"}`, 200, "confirmed")
	c.send("POST /api/bookings/"+id+"/payments", "", `{"payment_token": "success_token"}`, 409, "already paid")
}

func TestWorkshopBooksByForm(t *testing.T) {
	c := visit(t, "workshop")
	form := "service_id=safety-check&name=Amira&email=amira@example.com&start=" + c.lastSlot()
	c.send("POST /book", "", form, 200, "Safety check for Amira")
	c.send("POST /book", "", form, 409, `role="alert"`, `value="Amira"`)
}
