package markup

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// Text returns what an element says, with images' alternatives and without fields' contents.
func (d *Document) Text(element *html.Node) string {
	if at, found := d.wording().extents[element]; found {
		return d.said.text[at.start:at.end]
	}
	return TextWithout(element, holdsValue)
}

// Includes reports whether the text of one element is whole words of another's.
func (d *Document) Includes(outer, inner *html.Node) bool {
	w := d.wording()
	whole, hasWhole := w.extents[outer]
	part, hasPart := w.extents[inner]
	return hasWhole && hasPart && whole.start <= part.start && part.end <= whole.end && (part.start == whole.start || w.text[part.start-1] == ' ')
}

func holdsValue(element *html.Node) bool {
	return element.Data == "select" || element.Data == "textarea"
}

// TextWithout returns an element's text, leaving out the inner elements that skip picks.
func TextWithout(element *html.Node, skip func(*html.Node) bool) string {
	var text strings.Builder
	var write func(*html.Node)
	write = func(parent *html.Node) {
		for node := range parent.ChildNodes() {
			switch {
			case node.Type == html.TextNode:
				text.WriteString(node.Data)
			case node.Type == html.ElementNode && !isInert(node) && !skip(node):
				text.WriteString(" " + Attr(node, "alt"))
				write(node)
				text.WriteByte(' ')
			}
		}
	}
	write(element)
	return strings.Join(strings.Fields(text.String()), " ")
}

// Quote returns the start of a page's text in quotation marks, for a message.
func Quote(text string) string {
	const most = 80
	if runes := []rune(text[:min(len(text), (most+1)*utf8.UTFMax)]); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}
