// Package pagecontrols counts a page's controls and finds those that are not real or have no name.
package pagecontrols

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/controls"
	"github.com/doorknock/doorknock/internal/judge/measure/forms"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
)

// A Tally is a page's controls, with one fault for each bad one.
type Tally struct {
	Controls int
	Faults   []markup.Fault
}

func (t *Tally) add(faults ...markup.Fault) {
	t.Controls++
	t.Faults = append(t.Faults, faults[:min(len(faults), 1)]...)
}

// Rendered judges the controls of a browser's accessibility tree.
func Rendered(shown []evidence.Control) Tally {
	var tally Tally
	for _, control := range shown {
		tally.add(slices.Concat(controls.RoleFaults(control), controls.NameFaults(control))...)
	}
	return tally
}

var controlRoles = []string{"button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "option"}

// Static judges the controls that the HTML itself shows.
func Static(doc *markup.Document) Tally {
	var tally Tally
	for _, field := range forms.Fields(doc) {
		if field.Label == "" && markup.Attr(field.Element, "placeholder") == "" {
			tally.add(doc.Fault(field.Element, "a field with a label", "a <"+field.Element.Data+"> without one"))
		} else {
			tally.add()
		}
	}
	for _, element := range doc.Shown {
		switch native := isNative(element); {
		case !native && !slices.Contains(controlRoles, markup.Role(element)):
			if isClickableBox(element) {
				tally.add(doc.Fault(element, "a <button>, a link or a control's role",
					"a clickable <"+element.Data+"> with no such role, labelled "+markup.Quote(doc.Text(element))))
			}
		case !isNamed(doc, element):
			tally.add(doc.Fault(element, "an accessible name", "a <"+element.Data+"> control without a name"))
		case !native && markup.Role(element) == "button" && !markup.Has(element, "tabindex"):
			tally.add(doc.Fault(element, "a button that the keyboard can reach", "a <"+element.Data+"> with role=button that Tab passes by"))
		default:
			tally.add()
		}
	}
	return tally
}

func isNative(element *html.Node) bool {
	return element.Data == "button" || element.Data == "summary" || element.Data == "a" && markup.Has(element, "href") ||
		element.Data == "input" && slices.Contains([]string{"submit", "reset", "button", "image"}, inputType(element))
}

func inputType(element *html.Node) string { return strings.ToLower(markup.Attr(element, "type")) }

func isNamed(doc *markup.Document, element *html.Node) bool {
	if element.Data == "input" && (inputType(element) == "submit" || inputType(element) == "reset" || markup.Attr(element, "value")+markup.Attr(element, "alt") != "") {
		return true
	}
	if doc.Text(element) != "" || doc.GivenName(element) != "" {
		return true
	}
	for inner := range element.Descendants() {
		if inner.Type == html.ElementNode && (doc.GivenName(inner) != "" || inner.Data == "title" && inner.FirstChild != nil) {
			return true
		}
	}
	return false
}

// isClickableBox leaves out fields, and a card whose click only repeats the link inside it.
func isClickableBox(element *html.Node) bool {
	if !markup.Has(element, "onclick") || slices.Contains([]string{"body", "input", "select", "option", "textarea", "label"}, element.Data) {
		return false
	}
	for inner := range element.Descendants() {
		if inner.Type == html.ElementNode && isNative(inner) {
			return false
		}
	}
	return markup.Closest(element, "a", "button") == nil
}

// HasScripts reports whether the page runs a script, which could add controls or make a box clickable.
func HasScripts(doc *markup.Document) bool {
	for node := range doc.Root.Descendants() {
		if node.Type == html.ElementNode && (node.Data == "script" && !strings.Contains(inputType(node), "json") || markup.Has(node, "onload")) {
			return true
		}
	}
	return false
}
