// Package media finds what a page shows in images, tables and recordings and does not say in text.
package media

import (
	"cmp"
	"sync"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
)

// A Kind is a way of showing something other than running text.
type Kind string

// The kinds, named in the plural.
const (
	Images     Kind = "images"
	Tables     Kind = "tables"
	Recordings Kind = "recordings"
)

// An Item is one image, data table or recording that carries content.
type Item struct {
	Kind Kind
	// Fault is nil when the item has its alternative.
	Fault *markup.Fault
}

// An Inventory is what one page shows.
type Inventory struct {
	Items []Item
	// Players are the addresses of embedded players, whose captions cannot be seen from outside.
	Players []string
	// PriceLists are images and PDF files that look like a menu or a price list.
	// They are faults unless the prices are also in text.
	PriceLists []markup.Fault
}

// Inspect lists a page's content images, data tables and recordings. Decoration is left out.
func Inspect(doc *markup.Document) Inventory {
	var found Inventory
	add := func(kind Kind, element *html.Node, expected, observed string) {
		item := Item{Kind: kind}
		if observed != "" {
			item.Fault = new(doc.Fault(element, expected, observed))
		}
		found.Items = append(found.Items, item)
	}
	transcribed := sync.OnceValue(func() bool { return offersTranscript(doc) })
	for _, element := range doc.Shown {
		if file := priceListFile(doc, element); file != "" {
			found.PriceLists = append(found.PriceLists, doc.Fault(element, "the menu or price list as text", "it is only in the file "+markup.Quote(file)))
		}
		switch role := markup.Role(element); {
		case role == "presentation" || role == "none":
		case element.Data == "img" && !isDecoration(doc, element):
			add(Images, element, "an alt that says what the image shows, or an empty alt on decoration", altProblem(doc, element))
		case element.Data == "table" && isDataTable(element):
			add(Tables, element, "header cells (<th>) that say what the values are", headerProblem(doc, element))
		case element.Data == "audio" || element.Data == "video":
			if !isBackdrop(element) {
				add(Recordings, element, "captions or a transcript", captionProblem(doc, element, transcribed()))
			}
		case element.Data == "iframe" && !transcribed():
			if source := cmp.Or(markup.Attr(element, "src"), markup.Attr(element, "data-src")); telltale.Player.In(source) {
				found.Players = append(found.Players, source)
			}
		}
	}
	return found
}

func offersTranscript(doc *markup.Document) bool {
	var searched *html.Node
	for _, element := range doc.All {
		switch element.Data {
		case "a", "summary", "button", "figcaption", "h2", "h3", "h4":
			if doc.Includes(searched, element) {
				continue
			}
			if searched = element; telltale.Transcript.In(doc.Text(element)) {
				return true
			}
		}
	}
	return false
}

// isBackdrop is true for a recording that nobody is meant to listen to.
func isBackdrop(recording *html.Node) bool {
	return !markup.Has(recording, "controls") || markup.Has(recording, "muted") && markup.Has(recording, "loop")
}

func captionProblem(doc *markup.Document, recording *html.Node, transcribed bool) string {
	for track := range recording.ChildNodes() {
		if kind := markup.Attr(track, "kind"); track.Data == "track" && markup.Attr(track, "src") != "" && kind != "chapters" && kind != "metadata" {
			return ""
		}
	}
	if transcribed || len(doc.Referenced(recording, "aria-describedby")) > 0 {
		return ""
	}
	return "<" + recording.Data + "> has no captions track, and the page offers no transcript"
}
