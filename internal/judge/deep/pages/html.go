package pages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/controls"
	"github.com/doorknock/doorknock/internal/judge/measure/facts"
	"github.com/doorknock/doorknock/internal/judge/measure/headings"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/media"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// judgeFirstLoad is HTML-01.
func judgeFirstLoad(in *check.Input, f *check.Finding) {
	shells := 0
	for _, v := range views(in) {
		if v.sent.Shell {
			shells++
			v.cite(f)
			violation(f, v.address, markup.Fault{Selector: "body", Expected: "the page's content in its HTML", Observed: "an empty shell that scripts must fill"})
		}
	}
	f.Ratio("empty_shells", shells, "pages_read", len(views(in)))
	f.Summarise("%d of %d pages are empty on first load.", shells, len(views(in)))
	shown := rendered(in, f)
	if len(shown) == 0 {
		return
	}
	expected, missing := 0, 0
	for _, v := range shown {
		load := facts.CompareFirstLoad(v.sent.Page, v.render.Text)
		expected, missing = expected+len(load.Expected), missing+len(load.Missing)
		switch {
		case v.sent.Shell:
			continue
		case load.Words == 0:
			f.Gap(v.address+" shows no text in a browser.", "Give the page readable content.")
		case load.LacksMainText():
			violation(f, v.address, markup.Fault{Selector: "body", Expected: "the main text in the HTML",
				Observed: fmt.Sprintf("only %d of the rendered page's %d distinct words are in it", load.WordsPresent, load.Words)})
		}
		for _, fact := range load.Missing {
			violation(f, v.address, markup.Fault{Selector: "body", Expected: fmt.Sprintf("the %s %s in the HTML's text", fact.Kind, markup.Quote(fact.Text)),
				Observed: "it appears only after scripts have run"})
		}
	}
	f.Sampled("pages", len(shown), pageSample)
	f.Ratio("matching_facts", expected-missing, "expected_facts", expected)
	f.Summarise("%d of %d facts on %d rendered pages are in the first load; %d pages are empty shells.", expected-missing, expected, len(shown), shells)
}

// judgeSignposts is HTML-02.
func judgeSignposts(in *check.Input, f *check.Finding) {
	pages, record := withContent(in, f, views(in)), newRecorder(f)
	titled, ordered, marked := 0, 0, 0
	byTitle := map[string]*view{}
	for _, v := range pages {
		faults := headings.TitleFaults(v.Title)
		if first := byTitle[v.Title]; first == nil {
			byTitle[v.Title] = v
		} else if len(faults) == 0 && areDifferentPages(first, v) {
			faults = []markup.Fault{{Selector: "title", Expected: "a title of its own", Observed: markup.Quote(v.Title) + ", as on " + first.address}}
		}
		titled += record.clean(v, faults...)
		ordered += record.clean(v, headings.OutlineFaults(v.doc)...)
		awaitsMenu := len(views(in)) > 1 && mayGetMenuFromScript(v)
		if awaitsMenu {
			f.Gap(v.address+" has no menu in its HTML, and no browser showed whether a script adds one.", "Send the navigation in the page's HTML.")
		}
		if isClean := record.clean(v, headings.LandmarkFaults(v.doc, len(views(in)) > 1 && !awaitsMenu)...); !awaitsMenu {
			marked += isClean
		}
	}
	f.Sampled("pages", len(pages), pageSample)
	f.Ratio("usable_titles", titled, "sampled_pages", len(pages))
	f.Metric("ordered_headings", ordered)
	f.Metric("usable_landmarks", marked)
	f.Summarise("Of %d pages, %d have a usable title, %d ordered headings and %d their landmarks.", len(pages), titled, ordered, marked)
}

// mayGetMenuFromScript is true for an unrendered page with a script and with neither a header nor a menu.
func mayGetMenuFromScript(v *view) bool {
	return v.render == nil &&
		slices.ContainsFunc(v.Assets, func(address string) bool { return strings.Contains(address, ".js") }) &&
		!slices.ContainsFunc(v.Links, func(link page.Link) bool { return link.Region == page.Navigation })
}

