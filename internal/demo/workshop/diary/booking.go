package diary

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// The states of a booking.
const (
	awaitingDeposit = "awaiting_deposit"
	confirmed       = "confirmed"
	cancelled       = "cancelled"
)

// notice is how long before its slot a booking's deposit stops being refundable.
const notice = 24 * time.Hour

// A BookingRequest asks for one service in one slot.
type BookingRequest struct {
	ServiceID string `json:"service_id" jsonschema:"the service to book"`
	Start     string `json:"start" jsonschema:"the start of a free slot, in RFC 3339"`
	Name      string `json:"name" jsonschema:"the customer's name"`
	Email     string `json:"email" jsonschema:"the customer's email address"`
}

// A Booking holds a slot.
type Booking struct {
	ID            string      `json:"id"`
	Status        string      `json:"status" jsonschema:"awaiting_deposit, confirmed or cancelled"`
	PaymentStatus string      `json:"payment_status" jsonschema:"pending, completed or refunded"`
	Service       Service     `json:"service"`
	Start         time.Time   `json:"start"`
	Name          string      `json:"name"`
	Email         string      `json:"email"`
	DepositDue    trade.Pence `json:"deposit_due_pence"`
	DepositPaid   trade.Pence `json:"deposit_paid_pence"`

	account string
}

// Job names the service and the slot.
func (b Booking) Job() string {
	return b.Service.Name + " on " + b.Start.Format("Monday 2 January 2006 at 15:04 MST")
}

// Open is true until the booking is cancelled.
func (b Booking) Open() bool { return b.Status != cancelled }

func (b Booking) describe() (id, details string) {
	return b.ID, fmt.Sprintf("%s, with %s paid.", b.Job(), Pounds(b.DepositPaid))
}

// Book takes a slot. A repeat with the same key gets the first booking.
func (d *Diary) Book(by Actor, key string, request BookingRequest) (Booking, error) {
	return take(d, step{by, "book_service", "", key, request}, func() (Booking, error) { return d.book(by.Account, request) })
}

func (d *Diary) book(account string, request BookingRequest) (Booking, error) {
	booking, err := request.booking()
	if err != nil {
		return Booking{}, err
	}
	if !slices.ContainsFunc(d.freeOn(booking.Start), booking.Start.Equal) {
		return Booking{}, d.refuseSlot(booking.Start)
	}
	booking.account, d.taken[booking.Start.Unix()] = account, true
	d.bookings = append(d.bookings, new(booking))
	return booking, nil
}

func (r BookingRequest) booking() (Booking, error) {
	service, err := findService(r.ServiceID)
	if err != nil {
		return Booking{}, err
	}
	start, err := time.Parse(time.RFC3339, r.Start)
	if err != nil {
		return Booking{}, trade.RefuseField(trade.Invalid, "start", "The start must be that of a free slot, such as 2027-03-02T09:00:00Z.")
	}
	if strings.TrimSpace(r.Name) == "" {
		return Booking{}, trade.RefuseField(trade.Invalid, "name", "The name is required. Give the customer's name.")
	}
	return Booking{
		ID: trade.NewID("bkg"), Status: awaitingDeposit, PaymentStatus: "pending", Service: service, Start: start.UTC(),
		Name: r.Name, Email: r.Email, DepositDue: Deposit,
	}, trade.CheckEmail(r.Email)
}

func (d *Diary) refuseSlot(wanted time.Time) error {
	free := d.freeOn(wanted)
	if len(free) == 0 {
		free = d.nextFree()
	}
	if len(free) == 0 {
		return trade.RefuseField(trade.SlotTaken, "start", "The diary is full. Try again tomorrow.")
	}
	var starts []string
	for _, start := range free {
		starts = append(starts, start.Format(time.RFC3339))
	}
	return trade.RefuseField(trade.SlotTaken, "start", "That slot is not free. The start must be one of the free slots: %s.", strings.Join(starts, ", "))
}

// Booking finds one of an account's bookings.
func (d *Diary) Booking(account, id string) (Booking, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	booking, err := d.booking(account, id)
	if err != nil {
		return Booking{}, err
	}
	return *booking, nil
}

// Bookings lists an account's bookings.
func (d *Diary) Bookings(account string) []Booking {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return copies(d.bookings, func(b *Booking) bool { return b.account == account })
}

// Cancel frees a booking's slot and, with enough notice, refunds its deposit. A repeat changes nothing.
func (d *Diary) Cancel(by Actor, id string) (Booking, error) {
	return take(d, step{by: by, action: "cancel_booking", subject: id}, func() (Booking, error) {
		booking, err := d.booking(by.Account, id)
		if err != nil {
			return Booking{}, err
		}
		if booking.Open() {
			delete(d.taken, booking.Start.Unix())
			booking.Status, booking.DepositDue = cancelled, 0
			if booking.Start.Sub(d.now()) >= notice {
				d.refund(booking)
			}
		}
		return *booking, nil
	})
}

func (d *Diary) booking(account, id string) (*Booking, error) {
	at := slices.IndexFunc(d.bookings, func(b *Booking) bool { return b.ID == id && b.account == account })
	if at < 0 {
		return nil, trade.RefuseField(trade.NotFound, "booking_id", "We have no booking with that booking_id. Use the id that book_service returned, or call GET /api/activity to find it.")
	}
	return d.bookings[at], nil
}
