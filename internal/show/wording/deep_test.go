package wording

import (
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

func TestUnknownsAreGroupedAndPlanLinesShownOnce(t *testing.T) {
	unknown := func(id, access, step, lines string) report.Check {
		return report.Check{ID: id, Access: access, Result: report.Unknown, Method: "Try it.", NextStep: step, Untried: step == "Try it.", PlanLines: lines}
	}
	steps, untried := Unknowns([]report.Check{
		unknown("A", "public_read", "Excuse it.", "not_applicable:\n  A: None.\nprompts: []"),
		unknown("B", "sandbox", "Try it.", ""),
		unknown("C", "public_read", "Excuse it.", "not_applicable:\n  C: None."),
		unknown("D", "sandbox", "Declare them.", "prompts: []"),
		{ID: "E", Result: report.Pass},
	})
	if len(steps) != 2 || IDs(steps[0].Checks) != "A, C" || len(untried) != 1 || IDs(untried[0].Checks) != "B" {
		t.Fatalf("%+v\n%+v", steps, untried)
	}
	if want := "not_applicable:\n  A: None.\n  C: None.\nprompts: []\n"; steps[0].PlanLines != want || steps[1].PlanLines != "" {
		t.Errorf("plan lines are %q and %q", steps[0].PlanLines, steps[1].PlanLines)
	}
}
