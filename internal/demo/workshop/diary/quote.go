package diary

import (
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

const (
	maxBikes        = 20
	fleetSize       = 3
	fleetPercentOff = 10
	quoteDays       = 14
)

// A QuoteRequest asks what one service costs for a number of bikes.
type QuoteRequest struct {
	ServiceID string `json:"service_id" jsonschema:"the service to price"`
	Bikes     int    `json:"bikes" jsonschema:"how many bikes, from 1 to 20"`
}

// A Quote is a price for labour that holds for a while.
type Quote struct {
	Reference  string      `json:"reference"`
	Discount   trade.Pence `json:"discount_pence"`
	Total      trade.Pence `json:"total_pence"`
	ValidUntil string      `json:"valid_until"`
}

// Quote prices a job, with a discount for several bikes.
func (d *Diary) Quote(request QuoteRequest) (Quote, error) {
	service, err := findService(request.ServiceID)
	if err != nil {
		return Quote{}, err
	}
	if request.Bikes < 1 || request.Bikes > maxBikes {
		return Quote{}, trade.RefuseField(trade.Invalid, "bikes", "Give a number of bikes from 1 to %d.", maxBikes)
	}
	full := service.Price * trade.Pence(request.Bikes)
	quote := Quote{Reference: trade.NewID("quo"), ValidUntil: d.now().UTC().AddDate(0, 0, quoteDays).Format(time.DateOnly)}
	if request.Bikes >= fleetSize {
		quote.Discount = full * fleetPercentOff / 100
	}
	quote.Total = full - quote.Discount
	return quote, nil
}
