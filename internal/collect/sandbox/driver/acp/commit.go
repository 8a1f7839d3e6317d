package acp

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	firstPause = 25 * time.Millisecond
	// mostPolls, with each pause twice the last, waits about 13 seconds for a session in progress.
	mostPolls = 9
)

// waitsForPerson are the states that are themselves the reason for a refusal.
var waitsForPerson = []string{"authentication_required", "requires_escalation", "pending_approval"}

// payeeOf returns the first payment handler or the provider that a session offers.
func (v version) payeeOf(session any) string {
	if v.hasLineItems() {
		return jsonvalue.Text(jsonvalue.First(session, "$.capabilities.payment.handlers[0].id"))
	}
	return jsonvalue.Text(jsonvalue.First(session, "$.payment_provider.provider"))
}

func (d *driver) commit(ctx context.Context, request sandbox.Request) evidence.Call {
	id := text(request.Values, "id")
	if id == "" {
		return sandbox.Unsent(evidence.Call{}, errNoSession)
	}
	payload, err := d.completion(ctx, id, request)
	if err != nil {
		return sandbox.Unsent(evidence.Call{}, err)
	}
	call := d.post(ctx, id, "/complete", request, payload)
	d.record.Committed(id)
	order := merchant.OrderID(call.Body)
	call = d.await(ctx, id, request, call)
	order, call.ID = cmp.Or(merchant.OrderID(call.Body), order), ""
	switch {
	case call.Outcome != evidence.Accepted:
	case merchant.Pending(call.State):
		call.Outcome, call.Message = evidence.Failed, "the session was still in progress when the wait for it ended"
	case call.State == "completed" && order == "":
		call.Outcome, call.Message = evidence.Failed, "the session is completed but names no order"
	case call.State == "completed":
		call.ID = order
	default:
		if refuseUnchanged(&call); slices.Contains(waitsForPerson, call.State) {
			call.Code = cmp.Or(call.Code, call.State)
		}
	}
	return call
}

func (d *driver) completion(ctx context.Context, id string, request sandbox.Request) (object, error) {
	values := request.Values
	if _, given := values["payment"]; !given {
		return nil, errors.New("the plan has no test payment; add payment: {token: YOUR_TEST_TOKEN}")
	}
	payee := cmp.Or(d.payment.Handler, d.payee(ctx, id))
	if payee == "" && d.version.hasLineItems() {
		return nil, errors.New("the session offers no payment handler; name one as payment.handler in the plan")
	}
	if request.Variant == sandbox.Vary {
		// The amount is the session's, so the one material change left is who the order is for.
		values = values.With("name", "Robin Other").With("email", "other."+text(values, "email"))
	}
	payload := object{"buyer": buyer(values), "payment_data": d.version.paymentData(payee, text(values, "payment"), d.payment)}
	if request.Variant == sandbox.Invalid {
		payload["payment_data"] = object{}
	}
	return payload, nil
}

// payee returns whom a session asks to be paid. It never changes for one session,
// so that a repeat has the same bytes. An id that names no session borrows another's.
func (d *driver) payee(ctx context.Context, id string) string {
	const anySession = ""
	if _, known := d.payees.Load(id); !known && d.version.hasLineItems() {
		d.get(ctx, id, sandbox.Request{As: sandbox.Buyer})
	}
	usual, _ := d.payees.Load(anySession)
	payee, _ := d.payees.LoadOrStore(id, jsonvalue.Text(usual))
	if payee != "" {
		d.payees.LoadOrStore(anySession, payee)
	}
	return jsonvalue.Text(payee)
}

// await polls a session in progress. The call keeps its own status and header, and takes the session as it ends.
func (d *driver) await(ctx context.Context, id string, request sandbox.Request, call evidence.Call) evidence.Call {
	for poll := 0; poll < mostPolls && merchant.Pending(call.State); poll++ {
		select {
		case <-time.After(firstPause << poll):
		case <-ctx.Done():
			return call
		}
		read := d.get(ctx, id, merchant.Following(request, poll))
		call.Artifacts = append(call.Artifacts, read.Artifacts...)
		if read.Outcome == evidence.Accepted {
			call.Body, call.State, call.Echoed = read.Body, read.State, call.Echoed || read.Echoed
			d.record.Touched(id, read)
		}
	}
	return call
}
