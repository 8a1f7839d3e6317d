package markdown

import (
	"cmp"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// Deep writes an assessment. planPath is the plan that it was made with, if any.
func Deep(w io.Writer, assessment *report.Deep, planPath string) error {
	d := &document{}
	d.add("# Doorknock deep assessment: " + text(assessment.Merchant))
	d.add("**" + wording.DeepCounts(assessment.Summary) + ".** " + wording.DeepVerdict(assessment))
	if !assessment.Readable {
		d.problems(assessment.Problems)
		return d.flush(w)
	}
	if !assessment.Complete {
		d.add("> " + wording.DeepIncomplete)
	}
	d.list(
		labelled("Site", code(assessment.Target)),
		labelled("Profile", text(assessment.Profile)),
		labelled("Browser", text(cmp.Or(assessment.Browser, "none"))),
		labelled("Protocols", text(wording.Protocols(assessment.ProtocolVersions))),
		labelled("Contract", text(assessment.ContractHash)),
		labelled("Tasks", wording.Tasks(assessment.Summary.Tasks)),
		labelled("Assessed", assessment.AssessedAt.UTC().Format("2 Jan 2006 15:04 UTC")+", Deep Agentic Rubric "+text(assessment.RubricVersion)),
	)
	d.add(quotesAreData)
	d.failedChecks(wording.WithResult(assessment.Checks, report.Fail))
	d.verification(assessment, planPath)
	d.dimensions(assessment.Checks)
	d.findings(wording.WithFinding(assessment.Checks))
	d.unknowns(assessment.Checks)
	d.excused(wording.WithResult(assessment.Checks, report.NotApplicable))
	d.problems(assessment.Problems)
	d.add(wording.DeepNotCertification)
	return d.flush(w)
}

func (d *document) failedChecks(failed []report.Check) {
	if len(failed) > 0 {
		d.add("## What to change")
	}
	for _, check := range failed {
		d.add("### " + text(check.ID+" "+check.Title))
		d.add(labelled("Found", text(check.Detail)))
		d.failures(check.Failures, wording.Violations(check))
		d.add(labelled("Change", text(check.NextStep)))
		d.add(labelled("Done when", text(check.Condition)))
	}
}

func (d *document) verification(assessment *report.Deep, planPath string) {
	command := "doorknock deep " + shellWord(assessment.Target)
	if planPath != "" {
		command += " --plan " + shellWord(planPath)
	}
	d.add("## How to verify")
	d.add(fenced("sh", command+" --profile "+shellWord(assessment.Profile)+" --fail-on fail"))
	d.add("A check is fixed when it passes. One that became unknown or not applicable is not fixed.")
}

func (d *document) dimensions(checks []report.Check) {
	var rows [][]string
	for _, dimension := range wording.Dimensions(checks) {
		row := []string{text(dimension[0].Dimension)}
		for _, result := range []report.Result{report.Pass, report.Fail, report.Unknown, report.NotApplicable} {
			row = append(row, text(wording.IDs(wording.WithResult(dimension, result))))
		}
		rows = append(rows, row)
	}
	d.add("## By dimension")
	d.table([]string{"Dimension", "Pass", "Fail", "Unknown", "Not applicable"}, rows)
}

func (d *document) unknowns(checks []report.Check) {
	steps, untried := wording.Unknowns(checks)
	if len(steps)+len(untried) > 0 {
		d.add("## Unknown, by what would settle it")
	}
	for _, step := range steps {
		d.add(labelled("Next step", text(step.Text)))
		var causes []string
		for _, alike := range wording.SameCause(step.Checks) {
			causes = append(causes, text(wording.IDs(alike)+": "+alike[0].Detail))
		}
		d.list(causes...)
		if step.PlanLines != "" {
			d.add(fenced("yaml", step.PlanLines))
		}
	}
	for _, group := range untried {
		sentences := []string{group.Sentence()}
		if len(group.Documented) > 0 {
			sentences = append(sentences, "Documented, but not verified: "+text(wording.IDs(group.Documented))+".")
		}
		d.add(strings.Join(sentences, " "))
	}
}

func (d *document) excused(checks []report.Check) {
	var items []string
	for _, check := range checks {
		items = append(items, text(check.ID+": "+check.ScopeReason+" ("+check.Detail+")"))
	}
	if len(items) > 0 {
		d.add("## Not applicable")
		d.list(items...)
	}
}

func (d *document) findings(checks []report.Check) {
	var items []string
	for _, check := range checks {
		items = append(items, text(check.ID+": "+wording.Finding(check)))
	}
	if len(items) > 0 {
		d.add("## Recorded findings")
		d.list(items...)
	}
}
