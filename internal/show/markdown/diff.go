package markdown

import (
	"io"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// Diff writes what changed between two runs.
func Diff(w io.Writer, changes *report.Diff) error {
	d := &document{}
	d.add("# Doorknock " + text(changes.Kind) + ": what changed")
	d.add("**" + wording.DiffCounts(changes.Summary) + ".**")
	d.add(quotesAreData)
	sites, rest := wording.Moved(changes.Sites)
	for _, site := range sites {
		d.add("## " + code(wording.Subject(site)))
		d.list(labelled("Before", text(wording.Side(site.Old))), labelled("After", text(wording.Side(site.New))))
		if warning := wording.Inconclusive(site); warning != "" {
			d.add("> " + text(warning))
		}
		for _, section := range wording.Sections(site) {
			d.section(section)
		}
	}
	d.add(rest)
	if changes.Summary.Regressed > 0 {
		d.add("To verify a repair, run " + code("doorknock "+changes.Kind) + " again with " + code("--fail-on regression") +
			", and the older report as " + code("--baseline") + ".")
	}
	return d.flush(w)
}

func (d *document) section(section wording.Section) {
	d.add("### " + section.Title)
	var brief []string
	for _, change := range section.Changes {
		line := labelled(text(wording.ChangeName(change)), text(wording.Transition(change))+".")
		if !section.Explained {
			brief = append(brief, line)
			continue
		}
		if change.Detail != "" {
			line += " " + text(change.Detail)
		}
		d.add(line)
		d.failures(change.Failures, len(change.Failures))
		if change.NextStep != "" {
			d.add("Next step: " + text(change.NextStep))
		}
	}
	d.list(brief...)
	d.add(section.Rest)
}
