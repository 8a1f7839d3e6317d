package workshop

import (
	"time"

	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
)

type serviceList struct {
	Services []diary.Service `json:"services"`
}

type slotsInput struct {
	Date string `json:"date,omitempty" jsonschema:"YYYY-MM-DD; leave out for the coming week"`
}

type slotList struct {
	Slots []time.Time `json:"slots"`
}

type retry struct {
	Key string `json:"idempotency_key,omitempty" jsonschema:"any unique text; send the same again to retry safely"`
}

type bookingInput struct {
	diary.BookingRequest
	retry
}

type payment struct {
	Token string `json:"payment_token" jsonschema:"a token from the payment provider, never a card number"`
}

type depositInput struct {
	BookingID string `json:"booking_id"`
	payment
	retry
}

func serveTools(k *Kit) error {
	server, jobs := k.Site.MCP("brightwater-bike-repair"), k.Diary
	web.Tool(server, "list_services", web.Reads, "List our repairs and services with their prices.",
		func(struct{}) (serviceList, error) { return serviceList{diary.Services()}, nil })
	web.Tool(server, "find_slots", web.Reads, "Find the free slots on a date.",
		func(in slotsInput) (slotList, error) {
			slots, err := jobs.Slots(in.Date)
			return slotList{slots}, err
		})
	web.Tool(server, "request_quote", web.Adds, "Request a quote for a service on one or more bikes.", jobs.Quote)
	web.Tool(server, "book_service", web.Adds, "Book a service in a free slot. A £20 deposit is then due.",
		func(in bookingInput) (diary.Booking, error) { return jobs.Book(in.Key, in.BookingRequest) })
	web.Tool(server, "pay_deposit", web.Destroys, "Pay the £20 deposit for a booking. It is not refundable within 24 hours of the slot.",
		func(in depositInput) (diary.Booking, error) { return jobs.PayDeposit(in.Key, in.BookingID, in.Token) })
	return nil
}
