package pages

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/facts"
	"github.com/doorknock/doorknock/internal/judge/measure/language"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// judgeParity is LOC-03.
func judgeParity(in *check.Input, f *check.Finding) {
	originals := map[*view]bool{}
	compared, mismatches, actions, actionMismatches := 0, 0, 0, 0
	for _, t := range translations(in) {
		other := comparableTranslation(in, f, t)
		if other == nil {
			continue
		}
		originals[t.original] = true
		// Both are read as sent, since the browser may have opened only one of them.
		parity := facts.CompareTranslation(facts.Read(facts.Lines(t.original.sent.Page)), facts.Read(facts.Lines(other.sent.Page)))
		compared += parity.Compared
		mismatches += recordDifferences(f, t.original, other, parity)
		want, have := countActions(t.original.sent.Page), countActions(other.sent.Page)
		if actions += want; want != have {
			actionMismatches++
			violation(f, other.address, markup.Fault{Selector: "body",
				Expected: fmt.Sprintf("%d forms and buttons, as on %s", want, t.original.address), Observed: fmt.Sprintf("%d forms and buttons", have)})
		}
	}
	if len(originals) == 0 {
		if len(f.Gaps)+len(f.Failures) == 0 {
			f.Gaps = append(f.Gaps, check.Gap{
				Cause:     "No page was found in a second language.",
				NextStep:  "Link translations with hreflang, or say in the plan that the site has one language.",
				PlanLines: check.NotApplicableLines("LOC-03", "The site is published in one language."),
			})
		}
		return
	}
	if compared == 0 {
		f.Gap("The translated pages state no price, period or measure to compare.", "Translate the pages that state prices and policies, and link them with hreflang.")
	}
	f.Sampled("translated pages", len(originals), pageSample)
	f.Ratio("fact_mismatches", mismatches, "compared_facts", compared)
	f.Ratio("action_mismatches", actionMismatches, "compared_actions", actions)
	f.Summarise("%d of %d facts differ between %d pages and their translations; %d translations offer other actions.", mismatches, compared, len(originals), actionMismatches)
}

// comparableTranslation returns a translation that can be compared, or records why it cannot.
func comparableTranslation(in *check.Input, f *check.Finding, t translation) *view {
	const retry = "Make each translation readable at its own address, and run again."
	reading, other := in.Read(t.address), t.view(in)
	switch answer := reading.Exchange; {
	case reading.Unread == check.NotAsked:
		if len(wantTranslations(in)) < maxWanted {
			f.Gap("The translation "+t.address+" was not requested.", "Raise --timeout, and run again.")
		}
	case answer == nil:
		f.Gap(fmt.Sprintf("The translation %s could not be read: %s.", t.address, strings.TrimSuffix(reading.Unread, ".")), retry)
	case answer.Gone() && isOnHost(t.address, t.original):
		f.Saw(t.original.sent.Exchange, answer)
		violation(f, t.original.address, markup.Fault{Selector: "[hreflang]", Expected: "a translation at " + t.address, Observed: fmt.Sprintf("it answers %d", answer.Status)})
	case other == nil || other == t.original:
		f.Gap("No translated page was found at "+t.address+".", retry)
	case other.sent.Shell || t.original.sent.Shell:
		f.Gap(t.address+" or its original is empty until its scripts run.", "Send each language's content in its HTML.")
	default:
		f.Saw(t.original.sent.Exchange, answer)
		return other
	}
	return nil
}

func recordDifferences(f *check.Finding, original, other *view, parity facts.Parity) int {
	record := func(at, source *view, differences []facts.Difference) {
		for _, difference := range differences {
			observed := "it is not stated"
			if difference.Instead != "" {
				observed = markup.Quote(difference.Instead)
			}
			violation(f, at.address, markup.Fault{Selector: "body", Observed: observed,
				Expected: fmt.Sprintf("the %s %s, as on %s", difference.Fact.Kind, markup.Quote(difference.Fact.Text), source.address)})
		}
	}
	record(other, original, parity.Changed)
	record(other, original, parity.Dropped)
	record(original, other, parity.Added)
	for _, fact := range parity.Unsure {
		f.Gap(fmt.Sprintf("The %s %s was recognised on only one of %s and %s.", fact.Kind, markup.Quote(fact.Text), original.address, other.address),
			"State it in figures, in the same unit, in both languages.")
	}
	return len(parity.Changed) + len(parity.Dropped) + len(parity.Added)
}

// countActions counts the forms, and the buttons outside them, in a page's own content.
func countActions(p *page.Page) int {
	count := 0
	for _, element := range markup.Index(p.Root).Shown {
		if (element.Data == "form" || element.Data == "button") && markup.Closest(element, "form", "nav", "header", "footer") == nil {
			count++
		}
	}
	return count
}

// judgeLocalisation is LOC-04.
func judgeLocalisation(in *check.Input, f *check.Finding) {
	all, originals := withTranslations(in, f)
	pages, record := withContent(in, f, all), newRecorder(f)
	declared, rightToLeft, laidOut, seenInBrowser, names, untranslated := 0, 0, 0, 0, 0, 0
	languages := map[string]bool{}
	for _, v := range pages {
		text := language.Read(v.doc, v.Lang)
		languages[language.Base(v.Lang)] = true
		declared += record.clean(v, text.DeclarationFaults()...)
		if text.RightToLeft() {
			computed := ""
			if v.render != nil {
				computed = v.render.Direction
				seenInBrowser++
			}
			rightToLeft++
			laidOut += record.clean(v, text.DirectionFaults(computed)...)
		}
		var original *language.Page
		if source := originals[v.address]; source != nil {
			original = new(language.Read(source.doc, source.Lang))
		}
		inspected, faults := text.UntranslatedNames(original)
		record.clean(v, faults...)
		names, untranslated = names+inspected, untranslated+len(faults)
	}
	if rightToLeft > 0 && seenInBrowser == 0 {
		f.Gap("No browser showed how the right-to-left pages are laid out.", cmp.Or(in.Browser.Absence, "Link a right-to-left page from the home page, and run again."))
	}
	delete(languages, "")
	f.Sampled("pages", len(pages), pageSample)
	f.Metric("languages", len(languages))
	f.Ratio("correctly_declared_pages", declared, "sampled_pages", len(pages))
	f.Ratio("correct_right_to_left_pages", laidOut, "right_to_left_pages", rightToLeft)
	f.Ratio("untranslated_control_names", untranslated, "control_names", names)
	f.Summarise("%d of %d pages declare their language correctly; %d of %d control names are untranslated.", declared, len(pages), untranslated, names)
}

// withTranslations returns the crawled pages and their translations, with the original of each by its address.
func withTranslations(in *check.Input, f *check.Finding) (all []*view, originals map[string]*view) {
	all, originals = append(all, views(in)...), map[string]*view{}
	for _, t := range translations(in) {
		switch other, unread := t.view(in), in.Read(t.address).Unread; {
		case other != nil && originals[other.address] == nil:
			originals[other.address] = t.original
			if viewsByAddress(in)[other.address] == nil {
				all = append(all, other)
			}
		case unread != "" && unread != check.NotAsked:
			f.Gap("The translation "+t.address+" could not be read.", "Make each translation readable at its own address, and run again.")
		}
	}
	return all, originals
}
