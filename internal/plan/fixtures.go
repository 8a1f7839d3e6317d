package plan

// A Payment is how to pay in the sandbox.
type Payment struct {
	// Token is a test payment token, which {payment} stands for.
	Token string `json:"token,omitempty" secret:"true"`
	// Declined is a token that the payment provider declines.
	Declined string `json:"declined,omitempty" secret:"true"`
	// Handler is the id of the UCP or ACP payment handler; the default is the merchant's first.
	Handler string `json:"handler,omitempty"`
	// Instrument adds members to the payment instrument that a UCP or ACP driver sends.
	Instrument map[string]any `json:"instrument,omitempty"`
}

// A Customer is the made-up person who buys in the sandbox.
type Customer struct {
	// Name is what {name} stands for.
	Name string `json:"name,omitempty"`
	// Email is what {email} stands for.
	Email string `json:"email,omitempty"`
	// Phone is what {phone} stands for.
	Phone string `json:"phone,omitempty"`
	// Address is where orders go.
	Address *Address `json:"address,omitempty"`
}

// An Address is a destination. Each of its keys is also a placeholder.
type Address struct {
	// Street is the first line of the address.
	Street string `json:"street,omitempty"`
	// City is the town or city.
	City string `json:"city,omitempty"`
	// Region is the state, province or county.
	Region string `json:"region,omitempty"`
	// PostalCode is the postcode or ZIP code.
	PostalCode string `json:"postal_code,omitempty"`
	// Country is an ISO 3166 code, such as GB.
	Country string `json:"country" required:"true" example:"GB"`
}
