package deep

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// Experiments returns the names of the experiments that the checks in scope need.
func Experiments(declared *plan.Plan, only []string) []string {
	var names []string
	for _, c := range automated() {
		if declared.NotApplicable[c.ID] == "" && chosen(only, c.ID) {
			names = append(names, c.Experiments...)
		}
	}
	return names
}

// WantsRenders reports whether any check that is asked for may read a rendered page.
func WantsRenders(only []string) bool {
	return slices.ContainsFunc(Load().Rules(), func(rule Rule) bool { return rule.Access == PublicRead && chosen(only, rule.ID) })
}

// chosen reports whether a check is among those asked for, by its id or its prefix. None means all.
func chosen(only []string, id string) bool {
	prefix, _, _ := strings.Cut(id, "-")
	return len(only) == 0 || slices.Contains(only, id) || slices.Contains(only, prefix)
}

// CheckChoice refuses a name that is neither a check's id nor the prefix of one.
func CheckChoice(only []string) error {
	for _, name := range only {
		if !slices.ContainsFunc(Load().IDs(), func(id string) bool { return chosen([]string{name}, id) }) {
			return fmt.Errorf("%q is not a check; give an id such as IDEM-02, or a prefix such as IDEM", name)
		}
	}
	return nil
}

// untested lists what the plan asked of the sandbox and could not be done.
func untested(observed evidence.Sandbox, target string) []report.Problem {
	var problems []report.Problem
	add := func(code string, obstacle *evidence.Obstacle) {
		if obstacle != nil && obstacle.Broken {
			problems = append(problems, report.Problem{Code: code, URL: target, Message: obstacle.Cause + " " + obstacle.NextStep})
		}
	}
	if observed.Stopped != "" {
		return []report.Problem{{Code: "sandbox_stopped", URL: target, Message: "The sandbox run stopped early: " + observed.Stopped + "."}}
	}
	add("sandbox_closed", observed.Closed)
	for _, experiment := range observed.Experiments {
		add("binding_broken", experiment.Obstacle)
		for _, trial := range experiment.Trials {
			add("binding_broken", trial.Obstacle)
			for _, count := range trial.Counts {
				add("binding_broken", cmp.Or(trial.Obstacle, count.Obstacle))
			}
		}
	}
	return problems
}

func leftovers(observed evidence.Sandbox, target string) []report.Problem {
	const mostNamed = 20
	left := observed.Leftovers
	if len(left) == 0 {
		return nil
	}
	return []report.Problem{{Code: "not_cleaned_up", URL: target, Message: fmt.Sprintf(
		"The run left %d test records in the sandbox, which no cancel role undid: %s", len(left), strings.Join(left[:min(len(left), mostNamed)], ", "))}}
}
