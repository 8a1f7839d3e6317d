package ucp

import (
	"cmp"
	"context"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

// A shelf holds the products that a run may buy, in order. It is safe for concurrent use.
type shelf struct {
	mutex    sync.Mutex
	products []string
}

func (s *shelf) current() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return cmp.Or(s.products...)
}

// moveOnFrom drops a product that has sold out, and reports whether there is another.
func (s *shelf) moveOnFrom(product string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.products) > 1 && s.products[0] == product {
		s.products = s.products[1:]
	}
	return cmp.Or(s.products...) != product
}

// An offering is what a merchant says that it sells, in what money and where.
type offering struct {
	products          []string
	currency, country string
}

// chooseDefaults settles what to buy and who buys it: by the plan, else the catalogue, else the site's pages.
func (m *merchant) chooseDefaults(ctx context.Context) *evidence.Obstacle {
	declared := m.wire.Plan
	offered := offeredOnPages(m.wire.Site)
	if m.declares(searchCapability) {
		offered = offeredInCatalog(m.catalog(ctx, sandbox.Request{As: sandbox.Buyer}).Items, offered)
	}
	if product := cmp.Or(jsonvalue.Text(declared.Values["product"]), declared.Product); product != "" {
		offered.products = []string{product}
	}
	// A dry run cannot search, since that takes a POST.
	if unsearched := m.wire.DryRun() && m.declares(searchCapability); len(offered.products) == 0 && !unsearched {
		return sandbox.Missing("No checkout can be made: neither the plan, a catalogue nor the site's pages name a product to buy.", "product: the-id-of-a-variant-in-stock")
	}
	m.shelf.products = offered.products

	address := cmp.Or(declared.Customer, &plan.Customer{}).Address
	if address != nil {
		offered.country = address.Country
	}
	currency := cmp.Or(jsonvalue.Text(declared.Values["currency"]), offered.currency)
	home := placeFor(offered.country, currency)
	m.defaults = sandbox.Values{"product": m.shelf.current(), "quantity": 1, "name": "Doorknock Tester", "email": "doorknock@example.com", "phone": "+12025550123"}
	maps.Copy(m.defaults, sandbox.AddressValues(cmp.Or(address, &home.Address)))
	// The first release makes the platform name a currency.
	if m.release == firstRelease {
		currency = cmp.Or(currency, home.currency)
	}
	if currency != "" {
		m.defaults["currency"] = currency
	}
	return nil
}

// offeredInCatalog reads the variants that can be bought, or keeps what was known if there are none.
func offeredInCatalog(products []any, known offering) offering {
	listed := offering{country: known.country}
	for _, variant := range jsonvalue.Select(products, "$[*].variants[*]") {
		if id := text(variant, "id"); id != "" && textAt(variant, "$.availability.available") != "false" {
			listed.products = append(listed.products, id)
			listed.currency = cmp.Or(listed.currency, textAt(variant, "$.price.currency"))
		}
	}
	if len(listed.products) == 0 {
		return known
	}
	return listed
}

// offeredOnPages reads the site's schema.org products.
func offeredOnPages(s *site.Site) offering {
	var offered offering
	var businessCountry string
	for _, page := range s.Readable {
		schemaorg.Walk(page.Things, func(thing *schemaorg.Thing) {
			switch {
			case thing.Is("DefinedRegion"):
				offered.country = cmp.Or(offered.country, thing.Text("addressCountry"))
			case thing.Is("PostalAddress"):
				businessCountry = cmp.Or(businessCountry, thing.Text("addressCountry"))
			case thing.Is("Product"):
				offered.add(thing)
			}
		})
	}
	offered.country = cmp.Or(offered.country, businessCountry)
	return offered
}

func (o *offering) add(product *schemaorg.Thing) {
	for _, offer := range product.Things("offers") {
		id := cmp.Or(offer.Text("sku"), product.Text("sku"), product.Text("productID"))
		gone := slices.ContainsFunc([]string{"OutOfStock", "SoldOut", "Discontinued"}, func(state string) bool { return strings.HasSuffix(offer.Text("availability"), state) })
		if id != "" && !gone && !slices.Contains(o.products, id) {
			o.products = append(o.products, id)
		}
		o.currency = cmp.Or(o.currency, offer.Text("priceCurrency"))
	}
}

// A place is a made-up address with a real postcode, and the money used there.
type place struct {
	plan.Address
	currency string
}

//go:embed places.tsv
var placesTable string

var places = sync.OnceValue(func() []place {
	var all []place
	for line := range strings.Lines(placesTable) {
		if f := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); !strings.HasPrefix(line, "#") {
			all = append(all, place{plan.Address{Country: f[0], Street: f[2], City: f[3], PostalCode: f[4], Region: f[5]}, f[1]})
		}
	}
	return all
})

// placeFor returns an address in a country, else where a currency is used, else the table's first.
func placeFor(country, currency string) place {
	at := slices.IndexFunc(places(), func(p place) bool { return strings.EqualFold(p.Country, country) })
	if at < 0 {
		at = slices.IndexFunc(places(), func(p place) bool { return strings.EqualFold(p.currency, currency) })
	}
	return places()[max(at, 0)]
}
