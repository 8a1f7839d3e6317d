package ucp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// mostUpdates allows for the details, a destination, an option and one more.
const mostUpdates = 4

var errNoID = errors.New("{id} has no value")

func value(request sandbox.Request, name string) string { return jsonvalue.Text(request.Values[name]) }

// asks reports whether an experiment gave a placeholder a value of its own.
func (d *driver) asks(request sandbox.Request, name string) bool {
	return value(request, name) != jsonvalue.Text(d.defaults[name])
}

// following is merchant.Following with the first step's values and settings, which every UCP payload is built from.
func following(request sandbox.Request, step string) sandbox.Request {
	next := merchant.Following(request, step)
	next.Values, next.Set = request.Values, request.Set
	return next
}

// onCheckout makes a call that answers with a checkout, and remembers that.
func (d *driver) onCheckout(ctx context.Context, op operation, id string, payload object, request sandbox.Request) evidence.Call {
	if id == "" && op != createCheckout {
		return sandbox.Unsent(evidence.Call{}, errNoID)
	}
	call := d.send(ctx, op, id, payload, request)
	if requireResource(&call); call.Outcome == evidence.Accepted {
		if op == createCheckout {
			d.record.Opened(call.ID, request.As)
		}
		d.views.keep(call.ID, call.Body)
		d.record.Named(merchant.OrderID(call.Body), call.ID)
	}
	return call
}

func (d *driver) cart(ctx context.Context, request sandbox.Request) evidence.Call {
	switch quantity, _ := jsonvalue.Number(request.Values["quantity"]); request.Variant {
	case sandbox.Vary:
		request.Values = request.Values.With("quantity", int(quantity)+1)
	case sandbox.Invalid:
		request.Values = request.Values.With("quantity", -1)
	}
	if d.asks(request, "product") {
		return d.create(ctx, request)
	}
	// A run buys often and cannot cancel, so a product that the driver chose may sell out.
	for {
		product := d.shelf.current()
		request.Values = request.Values.With("product", product)
		call := d.create(ctx, request)
		ordinary := value(request, "quantity") == "1" && len(request.Set) == 0
		if !ordinary || call.Outcome != evidence.Refused || !isSoldOut(call.Code) || !d.shelf.moveOnFrom(product) {
			return call
		}
		request = following(request, product)
	}
}

func (d *driver) create(ctx context.Context, request sandbox.Request) evidence.Call {
	call := d.onCheckout(ctx, createCheckout, "", d.createPayload(request), request)
	readObjection(&call, func(message any) bool { return objectsToItems(message) || !holds(call.Body, request) })
	return call
}

// holds reports whether a checkout has a line with the quantity that was asked for.
func holds(checkout any, request sandbox.Request) bool {
	return slices.ContainsFunc(list(checkout, "line_items"), func(line any) bool { return text(line, "quantity") == value(request, "quantity") })
}

func (d *driver) setup(ctx context.Context, request sandbox.Request) evidence.Call {
	created := d.cart(ctx, request)
	if created.Outcome != evidence.Accepted {
		return created
	}
	return merchant.FollowedBy(created, d.fill(ctx, created.ID, created.Body, following(request, "details")))
}

func (d *driver) update(ctx context.Context, request sandbox.Request) evidence.Call {
	id := value(request, "id")
	return d.fill(ctx, id, d.views.at(id, request.Key), request)
}

// fill gives a checkout its quantity, buyer and destination, and then chooses from what the merchant offers.
func (d *driver) fill(ctx context.Context, id string, view any, request sandbox.Request) evidence.Call {
	call := d.onCheckout(ctx, updateCheckout, id, d.updatePayload(id, view, d.newDelivery(view, request), request), request)
	for step := 1; step < mostUpdates && call.Outcome == evidence.Accepted; step++ {
		methods, chose := d.chooseDelivery(call.Body, request)
		if !chose {
			break
		}
		payload := d.updatePayload(id, call.Body, methods, request)
		call = merchant.FollowedBy(call, d.onCheckout(ctx, updateCheckout, id, payload, following(request, fmt.Sprint(step))))
	}
	readObjection(&call, func(message any) bool { return objectsToDetails(message) || !holds(call.Body, request) })
	return call
}

func (d *driver) review(ctx context.Context, request sandbox.Request) evidence.Call {
	return d.onCheckout(ctx, getCheckout, value(request, "id"), nil, request)
}

func (d *driver) abandon(ctx context.Context, request sandbox.Request) evidence.Call {
	call := d.onCheckout(ctx, cancelCheckout, value(request, "id"), object{}, request)
	requireState(&call, canceled)
	return call
}
