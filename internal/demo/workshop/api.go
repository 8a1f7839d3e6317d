package workshop

import (
	_ "embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
)

//go:embed openapi.yaml
var apiDescription string

func serveAPI(k *Kit) error {
	site, jobs := k.Site, k.Diary
	site.Handle("GET /api/services", web.Lookup(func(*http.Request) (any, error) {
		return serviceList{diary.Services()}, nil
	}))
	site.Handle("GET /api/slots", web.Lookup(func(r *http.Request) (any, error) {
		slots, err := jobs.Slots(r.FormValue("date"))
		return slotList{slots}, err
	}))
	site.Handle("POST /api/quotes", web.Endpoint(http.StatusOK, func(_ *http.Request, request diary.QuoteRequest) (any, error) {
		return jobs.Quote(request)
	}))
	site.Handle("POST /api/bookings", web.Endpoint(http.StatusCreated, func(r *http.Request, request diary.BookingRequest) (any, error) {
		return jobs.Book(r.Header.Get("Idempotency-Key"), request)
	}))
	site.Handle("GET /api/bookings/{id}", web.Lookup(func(r *http.Request) (any, error) {
		return jobs.Booking(r.PathValue("id"))
	}))
	site.Handle("POST /api/bookings/{id}/payments", web.Endpoint(http.StatusOK, func(r *http.Request, request payment) (any, error) {
		return jobs.PayDeposit(r.Header.Get("Idempotency-Key"), r.PathValue("id"), request.Token)
	}))
	return nil
}
