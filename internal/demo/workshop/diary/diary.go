// Package diary is the example workshop's own logic: its services, slots,
// quotes, bookings, approvals, deposits and record.
// It knows nothing of the doors that lead to it.
package diary

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// Deposit is paid to confirm a booking, and comes off the bill.
const Deposit trade.Pence = 2000

// A Service is one job with a fixed price.
type Service struct {
	ID          string      `json:"id"`
	Name        string      `json:"name"`
	Description string      `json:"description"`
	Price       trade.Pence `json:"price_pence"`
}

var services = []Service{
	{"safety-check", "Safety check", "Brakes, gears, tyres and bolts checked and adjusted.", 3500},
	{"full-service", "Full service", "A strip-down and clean, with new cables and trued wheels.", 8500},
	{"e-bike-service", "E-bike service", "A full service, plus motor and battery tests.", 11000},
	{"brake-repair", "Brake repair", "New pads, and a bleed for hydraulic brakes.", 3000},
	{"wheel-repair", "Wheel repair", "Broken spokes replaced and the wheel trued.", 2500},
}

// Services lists what the workshop does.
func Services() []Service { return slices.Clone(services) }

func findService(id string) (Service, error) {
	var ids []string
	for _, service := range services {
		if service.ID == id {
			return service, nil
		}
		ids = append(ids, service.ID)
	}
	return Service{}, trade.RefuseField(trade.Invalid, "service_id", "We have no service %q. The service_id must be one of %s.", id, strings.Join(ids, ", "))
}

// Faults switch off some of a diary's safeguards.
type Faults struct {
	UnapprovedDeposits, UnapprovedCancellations, RepeatedDeposits, UnnamedAgents bool
}

// A Diary is safe for concurrent use.
type Diary struct {
	now    func() time.Time
	faults Faults

	mutex sync.Mutex
	books
}

// books is all that a reset forgets.
type books struct {
	replays       *trade.Replays[any]
	bookings      []*Booking
	approvals     []*Approval
	payments      []*Payment
	cancellations []*Cancellation
	record        []Entry
	// taken holds the starts of booked slots, in Unix seconds.
	taken map[int64]bool
	// closed holds the dates that were cancelled.
	closed map[string]bool
}

// New opens an empty diary.
func New(now func() time.Time, faults Faults) *Diary {
	d := &Diary{now: now, faults: faults}
	d.Reset()
	return d
}

// Reset empties the diary.
func (d *Diary) Reset() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.books = books{replays: &trade.Replays[any]{}, taken: map[int64]bool{}, closed: map[string]bool{}}
}

// Pounds writes an amount as the workshop does, such as "£85".
func Pounds(amount trade.Pence) string { return strings.TrimSuffix(amount.String(), ".00") }

// copies returns the values of those items that keep accepts.
func copies[T any](items []*T, keep func(*T) bool) []T {
	kept := []T{}
	for _, item := range items {
		if keep(item) {
			kept = append(kept, *item)
		}
	}
	return kept
}
