package events

import (
	"net/http"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	mostListPages = 20
	listPause     = 500 * time.Millisecond
)

// refused answers an order's events with 500, and then looks for the first of them again.
func (w *watch) refused(t *sandbox.Trial) {
	defer t.Receiver.AnswerWith(nil)
	order, ok := w.place(t, func() { t.Receiver.AnswerWith(w.refuseFirstCopies()) })
	if !ok || !order.awaitFirst() {
		return
	}
	missed := order.events()[0]
	cameAgain := func(events []event) bool { return len(w.repeatsOf(missed, events)) > 0 }

	means := "retry"
	if !order.await(durationOr(w.declared.RetryWithin, briefWait), cameAgain) {
		t.Receiver.AnswerWith(nil)
		if t.Bound(roleEvents) {
			order.list(missed.ID)
		}
		if t.Bound(hookRedeliver) && !cameAgain(order.events()) && (missed.ID != "" || !t.Takes(hookRedeliver, "event_id")) {
			means = hookRedeliver
			t.Call(sandbox.Request{Role: hookRedeliver, Values: order.values.With("event_id", missed.ID)})
			order.await(w.wait, cameAgain)
		}
	}
	events := order.events()
	for _, at := range w.repeatsOf(missed, events) {
		events[at].Repeat = means
	}
	order.keep(events)
	order.readState()
}

// refuseFirstCopies refuses as many copies of each event as would have come anyway, so that only a retry gets through.
func (w *watch) refuseFirstCopies() func(receiver.Delivery) int {
	// An event may go to several subscriptions, and each must miss it.
	type copyTo struct {
		address string
		content [32]byte
	}
	seen := map[copyTo]int{}
	return func(delivery receiver.Delivery) int {
		sent := copyTo{delivery.URL, readEvent(w.declared, delivery.Header, decodeBody(delivery), nil).content}
		if seen[sent]++; seen[sent] <= w.copies {
			return http.StatusInternalServerError
		}
		return http.StatusOK
	}
}

// repeatsOf returns the positions of an event's deliveries, beyond those that would have come anyway.
func (w *watch) repeatsOf(missed event, events []event) []int {
	var positions []int
	for at, e := range events {
		if e.repeats(missed) {
			positions = append(positions, at)
		}
	}
	return positions[min(w.copies, len(positions)):]
}

// dropped has the sandbox lose an event, and then looks for it in the list.
func (w *watch) dropped(t *sandbox.Trial) {
	order, ok := w.place(t, func() { t.Must(sandbox.Request{Role: hookDrop}) })
	if ok {
		order.list("")
		order.readState()
	}
}

// list notes the order's entries in the list of events, giving the wanted one, or any, time to appear.
func (o *order) list(wanted string) {
	for deadline := time.Now().Add(min(o.wait, briefWait)); ; {
		pages, obstacle := o.trial.Pages(sandbox.Request{Role: roleEvents, Values: o.values.With("event_id", wanted)}, mostListPages)
		listed := o.entries(pages, wanted)
		found := slices.ContainsFunc(listed, func(e event) bool { return wanted == "" || e.ID == "" || e.ID == wanted })
		if !found && obstacle != nil {
			o.trial.Skip(obstacle)
			return
		}
		if found || time.Now().After(deadline) || !o.trial.Sleep(listPause) {
			o.trial.Note("listed", listed)
			return
		}
	}
}

func (o *order) entries(pages []evidence.Call, wanted string) []event {
	var listed []event
	for _, page := range pages {
		items := page.Items
		if len(items) == 0 && o.trial.Takes(roleEvents, "event_id") && page.Outcome == evidence.Accepted {
			items = []any{page.Body}
		}
		for _, item := range items {
			if e := readEvent(o.declared, nil, item, o.ids); o.isNamedIn(item) || (wanted != "" && e.ID == wanted) {
				listed = append(listed, e)
			}
		}
	}
	return listed
}

func (o *order) readState() {
	if o.trial.Bound(sandbox.Status) {
		o.trial.Call(sandbox.Request{Role: sandbox.Status, Values: o.values})
	}
}
