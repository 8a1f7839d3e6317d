// Package forms measures whether a form says what each of its fields takes.
package forms

import (
	"cmp"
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
}

// Fields returns a page's fields. Buttons, hidden fields and traps for robots are left out.
func Fields(doc *markup.Document) []Field {
	// Labels go by the id as written: a form repeated for two widths repeats its ids.
	labels := map[string]string{}
	for _, element := range doc.All {
		if id := markup.Attr(element, "for"); element.Data == "label" && id != "" {
			labels[id] = cmp.Or(labels[id], markup.Text(element))
		}
	}
	var fields []Field
	for _, element := range doc.Shown {
		kind := fillableType(element)
		if kind == "" {
			continue
		}
		field := Field{
			Element: element, Form: markup.Closest(element, "form"), Name: markup.Attr(element, "name"), Type: kind,
			Label:    cmp.Or(labels[markup.Attr(element, "id")], wrappingLabel(element), doc.GivenName(element)),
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

func wrappingLabel(element *html.Node) string {
	if label := markup.Closest(element, "label"); label != nil {
		return markup.Text(label)
	}
	return ""
}

func (f Field) isTrap() bool {
	if markup.Attr(f.Element, "tabindex") == "-1" && f.Type != "radio" || telltale.Honeypot.In(f.Name) || f.asksToBeLeftEmpty() {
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

// asksToBeLeftEmpty tells a trap's label from "Leave blank if you have none".
func (f Field) asksToBeLeftEmpty() bool {
	return telltale.Honeypot.In(f.Label) && (!strings.Contains(f.Label, " if ") || strings.Contains(f.Label, "human"))
}
