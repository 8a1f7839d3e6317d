package text

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

const (
	shownFailures = 3
	// idWidth holds the longest check id and a gap.
	idWidth = 10
)

// Deep writes an assessment under the Deep Agentic Rubric.
func Deep(w io.Writer, assessment *report.Deep, style Style) error {
	p := &page{Style: style}
	p.say(0, bold, wording.DeepCounts(assessment.Summary))
	p.say(0, plain, wording.DeepVerdict(assessment))
	if assessment.Readable && !assessment.Complete {
		p.say(0, yellow, wording.DeepIncomplete)
	}
	p.emit("")
	p.fact(2, "Site", assessment.Target)
	if !assessment.Readable {
		p.problems(assessment.Problems)
		return p.flush(w)
	}
	p.fact(2, "Profile", assessment.Profile+" ("+strings.TrimSuffix(assessment.ProfileReason, ".")+")")
	p.fact(2, "Browser", cmp.Or(assessment.Browser, "none"))
	p.fact(2, "Protocols", wording.Protocols(assessment.ProtocolVersions))
	p.fact(2, "Contract", assessment.ContractHash)
	p.fact(2, "Tasks", wording.Tasks(assessment.Summary.Tasks))

	p.failedChecks(wording.WithResult(assessment.Checks, report.Fail), assessment.Target)
	p.dimensions(assessment.Checks)
	p.findings(wording.WithFinding(assessment.Checks))
	p.unknowns(assessment.Checks)
	p.excused(wording.WithResult(assessment.Checks, report.NotApplicable))
	p.problems(assessment.Problems)
	p.emit("")
	p.say(0, faint, fmt.Sprintf("Assessed on %s under the Deep Agentic Rubric (%s).",
		assessment.AssessedAt.UTC().Format("2 Jan 2006 at 15:04 UTC"), assessment.RubricVersion))
	p.say(0, faint, wording.DeepNotCertification)
	return p.flush(w)
}

// fact writes a labelled value, or nothing when the value is empty.
func (p *page) fact(indent int, label, value string) {
	if value != "" {
		p.row(indent, []cell{{label, 11, faint}}, plain, value)
	}
}

func (p *page) failedChecks(failed []report.Check, target string) {
	if len(failed) == 0 {
		return
	}
	p.heading("Failures")
	for i, check := range failed {
		if i > 0 {
			p.emit("")
		}
		p.row(2, []cell{{check.ID, idWidth, bold + ";" + red}}, bold, check.Title)
		p.say(4, plain, check.Detail)
		p.failures(check.Failures, wording.Violations(check), target)
		p.row(4, []cell{{"Fix", 11, green}}, plain, check.NextStep)
	}
}

func (p *page) failures(failures []report.Failure, total int, target string) {
	shown := failures[:min(len(failures), shownFailures)]
	for _, failure := range shown {
		p.fact(4, "Where", clip(shortURL(failure.URL, target), 200))
		p.fact(4, "Selector", clip(failure.Selector, 200))
		p.fact(4, "Pointer", clip(failure.Pointer, 200))
		p.fact(4, "Expected", clip(failure.Expected, 300))
		p.fact(4, "Observed", clip(failure.Observed, 300))
	}
	if total > len(shown) {
		p.say(15, faint, fmt.Sprintf("And %d more: see --format html or json.", total-len(shown)))
	}
}

func (p *page) mark(result report.Result) string {
	switch result {
	case report.Pass:
		return p.paint(green, "+")
	case report.Fail:
		return p.paint(bold+";"+red, "x")
	case report.NotApplicable:
		return p.paint(faint, "-")
	default:
		return p.paint(faint, "?")
	}
}

// dimensions draws a mark for each check, in two columns where they fit.
func (p *page) dimensions(checks []report.Check) {
	const columnWidth = 39
	dimensions := wording.Dimensions(checks)
	p.heading(fmt.Sprintf("The %d dimensions", len(dimensions)))
	columns := (p.width() - 2) / columnWidth
	rows := (len(dimensions) + columns - 1) / columns
	for row := range rows {
		line := "  "
		for at := row; at < len(dimensions); at += rows {
			for _, check := range dimensions[at] {
				line += p.mark(check.Result)
			}
			line += " " + p.cells([]cell{{dimensions[at][0].Dimension, columnWidth - len(dimensions[at]) - 1, plain}})
		}
		p.emit(line)
	}
	p.say(2, faint, "+ pass, x fail, ? unknown, - not applicable")
}

func (p *page) unknowns(checks []report.Check) {
	steps, untried := wording.Unknowns(checks)
	if len(steps)+len(untried) == 0 {
		return
	}
	p.heading("Unknown, by what would settle it")
	for _, step := range steps {
		p.say(2, yellow, step.Text)
		for _, alike := range wording.SameCause(step.Checks) {
			p.say(4, plain, wording.IDs(alike)+": "+alike[0].Detail)
		}
		p.planLines(step.PlanLines)
		p.emit("")
	}
	for _, group := range untried {
		p.say(2, plain, group.Sentence())
		if len(group.Documented) > 0 {
			p.say(4, faint, "Documented, but not verified: "+wording.IDs(group.Documented)+".")
		}
	}
	p.say(2, faint, "Each check's method is in --format html or json.")
}

func (p *page) planLines(yaml string) {
	if yaml == "" {
		return
	}
	const margin = "      "
	intact := true
	for _, line := range inert.Lines(yaml) {
		parts, whole := wrapCode(line, "yaml", p.width()-len(margin))
		intact = intact && whole
		for _, part := range parts {
			p.emit(margin + p.paint(cyan, part))
		}
	}
	if !intact {
		p.say(len(margin), faint, "Long lines are cut to fit: copy these from --format markdown.")
	}
}

func (p *page) excused(checks []report.Check) {
	if len(checks) == 0 {
		return
	}
	p.heading("Not applicable, by the plan")
	for _, check := range checks {
		p.row(2, []cell{{check.ID, idWidth, plain}}, plain, check.ScopeReason)
		if check.WouldFail {
			p.say(2+idWidth, yellow, check.Detail)
		}
	}
}

func (p *page) findings(checks []report.Check) {
	if len(checks) > 0 {
		p.heading("Recorded findings")
	}
	for _, check := range checks {
		p.row(2, []cell{{check.ID, idWidth, plain}}, plain, wording.Finding(check))
	}
}
