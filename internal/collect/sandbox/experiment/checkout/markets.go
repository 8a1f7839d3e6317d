package checkout

import (
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/plan"
)

func visitDestinations(l *sandbox.Lab) { visit(l, declared(l).Destinations) }

func visitRegions(l *sandbox.Lab) { visit(l, declared(l).Regions) }

// visit fills a checkout for each market, and notes the rules that the plan gives for it.
func visit(l *sandbox.Lab, markets []plan.Market) {
	if len(markets) == 0 {
		return
	}
	if obstacle := unusable(l, sandbox.Setup, "country"); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	if !works(l, sandbox.Setup, nil) {
		return
	}
	for _, market := range markets {
		l.Trial(strings.Join(strings.Fields(market.City+" "+market.PostalCode+" "+market.Country), " "), func(t *sandbox.Trial) {
			values := sandbox.AddressValues(&market.Address)
			// Where nothing is sold, the refusal must be the address's doing and not a currency's.
			if market.Currency != "" && !market.Unserved {
				values["currency"] = market.Currency
			}
			t.Note("market", market)
			t.Call(sandbox.Request{Role: sandbox.Setup, Label: labelCart, Values: values})
		})
	}
}
