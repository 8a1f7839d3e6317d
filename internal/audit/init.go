package audit

import (
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/plan/draft"
	"github.com/doorknock/doorknock/internal/site"
)

// DraftPlan writes a commented plan from the evidence of a scan or a deep assessment.
func DraftPlan(bundle *evidence.Bundle) ([]byte, error) {
	read := site.Read(bundle, nil)
	// The draft names the profile that an assessment without a plan would choose.
	assessment, err := deep.Judge(read, bundle.Settings.SiteProfile)
	if err != nil {
		return nil, err
	}
	return draft.Write(read, assessment.Profile)
}
