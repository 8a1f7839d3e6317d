package schemaorg

import "slices"

// partTypes gives, for each property whose value is a separate part of a thing,
// the type of that part. Others, such as mainEntityOfPage, may well name the thing itself.
var partTypes = map[string]string{
	"address": "PostalAddress", "geo": "GeoCoordinates", "openingHoursSpecification": "OpeningHoursSpecification",
	"contactPoint": "ContactPoint", "offers": "Offer", "makesOffer": "Offer", "priceSpecification": "PriceSpecification",
	"hasOfferCatalog": "OfferCatalog", "hasMerchantReturnPolicy": "MerchantReturnPolicy",
	"shippingDetails": "OfferShippingDetails", "potentialAction": "Action",
}

// dropCircles removes each reference that offers a thing as its own part, and
// returns the first. A part that was written out under its owner's id is kept.
func (g *graph) dropCircles() (first statement, found bool) {
	for _, thing := range g.all {
		if thing.ID == "" || thing.descriptions != 1 {
			continue
		}
		itself := Value{Thing: thing}
		for _, property := range thing.written {
			values := thing.Properties[property]
			if part := partTypes[property]; part == "" || !slices.Contains(values, itself) || thing.Is(part) {
				continue
			}
			if thing.Properties[property] = slices.DeleteFunc(values, func(value Value) bool { return value == itself }); len(thing.Properties[property]) == 0 {
				delete(thing.Properties, property)
			}
			if !found {
				first, found = statement{thing, property, itself}, true
			}
		}
		thing.written = slices.DeleteFunc(thing.written, func(property string) bool { return thing.Properties[property] == nil })
	}
	return first, found
}
