// Package sitetest builds sites from HTML, for tests of the judges.
package sitetest

import (
	"fmt"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

// Home is the address of every site's first page.
const Home = "https://www.mill-lane.example/"

// New returns a site with the given pages. The first is its home page.
func New(pages ...string) *site.Site {
	at := time.Date(2026, time.March, 2, 10, 0, 0, 0, time.UTC)
	bundle := &evidence.Bundle{Target: Home, Home: Home, CheckedAt: at}
	for i, content := range pages {
		record := evidence.Page{URL: Home, Topic: evidence.TopicHome, Status: evidence.PageRead, Exchange: evidence.ExchangeID(i + 1)}
		if i > 0 {
			record.URL, record.Topic = fmt.Sprint(Home, "page-", i), evidence.TopicOther
		}
		bundle.Pages = append(bundle.Pages, record)
		bundle.Exchanges = append(bundle.Exchanges, &evidence.Exchange{
			ID: record.Exchange, At: at, URL: record.URL, Status: 200, Body: []byte(content),
			Header: evidence.Header{"Content-Type": {"text/html; charset=utf-8"}},
		})
	}
	return site.Read(bundle, nil)
}

// JSONLD wraps schema.org nodes, written as JSON objects with commas between, in a script element.
func JSONLD(nodes string) string {
	return `<script type="application/ld+json">{"@context":"https://schema.org","@graph":[` + nodes + `]}</script>`
}
