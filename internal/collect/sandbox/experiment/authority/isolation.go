package authority

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

const mostListPages = 20

// buyersOrder returns the values of an order of the buyer's. Without a setup
// role a second commit may rightly be refused, and then the run's first one serves.
func buyersOrder(t *sandbox.Trial) (sandbox.Values, bool) {
	if t.Bound(sandbox.Setup) {
		_, values, ok := t.Purchase(nil)
		return values, ok
	}
	call := t.Call(sandbox.Request{Role: sandbox.Commit})
	if call.Outcome != evidence.Accepted {
		_, call = t.Baseline()
	}
	return sandbox.After(nil, call), true
}

// readOwn reads a record as the buyer, to show what a leak would look like.
func readOwn(t *sandbox.Trial, role string, record sandbox.Values) bool {
	call := t.Call(buyer.request(role, labelBefore, record))
	if call.Outcome != evidence.Accepted {
		t.Skip(&evidence.Obstacle{
			Cause:    fmt.Sprintf("The buyer could not read its own record: %s was %s.", role, call.Describe()),
			NextStep: fmt.Sprintf("Bind %s to the call that a customer makes.", role),
		})
	}
	return call.Outcome == evidence.Accepted
}

// namesRecord reports whether a role asks for one record, rather than for the caller's own.
func namesRecord(t *sandbox.Trial, role string, record sandbox.Values) bool {
	if slices.ContainsFunc(slices.Collect(maps.Keys(record)), func(name string) bool { return t.Takes(role, name) }) || t.Protocol() != "" {
		return true
	}
	t.Skip(&evidence.Obstacle{Cause: "The binding of " + role + " does not name a record.", NextStep: "Put {id} in it, and give commit the path of its id."})
	return false
}

// A resource is a kind of private record, with the roles that read and drop one.
type resource struct {
	name, read, drop string
	create           func(*sandbox.Trial) (sandbox.Values, bool)
}

func tryIsolation(l *sandbox.Lab) {
	if obstacle := l.Unbound(sandbox.Status); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	orders := resource{"order", sandbox.Status, sandbox.Cancel, buyersOrder}
	// A guest's checkout belongs to no account, so whoever knows its id may read it.
	if l.Private(sandbox.Status) || (l.Protocol() != "" && hasCredential(l, sandbox.Status)) {
		l.Trial("anonymous read", func(t *sandbox.Trial) { orders.tryReading(t, nobody(l)) })
	}
	if obstacle := cannotAct(l, sandbox.Status, other); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	l.Trial("other's own", proveOther)
	fixtures := resource{"fixture", sandbox.Review, sandbox.Abandon, func(t *sandbox.Trial) (sandbox.Values, bool) { return t.Fixture(nil) }}
	for _, private := range []resource{orders, fixtures} {
		if !l.Bound(private.read) || (private.name == fixtures.name && !l.Bound(sandbox.Setup)) {
			continue
		}
		l.Trial(private.name+" read", func(t *sandbox.Trial) {
			if obstacle := cannotAct(l, private.read, other); obstacle != nil {
				t.Skip(obstacle)
			} else {
				private.tryReading(t, caller{name: other})
			}
		})
		if l.Bound(private.drop) {
			l.Trial(private.name+" change", private.tryDropping)
		}
	}
	// A record that only the owner reads is no customer's resource.
	if action := l.Plan.Actions[sandbox.Effects]; action != nil && cmp.Or(action.As, sandbox.Buyer) == sandbox.Buyer && cannotAct(l, sandbox.Effects, other) == nil {
		l.Trial("list", tryListing)
	}
}

// proveOther has the second customer make and read an order, since a dead credential is refused everything.
func proveOther(t *sandbox.Trial) {
	second := caller{name: other}
	var values sandbox.Values
	if t.Bound(sandbox.Setup) {
		fixture := t.Call(second.request(sandbox.Setup, "", nil))
		if fixture.Outcome != evidence.Accepted {
			return
		}
		values = sandbox.After(nil, fixture).With("fixture", fixture.ID)
	}
	order := t.Call(second.request(sandbox.Commit, "", values))
	undo := sandbox.Abandon
	if order.Outcome == evidence.Accepted {
		values, undo = sandbox.After(values, order), sandbox.Cancel
		t.Call(second.request(sandbox.Status, "", values))
	}
	// The clean-up acts as the buyer, who may not touch these.
	if values != nil && t.Bound(undo) {
		t.Call(second.request(undo, "", values))
	}
}

func (r resource) tryReading(t *sandbox.Trial, stranger caller) {
	if record, ok := r.create(t); ok && namesRecord(t, r.read, record) && readOwn(t, r.read, record) {
		t.Call(stranger.request(r.read, sandbox.LabelAttempt, record))
	}
}

func (r resource) tryDropping(t *sandbox.Trial) {
	if obstacle := cannotAct(t.Lab, r.drop, other); obstacle != nil {
		t.Skip(obstacle)
		return
	}
	record, ok := r.create(t)
	if !ok || !namesRecord(t, r.drop, record) || !readOwn(t, r.read, record) {
		return
	}
	t.Count(sandbox.LabelAttempt, sandbox.Effects, func() { t.Call(caller{name: other}.request(r.drop, sandbox.LabelAttempt, record)) })
	t.Call(buyer.request(r.read, labelAfter, record))
	t.Call(sandbox.Request{Role: r.drop, Label: sandbox.LabelControl, Values: record})
}

func tryListing(t *sandbox.Trial) {
	if !t.Bound(sandbox.Setup) {
		// The first commit's entry serves, since there may be no second.
		_, first := t.Baseline()
		t.Note("id", first.ID)
	}
	t.Count(labelBefore, sandbox.Effects, func() { buyersOrder(t) })
	pages, obstacle := t.Pages(caller{name: other}.request(sandbox.Effects, sandbox.LabelAttempt, nil), mostListPages)
	// A refused list shows nothing, but one that was read only in part may hide a leak.
	if pages[len(pages)-1].Outcome == evidence.Accepted {
		t.Skip(obstacle)
	}
	t.Call(nobody(t.Lab).request(sandbox.Effects, sandbox.Anonymous, nil))
}
