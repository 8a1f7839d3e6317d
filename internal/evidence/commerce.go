package evidence

import "slices"

// The platforms that give every one of their shops the same doors.
const (
	PlatformShopify     = "shopify"
	PlatformWooCommerce = "woocommerce"
)

// The transports of a declared service.
const (
	ServiceREST = "rest"
	ServiceMCP  = "mcp"
	ServiceA2A  = "a2a"
	// ServiceEmbedded is a page that a person uses inside the agent's window.
	ServiceEmbedded = "embedded"
)

// Commerce is what a commerce protocol, a store or an inbox declares.
type Commerce struct {
	// Platform is set when a shop platform, not the business, made the door.
	Platform string `json:"platform,omitempty"`
	// Declared holds UCP capabilities, ACP services and extensions, a store's
	// routes or an inbox's item types. Names that the protocol lacks are left out.
	Declared        []Declaration    `json:"declared,omitempty"`
	Services        []Service        `json:"services,omitempty"`
	PaymentHandlers []PaymentHandler `json:"payment_handlers,omitempty"`
	Catalogue       Catalogue        `json:"catalogue,omitzero"`
	Business        Business         `json:"business,omitzero"`
}

// Declaration returns the declaration with the given name.
func (c *Commerce) Declaration(name string) (Declaration, bool) {
	i := slices.IndexFunc(c.Declared, func(d Declaration) bool { return d.Name == name })
	if i < 0 {
		return Declaration{}, false
	}
	return c.Declared[i], true
}

// Declares reports whether any of the names is declared.
func (c *Commerce) Declares(names ...string) bool {
	return slices.ContainsFunc(c.Declared, func(d Declaration) bool { return slices.Contains(names, d.Name) })
}

// A Declaration is one thing that a door says it does, in its protocol's words.
type Declaration struct {
	Name string `json:"name"`
	// Version is the release whose rules apply, going by the document's shape.
	Version string `json:"version,omitempty"`
	// NeedsPerson is true when the step is said to be handed to a person.
	NeedsPerson bool `json:"needs_person,omitempty"`
}

// A Service is one address where a door takes calls.
type Service struct {
	Name      string `json:"name,omitempty"`
	Transport string `json:"transport"`
	// Endpoint is absolute, and empty only for an embedded service.
	Endpoint string `json:"endpoint,omitempty"`
}

// A PaymentHandler is one way to pay that a door accepts.
type PaymentHandler struct {
	// Name is a UCP handler's name or an x402 scheme.
	Name string `json:"name"`
	ID   string `json:"id,omitempty"`
	// Network is the chain that an x402 payment settles on.
	Network string `json:"network,omitempty"`
	// NeedsPerson is true when a person has to confirm each payment.
	NeedsPerson bool `json:"needs_person,omitempty"`
}

// A Catalogue counts the products or services that one read of a door listed.
type Catalogue struct {
	Items  int `json:"items"`
	Priced int `json:"priced,omitempty"`
	// WithStock counts the items that say whether they are in stock.
	WithStock int `json:"with_stock,omitempty"`
	// NotForSale counts the items that are on show but cannot be bought.
	NotForSale int `json:"not_for_sale,omitempty"`
}

// Business is what a door says about the business behind it.
type Business struct {
	Name string `json:"name,omitempty"`
	// HasPlace is true for an address or coordinates.
	HasPlace bool `json:"has_place,omitempty"`
	HasHours bool `json:"has_hours,omitempty"`
	// Payments describe how customers pay. An agent cannot pay with them.
	Payments []string `json:"payments,omitempty"`
}
