// Package language compares the language that a page declares with the one it is written in.
package language

import (
	"strings"

	"golang.org/x/net/html"
	bcp47 "golang.org/x/text/language"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
)

// Base returns the language of a tag such as "de-AT", or "" if the tag is not valid.
func Base(tag string) string {
	parsed, err := bcp47.Parse(strings.TrimSpace(tag))
	base, confidence := parsed.Base()
	if err != nil || confidence != bcp47.Exact || strings.Contains(tag, "_") {
		return ""
	}
	if name := base.String(); name != "nb" && name != "nn" {
		return name
	}
	return "no"
}

// A Page is what one document declares and what its text shows.
type Page struct {
	// Declared is the lang attribute, as written.
	Declared string

	doc     *markup.Document
	writing writing
}

// Read looks at a page's own text. Passages that declare another language are left out.
func Read(doc *markup.Document, declared string) Page {
	base := Base(declared)
	text := markup.TextWithout(doc.Root, func(element *html.Node) bool {
		switch element.Data {
		case "html":
			return false
		case "head", "pre", "code", "select":
			return true
		}
		own := markup.Attr(element, "lang")
		return own != "" && Base(own) != base
	})
	return Page{Declared: strings.TrimSpace(declared), doc: doc, writing: analyse(text)}
}

// DeclarationFaults finds a lang attribute that is missing, invalid or another language's.
func (p Page) DeclarationFaults() []markup.Fault {
	var observed string
	switch base := Base(p.Declared); {
	case p.Declared == "":
		observed = "no lang attribute"
	case base == "":
		observed = "lang=" + markup.Quote(p.Declared) + ", which is not a valid language tag"
	case p.writing.contradiction(base) != "":
		observed = "lang=" + markup.Quote(p.Declared) + " on text " + p.writing.contradiction(base)
	default:
		return nil
	}
	return []markup.Fault{{Selector: "html", Expected: "a lang attribute that names the text's language", Observed: observed}}
}

// RightToLeft reports whether most of the text is in a script that runs from the right.
func (p Page) RightToLeft() bool {
	return p.writing.script == "Arabic" || p.writing.script == "Hebrew" || p.writing.script == "Thaana"
}

// DirectionFaults finds right-to-left text that is not declared or laid out so.
// computed is the body's direction in a browser, or empty if it is not known.
func (p Page) DirectionFaults(computed string) []markup.Fault {
	if !p.RightToLeft() {
		return nil
	}
	for _, element := range p.doc.Shown {
		if dir := strings.ToLower(markup.Attr(element, "dir")); dir != "rtl" && dir != "auto" {
			continue
		}
		switch {
		case element.Data == "html" || element.Data == "body":
			if computed == "ltr" {
				return []markup.Fault{{Selector: "body", Expected: "a right-to-left layout", Observed: "the browser lays it out left to right despite its dir"}}
			}
			return nil
		case element.Data == "main" || element.Parent.Data == "body" && element.Data == "div":
			return nil
		}
	}
	return []markup.Fault{{Selector: "html", Expected: "dir=rtl on a page in " + p.writing.script + " script", Observed: "no dir=rtl"}}
}
