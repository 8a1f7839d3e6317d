package markup

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// A wording is the text of a whole document, of which each element's is a part.
// Elements nest and share labels, so building each one's own would copy the same words many times.
type wording struct {
	text    string
	extents map[*html.Node]extent
}

type extent struct{ start, end int }

func (d *Document) wording() *wording {
	if d.said == nil {
		w := writer{extents: make(map[*html.Node]extent, len(d.All))}
		w.element(d.Root)
		d.said = &wording{w.text.String(), w.extents}
	}
	return d.said
}

// A writer puts one space between words, and none at either end.
type writer struct {
	text    strings.Builder
	extents map[*html.Node]extent
	// spaced is true when space has come since the last word.
	spaced bool
}

func (w *writer) element(parent *html.Node) {
	start := w.text.Len()
	for node := range parent.ChildNodes() {
		switch {
		case node.Type == html.TextNode:
			w.write(node.Data)
		case node.Type == html.ElementNode && !isInert(node) && !holdsValue(node):
			w.spaced = true
			w.write(Attr(node, "alt"))
			w.element(node)
			w.spaced = true
		}
	}
	if start < w.text.Len() && w.text.String()[start] == ' ' {
		start++
	}
	w.extents[parent] = extent{start, w.text.Len()}
}

func (w *writer) write(text string) {
	for text != "" {
		rest := strings.TrimLeftFunc(text, unicode.IsSpace)
		if w.spaced = w.spaced || len(rest) < len(text); rest == "" {
			return
		}
		end := strings.IndexFunc(rest, unicode.IsSpace)
		if end < 0 {
			end = len(rest)
		}
		if w.spaced && w.text.Len() > 0 {
			w.text.WriteByte(' ')
		}
		w.text.WriteString(rest[:end])
		text, w.spaced = rest[end:], false
	}
}
