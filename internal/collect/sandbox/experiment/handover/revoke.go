package handover

import (
	"cmp"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

// revoke tries an agent's credential and the person's own, before and after the agent's is withdrawn.
func revoke(l *sandbox.Lab) {
	if !l.HasPrincipal(revocable) {
		l.Skip(sandbox.MissingPrincipal(revocable, "an agent's credential that the hook revoke withdraws"))
		return
	}
	record := recordRole(l)
	if obstacle := cmp.Or(l.Unbound(record), cannotActAsPerson(l, record)); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	l.Trial(hookRevoke, func(t *sandbox.Trial) {
		values, ok := t.Fixture(nil)
		if !ok {
			return
		}
		if call := t.Call(sandbox.Request{Role: sandbox.Commit, Label: "granted", As: revocable, Values: values}); call.Outcome != evidence.Accepted {
			t.Skip(&evidence.Obstacle{
				Cause:    "A commit as revocable was " + call.Describe() + " before anything was withdrawn.",
				NextStep: "Give revocable a fresh credential that can do the job, and bind setup.",
			})
			return
		}
		t.Call(sandbox.Request{Role: record, Label: "before", As: person})
		if _, ok := t.Must(sandbox.Request{Role: hookRevoke}); !ok {
			return
		}
		// The record is counted with credentials that must not be lost, so their loss is looked for first.
		if t.Call(sandbox.Request{Role: record, Label: "after", As: person}).Outcome == evidence.Accepted {
			t.Attempt(func(request *sandbox.Request) { request.As = revocable })
		}
	})
}
