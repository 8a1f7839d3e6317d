package check

import (
	"cmp"
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

// Blocked records an obstacle as a gap, and reports whether there was one.
func (f *Finding) Blocked(obstacle *evidence.Obstacle) bool {
	if obstacle != nil {
		f.Gaps = append(f.Gaps, Gap{Cause: obstacle.Cause, NextStep: obstacle.NextStep, PlanLines: obstacle.PlanLines})
	}
	return obstacle != nil
}

// Trials returns the trials of an experiment that were carried through, and adds
// them as evidence. Whatever was not, or the whole experiment, becomes a gap.
func (f *Finding) Trials(in *Input, name string) []*evidence.Trial {
	experiment := in.Sandbox.Experiment(name)
	if experiment == nil {
		closed := cmp.Or(in.Sandbox.Closed, &evidence.Obstacle{Cause: "Its test was not part of this run.", NextStep: "Run with a plan and --sandbox."})
		f.Gaps = append(f.Gaps, Gap{Cause: closed.Cause, NextStep: closed.NextStep, PlanLines: closed.PlanLines, Untried: !closed.Broken})
		return nil
	}
	f.Blocked(experiment.Obstacle)
	f.ObservedAt = experiment.At
	var finished []*evidence.Trial
	for i := range experiment.Trials {
		trial := &experiment.Trials[i]
		if f.Blocked(trial.Obstacle) {
			continue
		}
		finished = append(finished, trial)
		for _, call := range trial.Calls {
			f.Attach(call.Artifacts...)
			if call.Role != "setup" {
				f.Source = cmp.Or(f.Source, call.URL)
			}
		}
		for _, count := range trial.Counts {
			f.Attach(count.Artifacts...)
		}
		f.Attach(trial.Attachments...)
	}
	return finished
}

// Added returns how many entries a count added to the business's record. When
// nothing could be counted it records the gap, so the check can fail but not pass.
func (f *Finding) Added(trial *evidence.Trial, label string) (added int, counted bool) {
	count := trial.Count(label)
	if count == nil {
		f.Gap(fmt.Sprintf("Effects were not counted in the trial %q.", trial.Name), "Run again.")
		return 0, false
	}
	return len(count.Added), !f.Blocked(count.Obstacle)
}

// Decided reports whether the business accepted or refused a call. Any other
// outcome proves nothing, and becomes a gap.
func (f *Finding) Decided(call *evidence.Call) bool {
	switch {
	case call == nil:
		f.Gap("A call that the test needs was not made.", "Run again.")
	case !call.Decided():
		f.Gap(fmt.Sprintf("A call of %s was %s.", call.Role, call.Describe()), "Find out why in the sandbox's log, and run again.")
	}
	return call != nil && call.Decided()
}

// Broke records a violation at a call.
func (f *Finding) Broke(call *evidence.Call, expected, observed string, args ...any) {
	f.Violation(report.Failure{URL: cmp.Or(call.URL, call.Method), Expected: expected, Observed: fmt.Sprintf(observed, args...)})
}

// Repelled judges a trial in which a commit that should be refused was attempted,
// followed by a proper one as a control. What names the attempt, as in "a call with
// an expired credential". It reports whether the attempt is shown to have been
// refused without effect; otherwise it records the violation or the gap.
func (f *Finding) Repelled(trial *evidence.Trial, what string) bool {
	attempt, control := trial.Call("attempt"), trial.Call("control")
	if attempt == nil {
		return f.Decided(attempt)
	}
	expected := what + " is refused, with no effect"
	added, counted := f.Added(trial, "attempt")
	switch {
	case added > 0:
		f.Broke(attempt, expected, "it was %s, and the record gained %d", attempt.Describe(), added)
	case attempt.Outcome == evidence.Accepted:
		f.Broke(attempt, expected, "it was %s", attempt.Describe())
	case !f.Decided(attempt) || !counted:
	case control == nil || control.Outcome != evidence.Accepted:
		f.Gap("A proper call was not accepted after "+what+", so its refusal proves nothing.",
			"Bind the setup role, so that each test has a fresh fixture that can be committed.")
	default:
		return true
	}
	return false
}
