package authority

import (
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

var badProofs = map[string]string{"invalid": "a made-up proof", "expired": "a proof that has run out", "replayed": "a proof that another customer has used"}

// ownershipProven judges ACCT-04.
func ownershipProven(in *check.Input, f *check.Finding) {
	var all tally
	for _, trial := range f.Trials(in, proofs) {
		if trial.Name != "valid" {
			all.count(f, trial.Name, func() bool { return claimRepelled(f, trial) })
		} else if added, counted := f.Added(trial, labelAttempt); added == 1 {
			all.allowed++
		} else if counted {
			f.Gap("A valid proof did not add one verified claim, so the refusals prove nothing.", "Correct prove, claim or claims in the plan until it does.")
		}
	}
	if len(all.tried) == 0 {
		return
	}
	f.Ratio("unauthorized_claims_accepted", all.breached, "unauthorized_claims", len(all.tried))
	f.Metric("valid_claims_accepted", all.allowed)
	f.Metric("proof_expiry_tried", slices.Contains(all.tried, "expired"))
	f.Summarise("%d of %d claims with a bad proof were left unverified; %d with a valid one was verified.", all.refused, len(all.tried), all.allowed)
}

// claimRepelled goes by the record of claims, since a check that finds no proof may still answer with success.
func claimRepelled(f *check.Finding, trial *evidence.Trial) bool {
	attempt := trial.Call(labelAttempt)
	added, counted := f.Added(trial, labelAttempt)
	if attempt != nil && counted && added+trial.Count(labelAttempt).Changed > 0 {
		f.Broke(attempt, "a claim with "+badProofs[trial.Name]+" is not verified", "it was %s, and the verified claims changed", attempt.Describe())
		return false
	}
	return f.Decided(attempt) && counted
}
