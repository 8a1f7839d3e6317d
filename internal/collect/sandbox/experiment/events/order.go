package events

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	// briefWait is the patience for what the plan does not promise.
	briefWait = 3 * time.Second
	// quietTime is how long no event must arrive for an order's events to be taken as complete.
	quietTime = 250 * time.Millisecond
	// mostKept bounds the deliveries that one trial verifies and keeps.
	mostKept = 50
)

// An order is a purchase whose events a trial follows.
type order struct {
	*watch
	trial  *sandbox.Trial
	values sandbox.Values
	// ids are those of the order and its fixture.
	ids []string
	// earlier is how many deliveries had arrived before it was placed.
	earlier int
}

// place buys something, calling prepare just before the commit.
func (w *watch) place(t *sandbox.Trial, prepare func()) (*order, bool) {
	values, ok := t.Fixture(nil)
	if !ok {
		return nil, false
	}
	o := &order{watch: w, trial: t, earlier: len(t.Receiver.Deliveries(sandbox.EventsName))}
	prepare()
	call := t.Call(sandbox.Request{Role: sandbox.Commit, Values: values})
	switch {
	case call.Outcome == evidence.Accepted:
	case call.Outcome == evidence.Refused && !t.Bound(sandbox.Setup):
		t.Skip(t.Unbound(sandbox.Setup))
		return nil, false
	default:
		t.Skip(sandbox.Broken(call))
		return nil, false
	}
	if call.ID == "" {
		t.Skip(sandbox.Missing("The answer to commit shows no id, so its events cannot be told from others.", "actions:\n  commit:\n    id: $.order.id"))
		return nil, false
	}
	o.values, o.ids = sandbox.After(values, call), []string{call.ID}
	if fixture := jsonvalue.Text(values["fixture"]); fixture != "" {
		o.ids = append(o.ids, fixture)
	}
	return o, true
}

// isNamedIn reports whether a document refers to the order. A short id must be
// the whole of a member that is named for one, since "1" is also a quantity.
func (o *order) isNamedIn(document any) (named bool) {
	jsonvalue.Walk(document, func(_, name string, value any) {
		text, name := jsonvalue.Text(value), jsonvalue.Fold(name)
		refers := strings.HasSuffix(name, "id") || slices.Contains([]string{"order", "subject", "reference", "number", "ordernumber"}, name)
		for _, id := range o.ids {
			named = named || (text == id && (refers || len(id) >= 4)) || strings.HasSuffix(text, "/"+id)
		}
	})
	return named
}

// events returns the deliveries about the order so far.
func (o *order) events() []event {
	var events []event
	for _, delivery := range o.trial.Receiver.Deliveries(sandbox.EventsName)[o.earlier:] {
		if body := decodeBody(delivery); o.isNamedIn(body) && len(events) < mostKept {
			e := readEvent(o.declared, delivery.Header, body, o.ids)
			e.delivery, e.Answered = delivery, delivery.Answered
			events = append(events, e)
		}
	}
	return events
}

func (o *order) await(patience time.Duration, enough func([]event) bool) bool {
	seen, satisfied := -1, false
	o.trial.Receiver.Await(o.trial.Ctx, sandbox.EventsName, patience, func(all []receiver.Delivery) bool {
		if len(all) != seen {
			seen, satisfied = len(all), enough(o.events())
		}
		return satisfied
	})
	return satisfied
}

// awaitFirst waits for the order's first event, and skips the trial if none comes.
func (o *order) awaitFirst() bool {
	if o.await(o.wait, func(events []event) bool { return len(events) > 0 }) {
		return true
	}
	if others := len(o.trial.Receiver.Deliveries(sandbox.EventsName)) - o.earlier; others > 0 {
		o.trial.Skip(&evidence.Obstacle{
			Cause:    fmt.Sprintf("%d events arrived, but none names the order %s.", others, o.ids[0]),
			NextStep: "Point commit's id at the identifier that events carry.",
		})
		return false
	}
	o.trial.Skip(&evidence.Obstacle{
		Cause:     fmt.Sprintf("No event arrived within %s of an order.", o.wait),
		NextStep:  "If the sandbox is on another machine, set sandbox.public_url to an address that reaches sandbox.listen. If it is slow, raise events.wait.",
		PlanLines: "sandbox:\n  listen: 127.0.0.1:8787\n  public_url: https://tunnel.example\nevents:\n  wait: 30s",
	})
	return false
}

// settled returns the order's events once no more are coming.
func (o *order) settled() []event {
	events := o.events()
	for o.await(quietTime, func(now []event) bool { return len(now) > len(events) }) {
		events = o.events()
	}
	return events
}

// keep verifies and records deliveries. Verifying cannot wait for the judge, since evidence holds no secret.
func (o *order) keep(events []event) {
	for i := range events {
		delivery := events[i].delivery
		events[i].Signature = o.verifier.examine(delivery)
		content, _ := json.MarshalIndent(map[string]any{
			"at": delivery.At.UTC(), "method": delivery.Method, "answered": delivery.Answered,
			"header": o.trial.Redactor().Header(evidence.Header(delivery.Header)), "body": decodeBody(delivery),
		}, "", " ")
		o.trial.Keep(content, ".json")
	}
	o.trial.Note("deliveries", events)
}
