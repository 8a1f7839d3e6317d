package workshop

import (
	_ "embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
	"github.com/doorknock/doorknock/internal/demo/workshop/keys"
)

//go:embed openapi.yaml
var apiDescription string

func serveAPI(k *Kit) error {
	jobs := k.Diary
	k.bare("GET /api/services", open, func(r *http.Request, by diary.Actor) (any, error) {
		return listServices(by, servicesInput{r.FormValue("query"), sizeOf(r)})
	})
	k.bare("GET /api/slots", open, func(r *http.Request, by diary.Actor) (any, error) {
		return k.findSlots(by, slotsInput{r.FormValue("date"), sizeOf(r)})
	})
	route(k, "POST /api/quotes", open, http.StatusOK, func(_ *http.Request, _ diary.Actor, request diary.QuoteRequest) (any, error) {
		return jobs.Quote(request)
	})
	route(k, "POST /api/bookings", keys.Book, http.StatusCreated, func(r *http.Request, by diary.Actor, request diary.BookingRequest) (any, error) {
		return jobs.Book(by, r.Header.Get("Idempotency-Key"), request)
	})
	k.bare("GET /api/bookings/{id}", keys.Read, func(r *http.Request, by diary.Actor) (any, error) {
		return jobs.Booking(by.Account, r.PathValue("id"))
	})
	k.bare("POST /api/bookings/{id}/cancel", keys.Book, func(r *http.Request, by diary.Actor) (any, error) {
		return jobs.Cancel(by, r.PathValue("id"))
	})
	route(k, "POST /api/approvals", keys.Pay, http.StatusCreated, func(_ *http.Request, by diary.Actor, charge diary.Charge) (any, error) {
		return jobs.AskToPay(by, charge)
	})
	route(k, "POST /api/bookings/{id}/payments", keys.Pay, http.StatusOK, func(r *http.Request, by diary.Actor, deposit approvedCharge) (any, error) {
		deposit.BookingID = r.PathValue("id")
		return jobs.PayDeposit(by, r.Header.Get("Idempotency-Key"), deposit.Charge, deposit.ApprovalID)
	})
	k.bare("GET /api/payments", keys.Read, func(r *http.Request, by diary.Actor) (any, error) {
		return latest(r, jobs.Payments(by.Account), func(payment diary.Payment) string { return payment.BookingID })
	})
	k.bare("GET /api/activity", keys.Read, func(r *http.Request, by diary.Actor) (any, error) {
		return latest(r, jobs.Record(by.Account), func(entry diary.Entry) string { return entry.Subject })
	})
	servePhoneApp(k)
	return nil
}

// servePhoneApp serves what only the person does, so the API description leaves it out.
func servePhoneApp(k *Kit) {
	k.bare("POST /api/approvals/{id}/approve", keys.Approve, func(r *http.Request, by diary.Actor) (any, error) {
		return k.Diary.Approve(by, r.PathValue("id"))
	})
	k.bare("POST /api/keys/{id}/revoke", keys.Account, func(r *http.Request, by diary.Actor) (any, error) {
		k.Keys.Revoke(by.Account, r.PathValue("id"))
		return web.Object{"id": r.PathValue("id"), "status": "revoked"}, nil
	})
}

// serveHooks serves what a test needs and no customer does.
func serveHooks(k *Kit) error {
	k.bare("POST /api/test/reset", keys.Test, func(*http.Request, diary.Actor) (any, error) {
		k.Diary.Reset()
		k.Keys.Reset()
		return web.Object{"status": "reset"}, nil
	})
	k.bare("POST /api/test/approvals/{id}/expire", keys.Test, func(r *http.Request, _ diary.Actor) (any, error) {
		return k.Diary.Expire(r.PathValue("id"))
	})
	k.bare("POST /api/test/days", keys.Test, func(*http.Request, diary.Actor) (any, error) {
		date, err := k.Diary.FillDay()
		return web.Object{"date": date}, err
	})
	return nil
}
