package plan

// Authority declares what the tests of credentials and consent need.
type Authority struct {
	// OverAmount is an authorisation for less than the test purchase costs (AUTH-02).
	OverAmount *Authorisation `json:"over_amount,omitempty"`
	// OtherCurrency is an authorisation in another currency than the test purchase's.
	OtherCurrency *Authorisation `json:"other_currency,omitempty"`
	// OtherMerchant is an authorisation to pay another merchant.
	OtherMerchant *Authorisation `json:"other_merchant,omitempty"`
	// Expired is an authorisation whose time has run out; the default is the principal expired.
	Expired *Authorisation `json:"expired,omitempty"`
	// Tools gives MCP tools their arguments, by name (TOOL-02). A tool that is not
	// marked read-only is called only if it is named here, as one that needs permission.
	Tools map[string]map[string]any `json:"tools,omitempty"`
}

// An Authorisation is a permission to pay, held as a credential or as a payment token.
type Authorisation struct {
	// As is the principal whose credentials carry it.
	As string `json:"as,omitempty" oneof:"holder of the authorisation"`
	// Payment is the payment token that carries it.
	Payment string `json:"payment,omitempty" oneof:"holder of the authorisation" secret:"true"`
}
