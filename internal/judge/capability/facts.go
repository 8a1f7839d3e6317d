package capability

// Facts are what a site says about itself, in markup or in words. A fix fills
// its example with them. Any field may be empty.
type Facts struct {
	Name string
	// SchemaType is the most specific schema.org type that fits the business.
	SchemaType string
	URL        string
	Telephone  string
	Street     string
	PostalCode string
	Locality   string
	// OpeningHours are in schema.org form, such as "Mo-Fr 09:00-18:00".
	OpeningHours []string
	// Items are a few of the priced things on offer.
	Items []PricedItem
}

// A PricedItem is a product, service or dish with its price.
type PricedItem struct {
	Name string
	// Price is a decimal with a point, such as "12.50".
	Price string
	// Currency is an ISO 4217 code, or empty when the sign is ambiguous.
	Currency string
}
