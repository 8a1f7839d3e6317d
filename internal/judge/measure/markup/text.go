package markup

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// Text returns what an element says, with images' alternatives and without fields' contents.
func Text(element *html.Node) string {
	return TextWithout(element, func(inner *html.Node) bool { return inner.Data == "select" || inner.Data == "textarea" })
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
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}
