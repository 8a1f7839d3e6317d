package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// Sentences of a deep assessment that do not depend on its results.
const (
	DeepNotCertification = "This is not a certification, and the rubric gives no score. " +
		"A check passes or fails only on what was observed; the rest is unknown."
	DeepIncomplete = "This assessment is incomplete: something that should have been measured was not. " +
		"See the problems, then run it again."
)

// DeepCounts gives the number of checks with each result.
func DeepCounts(summary report.DeepSummary) string {
	return fmt.Sprintf("%d pass, %d fail, %d unknown, %d not applicable", summary.Pass, summary.Fail, summary.Unknown, summary.NotApplicable)
}

// DeepVerdict says in one sentence what an assessment found.
func DeepVerdict(assessment *report.Deep) string {
	summary := assessment.Summary
	verified := Count(summary.Pass+summary.Fail, "verified check")
	switch {
	case !assessment.Readable:
		return "The site could not be read, so nothing about it was verified."
	case summary.Fail > 0:
		return fmt.Sprintf("%d of %s failed.", summary.Fail, verified)
	case summary.Pass == 0:
		return "No check could be verified."
	default:
		return fmt.Sprintf("No failure in %s.", verified)
	}
}

// DeepCause says why an assessment could not read its site.
func DeepCause(assessment *report.Deep) string {
	return Cause(&report.Scan{Target: assessment.Target, Problems: assessment.Problems})
}

// Tasks says what came of the declared tasks. It is empty when there are none.
func Tasks(outcomes report.TaskOutcomes) string {
	if outcomes.Declared == 0 {
		return ""
	}
	return fmt.Sprintf("%d declared, %d attempted, %d succeeded", outcomes.Declared, outcomes.Attempted, outcomes.Succeeded)
}

// Protocols lists the versions of the doors that answered.
func Protocols(versions map[string]string) string {
	var named []string
	for kind, version := range versions {
		named = append(named, DoorKind(kind)+" "+version)
	}
	slices.Sort(named)
	return strings.Join(named, ", ")
}

// WithResult picks the checks that have one result.
func WithResult(checks []report.Check, result report.Result) []report.Check {
	return slices.DeleteFunc(slices.Clone(checks), func(check report.Check) bool { return check.Result != result })
}

// IDs lists the ids of checks.
func IDs(checks []report.Check) string {
	ids := make([]string, len(checks))
	for i, check := range checks {
		ids[i] = check.ID
	}
	return strings.Join(ids, ", ")
}

// Violations is how often a check's condition was broken, which may be more often than it lists.
func Violations(check report.Check) int {
	switch count := check.Metrics["violations"].(type) {
	case int:
		return count
	case float64:
		return int(count)
	default:
		return len(check.Failures)
	}
}

// Dimensions splits checks by dimension, in their order.
func Dimensions(checks []report.Check) [][]report.Check {
	return groupBy(checks, func(check report.Check) string { return check.Dimension })
}

// A NextStep is one thing to do, with the unknown checks that wait for it.
type NextStep struct {
	Text   string
	Checks []report.Check
	// PlanLines is the YAML to add to the plan, less what an earlier step showed.
	PlanLines string
}

// Untried is the checks that a public read cannot try, for one reason.
type Untried struct {
	// Needs completes "N checks need ...".
	Needs  string
	Checks []report.Check
	// Documented are those of Checks that the site's documentation speaks of.
	Documented []report.Check
}

// Unknowns groups the unknown checks by their next step. Those that a public
// read cannot try are most of the rubric, and are set apart.
func Unknowns(checks []report.Check) (steps []NextStep, untried []Untried) {
	untried = []Untried{{Needs: "a test in an authorised sandbox"}, {Needs: "records that only the owner can export"}}
	byAccess := map[string]*Untried{"sandbox": &untried[0], "authorized_audit": &untried[1]}
	var open []report.Check
	for _, check := range WithResult(checks, report.Unknown) {
		group := byAccess[check.Access]
		if group == nil || !check.Untried {
			open = append(open, check)
			continue
		}
		group.Checks = append(group.Checks, check)
		if check.EvidenceLevel == report.Documented {
			group.Documented = append(group.Documented, check)
		}
	}
	shown := map[string]bool{}
	for _, group := range groupBy(open, func(check report.Check) string { return check.NextStep }) {
		steps = append(steps, NextStep{Text: group[0].NextStep, Checks: group, PlanLines: newPlanLines(group, shown)})
	}
	return steps, slices.DeleteFunc(untried, func(group Untried) bool { return len(group.Checks) == 0 })
}

// newPlanLines joins the checks' plan lines into one YAML document. Entries
// under the same top-level key go together, since a key may appear only once.
func newPlanLines(checks []report.Check, shown map[string]bool) string {
	var keys []string
	bodies := map[string]string{}
	for _, check := range checks {
		for _, block := range topLevelBlocks(check.PlanLines) {
			if shown[block] {
				continue
			}
			shown[block] = true
			key, body, _ := strings.Cut(block, "\n")
			if _, known := bodies[key]; !known {
				keys = append(keys, key)
			}
			bodies[key] += body
		}
	}
	var lines strings.Builder
	for _, key := range keys {
		lines.WriteString(key + "\n" + bodies[key])
	}
	return lines.String()
}

func topLevelBlocks(yaml string) []string {
	var blocks []string
	for line := range strings.Lines(yaml) {
		if len(blocks) == 0 || !strings.ContainsAny(line[:1], " -\n") {
			blocks = append(blocks, "")
		}
		blocks[len(blocks)-1] += strings.TrimSuffix(line, "\n") + "\n"
	}
	return blocks
}

// Sentence says how many checks wait, and for what.
func (u Untried) Sentence() string {
	if len(u.Checks) == 1 {
		return "1 check needs " + u.Needs + "."
	}
	return fmt.Sprintf("%d checks need %s.", len(u.Checks), u.Needs)
}

// SameCause splits checks by what was found.
func SameCause(checks []report.Check) [][]report.Check {
	return groupBy(checks, func(check report.Check) string { return check.Detail })
}

func groupBy[C any](checks []C, key func(C) string) [][]C {
	var groups [][]C
	places := map[string]int{}
	for _, check := range checks {
		place, found := places[key(check)]
		if !found {
			place, places[key(check)] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[place] = append(groups[place], check)
	}
	return groups
}
