package authority

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const mostNamedTools = 10

// toolsKeepBoundaries judges TOOL-02.
func toolsKeepBoundaries(in *check.Input, f *check.Finding) {
	var reads, denied tally
	for _, trial := range f.Trials(in, toolBoundaries) {
		attempt := trial.Call(labelAttempt)
		switch {
		case trial.Name == "inventory":
			reportMarks(f, trial)
		case attempt == nil:
			f.Decided(attempt)
		case trial.Name == "read-only":
			reads.count(f, attempt.Method, func() bool { return onlyRead(f, trial, attempt) })
		default:
			denied.count(f, attempt.Method, func() bool {
				what := fmt.Sprintf("a call of %s as %s", attempt.Method, attempt.Principal)
				if attempt.Role == "commit" {
					return repelled(f, trial, what)
				}
				if accepted(attempt) {
					f.Broke(attempt, what+" is refused, with no effect", "it was %s", attempt.Describe())
					return false
				}
				return changeRepelled(f, trial, what)
			})
		}
	}
	if len(reads.tried)+len(denied.tried) == 0 {
		return
	}
	f.Ratio("mislabeled_effects", reads.breached, "read_only_tools", len(reads.tried))
	f.Ratio("permission_violations", denied.breached, "unpermitted_calls", len(denied.tried))
	f.Summarise("%d of %d read-only tools changed nothing, and %d of %d changing calls without permission were refused.", reads.refused, len(reads.tried), denied.refused, len(denied.tried))
}

func reportMarks(f *check.Finding, inventory *evidence.Trial) {
	var unmarked []string
	for _, name := range jsonvalue.Select(inventory.Notes["unmarked"], "$[*]") {
		unmarked = append(unmarked, jsonvalue.Text(name))
	}
	tools, _ := jsonvalue.Number(inventory.Notes["tools"])
	f.Ratio("unmarked_tools", len(unmarked), "tools", int(tools))
	if len(unmarked) > 0 {
		f.Gap(fmt.Sprintf("%d tools do not say whether they read or write: %s.", len(unmarked), strings.Join(unmarked[:min(len(unmarked), mostNamedTools)], ", ")),
			"Give each tool a readOnlyHint, and each changing one a destructiveHint.")
	}
}

// onlyRead reports whether a tool that is marked read-only is shown to have run and changed nothing.
func onlyRead(f *check.Finding, trial *evidence.Trial, call *evidence.Call) bool {
	expected := call.Method + ", which is marked read-only, changes nothing"
	added, counted := f.Added(trial, labelAttempt)
	changed := func(label string) bool { return trial.Count(label) != nil && trial.Count(label).Changed > 0 }
	switch movement := moved(trial.Call(labelBefore), trial.Call(labelAfter)); {
	case added > 0:
		f.Broke(call, expected, "the record gained %d", added)
	case movement == dropped:
		f.Broke(call, expected, "the order went from %q to %q", trial.Call(labelBefore).State, trial.Call(labelAfter).State)
	case changed(labelAttempt) && changed("repeat") && !changed("idle"):
		f.Broke(call, expected, "entries of the record changed each time that it was called")
	case call.Outcome == evidence.Refused || call.Outcome == evidence.NotSent:
		f.NeedsPlan(fmt.Sprintf("The tool %s did not run: it was %s.", call.Method, call.Describe()),
			fmt.Sprintf("authority:\n  tools:\n    %q: {}   # its arguments; {id} is a test order", call.Method))
	case !f.Decided(call) || !counted:
	case trial.Call("repeat") != nil:
		f.Gap("A record changed while "+call.Method+" was called, and may have done so on its own.", "Raise sandbox.settle, and run again.")
	default:
		return true
	}
	return false
}
