package public

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/headings"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/pagecontrols"
	"github.com/doorknock/doorknock/internal/judge/measure/pagedata"
	"github.com/doorknock/doorknock/internal/judge/measure/pagefacts"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/site"
)

// firstLoadText is a page's text as sent, with the choices of its menus.
func firstLoadText(p site.Page) pagefacts.Text {
	blocks := slices.Clone(p.Blocks)
	for _, element := range markup.Index(p.Root).Shown {
		if element.Data == "option" && element.FirstChild != nil {
			blocks = append(blocks, page.Block{Text: element.FirstChild.Data})
		}
	}
	return pagefacts.Read(blocks)
}

func judgeFirstLoadFacts(in *mark.Input, f *mark.Finding) {
	pages := openPages(in, f)
	var texts []pagefacts.Text
	for _, p := range pages {
		texts = append(texts, firstLoadText(p))
		if p.Shell && len(in.Job.Facts) == 0 {
			pageViolation(f, p.Exchange.URL, "the page's content in its HTML", "an empty shell that scripts must fill")
		}
	}
	if len(in.Job.Facts) == 0 {
		f.NeedsPlan("The job names no facts.", "jobs:\n  - name: "+in.Job.Name+"\n    facts: [\"Full service £85\"]")
		return
	}
	var missing []string
	for _, fact := range in.Job.Facts {
		if !slices.ContainsFunc(texts, func(text pagefacts.Text) bool { return text.States(fact) }) {
			missing = append(missing, markup.Quote(fact))
		}
	}
	found := len(in.Job.Facts) - len(missing)
	f.Summarise("%d of the job's %d facts were found in the text of the first load.", found, len(in.Job.Facts))
	switch {
	case len(missing) == 0:
		f.Gaps = nil // An unread page cannot take a fact away.
	case len(f.Gaps) > 0:
		// The rest may be on the page that was not read.
	case found > 0:
		f.Shortfall("Missing: %s.", strings.Join(missing, ", "))
	default:
		for _, fact := range missing {
			pageViolation(f, pages[0].Exchange.URL, fact+" in the text as first sent", "it is on none of the job's pages")
		}
	}
}

// renderOf returns what the browser showed of a page, or nil.
func renderOf(in *mark.Input, p site.Page) *evidence.Render {
	for i, render := range in.Browser.Renders {
		if render.Error == "" && check.Normal(render.URL) == check.Normal(p.Exchange.URL) {
			return &in.Browser.Renders[i]
		}
	}
	return nil
}

func judgeNamedControls(in *mark.Input, f *mark.Finding) {
	total, faulty := 0, mark.Finding{}
	for _, p := range openPages(in, f) {
		doc, render := markup.Index(p.Root), renderOf(in, p)
		tally := pagecontrols.Static(doc)
		if render != nil {
			f.Attach(render.DOM)
			tally = pagecontrols.Rendered(render.Controls)
		}
		if pagecontrols.HasScripts(doc) && (render == nil || len(render.Missing) > 0) {
			f.Gap(p.Exchange.URL+" has scripts that may add controls, and no browser showed all of it.",
				cmp.Or(in.Browser.Absence, "Check that the page loads in a browser, and run again."))
		}
		total += tally.Controls
		for _, fault := range tally.Faults {
			pageFault(&faulty, p.Exchange.URL, fault)
			f.Shortfall("%s has %s.", p.Exchange.URL, fault.Observed)
		}
	}
	if 2*len(faulty.Failures) > total {
		f.Failures = faulty.Failures
	}
	if total == 0 {
		f.Nothing = "The job's pages have no controls."
		return
	}
	f.Summarise("%d of %d controls are real and named.", total-len(faulty.Failures), total)
}

func judgeHeadings(in *mark.Input, f *mark.Finding) {
	pages, sound := openPages(in, f), 0
	for _, p := range pages {
		doc := markup.Index(p.Root)
		faults := headings.OutlineFaults(doc)
		switch {
		case len(headings.Outline(doc)) == 0:
			pageViolation(f, p.Exchange.URL, "a main heading", "no heading at all in the page as first sent")
		case len(faults) > 0:
			f.Shortfall("%s should have %s, and has %s.", p.Exchange.URL, faults[0].Expected, faults[0].Observed)
		default:
			sound++
		}
	}
	if len(pages) > 0 {
		f.Summarise("%d of %d pages have one main heading and skip no level.", sound, len(pages))
	}
}

func judgeStructuredData(in *mark.Input, f *mark.Finding) {
	agreeing, conflicts, hasData := 0, 0, false
	for _, p := range openPages(in, f) {
		for _, fault := range p.Faults {
			hasData = true
			f.Shortfall("%s has data that cannot be read: %s.", p.Exchange.URL, strings.TrimSuffix(fault.Message, "."))
		}
		if len(p.Things) == 0 {
			continue
		}
		result := pagedata.Compare(in.Site, p)
		hasData, agreeing, conflicts = true, agreeing+result.Agreeing, conflicts+len(result.Conflicts)
		for _, conflict := range result.Conflicts {
			pageFault(f, p.Exchange.URL, conflict)
		}
		if len(result.Unconfirmed) > 0 {
			f.Gap("The structured data of "+p.Exchange.URL+" gives "+result.Unconfirmed[0]+", which was not found in its text.", byReview)
		} else if result.Agreeing == 0 {
			f.Gap("Nothing in the structured data of "+p.Exchange.URL+" could be compared with its text.", byReview)
		}
	}
	if !hasData {
		f.Nothing = "The job's pages have no structured data."
		return
	}
	f.Summarise("%d of %d compared values agree with the page.", agreeing, agreeing+conflicts)
}
