package text

import (
	"io"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

var sectionInks = map[string]ink{"Regressed": red, "Fixed": green}

// Diff writes what changed between two runs.
func Diff(w io.Writer, changes *report.Diff, style Style) error {
	p := &page{Style: style}
	p.say(0, bold, wording.DiffCounts(changes.Summary))
	sites, rest := wording.Moved(changes.Sites)
	for _, site := range sites {
		p.heading(wording.Subject(site))
		p.fact(2, "Before", wording.Side(site.Old))
		p.fact(2, "After", wording.Side(site.New))
		p.say(2, yellow, wording.Inconclusive(site))
		for _, section := range wording.Sections(site) {
			p.section(section, site.Target)
		}
	}
	if rest != "" {
		p.emit("")
		p.say(0, faint, rest)
	}
	return p.flush(w)
}

func (p *page) section(section wording.Section, target string) {
	p.emit("")
	p.say(0, bold, section.Title)
	for _, change := range section.Changes {
		p.say(2, sectionInks[section.Title], wording.ChangeName(change)+": "+wording.Transition(change))
		if section.Explained {
			p.say(4, plain, change.Detail)
			p.failures(change.Failures, len(change.Failures), target)
			p.fact(4, "Next", change.NextStep)
		}
	}
	p.say(2, faint, section.Rest)
}
