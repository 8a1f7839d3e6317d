package sandbox

import (
	"context"
	"maps"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

// The roles that the engine and the protocol drivers know. Experiments name others.
const (
	// Setup makes a fresh fixture that is ready for Commit, such as a filled checkout.
	Setup = "setup"
	// Commit is the step with the effect: pay, book, order.
	Commit = "commit"
	// Status reads what Commit made.
	Status = "status"
	// Effects lists the business's own record of what happened.
	Effects = "effects"
	// Cancel undoes what Commit made.
	Cancel = "cancel"
	// Cart opens a fixture without filling it in.
	Cart = "cart"
	// Abandon drops a fixture that was not committed.
	Abandon = "abandon"
	// Update changes an open fixture's quantity and destination.
	Update = "update"
	// Review reads a fixture as it stands.
	Review = "review"
	// Catalog lists the products.
	Catalog = "catalog"
	// Search lists the products that match {query}.
	Search = "search"
)

// The principals that every plan may use.
const (
	Buyer = "buyer"
	// Anonymous sends no credentials.
	Anonymous = "anonymous"
)

// The payloads that a binding may offer beside its usual one.
const (
	// Vary is valid, and materially different.
	Vary    = "vary"
	Invalid = "invalid"
)

// Values fill a binding's placeholders, such as {id} and {quantity}.
type Values map[string]any

// With returns a copy with one more value.
func (v Values) With(name string, value any) Values {
	copied := Values{}
	maps.Copy(copied, v)
	copied[name] = value
	return copied
}

// AddressValues returns the placeholders of a destination; none for nil.
func AddressValues(address *plan.Address) Values {
	if address == nil {
		return Values{}
	}
	return Values{"street": address.Street, "city": address.City, "region": address.Region, "postal_code": address.PostalCode, "country": address.Country}
}

// A Request asks for one use of a role.
type Request struct {
	Role string
	// Label names the call in the evidence; the default is the role.
	Label string
	// As is the principal; the default is the binding's own, else Buyer.
	As     string
	Values Values
	// Key is the idempotency key; the default is a fresh one. One key and the
	// same values give the very same bytes.
	Key string
	// Variant is "", Vary or Invalid.
	Variant string
	// Set puts values at JSONPaths in the payload.
	Set map[string]any
	// Header is added to an HTTP or MCP call, over the principal's.
	Header http.Header
	// Query is added to an HTTP call's address, or to a tool's arguments.
	Query map[string]string
	// URL replaces an HTTP call's address, to follow a link to the next page.
	URL string

	// Drop throws the answer away once the request has been delivered.
	Drop bool
	// Delay holds the request back, as a slow network would.
	Delay time.Duration
	// WantThrottle keeps a 429 as the answer, where it would be waited out.
	WantThrottle bool

	// ready holds concurrent duplicates until all can go.
	ready func()
}

// Ready is called by a binding just before it sends the request that has the effect.
func (r Request) Ready() {
	if r.ready != nil {
		r.ready()
	}
}

// A Binding carries out one role, over a transport or by a protocol.
type Binding struct {
	// Invoke makes the call. The request has its principal, key and values filled in.
	Invoke func(context.Context, Request) evidence.Call
	// Sends describes each request that Invoke makes, for a dry run.
	Sends []string
	// As is the principal to use when an experiment names none.
	As string
	// Takes lists the placeholders that Invoke uses, and the variants that it offers.
	Takes []string
	// Keyed is true when the call has a place for an idempotency key.
	Keyed bool
	// Private is true when the protocol demands that the caller is authenticated.
	Private bool
	// Next returns the request for the page after a call's, or nil after the last.
	// It fails when there are more pages and no way to ask for them. It may be nil.
	Next func(Request, evidence.Call) (*Request, error)
}

// A Bound is what a transport or a driver brings to a run.
type Bound struct {
	Roles map[string]Binding
	// Values are defaults for placeholders, such as the product that a driver chose.
	Values Values
	// Protocol and Version are set by a driver.
	Protocol, Version string
	// Close frees what the bindings hold. It may be nil.
	Close func()
}

// A Binder binds roles. It may read from the sandbox but not change it, since a dry run calls it too.
type Binder func(context.Context, *Wire) (Bound, *evidence.Obstacle)
