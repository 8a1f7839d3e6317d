package diary

import (
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// The states of a booking.
const (
	awaitingDeposit = "awaiting_deposit"
	confirmed       = "confirmed"
)

// A BookingRequest asks for one service in one slot.
type BookingRequest struct {
	ServiceID string `json:"service_id"`
	Start     string `json:"start" jsonschema:"the start of a free slot, in RFC 3339"`
	Name      string `json:"name"`
	Email     string `json:"email"`
}

// A Booking holds a slot.
type Booking struct {
	ID          string      `json:"id"`
	Status      string      `json:"status" jsonschema:"awaiting_deposit or confirmed"`
	Service     Service     `json:"service"`
	Start       time.Time   `json:"start"`
	Name        string      `json:"name"`
	Email       string      `json:"email"`
	DepositDue  trade.Pence `json:"deposit_due_pence"`
	DepositPaid trade.Pence `json:"deposit_paid_pence"`
}

// Book takes a slot. A repeat with the same key gets the first booking.
func (d *Diary) Book(key string, request BookingRequest) (Booking, error) {
	return d.booked.Do(key, request, func() (Booking, error) {
		booking, err := request.booking()
		if err != nil {
			return Booking{}, err
		}
		d.mutex.Lock()
		defer d.mutex.Unlock()
		if !slices.ContainsFunc(d.free(booking.Start, 1), booking.Start.Equal) {
			return Booking{}, d.refuseSlot()
		}
		d.taken[booking.Start.Unix()] = true
		d.bookings[booking.ID] = booking
		return booking, nil
	})
}

func (r BookingRequest) booking() (Booking, error) {
	service, err := findService(r.ServiceID)
	if err != nil {
		return Booking{}, err
	}
	start, err := time.Parse(time.RFC3339, r.Start)
	if err != nil {
		return Booking{}, trade.Refuse(trade.Invalid, "Give the start of a free slot, such as 2027-03-02T09:00:00Z.")
	}
	if strings.TrimSpace(r.Name) == "" {
		return Booking{}, trade.Refuse(trade.Invalid, "Give the customer's name.")
	}
	return Booking{
		ID: trade.NewID("bkg"), Status: awaitingDeposit, Service: service, Start: start.UTC(),
		Name: r.Name, Email: r.Email, DepositDue: Deposit,
	}, trade.CheckEmail(r.Email)
}

func (d *Diary) refuseSlot() error {
	free := d.free(d.now(), daysAhead)
	if len(free) == 0 {
		return trade.Refuse(trade.SlotTaken, "The diary is full. Try again tomorrow.")
	}
	return trade.Refuse(trade.SlotTaken, "That slot is not free. The first free one starts at %s.", free[0].Format(time.RFC3339))
}

// Booking finds a booking.
func (d *Diary) Booking(id string) (Booking, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.booking(id)
}

// PayDeposit confirms a booking. It never charges twice.
func (d *Diary) PayDeposit(key, id, paymentToken string) (Booking, error) {
	return d.paid.Do(key, []string{id, paymentToken}, func() (Booking, error) {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		booking, err := d.booking(id)
		if err != nil {
			return Booking{}, err
		}
		if booking.Status != awaitingDeposit {
			return Booking{}, trade.Refuse(trade.WrongState, "The deposit is already paid. Nothing more was charged.")
		}
		if err := trade.Charge(paymentToken); err != nil {
			return Booking{}, err
		}
		booking.Status, booking.DepositDue, booking.DepositPaid = confirmed, 0, Deposit
		d.bookings[id] = booking
		return booking, nil
	})
}

func (d *Diary) booking(id string) (Booking, error) {
	booking, found := d.bookings[id]
	if !found {
		return Booking{}, trade.Refuse(trade.NotFound, "We have no booking with that id. Use the id from your confirmation.")
	}
	return booking, nil
}
