package discover

import (
	"net/http"
	"net/url"

	"github.com/doorknock/doorknock/internal/collect/door/x402"
	"github.com/doorknock/doorknock/internal/evidence"
)

// paymentChallenges finds the x402 doors among all the answers that the business gave.
func (f *Finder) paymentChallenges(seen *evidence.Bundle) []evidence.Door {
	named := map[string]bool{}
	for place, state := range f.places {
		named[place.url] = named[place.url] || state.namedBy != ""
	}
	var doors []evidence.Door
	for _, exchange := range seen.Exchanges {
		if exchange.Status != http.StatusPaymentRequired {
			continue
		}
		if address, err := url.Parse(exchange.URL); err == nil && (f.isOwn(address) || named[exchange.URL]) {
			if door, valid := x402.Challenge(exchange); valid {
				doors = append(doors, door)
			}
		}
	}
	return doors
}
