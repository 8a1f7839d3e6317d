package content

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// terms are the first price and the first stock level that some offers give.
type terms struct{ amount, currency, stock string }

func (t terms) or(later terms) terms {
	if t.amount == "" {
		t.amount, t.currency = later.amount, later.currency
	}
	t.stock = cmp.Or(t.stock, later.stock)
	return t
}

// A level is the things some steps down from one along "offers". Two steps down are those that an AggregateOffer holds.
type level struct {
	top   *schemaorg.Thing
	steps int
}

// A termsReader reads each offer of a page once, however many things share it by its id.
type termsReader struct {
	read   map[level]terms
	listed map[level]bool
}

func newTermsReader() termsReader { return termsReader{map[level]terms{}, map[level]bool{}} }

// offerLevels returns a thing's offers and its variants' offers, and then those that they hold.
func offerLevels(thing *schemaorg.Thing) []level {
	holders := append([]*schemaorg.Thing{thing}, thing.Things("hasVariant")...)
	var levels []level
	for steps := 1; steps <= 2; steps++ {
		for _, holder := range holders {
			levels = append(levels, level{holder, steps})
		}
	}
	return levels
}

// of returns the terms of a thing's offers, and failing those its own.
func (r termsReader) of(thing *schemaorg.Thing) (found terms) {
	for _, l := range append(offerLevels(thing), level{thing, 0}) {
		found = found.or(r.at(l))
	}
	return found
}

func (r termsReader) at(l level) terms {
	found, known := r.read[l]
	if known {
		return found
	}
	if l.steps == 0 {
		found.amount, found.currency = offerPrice(l.top)
		found.stock = offerStock(l.top)
	} else {
		for _, offer := range l.top.Things("offers") {
			found = found.or(r.at(level{offer, l.steps - 1}))
		}
	}
	r.read[l] = found
	return found
}

// unlisted returns the offers of a thing that no earlier call returned.
func (r termsReader) unlisted(thing *schemaorg.Thing) (offers []*schemaorg.Thing) {
	for _, l := range offerLevels(thing) {
		offers = r.appendUnlisted(offers, l)
	}
	return offers
}

func (r termsReader) appendUnlisted(offers []*schemaorg.Thing, l level) []*schemaorg.Thing {
	if r.listed[l] {
		return offers
	}
	if r.listed[l] = true; l.steps == 0 {
		return append(offers, l.top)
	}
	for _, offer := range l.top.Things("offers") {
		offers = r.appendUnlisted(offers, level{offer, l.steps - 1})
	}
	return offers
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
