package markdown

import (
	"fmt"
	"io"
	"strconv"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// Scan writes the report on one business.
func Scan(w io.Writer, scan *report.Scan) error {
	d := &document{}
	d.add("# Doorknock scan: " + text(wording.Name(scan)))
	if scan.Score == nil {
		d.add(text(wording.Verdict(scan)))
		d.problems(scan.Problems)
		return d.flush(w)
	}
	d.add(fmt.Sprintf("**Grade %s, %d/100.** %s", text(scan.Score.Grade), scan.Score.Value, text(wording.Verdict(scan))))
	if !scan.Complete {
		d.add("> " + wording.Incomplete)
	}
	d.list(
		labelled("Site", code(scan.Target)),
		labelled("Kind", text(wording.Kind(scan.Business.Profile))),
		labelled("Readiness", text(wording.Rung(scan.Business.Readiness))),
		labelled("Access", text(wording.Access(scan)+" "+wording.OptOut(scan.Business))),
		labelled("Checked", fmt.Sprintf("%s, score rules version %d", scan.CheckedAt.UTC().Format("2 Jan 2006 15:04 UTC"), scan.Score.RulesVersion)),
	)
	d.add(quotesAreData)
	d.journey(scan)
	d.doors(scan.Doors)
	d.fixes(scan)
	d.problems(scan.Problems)
	d.add(wording.NotCertification)
	return d.flush(w)
}

func (d *document) journey(scan *report.Scan) {
	applicable, _ := wording.Journey(scan)
	var rows [][]string
	for _, step := range applicable {
		source := step.Evidence
		if len(step.Sources) > 0 {
			source += ": " + step.Sources[0].Detail + " (" + step.Sources[0].URL + ")"
		}
		for _, note := range step.Notes {
			source += " Note: " + note
		}
		rows = append(rows, []string{step.Label, wording.State(step.State), text(source)})
	}
	d.add("## The customer's journey")
	d.table([]string{"Step", "Can an agent?", "Evidence"}, rows)
	for _, either := range scan.Score.Either {
		d.add(text(wording.Either(either)))
	}
}

func (d *document) doors(doors []report.Door) {
	d.add("## Doors")
	if len(doors) == 0 {
		d.add(wording.NoDoors)
		return
	}
	var rows [][]string
	for _, door := range doors[:min(len(doors), shownDoors)] {
		rows = append(rows, []string{
			text(wording.DoorKind(door.Kind)), text(wording.DoorStatus(door.Status)), text(door.URL), strconv.Itoa(len(door.Operations)), text(door.Detail),
		})
	}
	d.table([]string{"Kind", "Status", "Address", "Operations", "Note"}, rows)
	d.more(len(doors) - len(rows))
}

func (d *document) fixes(scan *report.Scan) {
	d.add("## What to change, best first")
	if len(scan.Score.Fixes) == 0 {
		d.add("Nothing: every step that counts is in place.")
		return
	}
	for i, fix := range scan.Score.Fixes {
		d.add(fmt.Sprintf("### %d. %s (+%s)", i+1, text(fix.Title), wording.Count(fix.Points, "point")))
		d.add(text(fix.How))
		if fix.Example != "" {
			d.add(fenced(fix.ExampleLanguage, fix.Example))
		}
		states := make([]string, len(fix.Capabilities))
		for i, id := range fix.Capabilities {
			states[i] = code("capabilities." + id + ".state")
		}
		d.add(labelled("Done when", wording.List(states, "or")+" is "+code("yes")+"."))
	}
	d.add("## How to verify")
	d.add("Build each operation so that it really works; the examples show only its shape. Then scan again, and read the fields named above.")
	d.add(fenced("sh", fmt.Sprintf("doorknock scan %s --profile %s --rules %d --format json",
		shellWord(scan.Target), shellWord(scan.Business.Profile), scan.Score.RulesVersion)))
}
