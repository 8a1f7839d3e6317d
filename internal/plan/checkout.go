package plan

import "errors"

// Checkout declares the products, regions and delivery rules to test with.
// Amounts are in the units that the sandbox's own answers use.
type Checkout struct {
	// Products are the ids of variants that are in stock; the default is the plan's product.
	Products []string `json:"products,omitempty"`
	// SoldOut are the ids of variants that are out of stock (CAT-04).
	SoldOut []string `json:"sold_out,omitempty"`
	// FeedDelay is how long the catalog may lag behind checkout, such as 30s (CAT-04).
	FeedDelay string `json:"feed_delay,omitempty" format:"duration"`
	// TaxIncluded is true when prices include the tax that a checkout shows.
	TaxIncluded bool `json:"tax_included,omitempty"`
	// PriceChange is what the hook change_price does to the plan's product (CART-03).
	PriceChange *PriceChange `json:"price_change,omitempty"`
	// RecurringProduct is the id of a variant that is charged for again and again, such as a subscription (CART-02).
	RecurringProduct string `json:"recurring_product,omitempty"`
	// NothingRecurs is true when nothing that is sold is charged for more than once (CART-02).
	NothingRecurs bool `json:"nothing_recurs,omitempty"`
	// Destinations are five places that are served, and one that is not (SHIP-01).
	Destinations []Market `json:"destinations,omitempty"`
	// Regions are five regions, with what a buyer in each should be offered (LOC-02).
	Regions []Market `json:"regions,omitempty"`
}

// Validate refuses statements that contradict each other.
func (c Checkout) Validate() error {
	if c.NothingRecurs && c.RecurringProduct != "" {
		return errors.New("the plan has both nothing_recurs and recurring_product; keep one")
	}
	return nil
}

// A PriceChange is two values for {price}.
type PriceChange struct {
	// From is the usual price, which is put back afterwards.
	From any `json:"from" required:"true" example:"850"`
	// To is the price during the test.
	To any `json:"to" required:"true" example:"950"`
}

// A Market is an address, and the rules for one of the plan's product that is sent there.
type Market struct {
	Address
	// Unserved is true where the product cannot be had.
	Unserved bool `json:"unserved,omitempty"`
	// Currency is the ISO 4217 code that a buyer there pays in.
	Currency string `json:"currency,omitempty"`
	// Price is the unit price.
	Price *float64 `json:"price,omitempty"`
	// Tax is the tax on the checkout.
	Tax *float64 `json:"tax,omitempty"`
	// Shipping is the cost of delivery.
	Shipping *float64 `json:"shipping,omitempty"`
	// Days is the longest that delivery takes.
	Days *int `json:"days,omitempty"`
}

// Validate refuses rules for a place that is not served.
func (m Market) Validate() error {
	if m.Unserved && (m.Price != nil || m.Tax != nil || m.Shipping != nil || m.Days != nil) {
		return errors.New("an unserved place has no price, tax, shipping or days; remove them, or unserved")
	}
	return nil
}
