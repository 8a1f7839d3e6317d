package markup

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// A position is an element's place among the siblings with its tag.
type position struct{ nth, of int }

// Selector returns a CSS selector that matches the element and no other.
func (d *Document) Selector(element *html.Node) string {
	var steps []string
	for node := element; node != nil && node.Type == html.ElementNode; node = node.Parent {
		if id := Attr(node, "id"); len(d.byID[id]) == 1 && isPlainName(id) {
			steps = append(steps, "#"+id)
			break
		}
		step := strings.ReplaceAll(node.Data, ":", `\:`)
		if at := d.position(node); at.of > 1 {
			step += ":nth-of-type(" + strconv.Itoa(at.nth) + ")"
		}
		if steps = append(steps, step); node.Data == "body" {
			break
		}
	}
	slices.Reverse(steps)
	return strings.Join(steps, " > ")
}

// Fault returns a fault at an element.
func (d *Document) Fault(element *html.Node, expected, observed string) Fault {
	return Fault{Selector: d.Selector(element), Expected: expected, Observed: observed}
}

// position numbers all of an element's siblings at once, so that long lists cost one pass.
func (d *Document) position(element *html.Node) position {
	if _, known := d.positions[element]; !known {
		byTag := map[string][]*html.Node{}
		for sibling := range element.Parent.ChildNodes() {
			if sibling.Type == html.ElementNode {
				byTag[sibling.Data] = append(byTag[sibling.Data], sibling)
			}
		}
		for _, siblings := range byTag {
			for i, sibling := range siblings {
				d.positions[sibling] = position{nth: i + 1, of: len(siblings)}
			}
		}
	}
	return d.positions[element]
}

func isPlainName(id string) bool {
	for i, r := range id {
		letter := r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
		if !letter && (i == 0 || r != '-' && (r < '0' || r > '9')) {
			return false
		}
	}
	return true
}
