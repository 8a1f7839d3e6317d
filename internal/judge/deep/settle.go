package deep

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/report"
)

// maxFailures keeps a report readable when every page has the same fault.
const maxFailures = 25

// Settle applies the rubric's evidence rules to a finding. They stand here and
// nowhere else: only what was observed, with artifacts to show for it, passes or
// fails, be it by machine or by a named person; what is missing is unknown; and only a written reason excuses a check.
func Settle(rule Rule, finding check.Finding, in *check.Input) report.Check {
	result := report.Check{
		ID: rule.ID, Title: rule.Title, Dimension: rule.Dimension, Access: rule.Access, Condition: rule.Condition,
		Result:        report.Unknown,
		EvidenceLevel: report.NoEvidence,
		ObservedAt:    cmp.Or(finding.ObservedAt, in.CheckedAt),
		Environment:   environments[rule.Access],
		Method:        rule.Method,
		SourceURL:     cmp.Or(finding.Source, in.Home, in.Target),
		Artifacts:     append([]string{}, finding.Artifacts...),
		Metrics:       map[string]any{},
		Detail:        finding.Summary,
	}
	maps.Copy(result.Metrics, finding.Metrics)
	gaps := slices.Concat(finding.Gaps, sampleGaps(rule, finding.Samples, in.Exhausted, result.Metrics))
	observed := len(finding.Artifacts) > 0

	switch reason := strings.TrimSpace(in.Plan.NotApplicable[rule.ID]); {
	case reason != "":
		result.Result, result.ScopeReason, result.Detail = report.NotApplicable, reason, "The plan puts this check out of scope."
		if result.WouldFail = observed && len(finding.Failures) > 0; result.WouldFail {
			result.Detail += " Measured, it would fail."
		}
	case observed && len(finding.Failures) > 0:
		result.Result, result.EvidenceLevel = report.Fail, report.Verified
		result.Failures = slices.Clone(finding.Failures[:min(len(finding.Failures), maxFailures)])
		for i := range result.Failures {
			// A fault in an exported file has no address of its own.
			result.Failures[i].URL = cmp.Or(result.Failures[i].URL, result.SourceURL)
		}
		result.Metrics["violations"] = len(finding.Failures)
		result.SourceURL = cmp.Or(finding.Failures[0].URL, result.SourceURL)
		result.NextStep = cmp.Or(finding.Fix, rule.Fix)
	case len(gaps) > 0:
		leaveOpen(&result, gaps)
	case observed:
		result.Result, result.EvidenceLevel = report.Pass, report.Verified
	default:
		leaveOpen(&result, []check.Gap{{Cause: "Nothing was measured.", NextStep: rule.Method}})
	}
	if result.Finding = recorded(rule.ID, in); result.Finding != nil {
		weighFinding(&result, rule, contractHash(in))
	}
	forAPerson := rule.Access == Audit && chosen(in.Settings.Only, rule.ID) || result.EvidenceLevel == report.Claimed
	if result.Result == report.Unknown && forAPerson && contractHash(in) != "" {
		result.PlanLines = strings.TrimSpace(result.PlanLines + "\n" + findingLines(rule.ID, in))
	}
	return result
}

