package pages

import (
	"cmp"
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// A view is a page as a visitor gets it: rendered if a browser opened it, else as it was sent.
type view struct {
	sent site.Page
	*page.Page
	address string
	doc     *markup.Document
	// render is nil when no browser showed the page.
	render *evidence.Render
}

type viewsKey struct{}

// views returns the crawled pages, each once.
func views(in *check.Input) []*view {
	return check.Shared(in, viewsKey{}, func(in *check.Input) []*view {
		var all []*view
		seen := map[string]bool{}
		for _, crawled := range in.Readable {
			if address := check.Normal(crawled.Exchange.URL); !seen[address] && crawled.Refresh == "" {
				seen[address] = true
				all = append(all, newView(in, crawled))
			}
		}
		return all
	})
}

func newView(in *check.Input, sent site.Page) *view {
	v := &view{sent: sent, Page: sent.Page, address: check.Normal(sent.Exchange.URL)}
	for i, render := range in.Browser.Renders {
		if render.Error != "" || check.Normal(render.URL) != v.address {
			continue
		}
		v.render = &in.Browser.Renders[i]
		if dom := in.Attachments[render.DOM]; len(dom) > 0 {
			header := evidence.Header{"Content-Type": {"text/html; charset=utf-8"}}
			if rendered, err := page.Parse(&evidence.Exchange{URL: v.address, Status: 200, Header: header, Body: dom}); err == nil {
				v.Page = rendered
			}
		}
	}
	v.doc = markup.Index(v.Root)
	return v
}

// cite adds the page to a finding's evidence.
func (v *view) cite(f *check.Finding) {
	f.Saw(v.sent.Exchange)
	if v.render != nil {
		f.Attach(v.render.DOM)
	}
}

// withContent cites and returns the views that have something to judge. An empty shell is a gap.
func withContent(in *check.Input, f *check.Finding, all []*view) []*view {
	var filled []*view
	for _, v := range all {
		switch {
		case v.Shell:
			f.Gap(v.address+" is empty until its scripts run, and no browser showed its content.",
				cmp.Or(in.Browser.Absence, "Send the page's content in its HTML."))
		case v.sent.Exchange.Truncated && v.render == nil:
			f.Gap(v.address+" is too large to be read to its end.", "Make the page smaller.")
		default:
			v.cite(f)
			filled = append(filled, v)
		}
	}
	return filled
}

// rendered cites and returns the views that a browser showed, with a gap for whatever it could not.
func rendered(in *check.Input, f *check.Finding) []*view {
	const retry = "Check that the page loads in a browser, raise --timeout, and run again."
	if len(in.Browser.Renders) == 0 {
		f.Gap("No browser opened the pages.", cmp.Or(in.Browser.Absence, retry))
		return nil
	}
	for _, render := range in.Browser.Renders {
		switch {
		case render.Error != "":
			f.Gap(fmt.Sprintf("The browser could not show %s: %s.", render.URL, render.Error), retry)
		case len(render.Missing) > 0:
			f.Gap(fmt.Sprintf("%s may be incomplete: the browser could not load %s.", render.URL, render.Missing[0]), retry)
		}
	}
	var shown []*view
	for _, v := range views(in) {
		if v.render != nil {
			v.cite(f)
			shown = append(shown, v)
		}
	}
	if wanted := min(pageSample, len(views(in))); len(shown) < wanted {
		f.Gap(fmt.Sprintf("The browser showed only %d of %d pages.", len(shown), wanted), retry)
	}
	return shown
}

// A recorder turns faults into violations. One that a template repeats on every page is reported once.
type recorder struct {
	finding *check.Finding
	seen    map[markup.Fault]bool
}

func newRecorder(f *check.Finding) recorder {
	return recorder{finding: f, seen: map[markup.Fault]bool{}}
}

// clean records a page's faults and returns 1 if there are none, for counting.
func (r recorder) clean(v *view, faults ...markup.Fault) int {
	for _, fault := range faults {
		if !r.seen[fault] {
			r.seen[fault] = true
			violation(r.finding, v.address, fault)
		}
	}
	if len(faults) > 0 {
		return 0
	}
	return 1
}

func violation(f *check.Finding, address string, fault markup.Fault) {
	f.Violation(report.Failure{URL: address, Selector: fault.Selector, Expected: fault.Expected, Observed: fault.Observed})
}