// areDifferentPages is false for one page at two addresses, for its variants and for its translations.
func areDifferentPages(a, b *view) bool {
	if a.URL.Path == b.URL.Path && topHeading(a) == topHeading(b) || a.Lang != b.Lang || slices.Equal(a.Blocks, b.Blocks) {
		return false
	}
	named := canonicals(a)
	isVariant := len(named) > 0 && slices.Equal(named, canonicals(b)) || strings.HasPrefix(b.URL.Path, strings.TrimSuffix(a.URL.Path, "/")+"/page/")
	return !isVariant || topHeading(a) != topHeading(b)
}

func topHeading(v *view) string {
	for _, block := range v.Blocks {
		if block.Heading == 1 {
			return words.Key(block.Text)
		}
	}
	return ""
}

// judgeControls is HTML-03.
func judgeControls(in *check.Input, f *check.Finding) {
	shown, record := rendered(in, f), newRecorder(f)
	if len(shown) == 0 {
		return
	}
	sampled, named, withRole, truthful := 0, 0, 0, 0
	for _, v := range shown {
		for _, control := range v.render.Controls {
			sampled++
			hasRole := record.clean(v, controls.RoleFaults(control)...)
			withRole += hasRole
			named += hasRole * record.clean(v, controls.NameFaults(control)...)
			truthful += record.clean(v, controls.StateFaults(control)...)
		}
	}
	if sampled < controlSample && len(shown) < len(views(in)) {
		f.Gap(fmt.Sprintf("The pages that the browser showed have only %d controls.", sampled), "Check the other pages' controls by hand.")
	}
	f.Sampled("controls", sampled, controlSample)
	f.Ratio("correctly_named_controls", named, "sampled_controls", sampled)
	f.Metric("role_mismatches", sampled-withRole)
	f.Metric("state_mismatches", sampled-truthful)
	f.Summarise("%d of %d controls on %d pages have the right name and role; %d announce a wrong state.", named, sampled, len(shown), sampled-truthful)
}

// judgeAlternatives is HTML-04.
func judgeAlternatives(in *check.Input, f *check.Finding) {
	pages, record := withContent(in, f, views(in)), newRecorder(f)
	listsPrices := slices.ContainsFunc(pages, func(v *view) bool {
		return (v.sent.Topic == evidence.TopicPrices || v.sent.Topic == evidence.TopicProducts) && hasPriceList(v)
	})
	total, usable := map[media.Kind]int{}, map[media.Kind]int{}
	items, missing, fileOnly := 0, 0, 0
	for _, v := range pages {
		found := media.Inspect(v.doc)
		for _, item := range found.Items {
			items++
			if total[item.Kind]++; item.Fault == nil {
				usable[item.Kind]++
			} else {
				missing++
				record.clean(v, *item.Fault)
			}
		}
		for _, player := range found.Players {
			f.Gap("The captions of the player "+markup.Quote(player)+" cannot be inspected.", "Link a transcript beside each embedded recording.")
		}
		switch {
		case len(found.PriceLists) == 0 || listsPrices || hasPriceList(v):
		case in.Exhausted:
			fileOnly += len(found.PriceLists)
			record.clean(v, found.PriceLists...)
		default:
			f.Gap(v.address+" has a menu or price list as a file, and no page that was read has it as text.", "Raise --max-pages, or publish the list as text.")
		}
	}
	f.Sampled("pages", len(pages), pageSample)
	for _, kind := range []media.Kind{media.Images, media.Tables, media.Recordings} {
		f.Ratio(string(kind)+"_with_alternative", usable[kind], string(kind), total[kind])
	}
	f.Metric("price_lists_only_as_files", fileOnly)
	f.Metric("missing_alternatives", missing+fileOnly)
	f.Summarise("%d of %d content images, data tables, recordings and price list files on %d pages have a text alternative.", items-missing, items+fileOnly, len(pages))
}

func hasPriceList(v *view) bool {
	const fewest = 3
	return len(price.Find(strings.Join(facts.Lines(v.Page), "\n"))) >= fewest
}
