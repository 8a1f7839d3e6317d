package text

import (
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// How much of each list the report shows; the JSON report has all of it.
const (
	shownDoors    = 12
	shownProblems = 8
)

// Scan writes the report on one business.
func Scan(w io.Writer, scan *report.Scan, style Style) error {
	p := &page{Style: style}
	if scan.Score == nil {
		p.row(0, []cell{{"No score", 10, gradeInk("")}}, bold, scan.Target)
		p.say(0, plain, wording.Verdict(scan))
		if len(scan.Problems) == 0 {
			p.say(0, plain, wording.Cause(scan))
		}
		if len(scan.Doors) > 0 {
			p.doors(scan.Doors)
		}
		p.problems(scan.Problems)
		return p.flush(w)
	}
	p.verdict(scan)
	p.journey(scan)
	p.doors(scan.Doors)
	p.fixes(scan.Score.Fixes)
	p.problems(scan.Problems)
	p.access(scan)
	p.emit("")
	p.say(0, faint, fmt.Sprintf("Read %s on %s; score rules version %d.", wording.Count(len(scan.Pages), "page"),
		scan.CheckedAt.UTC().Format("2 Jan 2006 at 15:04 UTC"), scan.Score.RulesVersion))
	p.say(0, faint, wording.NotCertification)
	return p.flush(w)
}

func gradeCell(score *report.Score) cell {
	label := fmt.Sprintf("Grade %s, %d/100", score.Grade, score.Value)
	return cell{label, min(len(label), 20) + 2, gradeInk(score.Grade)}
}

func (p *page) verdict(scan *report.Scan) {
	p.row(0, []cell{gradeCell(scan.Score)}, bold, clip(inert.Line(wording.Name(scan)), 120))
	p.say(0, plain, wording.Verdict(scan))
	if !scan.Complete {
		p.say(0, yellow, wording.Incomplete)
	}
	for _, other := range scan.OtherRules {
		p.say(0, faint, wording.OtherScore(other))
	}
	p.emit("")
	site := scan.Target
	if scan.Home != "" && scan.Home != scan.Target {
		site += " (home page: " + scan.Home + ")"
	}
	kind := wording.Kind(scan.Business.Profile)
	if reason := scan.Business.ProfileReason; reason != "" {
		kind += " (" + strings.TrimSuffix(reason, ".") + ")"
	}
	p.row(2, []cell{{"Site", 11, faint}}, plain, site)
	p.row(2, []cell{{"Kind", 11, faint}}, plain, kind)
	p.row(2, []cell{{"Readiness", 11, faint}}, plain, wording.Rung(scan.Business.Readiness))
}

func (p *page) journey(scan *report.Scan) {
	applicable, others := wording.Journey(scan)
	p.heading("The customer's journey")
	sourced := false
	for _, step := range applicable {
		cells := []cell{{step.Label, 14, plain}, {wording.State(step.State), 8, stateInk(step.State)}}
		p.row(2, cells, plain, sourceOf(step.Capability, scan.Home))
		for _, note := range step.Notes {
			p.say(24, yellow, "Note: "+note)
		}
		sourced = sourced || step.Evidence != ""
	}
	if sourced || len(others) > 0 || len(scan.Score.Either) > 0 {
		p.emit("")
	}
	for _, either := range scan.Score.Either {
		p.say(2, plain, wording.Either(either))
	}
	if len(others) > 0 {
		found := make([]string, len(others))
		for i, step := range others {
			found[i] = strings.ToLower(step.Label)
			if step.State == report.Partial {
				found[i] += " (partly)"
			}
		}
		p.say(2, plain, "Also found, but not scored for this business: "+wording.List(found, "and")+".")
	}
	if sourced {
		p.say(2, faint, wording.EvidenceKey)
	}
}

func sourceOf(capability report.Capability, home string) string {
	if len(capability.Sources) == 0 {
		return capability.Evidence
	}
	source := capability.Sources[0]
	where := shortURL(source.URL, home)
	if where == "/" {
		where = "home page"
	}
	return fmt.Sprintf("%s: %s (%s)", capability.Evidence, clip(inert.Line(source.Detail), 160), clip(where, 110))
}

// shortURL leaves out the origin when it is the business's own.
func shortURL(address, home string) string {
	scheme, rest, found := strings.Cut(home, "://")
	host, _, _ := strings.Cut(rest, "/")
	if path, own := strings.CutPrefix(address, scheme+"://"+host+"/"); found && own {
		return "/" + path
	}
	return address
}

func (p *page) doors(doors []report.Door) {
	p.heading("Doors")
	if len(doors) == 0 {
		p.say(2, plain, wording.NoDoors)
	}
	for _, door := range doors[:min(len(doors), shownDoors)] {
		about := door.URL
		if len(door.Operations) > 0 {
			about += " (" + wording.Count(len(door.Operations), operationNoun(door.Kind)) + ")"
		}
		p.row(2, []cell{{wording.DoorKind(door.Kind), 14, plain}, statusCell(door.Status, doors)}, plain, about)
		p.say(16, faint, door.Detail)
	}
	p.more(len(doors) - shownDoors)
}

// statusCell is as wide as the longest status among doors needs.
func statusCell(status string, doors []report.Door) cell {
	c := cell{wording.DoorStatus(status), 8, red}
	for _, door := range doors {
		c.width = min(max(c.width, len(wording.DoorStatus(door.Status))+2), 14)
	}
	switch status {
	case "live":
		c.color = green
	case "auth_required":
		c.color = yellow
	}
	return c
}

func (p *page) problems(problems []report.Problem) {
	if len(problems) == 0 {
		return
	}
	p.heading("Problems")
	for _, problem := range problems[:min(len(problems), shownProblems)] {
		p.row(2, []cell{{"-", 2, yellow}}, plain, problem.Message)
		if !strings.Contains(problem.Message, problem.URL) {
			p.say(4, faint, clip(problem.URL, 150))
		}
	}
	p.more(len(problems) - shownProblems)
}

func (p *page) access(scan *report.Scan) {
	access, optOut := wording.Access(scan), wording.OptOut(scan.Business)
	if access == "" && optOut == "" {
		return
	}
	p.heading("Access for AI assistants")
	p.say(2, plain, access)
	p.say(2, plain, optOut)
}

func (p *page) more(hidden int) {
	if hidden > 0 {
		p.say(2, faint, fmt.Sprintf("And %d more: --format json lists them all.", hidden))
	}
}
