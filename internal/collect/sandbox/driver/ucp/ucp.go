// Package ucp binds the sandbox roles for a merchant on the Universal Commerce Protocol.
package ucp

import (
	"context"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
)

// A driver talks to one UCP business, as its profile describes it, and knows what the run has done there.
type driver struct {
	wire *sandbox.Wire
	profile
	platform *platform
	// defaults are the placeholders' values when an experiment gives none.
	defaults sandbox.Values
	shelf    shelf
	views    views
	record   merchant.Record
}

// Bind is the driver's sandbox.Binder.
func Bind(ctx context.Context, wire *sandbox.Wire) (sandbox.Bound, *evidence.Obstacle) {
	declared, obstacle := discover(ctx, wire)
	if obstacle != nil {
		return sandbox.Bound{}, obstacle
	}
	d := &driver{wire: wire, profile: declared}
	d.record.Read, d.record.ReadOrder, d.record.Announced = d.readBack, d.askForOrder, d.announced
	var err error
	if d.platform, err = publish(wire.Receiver, declared); err != nil {
		return sandbox.Bound{}, broken("Doorknock's own UCP profile could not be made: "+err.Error()+".", "Run again.")
	}
	if obstacle = d.introduce(ctx); obstacle == nil {
		obstacle = d.chooseDefaults(ctx)
	}
	return sandbox.Bound{Roles: d.roles(), Values: d.defaults, Protocol: "ucp", Version: d.version}, obstacle
}

func broken(cause, nextStep string) *evidence.Obstacle {
	return &evidence.Obstacle{Cause: cause, NextStep: nextStep, Broken: true}
}

func (d *driver) roles() map[string]sandbox.Binding {
	basket := []string{"product", "quantity"}
	if d.release != secondRelease {
		basket = append(basket, "currency")
	}
	details := slices.Concat(basket, []string{"email", "name", "phone"})
	if d.declares(fulfillmentCapability) {
		details = append(details, "street", "city", "region", "postal_code", "country")
	}
	variants := []string{sandbox.Vary, sandbox.Invalid}
	// The first release's tools have a key only where a checkout ends.
	keyed := !d.overMCP || d.release != firstRelease
	reads := d.describe(getCheckout)
	if d.readsOrders() {
		reads = d.describe(getOrder, getCheckout)
	}

	roles := map[string]sandbox.Binding{
		sandbox.Cart:    {Invoke: d.cart, Sends: d.describe(createCheckout), Takes: slices.Concat(basket, variants), Keyed: keyed},
		sandbox.Setup:   {Invoke: d.setup, Sends: d.describe(createCheckout, updateCheckout), Takes: details, Keyed: keyed},
		sandbox.Update:  {Invoke: d.update, Sends: d.describe(updateCheckout), Takes: slices.Concat(details, []string{"id"}), Keyed: keyed},
		sandbox.Review:  {Invoke: d.review, Sends: d.describe(getCheckout), Takes: []string{"id"}},
		sandbox.Commit:  {Invoke: d.commit, Sends: d.describe(completeCheckout, getCheckout), Takes: slices.Concat([]string{"id", "payment"}, variants), Keyed: true},
		sandbox.Abandon: {Invoke: d.abandon, Sends: d.describe(cancelCheckout), Takes: []string{"id"}, Keyed: true},
		sandbox.Status:  {Invoke: d.status, Sends: reads, Takes: []string{"id", "fixture"}, Private: d.readsOrders()},
		sandbox.Effects: {Invoke: d.record.Effects, Sends: d.describe(getCheckout, getOrder)},
	}
	if d.declares(searchCapability) {
		roles[sandbox.Catalog] = sandbox.Binding{Invoke: d.catalog, Sends: d.describe(searchCatalog), Next: nextPage}
		roles[sandbox.Search] = sandbox.Binding{Invoke: d.search, Sends: d.describe(searchCatalog), Takes: []string{"query"}, Next: nextPage}
	}
	return roles
}
