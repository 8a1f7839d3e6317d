// Package events observes a sandbox's webhooks: how they are signed and
// identified, and what becomes of one that is missed.
package events

import (
	"cmp"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	roleSubscribe   = "subscribe"
	roleUnsubscribe = "unsubscribe"
	roleEvents      = "events"
	hookRedeliver   = "redeliver"
	hookDrop        = "drop_event"
	hookAdvance     = "advance"
)

// Experiments has one experiment, so that a run subscribes once: a second
// subscription's copy of an event would look like a retry.
var Experiments = []sandbox.Experiment{{
	Name:  "events",
	Needs: []string{sandbox.Commit},
	Uses:  []string{roleSubscribe, sandbox.Status, hookAdvance, sandbox.Cancel, hookRedeliver, hookDrop, roleEvents, roleUnsubscribe},
	Run:   observe,
}}

// Roles describes the roles and hooks that the experiment adds.
var Roles = []sandbox.Role{
	{Name: roleSubscribe, About: "registers an address for webhooks", Example: "http: {method: POST, url: /webhooks, json: {url: \"{webhook_url}\"}}\nid: $.id"},
	{Name: roleUnsubscribe, About: "removes that registration", Example: "http: {method: DELETE, url: \"/webhooks/{id}\"}"},
	{Name: roleEvents, About: "lists past events", Example: "http: {url: \"/events?order={id}\"}\nitems: $.events[*]"},
	{Name: hookRedeliver, Hook: true, About: "sends an event again", Example: "http: {method: POST, url: \"/test/events/{event_id}/redeliver\"}"},
	{Name: hookDrop, Hook: true, About: "makes the next event go undelivered", Example: "http: {method: POST, url: /test/events/drop}"},
}

// A watch is one run's subscription, with what its first order showed.
type watch struct {
	declared plan.Events
	verifier verifier
	// wait is how long an event may take to arrive.
	wait time.Duration
	// copies is how many deliveries of one content an order brings when none is refused.
	copies int
}

func observe(l *sandbox.Lab) {
	takesAddress := func(role string) bool { return l.Takes(role, "webhook_url") }
	if !l.Bound(roleSubscribe) && l.Protocol() != "ucp" && !slices.ContainsFunc([]string{sandbox.Setup, sandbox.Commit}, takesAddress) {
		l.Skip(l.Unbound(roleSubscribe))
		return
	}
	w := &watch{declared: *cmp.Or(l.Plan.Events, &plan.Events{})}
	w.wait = durationOr(w.declared.Wait, 5*time.Second)
	w.verifier = verifier{secret: w.declared.Secret, header: w.declared.SignatureHeader, keys: publishedKeys(l.Site.Exchanges)}

	l.Trial("delivered", w.delivered)
	if w.copies == 0 {
		return
	}
	l.Trial("refused", w.refused)
	if l.Bound(hookDrop, roleEvents) {
		l.Trial("dropped", w.dropped)
	}
}

func (w *watch) subscribe(t *sandbox.Trial) bool {
	if !t.Bound(roleSubscribe) {
		return true
	}
	call, ok := t.Must(sandbox.Request{Role: roleSubscribe})
	if !ok {
		return false
	}
	if t.Bound(roleUnsubscribe) {
		t.Undo(sandbox.Request{Role: roleUnsubscribe, Values: sandbox.After(nil, call)})
	}
	if secret := cmp.Or(jsonvalue.Text(call.Values["secret"]), jsonvalue.Text(jsonvalue.Find(call.Body, "secret", "signing_secret", "webhook_secret"))); secret != "" {
		t.Redactor().AddSecret(secret)
		w.verifier.secret = cmp.Or(w.verifier.secret, secret)
	}
	return true
}

// delivered accepts the events of one order: its placing and, where a role allows, one change.
func (w *watch) delivered(t *sandbox.Trial) {
	if !w.subscribe(t) {
		return
	}
	order, ok := w.place(t, func() {})
	if !ok || !order.awaitFirst() {
		return
	}
	placed := order.settled()
	// Cancelling is preferred, since an advanced order may be past cleaning up.
	change := sandbox.Cancel
	if !t.Bound(change) {
		change = hookAdvance
	}
	if t.Bound(change) && t.Call(sandbox.Request{Role: change, Values: order.values}).Outcome == evidence.Accepted {
		order.await(min(w.wait, briefWait), func(events []event) bool { return len(events) > len(placed) })
	}
	for _, e := range placed {
		if e.content == placed[0].content {
			w.copies++
		}
	}
	order.keep(order.events())
}

func durationOr(text string, fallback time.Duration) time.Duration {
	if duration, err := time.ParseDuration(text); err == nil {
		return duration
	}
	return fallback
}
