package doorknock

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/judge/job"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// RateJobs rates the jobs of the plan at planPath under the Open Agent-Readiness
// Rubric, changing nothing, and returns the same profiles as `doorknock job --format json`.
// A plan can read environment variables and name files, so use only one that you trust.
//
// Private addresses and errors are treated as by [Deep].
func RateJobs(ctx context.Context, planPath string, options ...Option) ([]*JobProfile, error) {
	chosen := settingsOf(options)
	chosen.Profile = ""
	if err := chosen.Validate(); err != nil {
		return nil, err
	}
	declared, err := plan.Load(planPath, plan.Options{LookupEnv: os.LookupEnv, JobChecks: job.Load().IDs()})
	if err != nil {
		return nil, err
	}
	rated, _, err := audit.Jobs(ctx, audit.JobOptions{DeepOptions: audit.DeepOptions{Options: chosen.Options, Plan: declared, PlanFolder: filepath.Dir(planPath)}})
	if err != nil {
		return nil, err
	}
	for _, profile := range rated {
		if !profile.Readable {
			return rated, fmt.Errorf("%w: %s", ErrUnreadable, inert.Line(wording.JobCause(profile)))
		}
	}
	return rated, nil
}

type (
	// A JobProfile is the rating of one job by [RateJobs].
	JobProfile = report.Job
	// A JobCheck is the mark of one of the rubric's 40 checks.
	JobCheck = report.JobCheck
	// A Track is one part of a job, with its level and its target.
	Track = report.Track
)
