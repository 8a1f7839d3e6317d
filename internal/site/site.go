// Package site pairs an evidence bundle with its parsed pages, so that the
// crawl and every judge share one parse of each page.
package site

import (
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// A Site is a bundle ready to be judged.
type Site struct {
	*evidence.Bundle
	// Readable holds the bundle's pages that were read, shells included, in the
	// bundle's order: the home page is first if it could be read.
	Readable []Page
}

// A Page is a parsed page with the exchange that brought it.
type Page struct {
	*page.Page
	Topic    evidence.Topic
	Exchange *evidence.Exchange
}

// Read parses a bundle's pages. Those in parsed, which may be nil, are reused.
func Read(bundle *evidence.Bundle, parsed map[evidence.ExchangeID]*page.Page) *Site {
	s := &Site{Bundle: bundle}
	for _, record := range bundle.Pages {
		exchange := bundle.Exchange(record.Exchange)
		if exchange == nil || (record.Status != evidence.PageRead && record.Status != evidence.PageShell) {
			continue
		}
		document := parsed[record.Exchange]
		if document == nil {
			var err error
			if document, err = page.Parse(exchange); err != nil {
				continue
			}
		}
		s.Readable = append(s.Readable, Page{Page: document, Topic: record.Topic, Exchange: exchange})
	}
	return s
}
