// Package markup looks up a parsed document's elements as a reader meets them:
// which are shown, what they are called, and how to point at them.
package markup

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A Fault is one place where a page is not as it should be.
type Fault struct {
	Selector, Expected, Observed string
}

// A Document is an index of one page's elements.
type Document struct {
	Root *html.Node
	// All holds every element in document order, and Shown those that the markup does not hide.
	All, Shown []*html.Node

	byID      map[string][]*html.Node
	positions map[*html.Node]position
	said      *wording
	// labels holds the texts that values of aria-labelledby name.
	labels map[string]string
}

// Index walks a document once.
func Index(root *html.Node) *Document {
	d := &Document{Root: root, byID: map[string][]*html.Node{}, positions: map[*html.Node]position{}, labels: map[string]string{}}
	d.add(root, false)
	return d
}

func (d *Document) add(parent *html.Node, hidden bool) {
	for node := range parent.ChildNodes() {
		if node.Type != html.ElementNode || isInert(node) {
			continue
		}
		d.All = append(d.All, node)
		if id := Attr(node, "id"); id != "" {
			d.byID[id] = append(d.byID[id], node)
		}
		hidden := hidden || isHidden(node)
		if !hidden {
			d.Shown = append(d.Shown, node)
		}
		d.add(node, hidden)
	}
}

// Referenced returns the elements that an attribute such as aria-describedby names.
func (d *Document) Referenced(element *html.Node, attribute string) []*html.Node {
	var found []*html.Node
	for id := range strings.FieldsSeq(Attr(element, attribute)) {
		if named := d.byID[id]; len(named) > 0 {
			found = append(found, named[0])
		}
	}
	return found
}

// GivenName returns the name that an author gave an element by ARIA or a title.
func (d *Document) GivenName(element *html.Node) string {
	return cmp.Or(d.LabelledBy(element), Attr(element, "aria-label"), Attr(element, "title"))
}

// LabelledBy returns the text of the elements that an element's aria-labelledby names.
func (d *Document) LabelledBy(element *html.Node) string {
	ids := Attr(element, "aria-labelledby")
	text, known := d.labels[ids]
	if !known {
		var parts []string
		for _, label := range d.Referenced(element, "aria-labelledby") {
			parts = append(parts, d.Text(label))
		}
		text = strings.TrimSpace(strings.Join(parts, " "))
		d.labels[ids] = text
	}
	return text
}

// Attr returns an attribute's value without the space around it.
func Attr(element *html.Node, name string) string {
	for _, attr := range element.Attr {
		if attr.Key == name {
			return strings.TrimSpace(attr.Val)
		}
	}
	return ""
}

// Has reports whether an element has an attribute, even an empty one.
func Has(element *html.Node, name string) bool {
	return slices.ContainsFunc(element.Attr, func(attr html.Attribute) bool { return attr.Key == name })
}

// Role returns the first role that an element declares, in lower case.
func Role(element *html.Node) string {
	role, _, _ := strings.Cut(Attr(element, "role"), " ")
	return strings.ToLower(role)
}

// Closest returns the nearest ancestor with one of the tags, or nil.
func Closest(element *html.Node, tags ...string) *html.Node {
	for ancestor := range element.Ancestors() {
		if ancestor.Type == html.ElementNode && slices.Contains(tags, ancestor.Data) {
			return ancestor
		}
	}
	return nil
}

// Style returns an element's inline style in lower case and without spaces.
func Style(element *html.Node) string {
	return strings.ToLower(strings.ReplaceAll(Attr(element, "style"), " ", ""))
}

func isInert(element *html.Node) bool {
	switch element.Data {
	case "script", "style", "noscript":
		return true
	case "template":
		return !Has(element, "shadowrootmode")
	}
	return false
}

func isHidden(element *html.Node) bool {
	if element.Data == "html" || element.Data == "body" {
		return false // Pages hide these only until they have loaded.
	}
	style := Style(element)
	return Has(element, "hidden") || Attr(element, "aria-hidden") == "true" ||
		element.Data == "dialog" && !Has(element, "open") ||
		strings.Contains(style, "display:none") || strings.Contains(style, "visibility:hidden") ||
		hasHidingClass(Attr(element, "class"))
}

// hasHidingClass knows the CSS frameworks' classes, and that "hidden md:flex" is shown on a wide screen.
func hasHidingClass(classes string) bool {
	hides := false
	for class := range strings.FieldsSeq(classes) {
		switch {
		case class == "hidden" || class == "hide" || class == "d-none" || class == "is-hidden":
			hides = true
		case strings.Contains(class, ":") || strings.HasPrefix(class, "d-"):
			return false
		}
	}
	return hides
}
