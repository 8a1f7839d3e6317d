package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// An item is one thing on offer. Its price may be empty.
type item struct {
	capability.PricedItem
	page    site.Page
	product bool
	// stock is the item's published availability, such as "InStock".
	stock string
}

func (i item) String() string {
	if i.Price == "" {
		return quote(i.Name)
	}
	return strings.TrimSpace(fmt.Sprintf("%s at %s %s", quote(i.Name), i.Price, i.Currency))
}

// examples picks a few items for a fix to show.
func examples(items []item) []capability.PricedItem {
	const few = 3
	var picked []capability.PricedItem
	for _, i := range items {
		if i.Name != "" && len(picked) < few {
			picked = append(picked, i.PricedItem)
		}
	}
	return picked
}

// offers are the distinct items in a site's structured data.
type offers []item

// itemTypes are on offer even when no Offer says so.
var itemTypes = []string{"Product", "Service", "MenuItem", "Course", "HotelRoom", "Suite", "TouristTrip"}

func readOffers(s *site.Site) offers {
	var all offers
	index := map[string]int{}
	for _, p := range s.Readable {
		// Variants, offers and reviewed things are read with their holder, or not at all.
		covered := map[*schemaorg.Thing]bool{}
		offered := newTermsReader()
		schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
			isGroup := thing.Has("hasVariant")
			for _, part := range slices.Concat(thing.Things("hasVariant"), thing.Things("itemReviewed")) {
				covered[part] = covered[part] || isGroup || !part.Has("offers")
			}
			found, ok := readItem(thing, offered)
			if !ok || covered[thing] {
				return
			}
			for _, offer := range offered.unlisted(thing) {
				covered[offer] = !offer.Has("itemOffered")
			}
			found.page = p
			key := words.Key(found.Name)
			at, seen := index[key]
			if !seen {
				at, index[key], all = len(all), len(all), append(all, found)
			}
			if all[at].Price == "" && found.Price != "" {
				all[at].PricedItem, all[at].page = found.PricedItem, p
			}
			all[at].stock, all[at].product = cmp.Or(all[at].stock, found.stock), all[at].product || found.product
		})
	}
	return all
}

// readItem reads a thing with offers, or an offer with the thing that it offers.
func readItem(thing *schemaorg.Thing, offered termsReader) (item, bool) {
	subject := thing
	switch {
	case thing.Is("Offer"):
		if things := thing.Things("itemOffered"); len(things) > 0 {
			subject = things[0]
		}
	case slices.ContainsFunc(itemTypes, thing.Is):
		// A service with an address or a catalogue of its own stands for the business.
		if !thing.Has("offers") && (thing.Is("TaxiService") || thing.Has("address") || thing.Has("hasOfferCatalog")) {
			return item{}, false
		}
	case !thing.Has("offers") || thing.Is("Organization"):
		return item{}, false
	}

	found := item{product: subject.Is("Product")}
	found.Name = strings.TrimSpace(cmp.Or(subject.Text("name"), thing.Text("name"), thing.Text("itemOffered"), subject.Text("serviceType")))
	stated := offered.of(thing)
	found.Price, found.Currency = stated.amount, stated.currency
	// Templates mark every service InStock, which says nothing of free slots.
	if found.product || subject.Is("Event") || subject.Is("MenuItem") || subject.Is("Book") {
		found.stock = stated.stock
	}
	return found, found.Name != ""
}

func (o offers) priced() []item {
	return slices.DeleteFunc(slices.Clone(o), func(i item) bool { return i.Price == "" })
}

func (o offers) products() int {
	count := 0
	for _, i := range o {
		if i.product {
			count++
		}
	}
	return count
}

func (o offers) findings() []capability.Finding {
	var findings []capability.Finding
	if priced := o.priced(); len(priced) > 0 {
		detail := fmt.Sprintf("Structured data lists %s with a price, such as %s", countItems(len(priced)), priced[0])
		findings = append(findings, finding(capability.Catalogue, report.Yes, priced[0].page, detail))
	} else if len(o) > 0 {
		detail := fmt.Sprintf("Structured data lists %s without a price, such as %s", countItems(len(o)), o[0])
		findings = append(findings, finding(capability.Catalogue, report.Partial, o[0].page, detail))
	}
	if at := slices.IndexFunc(o, func(i item) bool { return i.stock != "" }); at >= 0 {
		detail := fmt.Sprintf("Structured data gives the stock of %s (%s)", quote(o[at].Name), o[at].stock)
		findings = append(findings, finding(capability.Availability, report.Yes, o[at].page, detail))
	}
	return findings
}

func countItems(count int) string {
	if count == 1 {
		return "1 item"
	}
	return fmt.Sprintf("%d items", count)
}
