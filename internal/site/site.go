// Package site pairs an evidence bundle with its parsed pages, so that the
// crawl and every judge share one parse of each page.
package site

import (
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// A Site is a bundle ready to be judged. It is not safe for concurrent use.
type Site struct {
	*evidence.Bundle
	// Readable holds the bundle's pages that were read, shells included, in the
	// bundle's order: the home page is first if it could be read.
	Readable []Page

	parser  Parser
	derived map[any]any
}

// A Parser is page.Parse, or one that remembers the pages that were parsed on the way here.
type Parser func(*evidence.Exchange) (*page.Page, error)

// A Page is a parsed page with the exchange that brought it.
type Page struct {
	*page.Page
	Topic    evidence.Topic
	Exchange *evidence.Exchange
}

// Read parses a bundle's pages. A nil parser means page.Parse.
func Read(bundle *evidence.Bundle, parser Parser) *Site {
	s := &Site{Bundle: bundle, parser: parser}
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

type parsedKey evidence.ExchangeID

// Parse returns an exchange's page, parsing it only once, or nil if it cannot be parsed.
func (s *Site) Parse(exchange *evidence.Exchange) *page.Page {
	return Derived(s, parsedKey(exchange.ID), func() *page.Page {
		parse := s.parser
		if parse == nil {
			parse = page.Parse
		}
		document, _ := parse(exchange)
		return document
	})
}

// Derived returns what compute gives, working it out once for as long as the
// site lasts. It must follow from the key alone, such as one page, and not from
// evidence that may grow. The key's type is private to the caller.
func Derived[T any](s *Site, key any, compute func() T) T {
	if value, known := s.derived[key]; known {
		return value.(T)
	}
	value := compute()
	if s.derived == nil {
		s.derived = map[any]any{}
	}
	s.derived[key] = value
	return value
}

// pagesKey stands for one list of pages, since a view of a site may hold fewer.
type pagesKey[T any] struct {
	first *Page
	count int
}

// OfPages is Derived for what follows from the readable pages together. T is
// the key, so only one function may give it. Callers must not change the result.
func OfPages[T any](s *Site, read func(*Site) T) T {
	key := pagesKey[T]{count: len(s.Readable)}
	if key.count > 0 {
		key.first = &s.Readable[0]
	}
	return Derived(s, key, func() T { return read(s) })
}
