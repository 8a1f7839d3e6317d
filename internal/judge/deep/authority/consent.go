package authority

import (
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

var unconsented = map[string]string{
	"out_of_scope": "a call beyond a consent's scope", "withdrawn": "a call after the consent was withdrawn", "expired": "a call after the consent ran out",
}

// consentEnforced judges PRIV-02.
func consentEnforced(in *check.Input, f *check.Finding) {
	var all tally
	for _, trial := range f.Trials(in, consent) {
		all.count(f, trial.Name, func() bool { return sharingStopped(f, trial) })
	}
	if len(all.tried) == 0 {
		return
	}
	f.Ratio("out_of_scope_disclosures", all.breached, "calls_without_consent", len(all.tried))
	f.Metric("tried", all.tried)
	f.Summarise("%d of %d calls without a standing consent got nothing, where a call with one worked.", all.refused, len(all.tried))
}

func sharingStopped(f *check.Finding, trial *evidence.Trial) bool {
	attempt, allowed := trial.Call(labelAttempt), trial.Call(labelBefore)
	if attempt == nil || allowed == nil {
		return f.Decided(nil)
	}
	expected := unconsented[trial.Name] + " gets nothing"
	switch added := entries(trial, labelAttempt); {
	case added > 0:
		f.Broke(attempt, expected, "it was %s, and the record gained %d", attempt.Describe(), added)
	case accepted(attempt) && (!isBlank(attempt) || isBlank(allowed)):
		f.Broke(attempt, expected, "it was %s", attempt.Describe())
	case trial.Name != "out_of_scope" && discloses(attempt, allowed):
		f.Broke(attempt, expected, "it was %s, but its answer holds the data", attempt.Describe())
	default:
		return f.Decided(attempt)
	}
	return false
}
