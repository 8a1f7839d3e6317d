// Package diary is the example workshop's own logic: its services, slots,
// bookings, deposits and quotes. It knows nothing of the doors that lead to it.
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
	return Service{}, trade.Refuse(trade.Invalid, "We have no service %q. Choose from %s.", id, strings.Join(ids, ", "))
}

// A Diary is safe for concurrent use.
type Diary struct {
	now          func() time.Time
	booked, paid trade.Replays[Booking]

	mutex    sync.Mutex
	bookings map[string]Booking
	// taken holds the starts of booked slots, in Unix seconds.
	taken map[int64]bool
}

// New opens an empty diary.
func New(now func() time.Time) *Diary {
	return &Diary{now: now, bookings: map[string]Booking{}, taken: map[int64]bool{}}
}
