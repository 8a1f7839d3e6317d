package ucp

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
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

// An offering is what a merchant says that it sells, and in what money.
type offering struct {
	products []string
	currency string
}

// chooseDefaults settles what to buy and who buys it: by the plan, else the catalogue, else the site's pages.
func (d *driver) chooseDefaults(ctx context.Context) *evidence.Obstacle {
	declared := d.wire.Plan
	offered := offeredOnPages(d.wire.Site)
	if d.declares(searchCapability) {
		offered = offeredInCatalog(d.catalog(ctx, sandbox.Request{As: sandbox.Buyer}).Items, offered)
	}
	if product := cmp.Or(jsonvalue.Text(declared.Values["product"]), declared.Product); product != "" {
		offered.products = []string{product}
	}
	// A dry run cannot search, since that takes a POST.
	if unsearched := d.wire.DryRun() && d.declares(searchCapability); len(offered.products) == 0 && !unsearched {
		return sandbox.Missing("No checkout can be made: neither the plan, a catalogue nor the site's pages name a product to buy.", "product: the-id-of-a-variant-in-stock")
	}
	d.shelf.products = offered.products

	currency := cmp.Or(jsonvalue.Text(declared.Values["currency"]), offered.currency)
	d.defaults = merchant.Customer(d.wire.Site, currency).With("product", d.shelf.current()).With("quantity", 1)
	maps.Copy(d.defaults, sandbox.AddressValues(cmp.Or(declared.Customer, &plan.Customer{}).Address))
	// The first release makes the platform name a currency.
	if d.release == firstRelease {
		currency = cmp.Or(currency, merchant.CurrencyOf(jsonvalue.Text(d.defaults["country"])))
	}
	if currency != "" {
		d.defaults["currency"] = currency
	}
	return nil
}

// offeredInCatalog reads the variants that can be bought, or keeps what was known if there are none.
func offeredInCatalog(products []any, known offering) offering {
	var listed offering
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

func offeredOnPages(s *site.Site) offering {
	wares, currency := merchant.OnPages(s)
	offered := offering{currency: currency}
	for _, ware := range wares {
		if !slices.Contains(offered.products, ware.ID) {
			offered.products = append(offered.products, ware.ID)
		}
	}
	return offered
}
