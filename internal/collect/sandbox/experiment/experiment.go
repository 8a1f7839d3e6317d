// Package experiment lists every sandbox experiment, and the roles that they use.
package experiment

import (
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/authority"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/browsing"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/checkout"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/events"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/feedback"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/handover"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/harness"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/limits"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/retries"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/search"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/watch"
)

// All returns the experiments in the order in which they run. Those that use up
// a quota or restart a worker come last, so that they disturb no other.
func All() []sandbox.Experiment {
	return slices.Concat(
		[]sandbox.Experiment{sandbox.Baseline()}, retries.Experiments, checkout.Experiments, authority.Experiments, events.Experiments,
		search.Experiments, feedback.Experiments, browsing.Experiments, []sandbox.Experiment{retries.AgedKey},
		harness.Experiments, handover.Experiments, watch.Experiments, limits.Experiments,
	)
}

// Roles returns every role and hook that a plan may bind.
func Roles() []sandbox.Role {
	return slices.Concat(coreRoles, retries.Roles, checkout.Roles, authority.Roles, events.Roles, search.Roles, feedback.Roles, browsing.Roles, harness.Roles, limits.Roles, handover.Roles, watch.Roles)
}

var coreRoles = []sandbox.Role{
	{Name: sandbox.Setup, About: "makes a fresh fixture that is ready to commit",
		Example: "http: {method: POST, url: /checkouts, json: {sku: \"{product}\", quantity: \"{quantity}\"}}\nid: $.id"},
	{Name: sandbox.Commit, About: "takes the step with the effect: pay, book or order",
		Example: "http: {method: POST, url: /orders, json: {sku: kettle, payment: \"{payment}\"}}\nkey: {header: Idempotency-Key}\nid: $.id"},
	{Name: sandbox.Status, About: "reads what commit made", Example: "http: {url: \"/orders/{id}\"}\nstate: $.status"},
	{Name: sandbox.Effects, About: "lists the business's own record, so that effects can be counted", Example: "http: {url: /payments}\nitems: $.payments[*]"},
	{Name: sandbox.Cancel, About: "undoes what commit made", Example: "http: {method: POST, url: \"/orders/{id}/cancel\"}"},
	{Name: sandbox.Cart, About: "opens a cart or a checkout",
		Example: "http: {method: POST, url: /checkouts, json: {sku: \"{product}\", quantity: \"{quantity}\"}}\nid: $.id"},
	{Name: sandbox.Update, About: "changes an open checkout",
		Example: "http: {method: PUT, url: \"/checkouts/{id}\", json: {quantity: \"{quantity}\", country: \"{country}\"}}"},
	{Name: sandbox.Review, About: "reads a checkout as it stands", Example: "http: {url: \"/checkouts/{id}\"}"},
	{Name: sandbox.Abandon, About: "drops a checkout that was not committed", Example: "http: {method: POST, url: \"/checkouts/{id}/cancel\"}"},
	{Name: sandbox.Catalog, About: "lists the products, a page at a time", Example: "http: {url: /products}\nitems: $.products[*]"},
	{Name: sandbox.Search, About: "searches the products", Example: "http: {url: \"/products?q={query}\"}\nitems: $.products[*]"},
}
