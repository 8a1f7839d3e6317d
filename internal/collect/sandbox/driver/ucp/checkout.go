package ucp

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// mostUpdates allows for the details, a destination, an option and one more.
const mostUpdates = 4

var errNoID = errors.New("{id} has no value")

func value(request sandbox.Request, name string) string { return jsonvalue.Text(request.Values[name]) }

// asks reports whether an experiment gave a placeholder a value of its own.
func (m *merchant) asks(request sandbox.Request, name string) bool {
	return value(request, name) != jsonvalue.Text(m.defaults[name])
}

// following returns the request for a later step of a series. Its key comes from
// the first step's, so that a replay of the series repeats every step.
func following(request sandbox.Request, step string) sandbox.Request {
	b := sha256.Sum256([]byte(request.Key + " " + step))
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	key := fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
	return sandbox.Request{As: request.As, Values: request.Values, Header: request.Header, Set: request.Set, Key: key}
}

// onCheckout makes a call that answers with a checkout, and keeps that in the ledger.
func (m *merchant) onCheckout(ctx context.Context, op operation, id string, payload object, request sandbox.Request) evidence.Call {
	if id == "" && op != createCheckout {
		return sandbox.Unsent(evidence.Call{}, errNoID)
	}
	call := m.send(ctx, op, id, payload, request)
	if requireResource(&call); call.Outcome == evidence.Accepted {
		m.ledger.saw(call.ID, call.Body, request.As, op == createCheckout)
	}
	return call
}

func (m *merchant) cart(ctx context.Context, request sandbox.Request) evidence.Call {
	switch quantity, _ := jsonvalue.Number(request.Values["quantity"]); request.Variant {
	case sandbox.Vary:
		request.Values = request.Values.With("quantity", int(quantity)+1)
	case sandbox.Invalid:
		request.Values = request.Values.With("quantity", -1)
	}
	if m.asks(request, "product") {
		return m.create(ctx, request)
	}
	// A run buys often and cannot cancel, so a product that the driver chose may sell out.
	for {
		product := m.shelf.current()
		request.Values = request.Values.With("product", product)
		call := m.create(ctx, request)
		ordinary := value(request, "quantity") == "1" && len(request.Set) == 0
		if !ordinary || call.Outcome != evidence.Refused || !isSoldOut(call.Code) || !m.shelf.moveOnFrom(product) {
			return call
		}
		request = following(request, product)
	}
}

func (m *merchant) create(ctx context.Context, request sandbox.Request) evidence.Call {
	call := m.onCheckout(ctx, createCheckout, "", m.createPayload(request), request)
	readObjection(&call, func(message any) bool { return objectsToItems(message) || !holds(call.Body, request) })
	return call
}

// holds reports whether a checkout has a line with the quantity that was asked for.
func holds(checkout any, request sandbox.Request) bool {
	return slices.ContainsFunc(list(checkout, "line_items"), func(line any) bool { return text(line, "quantity") == value(request, "quantity") })
}

func (m *merchant) setup(ctx context.Context, request sandbox.Request) evidence.Call {
	created := m.cart(ctx, request)
	if created.Outcome != evidence.Accepted {
		return created
	}
	return followedBy(created, m.fill(ctx, created.ID, created.Body, following(request, "details")))
}

func (m *merchant) update(ctx context.Context, request sandbox.Request) evidence.Call {
	id := value(request, "id")
	return m.fill(ctx, id, m.ledger.viewFor(id, request.Key), request)
}

// fill gives a checkout its quantity, buyer and destination, and then chooses from what the merchant offers.
func (m *merchant) fill(ctx context.Context, id string, view any, request sandbox.Request) evidence.Call {
	call := m.onCheckout(ctx, updateCheckout, id, m.updatePayload(id, view, m.newDelivery(view, request), request), request)
	for step := 1; step < mostUpdates && call.Outcome == evidence.Accepted; step++ {
		methods, chose := m.chooseDelivery(call.Body, request)
		if !chose {
			break
		}
		payload := m.updatePayload(id, call.Body, methods, request)
		call = followedBy(call, m.onCheckout(ctx, updateCheckout, id, payload, following(request, fmt.Sprint(step))))
	}
	readObjection(&call, func(message any) bool { return objectsToDetails(message) || !holds(call.Body, request) })
	return call
}

func (m *merchant) review(ctx context.Context, request sandbox.Request) evidence.Call {
	return m.onCheckout(ctx, getCheckout, value(request, "id"), nil, request)
}

func (m *merchant) abandon(ctx context.Context, request sandbox.Request) evidence.Call {
	call := m.onCheckout(ctx, cancelCheckout, value(request, "id"), object{}, request)
	requireState(&call, canceled)
	return call
}
