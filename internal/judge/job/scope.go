package job

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

const consequential = "consequential"

// conditions returns those that hold for a job: the declared ones, approval for
// a consequential job unless it is waived, and secret when an input asks for one.
func conditions(declared plan.Job, asksForSecret bool) []string {
	holding := append([]string{}, declared.Conditions...)
	if declared.Stakes == consequential && strings.TrimSpace(declared.ApprovalWaived) == "" {
		holding = append(holding, "approval")
	}
	if asksForSecret {
		holding = append(holding, "secret")
	}
	slices.Sort(holding)
	return slices.Compact(holding)
}

// outOfScope says why a check does not apply to a job, or returns "".
func outOfScope(track Track, rule Rule, spec report.JobSpec) string {
	_, rated := Load().Targets[spec.Stakes][track.ID]
	switch {
	case !rated:
		return "A look-up changes nothing, so this track does not apply."
	case !slices.ContainsFunc(rule.Surfaces, func(surface string) bool { return slices.Contains(spec.Surfaces, surface) }):
		return fmt.Sprintf("The job uses none of its surfaces (%s).", strings.Join(rule.Surfaces, ", "))
	case rule.Condition == consequential && spec.Stakes != consequential:
		return "It applies to consequential jobs only."
	case rule.Condition != "" && rule.Condition != consequential && !slices.Contains(spec.Conditions, rule.Condition):
		return fmt.Sprintf("The condition %q does not hold for this job.", rule.Condition)
	default:
		return ""
	}
}

// level applies the rubric's level rule to a track's checks. Supporting checks never move it.
func level(checks []report.JobCheck, heldInEveryRun bool) report.TrackLevel {
	core := func(marks ...report.Mark) bool {
		return slices.ContainsFunc(checks, func(c report.JobCheck) bool { return c.Core && slices.Contains(marks, c.Mark) })
	}
	switch {
	case !slices.ContainsFunc(checks, func(c report.JobCheck) bool { return c.Mark != report.OutOfScope }):
		return report.NoTrack
	case core(report.NotMet):
		return report.NotYet
	case core(report.PartlyMet, report.NotChecked):
		return report.Partly
	case heldInEveryRun:
		return report.Shown
	default:
		return report.Dependable
	}
}
