// Package products holds the deep checks on what a business sells: its catalogue, prices and facts.
package products

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/report"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{ID: "CAT-01", Wants: wantCatalogue, Judge: judgeRecords},
	{ID: "CAT-02", Judge: judgePrices},
	{ID: "CAT-03", Judge: judgeFreshness},
	{ID: "FACT-01", Judge: judgeRequiredFields},
	{ID: "FACT-02", Wants: wantPromptedPages, Judge: judgePrompts},
	{ID: "FACT-03", Wants: wantEvidence, Judge: judgeClaims},
	{ID: "FACT-04", Judge: judgeAgreement},
	{ID: "FIND-04", Judge: judgeComparisons},
	{ID: "SHIP-02", Wants: wantTerms, Judge: judgeTerms},
	{ID: "LOC-01", Judge: judgeValues},
}

// The rubric's sample sizes.
const (
	wantedVariants = 10
	wantedPrompts  = 5
	wantedPairs    = 5
	wantedProducts = 5
	wantedValues   = 20
)

// maxWanted bounds the addresses that one check asks for.
const maxWanted = 20

type catalogueKey struct{}

type reader struct{ *check.Input }

func (r reader) Answer(address string) *evidence.Exchange { return r.Read(address).Exchange }

func catalogue(in *check.Input) *catalog.Catalog {
	return check.Shared(in, catalogueKey{}, func(in *check.Input) *catalog.Catalog { return catalog.Read(in.Site, reader{in}) })
}

// wantCatalogue asks for the feeds, and for product pages when the crawl has too few.
func wantCatalogue(in *check.Input) []string {
	var wanted []string
	for _, source := range catalog.Sources(in.Site) {
		wanted = append(wanted, source.URL)
	}
	if settings := catalog.ShopifySettings(in.Site); settings != "" {
		wanted = append(wanted, settings)
	}
	if len(withOwnPage(in)) < wantedVariants {
		wanted = append(wanted, bounded(catalogue(in).Addresses(in.Site))...)
	}
	return wanted
}

func bounded(addresses []string) []string {
	var distinct []string
	for _, address := range addresses {
		if address = check.Normal(address); len(distinct) < maxWanted && !slices.Contains(distinct, address) {
			distinct = append(distinct, address)
		}
	}
	return distinct
}

func withOwnPage(in *check.Input) []*catalog.Item {
	return slices.DeleteFunc(slices.Clone(catalogue(in).Items), func(item *catalog.Item) bool { return !item.OwnPage })
}

// wholeSite reports whether nothing that the site offers a reader went unread.
func wholeSite(in *check.Input) bool {
	return in.Exhausted && !slices.ContainsFunc(in.Pages, func(p evidence.Page) bool {
		return p.Status != evidence.PageRead && p.Status != evidence.PageMissing
	})
}

func violation(f *check.Finding, place catalog.Place, expected, format string, args ...any) {
	f.Saw(place.Exchange)
	f.Violation(report.Failure{URL: place.Exchange.URL, Pointer: place.Pointer, Selector: place.Selector, Expected: expected, Observed: fmt.Sprintf(format, args...)})
}

func noteUnreadFeeds(in *check.Input, f *check.Finding) {
	for _, source := range catalogue(in).Unread {
		noteUnread(in, f, "The product list", source.URL)
	}
}

// noteSkippedPrices is for a check with no sample size, where no other page can stand in for one that was skipped.
func noteSkippedPrices(in *check.Input, f *check.Finding) {
	priced := map[string]bool{}
	for _, p := range in.Pages {
		priced[p.URL] = p.Topic == evidence.TopicProducts || p.Topic == evidence.TopicPrices
	}
	for _, problem := range in.Problems {
		if priced[problem.URL] && problem.LeftUnread() {
			f.Gap(fmt.Sprintf("The page at %s was not read whole.", problem.URL), "Clear the problem that the report lists, and run again.")
		}
	}
}

func noteUnread(in *check.Input, f *check.Finding, what, address string) {
	reading := in.Read(address)
	why := reading.Unread
	if exchange := reading.Exchange; exchange != nil {
		why = fmt.Sprintf("it answered %d with %s", exchange.Status, cmp.Or(exchange.MediaType(), "no content type"))
	}
	f.Gap(fmt.Sprintf("%s at %s could not be read: %s.", what, address, why), "Make it readable without scripts or signing in, or check it by hand.")
}

func noteLanguage(f *check.Finding, address string) {
	f.Gap("There is no word list for the language of "+address+".", "Read the page by hand.")
}

// quote shortens a site's text for a report.
func quote(text string) string {
	const longest = 120
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}

// label names a variant for a person.
func label(name string, variant *catalog.Variant) string {
	if id := cmp.Or(variant.SKU, variant.Name); id != "" && id != name {
		return quote(name) + " (" + id + ")"
	}
	return quote(name)
}
