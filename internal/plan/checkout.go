package plan

// Checkout declares the products, regions and delivery rules to test with.
type Checkout struct{}
