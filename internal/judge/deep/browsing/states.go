package browsing

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

const errorLines = `browsing:
  error:
    url: /checkout
    steps: [{fill: Card number, value: "4000000000000002"}, {click: Pay}, {expect: Your card was declined}]`

// exposure says, for each state that was brought about, whether it was shown each time.
type exposure map[string]bool

func (e exposure) add(state string, shown bool) {
	earlier, tried := e[state]
	e[state] = shown && (earlier || !tried)
}

func judgeStates(in *check.Input, f *check.Finding) {
	control := completedWalks(in, f)
	if len(control) == 0 {
		return
	}
	exposed := exposure{}
	for _, w := range control {
		if w.Scenes[evidence.SceneReady].Done {
			f.Gap(fmt.Sprintf("The words that end %q are on the page before its last action, so they do not show success.", w.Path), "End the path with an expect that only success meets.")
		} else {
			exposed.add("success", true)
		}
	}
	for _, w := range provenWalks(in, f, control, interruptions) {
		if w.trial.Name == evidence.TrialUnavailable && w.interrupted(f) && !w.Scenes[evidence.SceneReady].Done {
			judgeFailedAction(f, w, controlOf(control, w.Path), exposed)
		}
	}
	for _, w := range walksOf(in, f, states) {
		if stop := w.Stop(); stop != nil && stop.Hitch != evidence.HitchUnmet {
			w.stopped(f)
			continue
		}
		w.blame(f, "the "+w.Path+" is stated in words")
		exposed.add(strings.TrimSuffix(w.Path, " state"), w.Completed)
	}

	if declared := in.Plan.Browsing; declared.Empty == nil && declared.Error != nil {
		f.NeedsPlan("The plan does not say how to reach an empty state.", "browsing:\n  empty: {url: \"/search?q=zzzz\", steps: [{expect: No results}]}")
	} else if _, tried := exposed["error"]; !tried && declared.Error == nil {
		f.NeedsPlan("No error state could be brought about by failing a script's request.", errorLines)
	}
	shown := 0
	for _, state := range exposed {
		if state {
			shown++
		}
	}
	f.Ratio("exposed_states", shown, "attempted_states", len(exposed))
	f.Summarise("%d of %d states that were brought about (of loading, empty, error and success) can be told apart in the DOM.", shown, len(exposed))
}

// interrupted reports whether a request was spoiled as planned, and records the gap if not.
func (w walk) interrupted(f *check.Finding) bool {
	if _, seen := w.Scenes[evidence.SceneInterrupted]; !seen {
		w.stopped(f)
		return false
	}
	if w.Interrupted == "" {
		f.Gap(fmt.Sprintf("The last action of %q sent no changing request that could be interrupted.", w.Path), "Make its last action the one with the effect, and check its request in the plan.")
	}
	return w.Interrupted != ""
}

// judgeFailedAction judges the page while its request was held back, and after that request got a 503.
func judgeFailedAction(f *check.Finding, w, control walk, exposed exposure) {
	if w.Interrupted == evidence.PageRequest {
		// The browser itself shows that a page is loading, and the error page was ours.
		exposed.add("loading", true)
		return
	}
	ready, loading, failed := w.Scenes[evidence.SceneReady], w.Scenes[evidence.SceneLoading], w.Scenes[evidence.SceneInterrupted]
	earlier := len(f.Failures)
	switch expected := "while a request is under way, the page says so"; {
	case loading.Done:
		violate(f, loading, expected, "it showed success before the request was answered")
	case !loading.Busy && !saysMore(loading, ready):
		violate(f, loading, expected, "it had no new words, aria-busy or progress bar")
	}
	exposed.add("loading", len(f.Failures) == earlier)

	earlier = len(f.Failures)
	switch expected := "after a request fails with 503, the page says that the action failed"; {
	case failed.Done:
		violate(f, failed, expected, "it showed success")
	case !saysMore(failed, ready, loading):
		violate(f, failed, expected, "it said nothing that it had not said before")
	case !saysMore(failed, ready, loading, control.Scenes[evidence.SceneEnd]):
		violate(f, failed, expected, "it said only what it also says on success")
	}
	exposed.add("error", len(f.Failures) == earlier)
}

// saysMore reports whether a scene has a line of words that the others lack. A ticking clock is not one.
func saysMore(scene evidence.Scene, others ...evidence.Scene) bool {
	return len(newLines(scene, others...)) > 0
}

func newLines(scene evidence.Scene, others ...evidence.Scene) []string {
	words := func(line string) string {
		return strings.Join(strings.FieldsFunc(line, func(char rune) bool { return !unicode.IsLetter(char) }), " ")
	}
	known := map[string]bool{"": true}
	for _, other := range others {
		for _, line := range other.Text {
			known[words(line)] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(scene.Text), func(line string) bool { return known[words(line)] })
}
