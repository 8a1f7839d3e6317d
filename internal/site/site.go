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

	parsed map[evidence.ExchangeID]*page.Page
}

// A Page is a parsed page with the exchange that brought it.
type Page struct {
	*page.Page
	Topic    evidence.Topic
	Exchange *evidence.Exchange
}

// Read parses a bundle's pages. Those in parsed, which may be nil, are reused.
func Read(bundle *evidence.Bundle, parsed map[evidence.ExchangeID]*page.Page) *Site {
	s := &Site{Bundle: bundle, parsed: parsed}
	for _, record := range bundle.Pages {
		exchange := bundle.Exchange(record.Exchange)
		if exchange == nil || (record.Status != evidence.PageRead && record.Status != evidence.PageShell) {
			continue
		}
		if document := s.Parse(exchange); document != nil {
			s.Readable = append(s.Readable, Page{Page: document, Topic: record.Topic, Exchange: exchange})
		}
	}
	return s
}

// Parse returns an exchange's page, parsing it only once, or nil if it cannot
// be parsed. It is not safe for concurrent use.
func (s *Site) Parse(exchange *evidence.Exchange) *page.Page {
	document, known := s.parsed[exchange.ID]
	if !known {
		document, _ = page.Parse(exchange)
		if s.parsed == nil {
			s.parsed = map[evidence.ExchangeID]*page.Page{}
		}
		s.parsed[exchange.ID] = document
	}
	return document
}
