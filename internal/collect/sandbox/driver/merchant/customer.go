// Package merchant holds what the commerce protocols' drivers share: a product
// to buy, a made-up customer, the keys of a series, and a record of orders read back from checkouts.
package merchant

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

//go:embed destinations.json
var destinationData []byte

// A destination is a made-up address in one country. The first is the default.
type destination struct {
	plan.Address
	Currency string `json:"currency"`
}

var destinations = sync.OnceValue(func() []destination {
	var all []destination
	if err := json.Unmarshal(destinationData, &all); err != nil {
		panic(err)
	}
	return all
})

// Customer returns the placeholders of a made-up buyer where the merchant is
// likeliest to deliver: in its own country, or else in one that uses its currency.
func Customer(s *site.Site, currency string) sandbox.Values {
	values := sandbox.AddressValues(&destinationFor(homeCountry(s), currency).Address)
	values["name"], values["email"], values["phone"] = "Alex Example", "alex@example.com", "+12025550143"
	return values
}

// CurrencyOf returns the money of a country, or that of the default destination.
func CurrencyOf(country string) string { return destinationFor(country, "").Currency }

func destinationFor(country, currency string) *destination {
	at := slices.IndexFunc(destinations(), func(d destination) bool { return strings.EqualFold(d.Country, country) })
	if at < 0 {
		at = slices.IndexFunc(destinations(), func(d destination) bool { return strings.EqualFold(d.Currency, currency) })
	}
	return &destinations()[max(at, 0)]
}

// homeCountry is the first country that the site's markup says it delivers to, or else that of its first address.
func homeCountry(s *site.Site) string {
	var served, own string
	for _, page := range s.Readable {
		schemaorg.Walk(page.Things, func(thing *schemaorg.Thing) {
			if thing.Is("DefinedRegion") {
				served = cmp.Or(served, thing.Text("addressCountry"))
			}
			own = cmp.Or(own, thing.Text("addressCountry"))
		})
	}
	return cmp.Or(served, own)
}
