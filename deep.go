package doorknock

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// Deep assesses the site at url under the Deep Agentic Rubric, changing
// nothing, and returns the same report as `doorknock deep --format json`. With
// [WithPlanFile], url may be empty to use the plan's target.
//
// Private addresses and errors are treated as by [Scan]. For a site that cannot
// be read, the assessment's Readable is false and the error matches [ErrUnreadable].
func Deep(ctx context.Context, url string, options ...Option) (*Assessment, error) {
	chosen := settingsOf(options)
	deepOptions := audit.DeepOptions{Options: chosen.Options, PlanFolder: filepath.Dir(chosen.planPath)}
	// Here the profile is a site profile, which audit.Deep checks.
	chosen.Profile = ""
	err := chosen.Validate()
	if err == nil && chosen.planPath != "" {
		deepOptions.Plan, err = plan.Load(chosen.planPath, plan.Options{LookupEnv: os.LookupEnv, DeepChecks: deep.Load().IDs()})
	}
	if err != nil {
		return nil, err
	}
	assessment, _, err := audit.Deep(ctx, url, deepOptions)
	if err != nil {
		return nil, err
	}
	if !assessment.Readable {
		return assessment, fmt.Errorf("%w: %s", ErrUnreadable, inert.Line(wording.DeepCause(assessment)))
	}
	return assessment, nil
}

type (
	// An Assessment is the result of [Deep].
	Assessment = report.Deep
	// A Check is the result of one of the rubric's 88 checks.
	Check = report.Check
	// A Failure says where a check's condition was broken, and how.
	Failure = report.Failure
	// Result is the outcome of a check.
	Result = report.Result
)

// The results of a check.
const (
	Pass          = report.Pass
	Fail          = report.Fail
	Unknown       = report.Unknown
	NotApplicable = report.NotApplicable
)
