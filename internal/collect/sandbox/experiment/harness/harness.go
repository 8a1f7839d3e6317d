// Package harness holds the experiments on the assessment itself: whether its runs can be repeated and compared.
package harness

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

const unchangedRuns = 3

// Experiments are those on the assessment itself.
var Experiments = []sandbox.Experiment{
	{Name: "repeated-runs", Needs: []string{sandbox.Commit}, Uses: []string{sandbox.Cancel}, Run: repeatRuns},
	{Name: "earlier-report", Run: attachEarlierReport},
}

// Roles is empty, since these experiments use only the standard ones.
var Roles []sandbox.Role

func repeatRuns(l *sandbox.Lab) {
	for i := range unchangedRuns {
		l.Trial(fmt.Sprintf("unchanged %d", i+1), func(t *sandbox.Trial) { run(t, sandbox.Request{}) })
	}
	l.Trial("changed", func(t *sandbox.Trial) {
		switch payment := t.Plan.Payment; {
		case t.Takes(sandbox.Commit, sandbox.Invalid):
			t.Note("change", "an invalid payload")
			run(t, sandbox.Request{Variant: sandbox.Invalid})
		case payment != nil && payment.Declined != "" && t.Takes(sandbox.Commit, "payment"):
			t.Note("change", "a declined payment")
			run(t, sandbox.Request{Values: sandbox.Values{"payment": payment.Declined}})
		case t.CanActAs(sandbox.Commit, "expired"):
			t.Note("change", "an expired credential")
			run(t, sandbox.Request{As: "expired"})
		default:
			t.Skip(sandbox.Missing("The plan has no change that should alter a run's outcome.", "actions:\n  commit:\n    invalid: {$.amount: -1}"))
		}
	})
}

// run commits a fresh fixture, and then cancels it so that the next run starts from the same state.
func run(t *sandbox.Trial, commit sandbox.Request) {
	var values sandbox.Values
	if t.Bound(sandbox.Setup) {
		fixture := t.Call(sandbox.Request{Role: sandbox.Setup})
		if fixture.Outcome != evidence.Accepted {
			return
		}
		values = sandbox.After(nil, fixture).With("fixture", fixture.ID)
	}
	for name, value := range commit.Values {
		values = values.With(name, value)
	}
	commit.Role, commit.Values = sandbox.Commit, values
	var call evidence.Call
	t.Count(sandbox.Commit, sandbox.Effects, func() { call = t.Call(commit) })
	if call.Outcome == evidence.Accepted && t.Bound(sandbox.Cancel) {
		// Counting lets a refund settle before the next run is counted.
		t.Count(sandbox.Cancel, sandbox.Effects, func() { t.Call(sandbox.Request{Role: sandbox.Cancel, Values: sandbox.After(values, call)}) })
	}
}

func attachEarlierReport(l *sandbox.Lab) {
	if l.Plan.Feedback == nil || l.Plan.Feedback.Baseline == "" {
		l.Skip(sandbox.Missing("The plan names no earlier report to pair this run with.", "feedback:\n  baseline: before.json   # written by doorknock deep --format json"))
		return
	}
	named := l.Plan.Feedback.Baseline
	path := named
	if !filepath.IsAbs(path) {
		path = filepath.Join(l.Folder, path)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		l.Skip(&evidence.Obstacle{
			Cause:    fmt.Sprintf("The earlier report %s cannot be read.", named),
			NextStep: "Write it with 'doorknock deep --format json', or correct feedback.baseline, which is relative to the plan.",
			Broken:   true,
		})
		return
	}
	l.Trial("earlier report", func(t *sandbox.Trial) { t.Keep(content, ".json") })
}
