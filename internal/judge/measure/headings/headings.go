// Package headings measures how a page is signposted: its title, its outline and its landmarks.
package headings

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// TitleFaults says what keeps a title from describing its page.
func TitleFaults(title string) []markup.Fault {
	const expected = "a title that says what the page is"
	switch {
	case words.Key(title) == "":
		return []markup.Fault{{Selector: "title", Expected: expected, Observed: "no title"}}
	case telltale.EmptyTitle.Is(title):
		return []markup.Fault{{Selector: "title", Expected: expected, Observed: "the title is only " + markup.Quote(title)}}
	}
	return nil
}

// A Heading is one entry of a page's outline.
type Heading struct {
	Element *html.Node
	Level   int
	Text    string
}

// Outline returns the headings that are shown and say something, in order.
func Outline(doc *markup.Document) []Heading {
	var outline []Heading
	for _, element := range doc.Shown {
		if level := levelOf(element); level > 0 {
			if text := textOf(doc, element); text != "" {
				outline = append(outline, Heading{Element: element, Level: level, Text: text})
			}
		}
	}
	return outline
}

// OutlineFaults finds a missing or second top heading, and levels that are skipped.
func OutlineFaults(doc *markup.Document) []markup.Fault {
	var faults []markup.Fault
	var top, previous Heading
	var topKey string
	for _, heading := range Outline(doc) {
		// Menus, footers and dialogs have outlines of their own.
		if heading.Level > 1 && markup.Closest(heading.Element, "nav", "footer", "aside", "dialog") != nil {
			continue
		}
		switch {
		case heading.Level == 1 && top.Level == 0:
			top, topKey = heading, words.Key(heading.Text)
		case heading.Level == 1 && !areOneHeading(heading, top, topKey):
			faults = append(faults, doc.Fault(heading.Element, "one top heading",
				fmt.Sprintf("another h1, %s, after %s", markup.Quote(heading.Text), markup.Quote(top.Text))))
		case previous.Level > 0 && heading.Level > previous.Level+1:
			faults = append(faults, doc.Fault(heading.Element, fmt.Sprintf("an h%d at most after an h%d", previous.Level+1, previous.Level),
				fmt.Sprintf("the h%d %s", heading.Level, markup.Quote(heading.Text))))
		}
		previous = heading
	}
	if top.Level == 0 {
		faults = append(faults, markup.Fault{Selector: "body", Expected: "one top heading", Observed: "no h1 with text is shown"})
	}
	return faults
}

// areOneHeading is true for a heading repeated for another width or language, of which styles show one.
func areOneHeading(later, top Heading, topKey string) bool {
	return later.Text == top.Text || hasKey(later.Text, topKey) || languageMark(later.Element) != languageMark(top.Element)
}

// hasKey stops at the first word that differs, since a heading that was never closed holds the rest of the page.
func hasKey(text, key string) bool {
	for field := range strings.FieldsSeq(text) {
		for _, word := range words.Split(field) {
			var next string
			if next, key, _ = strings.Cut(key, " "); next != word.Folded {
				return false
			}
		}
	}
	return key == ""
}

func languageMark(element *html.Node) string {
	for node := element; node != nil; node = node.Parent {
		for _, attr := range node.Attr {
			switch {
			case attr.Key == "lang" || attr.Key == "data-lang":
				return attr.Val
			case len(attr.Key) == len("data-en") && strings.HasPrefix(attr.Key, "data-"):
				return attr.Key
			}
		}
		for class := range strings.FieldsSeq(markup.Attr(node, "class")) {
			if strings.HasPrefix(class, "lang-") {
				return class
			}
		}
	}
	return ""
}

func levelOf(element *html.Node) int {
	level := 0
	if tag := element.Data; len(tag) == 2 && tag[0] == 'h' && '1' <= tag[1] && tag[1] <= '6' {
		level = int(tag[1] - '0')
	}
	switch markup.Role(element) {
	case "heading":
		level = cmp.Or(level, 2)
	case "":
	default:
		return 0
	}
	if stated, err := strconv.Atoi(markup.Attr(element, "aria-level")); err == nil && level > 0 && stated > 0 {
		return stated
	}
	return level
}

// textOf falls back on a name, for a heading that holds only a labelled logo.
func textOf(doc *markup.Document, heading *html.Node) string {
	name := cmp.Or(doc.Text(heading), doc.GivenName(heading))
	for inner := range heading.Descendants() {
		if name != "" {
			break
		}
		name = doc.GivenName(inner)
	}
	return name
}
