package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/judge/diff"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// The conditions of --fail-on.
const (
	onFail        = "fail"
	onStopper     = "stopper"
	onBelowTarget = "below-target"
	onRegression  = "regression"
)

const maxReportBytes = 1 << 30

// failOn is --fail-on, with the --baseline that regression needs.
type failOn struct {
	offered, chosen []string
	baselinePath    string
	baseline        *diff.Run
}

func (f *failOn) register(cmd *cobra.Command, offered ...string) {
	f.offered = offered
	cmd.Flags().StringSliceVar(&f.chosen, "fail-on", nil, "exit 1 on `WHAT`: "+wording.List(offered, "or"))
	completeWith(cmd, "fail-on", func() []string { return offered })
}

func (f *failOn) registerBaseline(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.baselinePath, "baseline", "", "find regressions against the JSON report `FILE`")
}

func (f *failOn) prepare(cmd *cobra.Command) error {
	if cmd.Flags().Changed("fail-on") && len(f.chosen) == 0 {
		return fmt.Errorf("--fail-on is empty; use %s", wording.List(f.offered, "or"))
	}
	for i, condition := range f.chosen {
		f.chosen[i] = strings.ToLower(strings.TrimSpace(condition))
		if !slices.Contains(f.offered, f.chosen[i]) {
			return fmt.Errorf("%s has no --fail-on %q; use %s", cmd.Name(), condition, wording.List(f.offered, "or"))
		}
	}
	return nil
}

func (f *failOn) has(condition string) bool {
	return slices.Contains(f.chosen, condition)
}

// loadBaseline finds out before a run that it could not be compared, as far as terms tell.
func (f *failOn) loadBaseline(ctx context.Context, console Console, kind string, terms ...diff.Term) (err error) {
	switch wanted := f.has(onRegression); {
	case wanted && f.baselinePath == "":
		return errors.New("--fail-on regression needs an earlier JSON report; add --baseline FILE")
	case !wanted && f.baselinePath != "":
		return errors.New("--baseline does nothing by itself; add --fail-on regression, or use 'doorknock diff'")
	case !wanted:
		return nil
	}
	if f.baseline, err = console.readRun(ctx, f.baselinePath); err != nil {
		return fmt.Errorf("--baseline: %w", err)
	}
	if err := f.baseline.CheckBaseline(kind, terms...); err != nil {
		return fmt.Errorf("--baseline %s: %w", inputName(f.baselinePath), err)
	}
	return nil
}

func (c Console) readRun(ctx context.Context, path string) (*diff.Run, error) {
	content, err := c.readAll(ctx, path, maxReportBytes)
	if err != nil {
		return nil, err
	}
	run, err := diff.Read(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inputName(path), err)
	}
	return run, nil
}

// checkBaseline is the verdict of --fail-on regression on a new run.
func (f *failOn) checkBaseline(run *diff.Run) error {
	if f.baseline == nil {
		return nil
	}
	changes, err := diff.Compare(f.baseline, run)
	if err != nil {
		return fmt.Errorf("cannot compare with --baseline %s: %w", inputName(f.baselinePath), err)
	}
	return checkRegressions(changes)
}

func checkRegressions(changes *report.Diff) error {
	const mostNamed = 5
	var named []string
	for _, site := range changes.Sites {
		for _, change := range site.Regressed[:min(len(site.Regressed), mostNamed-len(named))] {
			name := change.ID
			if len(changes.Sites) > 1 {
				name = wording.Subject(site) + " " + name
			}
			named = append(named, name+" "+wording.Transition(change))
		}
	}
	if total := changes.Summary.Regressed; total > 0 {
		if total > len(named) {
			named = append(named, fmt.Sprintf("and %d more", total-len(named)))
		}
		return failWith(exitGateFailed, "%s: %s", wording.Count(total, "regression"), strings.Join(named, "; "))
	}
	for _, site := range changes.Sites {
		if site.Inconclusive != "" {
			return failWith(exitGateFailed, "--fail-on regression cannot pass for %s: %s; see its report", wording.Subject(site), site.Inconclusive)
		}
	}
	return nil
}

// checkFailures is the verdict of --fail-on fail.
func (f *failOn) checkFailures(assessment *report.Deep) error {
	switch failed := wording.WithResult(assessment.Checks, report.Fail); {
	case !f.has(onFail):
		return nil
	case len(failed) > 0:
		return failWith(exitGateFailed, "%s failed: %s; see the report's fixes", wording.Count(len(failed), "check"), wording.IDs(failed))
	case !assessment.Complete:
		return failWith(exitGateFailed, "the assessment is incomplete, so --fail-on fail cannot pass; see its problems and run it again")
	case assessment.Summary.Pass == 0:
		return failWith(exitGateFailed, "no check was verified, so --fail-on fail cannot pass; see the report's next steps")
	}
	return nil
}
