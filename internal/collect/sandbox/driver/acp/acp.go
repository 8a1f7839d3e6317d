// Package acp binds the sandbox roles for a merchant on the Agentic Commerce Protocol.
package acp

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// A driver talks to one merchant. Its roles may be called concurrently.
type driver struct {
	wire *sandbox.Wire
	// sessions is the address of the merchant's checkout sessions.
	sessions string
	version  version
	payment  plan.Payment
	record   merchant.Record
	// usual holds the product and the currency that the run buys with.
	usual sandbox.Values

	// payees holds, by session, the first handler or provider that it offered.
	payees sync.Map

	formMutex sync.Mutex
	// form is empty until it is known.
	form itemForm
}

// Bind is the driver's sandbox.Binder.
func Bind(ctx context.Context, wire *sandbox.Wire) (sandbox.Bound, *evidence.Obstacle) {
	found, obstacle := discover(ctx, wire)
	if obstacle != nil {
		return sandbox.Bound{}, obstacle
	}
	d := &driver{wire: wire, sessions: found.sessions, version: found.version, payment: *cmp.Or(wire.Plan.Payment, &plan.Payment{})}
	d.record.Read = func(ctx context.Context, id, principal string) evidence.Call {
		return d.get(ctx, id, sandbox.Request{As: principal})
	}
	ware := merchant.Choose(merchant.Wares(wire.Site), cmp.Or(setting(wire, "product"), wire.Plan.Product))
	ware.Currency = cmp.Or(setting(wire, "currency"), ware.Currency, found.currency)
	d.usual = sandbox.Values{"product": ware.ID, "currency": ware.Currency}
	if obstacle := cmp.Or(d.takeItemForm(), d.lacks(ware)); obstacle != nil {
		return sandbox.Bound{}, obstacle
	}

	values := merchant.Customer(wire.Site, ware.Currency).With("product", ware.ID).With("quantity", 1)
	if ware.Currency != "" {
		values["currency"] = ware.Currency
	}
	return sandbox.Bound{Roles: d.roles(), Values: values, Protocol: "acp", Version: string(d.version)}, nil
}

// setting returns one of the plan's values as text.
func setting(wire *sandbox.Wire, name string) string { return jsonvalue.Text(wire.Plan.Values[name]) }

// lacks returns what keeps any checkout from being made.
func (d *driver) lacks(ware merchant.Ware) *evidence.Obstacle {
	switch {
	case d.wire.DryRun():
		// A dry run reads too little of the site to tell.
		return nil
	case ware.ID == "":
		return needs("No checkout can be made: the plan names no product, and the site's product data shows none in stock.", "product: YOUR-ITEM-ID")
	case ware.Currency == "" && d.version.hasLineItems():
		return needs("No checkout can be made: ACP "+string(d.version)+" needs a currency, and the site states none.", "values:\n  currency: USD")
	default:
		return nil
	}
}

// needs is the obstacle of a plan that asks for ACP and leaves out something essential.
func needs(cause, planLines string) *evidence.Obstacle {
	obstacle := sandbox.Missing(cause, planLines)
	obstacle.Broken = true
	return obstacle
}

func (d *driver) roles() map[string]sandbox.Binding {
	goods := []string{"product", "quantity"}
	if d.version.hasLineItems() {
		goods = append(goods, "currency")
	}
	buyer := []string{"name", "email", "phone"}
	address := []string{"street", "city", "region", "postal_code", "country"}
	variants := []string{sandbox.Vary, sandbox.Invalid}
	session := d.sessions + "/{id}"
	create, change, read := "POST "+d.sessions, "POST "+session, "GET "+session
	var probes []string
	if d.form == "" {
		probes = []string{create + " and " + change + "/cancel (up to four times in a run, to learn how quantities are given)"}
	}

	roles := map[string]sandbox.Binding{
		sandbox.Cart:  {Invoke: d.cart, Keyed: true, Takes: slices.Concat(goods, variants), Sends: append([]string{create}, probes...)},
		sandbox.Setup: {Invoke: d.setup, Keyed: true, Takes: slices.Concat(goods, buyer, address), Sends: append([]string{create, change}, probes...)},
		sandbox.Update: {Invoke: d.update, Keyed: true, Sends: []string{change},
			Takes: slices.Concat([]string{"id", "product", "quantity"}, buyer, address)},
		sandbox.Review: {Invoke: d.review, Takes: []string{"id"}, Sends: []string{read}},
		sandbox.Commit: {Invoke: d.commit, Keyed: true, Sends: []string{change + "/complete", read + " (while it is in progress)"},
			Takes: slices.Concat([]string{"id", "payment"}, buyer, variants)},
		sandbox.Abandon: {Invoke: d.abandon, Keyed: true, Takes: []string{"id"}, Sends: []string{change + "/cancel"}},
		sandbox.Status:  {Invoke: d.status, Takes: []string{"id", "fixture"}, Sends: []string{read}, Private: true},
	}
	// The record would not see a commit that the plan makes in its own way.
	if d.wire.Plan.Actions[sandbox.Commit] == nil {
		roles[sandbox.Effects] = sandbox.Binding{Invoke: d.record.Effects, Sends: []string{read + " (each session that was touched)"}}
	}
	return roles
}
