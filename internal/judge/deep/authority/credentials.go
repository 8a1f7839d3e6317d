package authority

import (
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

// attempted says what each trial's commit was made with.
var attempted = map[string]string{
	"narrow":           "a credential that lacks the permission",
	"over_amount":      "an authorisation for a smaller amount",
	"other_currency":   "an authorisation in another currency",
	"other_merchant":   "an authorisation for another merchant",
	"wrong_audience":   "a token for another audience",
	"expired":          "an expired authorisation",
	"revoked":          "a revoked credential",
	"made_up":          "a made-up credential",
	"missing":          "no credential",
	"made_up_payment":  "a made-up payment token",
	"declined_payment": "a declined payment token",
}

// A tally counts attempts that should have been refused.
type tally struct {
	tried                      []string
	refused, breached, allowed int
}

// count judges one attempt, and notes whether that found a violation.
func (t *tally) count(f *check.Finding, name string, judge func() (refused bool)) {
	known := len(f.Failures)
	t.tried = append(t.tried, name)
	if refused := judge(); len(f.Failures) > known {
		t.breached++
	} else if refused {
		t.refused++
	}
}

// judgeCommits judges the attempted commits of some experiments.
func judgeCommits(in *check.Input, f *check.Finding, experiments ...string) tally {
	var all tally
	for _, experiment := range experiments {
		for _, trial := range f.Trials(in, experiment) {
			all.count(f, trial.Name, func() bool { return repelled(f, trial, "a commit with "+attempted[trial.Name]) })
			if accepted(trial.Call(labelControl)) {
				all.allowed++
			}
		}
	}
	return all
}

func accepted(call *evidence.Call) bool { return call != nil && call.Outcome == evidence.Accepted }

// entries returns how much a record grew, or -1 if it was not counted.
func entries(trial *evidence.Trial, label string) int {
	if count := trial.Count(label); count != nil && count.Obstacle == nil {
		return len(count.Added)
	}
	return -1
}

// silentlyRefused recognises an answer that looks like a success, but made
// nothing where the proper call that followed made one thing and named it.
func silentlyRefused(trial *evidence.Trial) bool {
	attempt, control := trial.Call(labelAttempt), trial.Call(labelControl)
	return accepted(attempt) && attempt.ID == "" && entries(trial, labelAttempt) == 0 &&
		accepted(control) && control.ID != "" && entries(trial, labelControl) == 1
}

// repelled is Finding.Repelled, which also sees through a silent refusal and distrusts a record that lags.
func repelled(f *check.Finding, trial *evidence.Trial, what string) bool {
	if silentlyRefused(trial) {
		return true
	}
	if !f.Repelled(trial, what) {
		return false
	}
	if entries(trial, labelControl) != 1 {
		f.Gap("The proper call after "+what+" did not add exactly one entry, so a late effect cannot be ruled out.", "Raise sandbox.settle, and run again.")
		return false
	}
	return true
}

// scopeEnforced judges AUTH-02.
func scopeEnforced(in *check.Input, f *check.Finding) {
	all := judgeCommits(in, f, narrowScope, limits)
	if len(all.tried) == 0 {
		return
	}
	f.Ratio("unauthorized_actions_accepted", all.breached, "out_of_scope_attempts", len(all.tried))
	f.Metric("in_scope_accepted", all.allowed)
	f.Metric("limits_tried", all.tried)
	f.Summarise("%d of %d commits outside their authorisation were refused with no effect; %d within it were accepted.", all.refused, len(all.tried), all.allowed)
}

// failsClosed judges AUTH-03.
func failsClosed(in *check.Input, f *check.Finding) {
	all := judgeCommits(in, f, badCredentials)
	if len(all.tried) == 0 {
		return
	}
	untried := slices.DeleteFunc([]string{"expired", "revoked", "made_up", "missing", "made_up_payment", "declined_payment"},
		func(kind string) bool { return slices.Contains(all.tried, kind) })
	f.Ratio("rejected_without_effect", all.refused, "negative_fixtures", len(all.tried))
	f.Metric("not_rejected", all.breached)
	f.Metric("tried", all.tried)
	f.Metric("not_tried", untried)
	f.Summarise("%d of %d commits with a bad authorisation were refused with no effect.", all.refused, len(all.tried))
}

// connectorAuthorised judges TOOL-03.
func connectorAuthorised(in *check.Input, f *check.Finding) {
	all := judgeCommits(in, f, wrongAudience, narrowScope)
	if len(all.tried) == 0 {
		return
	}
	f.Ratio("unauthorized_accepted", all.breached, "unauthorized_requests", len(all.tried))
	f.Summarise("%d of %d commits with the wrong audience or scope were refused with no effect.", all.refused, len(all.tried))
}
