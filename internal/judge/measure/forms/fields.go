// Package forms measures whether a form says what each of its fields takes.
package forms

import (
	"cmp"
	"crypto/sha256"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
)

// A Field is an input that a person is meant to fill.
type Field struct {
	Element *html.Node
	// Form is nil for a field that stands alone.
	Form *html.Node
	Name string
	// Type is an input's type, or "select" or "textarea".
	Type string
	// Label is the text of its label elements, else its ARIA name or title.
	Label    string
	Required bool

	caption *caption
}

// An Identity is equal for fields with one name, type and label.
type Identity struct {
	name, kind string
	label      [sha256.Size]byte
}

// Identity tells a field from others, on any page, at a cost that does not grow with its label.
func (f Field) Identity() Identity { return Identity{f.Name, f.Type, f.caption.digest} }

// Fields returns a page's fields. Buttons, hidden fields and traps for robots are left out.
func Fields(doc *markup.Document) []Field {
	captions := newCaptions(doc)
	var fields []Field
	for _, element := range doc.Shown {
		kind := fillableType(element)
		if kind == "" {
			continue
		}
		label := captions.of(element)
		field := Field{
			Element: element, Form: markup.Closest(element, "form"), Name: markup.Attr(element, "name"), Type: kind,
			Label: label.text, caption: label,
			Required: markup.Has(element, "required") || markup.Attr(element, "aria-required") == "true",
		}
		if owners := doc.Referenced(element, "form"); len(owners) > 0 {
			field.Form = owners[0]
		}
		if !field.isTrap() {
			fields = append(fields, field)
		}
	}
	return fields
}

func fillableType(element *html.Node) string {
	kind := element.Data
	switch kind {
	case "input":
		kind = cmp.Or(strings.ToLower(markup.Attr(element, "type")), "text")
	case "select", "textarea":
	default:
		return ""
	}
	if slices.Contains([]string{"hidden", "submit", "reset", "button", "image"}, kind) || markup.Has(element, "disabled") || markup.Has(element, "readonly") {
		return ""
	}
	// A tick box with no name and no form sends nothing: it is a switch for styles, as in a menu.
	if kind == "checkbox" && !markup.Has(element, "name") && markup.Closest(element, "form") == nil {
		return ""
	}
	return kind
}

func (f Field) isTrap() bool {
	if markup.Attr(f.Element, "tabindex") == "-1" && f.Type != "radio" || telltale.Honeypot.In(f.Name) || f.caption.asksToBeLeftEmpty {
		return true
	}
	const wrappers = 3
	node := f.Element
	for range wrappers {
		if node == nil || node == f.Form {
			break
		}
		if style := markup.Style(node); strings.Contains(style, "left:-") || telltale.Honeypot.In(markup.Attr(node, "class")) {
			return true
		}
		node = node.Parent
	}
	return false
}

func (f Field) isChoice() bool {
	return f.Type == "checkbox" || f.Type == "radio" || f.Type == "select"
}

func (f Field) called() string {
	return "the field " + markup.Quote(cmp.Or(f.Label, f.Name, markup.Attr(f.Element, "placeholder"), f.Type))
}
