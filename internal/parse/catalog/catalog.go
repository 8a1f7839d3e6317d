// Package catalog reads the lists that lead to doors: an api-catalog (RFC 9727)
// and an Agentic Resource Discovery catalogue, also called an AI catalog.
package catalog

import (
	"bytes"
	"cmp"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// An Entry is one thing that a catalogue names.
type Entry struct {
	// ID is an ARD entry's identifier.
	ID string
	// Rel is the link relation in an api-catalog, or "anchor" for the API that links are about.
	Rel string
	// Type is the stated media type, which may be empty.
	Type string
	// URL may be relative. It is empty when Data holds the document itself.
	URL  string
	Data *doctree.Node
}

// Is reports whether a document has the shape of either catalogue.
func Is(root *doctree.Node) bool {
	return root.Get("linkset").IsArray() || root.Get("entries").IsArray()
}

// IsMeant reports whether text that does not parse was written as a catalogue.
func IsMeant(text []byte) bool {
	return doctree.OpensAsJSON(text) && (bytes.Contains(text, []byte(`"linkset"`)) || bytes.Contains(text, []byte(`"entries"`)))
}

// Parse returns a catalogue's entries in order.
func Parse(root *doctree.Node) []Entry {
	var entries []Entry
	add := func(entry Entry) {
		if entry.URL != "" || entry.Data.IsObject() {
			entries = append(entries, entry)
		}
	}
	for _, links := range root.Get("linkset").Items() {
		for _, rel := range []string{"service-desc", "api-catalog", "item", "service-doc"} {
			targets := links.Get(rel).Items()
			if targets == nil {
				targets = []*doctree.Node{links.Get(rel)}
			}
			for _, target := range targets {
				add(Entry{Rel: rel, Type: target.FirstText("type"), URL: cmp.Or(target.FirstText("href"), target.Text())})
			}
		}
		add(Entry{Rel: "anchor", URL: links.FirstText("anchor")})
	}
	for _, entry := range root.Get("entries").Items() {
		add(Entry{ID: entry.FirstText("identifier"), Type: entry.FirstText("type", "mediaType"), URL: entry.FirstText("url"), Data: entry.Get("data")})
	}
	return entries
}
