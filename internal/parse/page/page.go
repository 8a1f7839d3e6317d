// Package page reads one HTML page into facts, in a single parse.
package page

import (
	"net/url"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
)

// A Page is what one HTML document says. It is not changed after Parse.
type Page struct {
	URL *url.URL
	// Root is the parsed document. A scan that opens no browser lets go of it, so only the other rubrics may read it.
	Root  *html.Node
	Title string
	// Lang is the html element's lang attribute, as written.
	Lang string
	// Meta holds each meta element's content under its lower-case name, property or http-equiv.
	Meta map[string][]string
	// Relations are the link elements.
	Relations []Relation
	// Links are the anchors, in document order.
	Links []Link
	// Blocks are the visible text, in document order.
	Blocks []Block
	// Things are the top-level schema.org nodes from JSON-LD, microdata and RDFa.
	Things []*schemaorg.Thing
	// Tools are the forms that declare themselves as WebMCP tools.
	Tools []evidence.Operation
	// Assets are the absolute addresses of scripts and style sheets, which give a platform away.
	Assets []string
	// JSONLD holds the text of each JSON-LD script.
	JSONLD []string
	// ViewerSpecs are the API descriptions, as written, that the page shows through a viewer such as Swagger UI.
	ViewerSpecs []string

	// Refresh is the absolute address that a meta refresh sends the reader to at once.
	Refresh string
	// NotFound is true when the page says that it does not exist.
	NotFound bool
	// Shell is true when the page is empty until its scripts run.
	Shell bool
	// AsksPassword is true when the page has a password field.
	AsksPassword bool
	// Faults are the page's malformed parts, such as a broken JSON-LD block.
	Faults []evidence.Problem
}

// A Relation is a link element.
type Relation struct {
	// Rel holds the lower-case relation names.
	Rel []string
	// URL is absolute.
	URL      string
	Type     string
	HrefLang string
}

// Region is the part of a page that a link or a block stands in.
type Region int

// The regions of a page.
const (
	Body Region = iota
	Navigation
	Footer
)

// A Link is an anchor.
type Link struct {
	// URL is absolute and keeps its fragment. Its scheme may be mailto or tel.
	URL *url.URL
	// Text is the visible text, else the label, title or image alternative.
	Text   string
	Rel    []string
	Region Region
	// Block is the index in Page.Blocks of the text around the link, or -1.
	Block int
}

// A Block is a run of visible text that stands on its own: a paragraph, a
// heading, a list item, a table row or a line ended by a break.
type Block struct {
	// Text has its white space collapsed. A table row's cells are joined by " | ".
	Text string
	// Heading is the level of a heading, and zero for other text.
	Heading int
	Region  Region
	// Code is true for the text of a pre element.
	Code bool
}
