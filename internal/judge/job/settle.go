package job

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

const maxFailures = 10

// settle gives a check that applies its mark. Only what was observed is
// measured, and a measurement outranks a recorded mark.
func settle(result *report.JobCheck, rule Rule, finding mark.Finding, recorded plan.Mark) {
	measure(result, rule, finding)
	switch noted := report.Mark(recorded.Mark); {
	case noted == "" || noted == report.NotChecked || noted == result.Mark:
	case result.Mark == report.NotChecked:
		result.Mark, result.By = noted, report.ByRecord
		result.Detail = cmp.Or(recorded.Note, "Recorded in the plan, without a note.")
		result.NextStep, result.PlanLines = "", ""
		if noted == report.NotMet || noted == report.PartlyMet {
			result.NextStep = rule.Fix
		}
	default:
		result.Conflict = strings.TrimSpace(fmt.Sprintf("The plan records it as %s. %s", strings.ReplaceAll(recorded.Mark, "_", " "), recorded.Note))
	}
}

func measure(result *report.JobCheck, rule Rule, finding mark.Finding) {
	observed := len(finding.Artifacts) > 0
	result.By, result.Artifacts = report.ByMeasurement, finding.Artifacts
	sentences := []string{finding.Summary}
	switch {
	case observed && len(finding.Failures) > 0:
		result.Mark, result.NextStep = report.NotMet, cmp.Or(finding.Fix, rule.Fix)
		result.Failures = finding.Failures[:min(len(finding.Failures), maxFailures)]
		first := finding.Failures[0]
		sentences[0] = cmp.Or(finding.Summary, fmt.Sprintf("Expected: %s. Observed: %s.", first.Expected, first.Observed))
	case observed && len(finding.Shortfalls) > 0:
		result.Mark, result.NextStep = report.PartlyMet, cmp.Or(finding.Fix, rule.Fix)
		sentences = append(sentences, finding.Shortfalls[:min(len(finding.Shortfalls), 3)]...)
	case len(finding.Gaps) == 0 && finding.Nothing != "":
		result.Mark, sentences = report.OutOfScope, []string{finding.Nothing}
	case len(finding.Gaps) == 0 && observed:
		result.Mark = report.Met
	default:
		result.Mark, result.By = report.NotChecked, report.ByRule
		result.NextStep = "Answer it with 'doorknock job --review', or record a mark in the plan."
		if len(finding.Gaps) == 0 {
			sentences = append(sentences, "It was not measured, and the plan records no mark.")
			break
		}
		gap := finding.Gaps[0]
		sentences, result.NextStep, result.PlanLines = append(sentences, gap.Cause), cmp.Or(gap.NextStep, result.NextStep), gap.PlanLines
	}
	result.Detail = strings.TrimSpace(strings.Join(sentences, " "))
}

// fixes orders the work: stoppers, then core checks that are not met, then those
// partly met. Supporting checks are never among the first fixes.
func fixes(checks []report.JobCheck, rules map[string]Rule) (first, other []report.JobFix) {
	const mostFirst = 3
	urgency := func(c report.JobCheck) int {
		return slices.Index([]bool{c.Stopper && c.Mark == report.NotMet, c.Stopper, c.Core && c.Mark == report.NotMet, c.Core, true}, true)
	}
	open := slices.DeleteFunc(slices.Clone(checks), func(c report.JobCheck) bool { return c.Mark != report.NotMet && c.Mark != report.PartlyMet })
	slices.SortStableFunc(open, func(a, b report.JobCheck) int { return urgency(a) - urgency(b) })

	var all []report.JobFix
	cores, byGroup := 0, map[string]int{}
	for _, c := range open {
		group := cmp.Or(rules[c.ID].FixGroup, c.ID)
		if at, grouped := byGroup[group]; grouped {
			all[at].Checks, all[at].Text = append(all[at].Checks, c.ID), all[at].Text+" "+c.NextStep
			continue
		}
		byGroup[group], all = len(all), append(all, report.JobFix{Checks: []string{c.ID}, Text: c.NextStep})
		if c.Core {
			cores++
		}
	}
	cut := min(cores, mostFirst)
	return append([]report.JobFix{}, all[:cut]...), append([]report.JobFix{}, all[cut:]...)
}
