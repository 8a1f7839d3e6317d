package demo

import (
	"encoding/json"
	"net/http"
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

// as sends one of the workshop's test keys.
func (c customer) as(key string) customer {
	c.client = &http.Client{Transport: bearer("bw_test_" + key + "_key")}
	return c
}

// approved has the person approve a request, and returns the approval's id.
func (c customer) approved(request string) string {
	id := reference("apr", request)
	c.as("amira_phone").send("POST /api/approvals/"+id+"/approve", "", "", 200, "approved")
	return id
}

func TestWorkshopBooksOverMCP(t *testing.T) {
	c := visit(t, "workshop").as("amira_assistant")
	c.tool("list_services", `{}`, "e-bike-service")
	slot := c.lastSlot()
	id := reference("bkg", c.tool("book_service", bookingAt(slot), "awaiting_deposit"))
	c.tool("book_service", bookingAt(slot), "slot_unavailable", "one of the free slots")
	c.tool("pay_deposit", `{"booking_id": 7}`, `"code":"invalid"`)
	c.tool("pay_deposit", `{"booking_id": "`+id+`"}`, "approval_required", c.origin+"/deposits#approval")
	approval := c.approved(c.tool("request_approval", `{"booking_id": "`+id+`"}`, "Pay a £20 deposit"))
	deposit := `{"booking_id": "` + id + `", "approval_id": "` + approval + `", "idempotency_key": "k"}`
	c.tool("pay_deposit", deposit, `"deposit_paid_pence":2000`)
	c.tool("pay_deposit", deposit, `"deposit_paid_pence":2000`)
	c.tool("get_booking", `{"booking_id": "`+id+`"}`, "confirmed")
	c.send("GET /api/activity", "", "", 200, `"failed"`, `"repeated"`, "Booking assistant")
}

func TestWorkshopBooksOverItsAPI(t *testing.T) {
	c := visit(t, "workshop").as("amira_assistant")
	c.send("GET /openapi.json", "", "", 200, c.origin+"/api", "createBooking")
	c.send("GET /api/slots?date=soon", "", "", 400, "YYYY-MM-DD")
	c.send("GET /api/slots?limit=some", "", "", 400, "whole number")
	if one := c.send("GET /api/services?query=repair&limit=1", "", "", 200, "brake-repair"); strings.Contains(one, "wheel-repair") {
		t.Errorf("want one service: %s", one)
	}
	c.send("POST /api/quotes", "", `{"service_id": "respray", "bikes": 1}`, 400, "full-service")
	c.send("POST /api/quotes", "", `{"service_id": "full-service", "bikes": 3}`, 200, `"total_pence":22950`)
	c.send("POST /api/bookings", "", bookingAt("2020-03-03T09:00:00Z"), 409, "slot_unavailable")
	request := bookingAt(c.lastSlot())
	c.as("nobody").send("POST /api/bookings", "", request, 401)
	id := reference("bkg", c.send("POST /api/bookings", "k", request, 201))
	c.send("POST /api/bookings", "k", request, 201, id)
	c.as("sam_assistant").send("GET /api/bookings/"+id, "", "", 404)
	deposit := `{"approval_id": "` + c.approved(c.send("POST /api/approvals", "", `{"booking_id": "`+id+`"}`, 201)) + `"}`
	c.send("POST /api/bookings/"+id+"/payments", "", deposit, 200, "confirmed")
	c.send("POST /api/bookings/"+id+"/payments", "", deposit, 409, "already paid")
}

func TestWorkshopAccountCancelsAndRevokesButCannotApprove(t *testing.T) {
	agent := visit(t, "workshop").as("amira_assistant")
	person := agent.as("amira_session")
	id := reference("bkg", agent.send("POST /api/bookings", "", bookingAt(agent.lastSlot()), 201))
	approval := reference("apr", agent.send("POST /api/approvals", "", `{"booking_id": "`+id+`"}`, 201))
	person.send("POST /api/approvals/"+approval+"/approve", "", "", 403, "approvals:grant")
	agent.send("GET /account", "", "", 200, "Sign in as")
	person.send("GET /account", "", "", 200, id, "Booking assistant (agent)", ">Cancel<")
	person.send("POST /account/bookings/"+id+"/cancel", "", "", 200, "Your booking is cancelled")
	person.send("POST /account/keys/amira_assistant/revoke", "", "", 200, "revoked")
	agent.send("GET /api/bookings/"+id, "", "", 401)
	agent.client = &http.Client{Transport: bearer(reference("bw_test", person.send("POST /account/keys", "", "", 200)))}
	agent.send("GET /api/bookings/"+id, "", "", 200, "cancelled")
}

func TestWorkshopBooksByForm(t *testing.T) {
	c := visit(t, "workshop")
	form := "service_id=safety-check&name=Amira&email=amira@example.com&start=" + c.lastSlot()
	c.send("POST /book", "", form, 200, "Safety check for Amira")
	c.send("POST /book", "", form, 409, `role="alert"`, `value="Amira"`)
}
