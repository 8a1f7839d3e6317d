package catalog

import (
	"sort"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/site"
)

type outlineKey struct{ *page.Page }

// Locate returns the selector of the innermost element of a page's content that holds a text, else "body".
func Locate(s *site.Site, p *site.Page, text string) string {
	o := site.Derived(s, outlineKey{p.Page}, func() *outline { return newOutline(p.Root) })
	wanted := squeeze(text)
	start := strings.Index(o.text.String(), wanted)
	if start < 0 || wanted == "" {
		return "body"
	}
	at := sort.Search(len(o.elements), func(i int) bool { return o.elements[i].start > start }) - 1
	for at >= 0 && o.elements[at].end < start+len(wanted) {
		at = o.elements[at].parent
	}
	if at < 0 {
		return "body"
	}
	return o.selectors.of(o.elements[at].node)
}

// An outline is the squeezed text of a page's content, and the part of it that each element holds.
type outline struct {
	text strings.Builder
	// elements are in document order.
	elements  []extent
	selectors selectors
}

type extent struct {
	node               *html.Node
	start, end, parent int
}

func newOutline(root *html.Node) *outline {
	o := &outline{selectors: selectors{}}
	o.add(root, -1)
	return o
}

func (o *outline) add(parent *html.Node, parentAt int) {
	for node := range parent.ChildNodes() {
		if node.Type == html.TextNode {
			o.text.WriteString(squeeze(node.Data))
		} else if isContent(node) {
			at := len(o.elements)
			o.elements = append(o.elements, extent{node: node, start: o.text.Len(), parent: parentAt})
			o.add(node, at)
			o.elements[at].end = o.text.Len()
		}
	}
}

// selectors remembers each element's place among the siblings of its name, so that a long table is counted once.
type selectors map[*html.Node]int

func (known selectors) of(node *html.Node) string {
	if known[node] == 0 {
		counts := map[string]int{}
		for sibling := range node.Parent.ChildNodes() {
			if sibling.Type == html.ElementNode {
				counts[sibling.Data]++
				known[sibling] = counts[sibling.Data]
			}
		}
	}
	step := node.Data
	if step != "html" && step != "body" {
		step += ":nth-of-type(" + strconv.Itoa(known[node]) + ")"
	}
	if node.Parent.Type != html.ElementNode {
		return step
	}
	return known.of(node.Parent) + " > " + step
}
