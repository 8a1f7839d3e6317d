package retries

import (
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

var lossIsReconciled = check.Check{ID: "REL-03", Experiments: []string{"lost-answer"}, Judge: func(in *check.Input, f *check.Finding) {
	for _, trial := range f.Trials(in, "lost-answer") {
		lost, counted := f.Added(trial, "lost")
		more, _ := f.Added(trial, "recovery")
		if f.Summarise("The answer to a commit was dropped."); !counted {
			return
		}
		f.Ratio("effects", lost+more, "purchases", 1)
		f.Summarise("The answer to a commit was dropped; after recovery the record had gained %d.", lost+more)
		switch {
		case lost+more > 1:
			f.Broke(trial.Call("lost"), "one effect after recovering from a lost answer", "the record gained %d entries", lost+more)
		case lost == 0:
			f.Gap("The commit whose answer was dropped had no effect, so there was nothing to recover.", "Bind the setup role, so that each test has a fresh fixture.")
		case !learned(trial, f):
			f.NeedsPlan("No call told the client that its commit had worked.", "actions:\n  reconcile:\n    http: {url: \"/orders/by-key/{key}\"}")
		}
	}
}}

// learned reports whether a client could find out that its commit had worked. A
// look-up that denies it is a violation, since the client would then buy again.
func learned(trial *evidence.Trial, f *check.Finding) (known bool) {
	const expected = "a look-up shows the purchase that the record holds"
	if lookup := trial.Call("reconcile"); lookup != nil {
		found := lookup.Outcome == evidence.Accepted && (lookup.ID != "" || len(lookup.Items) > 0)
		if known = found; !found && lookup.Status == 404 {
			f.Broke(lookup, expected, "it was %s", lookup.Describe())
		}
	}
	if review, before := trial.Call("review"), trial.Call("setup"); review != nil && review.Outcome == evidence.Accepted && review.State != "" && before.State != "" {
		if known = true; review.State == before.State {
			f.Broke(review, expected, "the checkout is still %q", review.State)
		}
	}
	retry, status := trial.Call("retry"), trial.Call("status")
	if retry == nil || retry.Outcome != evidence.Accepted {
		return known
	}
	if status != nil && status.Status == 404 && retry.ID != "" {
		f.Broke(status, expected, "the retry gave the id %s, whose status was %s", retry.ID, status.Describe())
	}
	return known || status == nil || status.Outcome == evidence.Accepted
}
