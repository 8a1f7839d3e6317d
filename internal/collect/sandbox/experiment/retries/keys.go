package retries

import (
	"fmt"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	duplicates = 5
	// A race is not lost every time, so there are several rounds where fixtures allow.
	rounds = 3
)

// collide reuses a key for another request.
func collide(l *sandbox.Lab) {
	varies := func(role string) bool { return l.Keyed(role) && l.Takes(role, sandbox.Vary) }
	switch {
	case varies(sandbox.Commit) || varies(sandbox.Cart):
	case !l.Keyed(sandbox.Commit):
		l.Skip(sandbox.Missing("The plan gives commit no idempotency key to reuse.", "actions:\n  commit:\n    key: {header: Idempotency-Key}"))
		return
	default:
		l.Skip(sandbox.Missing("The plan gives commit no other payload to send.", "actions:\n  commit:\n    vary: {$.amount: 3000}"))
		return
	}

	first, _ := l.Baseline()
	if varies(sandbox.Commit) {
		l.Trial("commit", func(t *sandbox.Trial) {
			reuse(t, first, func() (sandbox.Values, bool) { return t.Fixture(nil) })
		})
	}
	if varies(sandbox.Cart) {
		l.Trial("cart", func(t *sandbox.Trial) {
			opened := sandbox.Request{Role: sandbox.Cart, Label: "first", Key: sandbox.NewKey()}
			if _, ok := t.Must(opened); ok {
				reuse(t, opened, func() (sandbox.Values, bool) { return nil, true })
			}
		})
	}
	if l.Keyed(sandbox.Commit) && l.Bound(sandbox.Setup) {
		l.Trial("another fixture", func(t *sandbox.Trial) {
			if values, ok := t.Fixture(nil); ok {
				t.Call(sandbox.Request{Role: sandbox.Commit, Label: "reused", Values: values, Key: first.Key})
			}
		})
	}
}

// reuse sends an earlier request's key with the other payload. If that is
// refused, the payload is sent under a key of its own, to show that it is valid.
func reuse(t *sandbox.Trial, earlier sandbox.Request, fresh func() (sandbox.Values, bool)) {
	earlier.Label, earlier.Variant = sandbox.LabelAttempt, sandbox.Vary
	var attempt evidence.Call
	t.Count(sandbox.LabelAttempt, sandbox.Effects, func() { attempt = t.Call(earlier) })
	if attempt.Outcome != evidence.Refused {
		return
	}
	if values, ok := fresh(); ok {
		t.Call(sandbox.Request{Role: earlier.Role, Label: sandbox.LabelControl, Values: values, Variant: sandbox.Vary})
	}
}

// race sends copies of one request at the same moment.
func race(l *sandbox.Lab) {
	for round := 1; round <= rounds; round++ {
		l.Trial(fmt.Sprint("commit ", round), func(t *sandbox.Trial) {
			if values, ok := t.Fixture(nil); ok {
				t.Count("copies", sandbox.Effects, func() {
					t.Together(duplicates, sandbox.Request{Role: sandbox.Commit, Label: "copy", Values: values})
				})
			}
		})
		if l.Bound(sandbox.Cart) && l.Keyed(sandbox.Cart) {
			l.Trial(fmt.Sprint("cart ", round), func(t *sandbox.Trial) {
				t.Together(duplicates, sandbox.Request{Role: sandbox.Cart, Label: "copy"})
			})
		}
	}
}

// loseAnswer drops the answer to a commit, and then does what a careful client would.
func loseAnswer(l *sandbox.Lab) {
	if !l.Keyed(sandbox.Commit) && !l.Bound(Reconcile) && !l.Bound(sandbox.Setup, sandbox.Review) {
		l.Skip(l.Unbound(Reconcile))
		return
	}
	l.Trial("commit", func(t *sandbox.Trial) {
		values, ok := t.Fixture(nil)
		if !ok {
			return
		}
		commit := sandbox.Request{Role: sandbox.Commit, Label: "lost", Values: values, Key: sandbox.NewKey(), Drop: true}
		t.Count("lost", sandbox.Effects, func() { t.Call(commit) })
		t.Count("recovery", sandbox.Effects, func() {
			if t.Bound(Reconcile) {
				t.Call(sandbox.Request{Role: Reconcile, Values: values, Key: commit.Key})
			}
			if t.Bound(sandbox.Setup, sandbox.Review) {
				t.Call(sandbox.Request{Role: sandbox.Review, Values: values})
			}
			if !t.Keyed(sandbox.Commit) {
				return
			}
			commit.Label, commit.Drop = "retry", false
			if retry := t.Call(commit); retry.Outcome == evidence.Accepted && t.Bound(sandbox.Status) {
				t.Call(sandbox.Request{Role: sandbox.Status, Values: sandbox.After(values, retry)})
			}
		})
	})
}
