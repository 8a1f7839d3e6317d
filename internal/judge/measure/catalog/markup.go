package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/site"
)

// markupAttributes are the schema.org properties that describe a thing for sale.
var markupAttributes = strings.Fields(`brand category color material pattern size weight width height depth model
	countryOfOrigin itemCondition serviceType areaServed duration suitableForDiet nutrition applicationCategory operatingSystem`)

// MarkupPlace returns the place of a thing's markup in a page.
func MarkupPlace(p *site.Page, thing *schemaorg.Thing) Place {
	selectors := map[schemaorg.Syntax]string{schemaorg.JSONLD: `script[type="application/ld+json"]`, schemaorg.Microdata: "[itemscope]", schemaorg.RDFa: "[typeof]"}
	return Place{Exchange: p.Exchange, Selector: selectors[thing.Syntax]}
}

// markupRecords reads the things that a page offers. One that is only named, as in a review or a list of links, is left out.
func markupRecords(p *site.Page) []*Record {
	partOfGroup := map[*schemaorg.Thing]bool{}
	offersOf := map[*schemaorg.Thing][]*schemaorg.Thing{}
	var things []*schemaorg.Thing
	schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
		things = append(things, thing)
		for _, variant := range thing.Things("hasVariant") {
			partOfGroup[variant] = true
		}
		for _, offered := range thing.Things("itemOffered") {
			offersOf[offered] = append(offersOf[offered], thing)
		}
	})
	var records []*Record
	prices := pricesByOffer{}
	for _, thing := range things {
		kind, sold := kindOf(thing)
		if !sold || partOfGroup[thing] || thing.Text("name") == "" {
			continue
		}
		offers := thing.Things("offers")
		if len(offers) == 0 {
			offers = offersOf[thing]
		}
		record := markupRecord(p, thing, offers, prices)
		record.Kind = kind
		priced := slices.ContainsFunc(record.Variants, func(v *Variant) bool { return len(v.Prices) > 0 })
		if priced || kind == Goods && thing.Has("sku") {
			records = append(records, record)
		}
	}
	// Open Graph speaks for the whole page, so only for a lone product.
	stock := slices.Concat(p.Meta["product:availability"], p.Meta["og:availability"])
	if len(stock) > 0 && len(records) == 1 && len(records[0].Variants) == 1 {
		only := records[0].Variants[0]
		only.Availability = cmp.Or(only.Availability, stock[0])
	}
	return records
}

func kindOf(thing *schemaorg.Thing) (kind Kind, sold bool) {
	switch {
	case thing.Is("MenuItem"):
		return Dish, true
	case thing.Is("Service") || thing.Is("SoftwareApplication") || thing.Is("Course"):
		return Service, true
	}
	return Goods, thing.Is("Product") || thing.Is("ProductGroup")
}

func markupRecord(p *site.Page, thing *schemaorg.Thing, offers []*schemaorg.Thing, prices pricesByOffer) *Record {
	place := MarkupPlace(p, thing)
	record := &Record{
		Place: place, Thing: thing,
		ID:   cmp.Or(thing.Text("productGroupID"), identifier(thing)),
		Name: thing.Text("name"), Description: thing.Text("description"),
		URL:        resolve(p.Exchange.URL, thing.Text("url")),
		Attributes: thingAttributes(place, thing),
	}
	for _, variant := range thing.Things("hasVariant") {
		if variant.Has("name") || variant.Has("offers") {
			record.Variants = append(record.Variants, offerVariants(place, variant, variant.Things("offers"), thingAttributes(place, variant), prices)...)
		}
	}
	if len(record.Variants) == 0 {
		record.Variants = offerVariants(place, thing, offers, nil, prices)
	}
	if record.ID == "" && len(offers) > 0 {
		record.ID = record.Variants[0].ID
	}
	return record
}

