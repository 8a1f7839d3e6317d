// Package content judges what a site's pages give an agent: who and where the
// business is, what it offers at what price, its policies, and the actions that
// its markup names.
package content

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/parse/hours"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// A Reading is what a site's pages show.
type Reading struct {
	Findings []capability.Finding
	Facts    capability.Facts
	// Products counts the distinct products in structured data.
	Products int
	// SellsPriced is true when the site shows something for sale with its price.
	SellsPriced bool
	// Structured is true when there is schema.org data about the business or its offer.
	Structured bool
}

// Preload reads the vocabularies now, for a caller with time to spare.
func Preload() {
	cueWords()
	priceLabels()
	price.Find("1 euro")
	hours.Find("Monday 9 to 5")
}

// Read judges a site's pages.
func Read(s *site.Site) Reading {
	reading := site.OfPages(s, readPages)
	reading.Findings = slices.Concat(reading.Findings, judgeActions(s))
	return reading
}

// Prepare does the part of Read that needs no doors, for a caller that is waiting for them.
func Prepare(s *site.Site) { site.OfPages(s, readPages) }

func readPages(s *site.Site) Reading {
	nodes := identity.Nodes(s)
	offered := readOffers(s)
	texts := make([]pageText, len(s.Readable))
	scanner := lineScanner{known: map[string]wording{}}
	for i, p := range s.Readable {
		texts[i] = scanner.readText(p)
	}
	listed := readPriceList(texts)

	reading := Reading{
		Findings: slices.Concat(
			judgeFind(nodes), offered.findings(), listed.findings(),
			judgePolicies(texts), judgePayment(s, nodes),
		),
		Facts:       readFacts(s, nodes),
		Products:    offered.products(),
		SellsPriced: len(offered.priced()) > 0 || listed.isCatalogue(),
		Structured:  len(nodes) > 0 || len(offered) > 0,
	}
	if reading.Facts.Items = examples(offered.priced()); len(reading.Facts.Items) == 0 {
		reading.Facts.Items = examples(listed)
	}
	return reading
}

func finding(id string, state report.State, p site.Page, detail string) capability.Finding {
	return capability.Finding{ID: id, State: state, Source: report.Source{
		URL: p.Exchange.URL, Detail: detail, ObservedAt: p.Exchange.At,
	}}
}

// quote shortens a site's words and puts them in quotation marks.
func quote(text string) string {
	const longest = 140
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > longest {
		runes = append(runes[:longest-1], '…')
	}
	return `"` + string(runes) + `"`
}
