package ucp

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	// completionTime is how long a checkout may stay in progress.
	completionTime = 30 * time.Second
	firstPause     = 50 * time.Millisecond
	longestPause   = 2 * time.Second
)

var errNoPayment = errors.New("the plan has no test payment; add payment: {token: ...}")

func (d *driver) payment() plan.Payment { return *cmp.Or(d.wire.Plan.Payment, &plan.Payment{}) }

// handler is the plan's payment handler, else the first in the profile, else the first that a checkout offers.
func (d *driver) handler(checkoutID string) string {
	if named := d.payment().Handler; named != "" {
		return named
	}
	for _, handler := range d.commerce.PaymentHandlers {
		if handler.ID != "" {
			return handler.ID
		}
	}
	view := d.views.at(checkoutID, "payment")
	return cmp.Or(textAt(view, "$.payment.handlers[0].id"), textAt(view, "$.ucp.payment_handlers.*[0].id"))
}

// instrument is a tokenised card, with the plan's own members over it. An empty {payment} leaves it without a credential.
func (d *driver) instrument(id, checkoutID string, request sandbox.Request) object {
	instrument := object{"id": id, "handler_id": d.handler(checkoutID), "type": "card", "billing_address": postalAddress(request)}
	if d.release == firstRelease {
		instrument["brand"], instrument["last_digits"] = "visa", "4242"
	} else {
		instrument["selected"] = true
	}
	own, _ := jsonvalue.Clone(d.payment().Instrument).(object)
	maps.Copy(instrument, own)

	credential := object{"type": "token"}
	ownCredential, _ := own["credential"].(object)
	maps.Copy(credential, ownCredential)
	if token := value(request, "payment"); token != "" {
		credential["token"] = token
	}
	if instrument["credential"] = credential; isUnpaid(request) {
		delete(instrument, "credential")
	}
	return instrument
}

func isUnpaid(request sandbox.Request) bool {
	_, given := request.Values["payment"]
	return given && value(request, "payment") == ""
}

func (d *driver) completePayload(id string, request sandbox.Request) object {
	instrument := d.instrument("payment", id, request)
	var sent any = instrument
	switch request.Variant {
	case sandbox.Vary:
		// The amount is the checkout's, so a payment differs only in the card and its holder.
		holder := postalAddress(request)
		holder["first_name"], holder["last_name"] = "Another", "Payer"
		instrument["id"], instrument["billing_address"] = "other_payment", holder
	case sandbox.Invalid:
		sent = "not an instrument"
	}
	switch {
	case d.release == firstRelease:
		return object{"payment_data": sent}
	case isUnpaid(request):
		return object{"payment": object{"instruments": []any{}}}
	default:
		return object{"payment": object{"instruments": []any{sent}}}
	}
}

func (d *driver) commit(ctx context.Context, request sandbox.Request) evidence.Call {
	if _, given := request.Values["payment"]; !given && d.payment().Instrument["credential"] == nil {
		return sandbox.Unsent(evidence.Call{}, errNoPayment)
	}
	id := value(request, "id")
	call := d.onCheckout(ctx, completeCheckout, id, d.completePayload(id, request), request)
	call = d.awaitCompletion(ctx, call, request)
	if call.Outcome != evidence.NotSent {
		d.record.Touched(id, call)
		d.record.Committed(id)
	}
	requireState(&call, completed)
	if call.ID = ""; call.Outcome != evidence.Accepted {
		return call
	}
	if call.ID = merchant.OrderID(call.Body); call.ID == "" {
		call.Outcome, call.Message = evidence.Failed, "the checkout is completed, but names no order"
	}
	return call
}

// awaitCompletion reads a checkout that is in progress until it is not. It never completes it again.
func (d *driver) awaitCompletion(ctx context.Context, call evidence.Call, request sandbox.Request) evidence.Call {
	ctx, cancel := context.WithTimeout(ctx, completionTime)
	defer cancel()
	for pause := firstPause; call.Outcome == evidence.Accepted && call.State == inProgress; pause = min(2*pause, longestPause) {
		select {
		case <-ctx.Done():
			call.Outcome, call.Message = evidence.Lost, "the checkout stayed in "+inProgress
			return call
		case <-time.After(pause):
		}
		read := d.onCheckout(ctx, getCheckout, call.ID, nil, sandbox.Request{As: request.As, Header: request.Header})
		call = merchant.FollowedBy(read, call)
		switch read.Outcome {
		case evidence.Accepted:
			call.Body, call.State = read.Body, read.State
		case evidence.Refused, evidence.NotSent:
			call.Outcome, call.Message = evidence.Lost, "the checkout was in "+inProgress+", and reading it was "+read.Describe()
		default:
		}
	}
	return call
}

// status reads the order where the protocol can, and else the checkout that made it.
func (d *driver) status(ctx context.Context, request sandbox.Request) evidence.Call {
	id, fixture := value(request, "id"), value(request, "fixture")
	// After a lost answer there is no order id, only the checkout's.
	isCheckout := id == "" || id == fixture || d.record.Knows(id)
	if d.readsOrders() && !isCheckout {
		return d.readOrder(ctx, id, request)
	}
	call := d.onCheckout(ctx, getCheckout, cmp.Or(d.record.CheckoutOf(id), id, fixture), nil, request)
	call.ID = merchant.OrderID(call.Body)
	return call
}

func (d *driver) readOrder(ctx context.Context, id string, request sandbox.Request) evidence.Call {
	call := d.send(ctx, getOrder, id, nil, request)
	if requireResource(&call); call.Outcome == evidence.Accepted {
		// An order has no state of its own; its lines do.
		call.State = cmp.Or(call.State, textAt(call.Body, "$.line_items[0].status"))
	}
	return call
}
