// Package ucp binds the sandbox roles for a merchant on the Universal Commerce Protocol.
package ucp

import (
	"context"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

// A merchant is one UCP business, as its profile describes it, and what the run has done there.
type merchant struct {
	wire *sandbox.Wire
	profile
	platform *platform
	// defaults are the placeholders' values when an experiment gives none.
	defaults sandbox.Values
	shelf    shelf
	ledger   ledger
}

// Bind is the driver's sandbox.Binder.
func Bind(ctx context.Context, wire *sandbox.Wire) (sandbox.Bound, *evidence.Obstacle) {
	declared, obstacle := discover(ctx, wire)
	if obstacle != nil {
		return sandbox.Bound{}, obstacle
	}
	m := &merchant{wire: wire, profile: declared}
	var err error
	if m.platform, err = publish(wire.Receiver, declared); err != nil {
		return sandbox.Bound{}, broken("Doorknock's own UCP profile could not be made: "+err.Error()+".", "Run again.")
	}
	if obstacle = m.introduce(ctx); obstacle == nil {
		obstacle = m.chooseDefaults(ctx)
	}
	return sandbox.Bound{Roles: m.roles(), Values: m.defaults, Protocol: "ucp", Version: m.version}, obstacle
}

func broken(cause, nextStep string) *evidence.Obstacle {
	return &evidence.Obstacle{Cause: cause, NextStep: nextStep, Broken: true}
}

func (m *merchant) roles() map[string]sandbox.Binding {
	basket := []string{"product", "quantity"}
	if m.release != secondRelease {
		basket = append(basket, "currency")
	}
	details := slices.Concat(basket, []string{"email", "name", "phone"})
	if m.declares(fulfillmentCapability) {
		details = append(details, "street", "city", "region", "postal_code", "country")
	}
	variants := []string{sandbox.Vary, sandbox.Invalid}
	// The first release's tools have a key only where a checkout ends.
	keyed := !m.overMCP || m.release != firstRelease
	reads := m.describe(getCheckout)
	if m.readsOrders() {
		reads = m.describe(getOrder, getCheckout)
	}

	roles := map[string]sandbox.Binding{
		sandbox.Cart:    {Invoke: m.cart, Sends: m.describe(createCheckout), Takes: slices.Concat(basket, variants), Keyed: keyed},
		sandbox.Setup:   {Invoke: m.setup, Sends: m.describe(createCheckout, updateCheckout), Takes: details, Keyed: keyed},
		sandbox.Update:  {Invoke: m.update, Sends: m.describe(updateCheckout), Takes: slices.Concat(details, []string{"id"}), Keyed: keyed},
		sandbox.Review:  {Invoke: m.review, Sends: m.describe(getCheckout), Takes: []string{"id"}},
		sandbox.Commit:  {Invoke: m.commit, Sends: m.describe(completeCheckout, getCheckout), Takes: slices.Concat([]string{"id", "payment"}, variants), Keyed: true},
		sandbox.Abandon: {Invoke: m.abandon, Sends: m.describe(cancelCheckout), Takes: []string{"id"}, Keyed: true},
		sandbox.Status:  {Invoke: m.status, Sends: reads, Takes: []string{"id", "fixture"}, Private: m.readsOrders()},
		sandbox.Effects: {Invoke: m.effects, Sends: m.describe(getCheckout, getOrder)},
	}
	if m.declares(searchCapability) {
		roles[sandbox.Catalog] = sandbox.Binding{Invoke: m.catalog, Sends: m.describe(searchCatalog), Next: nextPage}
		roles[sandbox.Search] = sandbox.Binding{Invoke: m.search, Sends: m.describe(searchCatalog), Takes: []string{"query"}, Next: nextPage}
	}
	return roles
}
