// Package browsing holds the deep checks on tasks done in a browser.
package browsing

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// The experiments. The ordinary walks are the control for the others.
const (
	ordinary      = "browser-paths"
	byKeyboard    = "browser-keyboard"
	onPhone       = "browser-phone"
	interruptions = "browser-interruptions"
	expiry        = "browser-expiry"
	callbacks     = "browser-callbacks"
	states        = "browser-states"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{ID: "BROW-01", Experiments: []string{ordinary, byKeyboard}, Judge: judgeKeyboard},
	{ID: "BROW-02", Experiments: []string{ordinary, onPhone}, Judge: judgeTargets},
	{ID: "BROW-03", Experiments: []string{ordinary, interruptions, states}, Judge: judgeStates},
	{ID: "FORM-03", Experiments: []string{ordinary}, Judge: judgeSurprises},
	{ID: "FORM-04", Experiments: []string{ordinary, interruptions, expiry}, Judge: judgeRecovery},
	{ID: "ACCT-01", Experiments: []string{ordinary, callbacks}, Judge: judgeSignIn},
}

const commitLines = "browsing:\n  paths:\n    - name: Buy a mug\n      commits: true   # its last action adds one entry to the record of effects"

// A walk is a trial with what the browser saw in it.
type walk struct {
	evidence.Walk
	trial *evidence.Trial
}

// walksOf returns an experiment's walks, and adds them as evidence.
func walksOf(in *check.Input, f *check.Finding, experiment string) []walk {
	var walks []walk
	for _, trial := range f.Trials(in, experiment) {
		w := walk{trial: trial}
		encoded, _ := json.Marshal(trial.Notes[evidence.WalkNote])
		if json.Unmarshal(encoded, &w.Walk) != nil || len(w.Moves) == 0 {
			f.Gap(fmt.Sprintf("Nothing was recorded of the trial %q.", trial.Name), "Run again.")
			continue
		}
		f.Source = cmp.Or(f.Source, w.Moves[0].URL)
		f.Attach(w.Artifacts...)
		walks = append(walks, w)
	}
	return walks
}

// provenWalks returns an experiment's walks of the paths that the control completed.
// On any other path, a hitch may as well be the plan's fault.
func provenWalks(in *check.Input, f *check.Finding, control []walk, experiment string) []walk {
	if len(control) == 0 {
		return nil
	}
	return slices.DeleteFunc(walksOf(in, f, experiment), func(w walk) bool { return !controlOf(control, w.Path).Completed })
}

func controlOf(control []walk, path string) walk {
	if at := slices.IndexFunc(control, func(w walk) bool { return w.Path == path }); at >= 0 {
		return control[at]
	}
	return walk{}
}

// completedWalks returns the ordinary walks that came to their end. The rest are gaps.
func completedWalks(in *check.Input, f *check.Finding) []walk {
	return slices.DeleteFunc(walksOf(in, f, ordinary), func(w walk) bool { return w.stopped(f) })
}

// stopped records a hitch as a gap, and reports whether there was one.
func (w walk) stopped(f *check.Finding) bool {
	stop := w.Stop()
	if stop != nil {
		f.Gap(fmt.Sprintf("The walk of %q stopped at %s: %s.", w.Path, stop.Step, stop.Detail), "Correct that step in the plan, or the sandbox, and run again.")
	}
	return stop != nil
}

// blame records a hitch as a violation if it is the page's doing, and else as a gap.
func (w walk) blame(f *check.Finding, expected string) {
	stop := w.Stop()
	if stop == nil || stop.Hitch == evidence.HitchTrouble {
		w.stopped(f)
		return
	}
	f.Violation(report.Failure{
		URL: stop.URL, Selector: stop.Selector, Expected: expected,
		Observed: fmt.Sprintf("at %s, %s", stop.Step, stop.Detail), Screenshot: w.Scenes[evidence.SceneEnd].Screenshot,
	})
}

// styled reports whether the page had its style sheets. Without them its looks prove nothing, which is a gap.
func (w walk) styled(f *check.Finding) bool {
	for _, origin := range w.Unstyled {
		f.NeedsPlan(fmt.Sprintf("The pages of %q take styles from %s, which the browser may not reach.", w.Path, origin), "sandbox:\n  origins:\n    - "+origin)
	}
	return len(w.Unstyled) == 0
}

func violate(f *check.Finding, scene evidence.Scene, expected, observed string, args ...any) {
	f.Violation(report.Failure{URL: scene.URL, Expected: expected, Observed: fmt.Sprintf(observed, args...), Screenshot: scene.Screenshot})
}

func declaredPath(in *check.Input, name string) plan.TaskPath {
	paths := cmp.Or(in.Plan.Browsing, &plan.Browsing{}).Paths
	if at := slices.IndexFunc(paths, func(path plan.TaskPath) bool { return path.Name == name }); at >= 0 {
		return paths[at]
	}
	return plan.TaskPath{}
}
