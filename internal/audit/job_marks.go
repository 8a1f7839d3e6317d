package audit

import (
	"encoding/json"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// RemarkJobs gives a bundle's jobs the marks that a plan now records, and rates them again.
func RemarkJobs(bundle *evidence.Bundle, reviewed *plan.Plan, name string) ([]*report.Job, error) {
	stored, err := plan.Stored(bundle.Plan)
	if err != nil {
		return nil, err
	}
	for _, marked := range reviewed.WithoutSecrets("REDACTED").Jobs {
		for i := range stored.Jobs {
			if stored.Jobs[i].Name == marked.Name {
				stored.Jobs[i].Marks = marked.Marks
			}
		}
	}
	if bundle.Plan, err = json.Marshal(stored); err != nil {
		return nil, err
	}
	return RejudgeJobs(bundle, name)
}
