package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/parse/price"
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
		schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
			for _, part := range slices.Concat(thing.Things("hasVariant"), thing.Things("itemReviewed")) {
				covered[part] = covered[part] || thing.Has("hasVariant") || !part.Has("offers")
			}
			found, ok := readItem(thing)
			if !ok || covered[thing] {
				return
			}
			for _, offer := range terms(thing) {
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
func readItem(thing *schemaorg.Thing) (item, bool) {
	subject := thing
	switch {
	case thing.Is("Offer"):
		if offered := thing.Things("itemOffered"); len(offered) > 0 {
			subject = offered[0]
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
	for _, offer := range append(terms(thing), thing) {
		if found.Price == "" {
			found.Price, found.Currency = offerPrice(offer)
		}
		// Templates mark every service InStock, which says nothing of free slots.
		if found.product || subject.Is("Event") || subject.Is("MenuItem") || subject.Is("Book") {
			found.stock = cmp.Or(found.stock, offerStock(offer))
		}
	}
	return found, found.Name != ""
}

// terms returns a thing's offers, its variants' offers, and those that an AggregateOffer holds.
func terms(thing *schemaorg.Thing) []*schemaorg.Thing {
	direct := thing.Things("offers")
	for _, variant := range thing.Things("hasVariant") {
		direct = append(direct, variant.Things("offers")...)
	}
	all := slices.Clone(direct)
	for _, offer := range direct {
		all = append(all, offer.Things("offers")...)
	}
	return all
}

// offerPrice skips a price of zero, which is what templates write when they have none.
func offerPrice(offer *schemaorg.Thing) (amount, currency string) {
	for _, holder := range append([]*schemaorg.Thing{offer}, offer.Things("priceSpecification")...) {
		for _, property := range []string{"price", "lowPrice", "minPrice", "highPrice"} {
			if found, ok := price.Parse(holder.Text(property)); ok && !found.IsZero() {
				return found.Amount, strings.ToUpper(cmp.Or(holder.Text("priceCurrency"), offer.Text("priceCurrency"), found.Currency))
			}
		}
	}
	return "", ""
}

var stockLevels = []string{
	"backorder", "discontinued", "instock", "instoreonly", "limitedavailability", "madetoorder",
	"onlineonly", "outofstock", "preorder", "presale", "reserved", "soldout",
}

func offerStock(offer *schemaorg.Thing) string {
	level := enumeration(offer, "availability")
	if slices.Contains(stockLevels, strings.ReplaceAll(words.Key(level), " ", "")) {
		return level
	}
	if offer.Has("inventoryLevel") {
		return "inventoryLevel"
	}
	return ""
}

// enumeration returns the bare name of a value such as https://schema.org/InStock.
func enumeration(thing *schemaorg.Thing, property string) string {
	value := thing.Text(property)
	if named := thing.Things(property); value == "" && len(named) > 0 {
		value = cmp.Or(named[0].Text("name"), named[0].ID)
	}
	return strings.TrimSpace(value[strings.LastIndexAny(value, "/#:")+1:])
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
