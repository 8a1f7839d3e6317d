package browsing

import (
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/report"
)

const wantedPaths = 3

func judgeKeyboard(in *check.Input, f *check.Finding) {
	walks := provenWalks(in, f, completedWalks(in, f), byKeyboard)
	if len(walks) == 0 {
		return
	}
	var completed, focusFailures int
	for _, w := range walks {
		if w.Completed {
			completed++
		}
		if !w.styled(f) {
			continue
		}
		w.blame(f, fmt.Sprintf("%q can be done by keyboard, as it can with a pointer", w.Path))
		for _, move := range w.Moves {
			if move.FocusUnseen {
				f.Violation(report.Failure{URL: move.URL, Selector: move.Selector, Expected: "a control shows that it has the focus",
					Observed: fmt.Sprintf("at %s, it looks the same with the focus as without", move.Step)})
			}
			if move.FocusUnseen || move.Hitch == evidence.HitchTrapped || move.Hitch == evidence.HitchUnreachable {
				focusFailures++
			}
		}
	}
	if len(in.Plan.Browsing.Paths) < wantedPaths {
		f.NeedsPlan(fmt.Sprintf("The plan declares %d of the %d task paths that the check needs.", len(in.Plan.Browsing.Paths), wantedPaths),
			"browsing:\n  paths:\n    - name: Write to the shop\n      url: /contact\n      steps: [{fill: Message, value: Hello}, {click: Send}, {expect: Message sent}]")
	}
	f.Ratio("completed_paths", completed, "attempted_paths", len(walks))
	f.Metric("focus_failures", focusFailures)
	f.Summarise("%d of %d task paths were completed by keyboard alone; focus failures: %d.", completed, len(walks), focusFailures)
}

func judgeTargets(in *check.Input, f *check.Finding) {
	desktop := walksOf(in, f, ordinary)
	var sought, found, ambiguous int
	judge := func(width string, walks []walk) {
		for _, w := range walks {
			if w.styled(f) {
				w.blame(f, fmt.Sprintf("at %s width, each control of %q is the only one with its role and name, and works", width, w.Path))
			}
			for _, move := range w.Moves {
				if move.Sought {
					sought++
				}
				if move.Matches == 1 {
					found++
				} else if move.Matches > 1 {
					ambiguous++
				}
			}
		}
	}
	judge("desktop", desktop)
	judge("phone", provenWalks(in, f, desktop, onPhone))
	if len(desktop) == 0 {
		return
	}
	if sought == 0 {
		f.Gap("No task path uses a control.", "Give a path in the plan a click or a fill step.")
	}
	f.Ratio("located_controls", found, "attempted_locators", sought)
	f.Metric("ambiguous_matches", ambiguous)
	f.Summarise("%d of %d searches by role and name found exactly one control, at desktop and phone width; ambiguous: %d.", found, sought, ambiguous)
}
