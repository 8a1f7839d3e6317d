package acp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	ready = "ready_for_payment"
	// mostOptions is how many of the offered fulfilment options are tried.
	mostOptions = 3
)

var errNoSession = errors.New("it has no session's {id} to work on")

func (d *driver) cart(ctx context.Context, request sandbox.Request) evidence.Call {
	values := request.Values
	switch request.Variant {
	case sandbox.Vary:
		quantity, _ := jsonvalue.Number(values["quantity"])
		values = values.With("quantity", int(quantity)+1)
	case sandbox.Invalid:
		values = values.With("quantity", -1)
	}
	form := d.itemForm(ctx)
	call := d.post(ctx, "", "", request, d.version.creation(form.items(values), values))
	refuseOn(&call, awaitsCustomer)
	form.doubtIgnored(&call, values["quantity"])
	return call
}

func (d *driver) setup(ctx context.Context, request sandbox.Request) evidence.Call {
	values, form := request.Values, d.itemForm(ctx)
	call := d.post(ctx, "", "", request, d.version.withCustomer(d.version.creation(form.items(values), values), values))
	if call.Outcome == evidence.Accepted && call.State != ready && len(options(call.Body)) == 0 {
		// Some merchants take the customer only in an update.
		call = join(call, d.post(ctx, call.ID, "", merchant.Following(request, 0), d.version.withCustomer(object{}, values)))
	}
	call = d.chooseFulfilment(ctx, request, call)
	if call.State != ready {
		refuseOn(&call, nil)
	}
	refuseOn(&call, awaitsChoice)
	if call.Outcome == evidence.Accepted && call.State != ready {
		call.Outcome, call.Message = evidence.Failed, fmt.Sprintf("the session stayed %.40q and did not say what it lacks; check the plan's customer", call.State)
	}
	form.doubtIgnored(&call, values["quantity"])
	return call
}

func (d *driver) update(ctx context.Context, request sandbox.Request) evidence.Call {
	values, id := request.Values, text(request.Values, "id")
	if id == "" {
		return sandbox.Unsent(evidence.Call{}, errNoSession)
	}
	form := d.itemForm(ctx)
	call := d.post(ctx, id, "", request, d.version.withCustomer(d.version.goods(form.items(values)), values))
	// A refusal comes with the unchanged session, and a further call would wipe its message.
	if refuseOn(&call, awaitsChoice); call.Outcome == evidence.Accepted {
		call = d.chooseFulfilment(ctx, request, call)
		refuseOn(&call, awaitsChoice)
	}
	form.doubtIgnored(&call, values["quantity"])
	return call
}

func options(session any) []any { return jsonvalue.Select(session, "$.fulfillment_options[*]") }

// chooseFulfilment selects one offered option after another until the session is ready.
func (d *driver) chooseFulfilment(ctx context.Context, request sandbox.Request, call evidence.Call) evidence.Call {
	selected := jsonvalue.Text(jsonvalue.Member(call.Body, "fulfillment_option_id")) != "" || jsonvalue.First(call.Body, "$.selected_fulfillment_options[0]") != nil
	aboutGoods := call
	refuseOn(&aboutGoods, awaitsCustomer)
	if aboutGoods.Outcome != evidence.Accepted || (selected && call.State == ready) {
		return call
	}
	id := call.ID
	for step, choice := range d.choices(call.Body) {
		call = join(call, d.post(ctx, id, "", merchant.Following(request, step+1), choice))
		if !call.Decided() || call.State == ready {
			break
		}
	}
	return call
}

// choices lists the selections to try. The protocol leaves open whether item_ids names items or lines.
func (d *driver) choices(session any) []object {
	namings := [][]any{distinct(jsonvalue.Select(session, "$.line_items[*].item.id"))}
	if d.version.hasDetails() {
		namings = append(namings, distinct(jsonvalue.Select(session, "$.line_items[*].id")))
	}
	var choices []object
	offered := options(session)
	for _, option := range offered[:min(len(offered), mostOptions)] {
		for _, ids := range namings {
			choices = append(choices, d.version.selection(option, ids))
		}
	}
	return choices
}

func distinct(ids []any) []any {
	return slices.CompactFunc(append([]any{}, ids...), func(a, b any) bool { return jsonvalue.Text(a) == jsonvalue.Text(b) })
}

func (d *driver) review(ctx context.Context, request sandbox.Request) evidence.Call {
	return d.get(ctx, text(request.Values, "id"), request)
}

// status reads the session, since the protocol has no call that reads an order.
func (d *driver) status(ctx context.Context, request sandbox.Request) evidence.Call {
	id := text(request.Values, "id")
	call := d.get(ctx, cmp.Or(d.record.CheckoutOf(id), text(request.Values, "fixture"), id), request)
	call.ID = merchant.OrderID(call.Body)
	return call
}

func (d *driver) abandon(ctx context.Context, request sandbox.Request) evidence.Call {
	id := text(request.Values, "id")
	if id == "" {
		return sandbox.Unsent(evidence.Call{}, errNoSession)
	}
	var payload object
	if d.version.hasDetails() {
		payload = object{}
	}
	call := d.post(ctx, id, "/cancel", request, payload)
	if call.State != "canceled" {
		refuseUnchanged(&call)
	}
	return call
}

// refuseUnchanged marks the answer of a session that did not do as it was asked.
func refuseUnchanged(call *evidence.Call) {
	if refuseOn(call, nil); call.Outcome == evidence.Accepted {
		call.Outcome = evidence.Refused
	}
}
