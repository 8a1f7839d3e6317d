package harness

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// A run is how one pass over the fixture ended.
type run struct {
	trial *evidence.Trial
	// last is the commit, or the setup if that did not work.
	last *evidence.Call
	// outcome is what runs are compared by. It leaves out ids and times.
	outcome string
}

func readRun(f *check.Finding, trial *evidence.Trial) (run, bool) {
	ended := run{trial: trial, last: trial.Call("commit")}
	if ended.last == nil {
		ended.last = trial.Call("setup")
	}
	if ended.last == nil || ended.last.Outcome == evidence.Throttled || ended.last.Outcome == evidence.NotSent {
		return ended, f.Decided(ended.last)
	}
	ended.outcome = strings.TrimSpace(fmt.Sprintf("%s %s %s", ended.last.Role, ended.last.Outcome, ended.last.Code))
	if ended.last.Role == "commit" {
		added, counted := f.Added(trial, "commit")
		ended.outcome += fmt.Sprintf(", adding %d to the record", added)
		return ended, counted
	}
	return ended, true
}

func judgeRepeats(in *check.Input, f *check.Finding) {
	trials := f.Trials(in, "repeated-runs")
	if len(trials) == 0 {
		return
	}
	var runs []run
	var outcomes []string
	for _, trial := range trials {
		if ended, measured := readRun(f, trial); measured {
			runs, outcomes = append(runs, ended), append(outcomes, trial.Name+": "+ended.outcome)
		}
	}
	f.Ratio("outcomes_retained", len(runs), "runs", len(in.Sandbox.Experiment("repeated-runs").Trials))
	f.Metric("outcomes", strings.Join(outcomes, "; "))
	if len(runs) < 2 {
		return
	}
	for i, later := range runs[1:] {
		compareRuns(f, runs[0], runs[i], later)
	}
	f.Ratio("invalid_comparisons", len(f.Failures), "comparisons", len(runs)-1)
	f.Summarise("%d of %d comparisons between repeated and changed runs came out as they should.", len(runs)-1-len(f.Failures), len(runs)-1)
	if first := runs[0].last; first.Outcome != evidence.Accepted {
		f.Gap(fmt.Sprintf("The first run's %s was %s.", first.Role, first.Describe()), "Give the sandbox stock or slots for several runs, and run again.")
	}
}

func compareRuns(f *check.Finding, first, previous, later run) {
	change := jsonvalue.Text(later.trial.Notes["change"])
	undone := previous.trial.Call("cancel")
	reset := undone != nil && undone.Outcome == evidence.Accepted
	switch same := later.outcome == first.outcome; {
	case change != "" && same && later.last.Outcome == evidence.Accepted:
		f.Broke(later.last, "a run with "+change+" can be told from the others", "it also ended with %s", later.outcome)
	case change != "" && later.last.Role != "commit":
		f.Gap("The changed run ended before its change.", "Give the sandbox stock or slots for several runs, and run again.")
	case change != "":
		f.Decided(later.last)
	case same:
	case later.last.Outcome == evidence.Refused && !reset:
		f.Gap(fmt.Sprintf("A repeated run's %s was %s, perhaps because the run before it was not undone.", later.last.Role, later.last.Describe()),
			"Bind setup and cancel, so that each run starts from the same state.")
	default:
		f.Broke(later.last, "an unchanged run ends as the first did: "+first.outcome, "it ended with %s", later.outcome)
	}
}