// weighFinding lets a person's finding settle a check that no measurement did,
// if it is whole and was made for the contract as it is now.
func weighFinding(result *report.Check, rule Rule, contract string) {
	finding := result.Finding
	finding.Standing = report.OnlyClaimed
	switch {
	case result.Result == report.NotApplicable:
		finding.Reason = "The plan puts the check out of scope."
	case result.Result == finding.Result:
		finding.Standing = report.Confirmed
	case result.Result != report.Unknown && finding.Result != "":
		finding.Standing = report.Overruled
	case len(finding.Lacks) > 0:
		finding.Reason = "It lacks: " + strings.Join(finding.Lacks, ", ") + "."
	case contract == "":
		finding.Reason = "The site's contract could not be read."
	case !strings.EqualFold(finding.Contract, contract):
		finding.Reason = "The contract has changed since the review: its hash is now " + contract + "."
	default:
		finding.Standing = report.Settles
	}
	switch {
	case result.Result != report.Unknown:
	case finding.Standing == report.OnlyClaimed:
		result.EvidenceLevel, result.Untried = report.Claimed, false
		result.Detail = "The recorded finding is only a claim. " + finding.Reason + " " + result.Detail
		result.NextStep = "Review the check against the present contract, and record the whole finding."
	default:
		result.Result, result.EvidenceLevel, result.Environment = finding.Result, report.Verified, environments[Audit]
		result.ObservedAt, _ = time.Parse(time.DateOnly, finding.Date)
		result.Method, result.Artifacts, result.Metrics = finding.Method, finding.Artifacts, map[string]any{}
		result.Detail = strings.TrimSpace(fmt.Sprintf("Settled by %s on %s. %s", finding.Reviewer, finding.Date, finding.Note))
		result.NextStep, result.PlanLines, result.Untried = "", "", false
		if finding.Result == report.Fail {
			result.NextStep, result.Metrics["violations"] = rule.Fix, 1
			result.Failures = []report.Failure{{URL: result.SourceURL, Expected: rule.Condition, Observed: result.Detail}}
		}
	}
}

var environments = map[string]string{PublicRead: "public", Sandbox: "sandbox", Audit: "audit"}

// leaveOpen says why a check is unknown, and what would settle it.
func leaveOpen(result *report.Check, gaps []check.Gap) {
	const mostShown = 3
	causes, steps, lines := []string{result.Detail}, []string{}, []string{}
	add := func(list []string, text string) []string {
		if text == "" || slices.Contains(list, text) || len(list) > mostShown {
			return list
		}
		return append(list, text)
	}
	for _, gap := range gaps {
		causes, steps, lines = add(causes, gap.Cause), add(steps, gap.NextStep), add(lines, strings.TrimRight(gap.PlanLines, "\n"))
	}
	result.Detail = strings.TrimSpace(strings.Join(causes, " "))
	result.NextStep = cmp.Or(strings.Join(steps, " "), result.Method)
	result.Untried = gaps[0].Untried
	result.PlanLines = strings.Join(lines, "\n")
}

// sampleGaps notes each sample's size in the metrics, and returns a gap for any that is too small to pass.
func sampleGaps(rule Rule, samples []check.Sample, wholeSite bool, metrics map[string]any) []check.Gap {
	var gaps []check.Gap
	for i, sample := range samples {
		prefix := "sample"
		if i > 0 {
			prefix = strings.ReplaceAll(sample.Of, " ", "_") + "_sample"
		}
		metrics[prefix+"_size"], metrics[prefix+"_wanted"] = sample.Have, sample.Want
		if sample.Have >= sample.Want && sample.Have > 0 {
			continue
		}
		metrics["short_sample"], metrics["whole_site"] = true, wholeSite
		switch {
		case !wholeSite:
			gaps = append(gaps, check.Gap{
				Cause:    fmt.Sprintf("The rubric asks for %d %s; the crawl found %d and did not read the whole site.", sample.Want, sample.Of, sample.Have),
				NextStep: "Read more of the site: raise --max-pages or --timeout, and clear any problem that the report lists.",
			})
		case sample.Have == 0:
			gaps = append(gaps, check.Gap{
				Cause:     fmt.Sprintf("The site has no %s to judge.", sample.Of),
				NextStep:  "Publish some, or give the reason in the plan why the check does not apply.",
				PlanLines: check.NotApplicableLines(rule.ID, "The site has no "+sample.Of+"."),
			})
		}
	}
	return gaps
}

// noteDocumentation raises an unmeasured check to "documented". It stays unknown.
func noteDocumentation(result *report.Check, documentation check.Finding) {
	if result.Result != report.Unknown || result.EvidenceLevel == report.Claimed || len(result.Artifacts) > 0 || len(documentation.Artifacts) == 0 {
		return
	}
	result.EvidenceLevel, result.Environment = report.Documented, "documentation"
	result.SourceURL, result.Artifacts = documentation.Source, documentation.Artifacts
	result.Detail = documentation.Summary + " " + result.Detail
	maps.Copy(result.Metrics, documentation.Metrics)
}