func identifier(thing *schemaorg.Thing) string {
	for _, property := range []string{"sku", "productID", "gtin", "gtin13", "gtin12", "gtin14", "gtin8", "mpn", "isbn", "identifier"} {
		if id := thing.Text(property); id != "" {
			return id
		}
	}
	if strings.HasPrefix(thing.ID, "_:") {
		return ""
	}
	return thing.ID
}

// offerVariants makes a variant of each offer that has a name or an id of its own. The others price the thing itself.
func offerVariants(place Place, thing *schemaorg.Thing, offers []*schemaorg.Thing, attributes []Attribute, prices pricesByOffer) []*Variant {
	itself := &Variant{Place: place, ID: identifier(thing), SKU: thing.Text("sku"), Name: thing.Text("name"), Attributes: attributes}
	var variants []*Variant
	listedItself := false
	for _, offer := range offers {
		variant := itself
		if id := identifier(offer); len(offers) > 1 && (offer.Has("name") || id != "" && id != itself.ID) {
			variant = &Variant{Place: place, ID: cmp.Or(id, offer.Text("url")), SKU: offer.Text("sku"), Name: offer.Text("name"), Attributes: attributes}
		}
		variant.ID, variant.SKU = cmp.Or(variant.ID, identifier(offer)), cmp.Or(variant.SKU, offer.Text("sku"))
		variant.Availability = cmp.Or(variant.Availability, offer.Text("availability"))
		if stated := prices.of(place, offer); variant.Prices == nil {
			variant.Prices = stated
		} else {
			variant.Prices = append(variant.Prices, stated...)
		}
		if variant != itself || !listedItself {
			variants = append(variants, variant)
		}
		listedItself = listedItself || variant == itself
	}
	if len(variants) == 0 {
		return []*Variant{itself}
	}
	return variants
}

// pricesByOffer gives the things that share an offer by its id one list of its prices.
type pricesByOffer map[placedOffer][]Price

type placedOffer struct {
	Place
	offer *schemaorg.Thing
}

func (p pricesByOffer) of(place Place, offer *schemaorg.Thing) []Price {
	prices, known := p[placedOffer{place, offer}]
	if !known {
		prices = slices.Clip(offerPrices(place, offer))
		p[placedOffer{place, offer}] = prices
	}
	return prices
}

func offerPrices(place Place, offer *schemaorg.Thing) []Price {
	holders := append([]*schemaorg.Thing{offer}, offer.Things("priceSpecification")...)
	code := ""
	for _, holder := range holders {
		code = cmp.Or(code, holder.Text("priceCurrency"))
	}
	var prices []Price
	for _, holder := range holders {
		for _, property := range []string{"price", "lowPrice", "highPrice", "minPrice", "maxPrice"} {
			if text := holder.Text(property); text != "" {
				price := newPrice(place, text, cmp.Or(holder.Text("priceCurrency"), code))
				price.Bound = property != "price"
				prices = append(prices, price)
			}
		}
	}
	return prices
}

func thingAttributes(place Place, thing *schemaorg.Thing) []Attribute {
	var attributes []Attribute
	add := func(name, value string) {
		if name != "" && value != "" {
			attributes = append(attributes, NewAttribute(place, name, value))
		}
	}
	for _, property := range slices.Sorted(maps.Keys(thing.Properties)) {
		for _, value := range thing.Properties[property] {
			switch listed := slices.Contains(markupAttributes, property); {
			case listed && value.Thing == nil:
				add(property, value.Text)
			case listed:
				add(property, cmp.Or(quantity(value.Thing), value.Thing.Text("name")))
			case property == "additionalProperty" && value.Thing != nil:
				add(value.Thing.Text("name"), quantity(value.Thing))
			}
		}
	}
	return attributes
}

func quantity(thing *schemaorg.Thing) string {
	if thing.Text("value") == "" {
		return ""
	}
	return thing.Text("value") + " " + cmp.Or(thing.Text("unitText"), thing.Text("unitCode"))
}
