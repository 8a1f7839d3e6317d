package schemaorg

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Nested properties and itemref can make a page's content count many times
// over. A budget, in bytes read, keeps the work linear.
const (
	minBudget     = 1 << 20
	budgetPerByte = 16
	nodeCost      = 8
	statementCost = 32
)

// markup is what microdata and RDFa share: values that come from elements.
type markup struct {
	*graph
	budget int
}

func (m *markup) spend(cost int) bool {
	m.budget -= cost
	return m.budget >= 0
}

// state gives a thing the same value under each of the properties.
func (m *markup) state(thing *Thing, properties []string, value Value) {
	for _, property := range properties {
		if !m.spend(statementCost + len(value.Text)) {
			return
		}
		m.add(thing, property, value)
	}
}

// literal returns the value that an element gives a property. The content
// attribute counts on any element, as it does for search engines.
func (m *markup) literal(element *html.Node, property string) string {
	if content, found := attribute(element, "content"); found {
		return content
	}
	switch element.DataAtom {
	case atom.A, atom.Area, atom.Link:
		// By the letter a link gives its address, but no author means that as a name.
		if href, found := attribute(element, "href"); found && (property != "name" || element.FirstChild == nil) {
			return m.absolute(href)
		}
	case atom.Img, atom.Audio, atom.Video, atom.Source, atom.Track, atom.Embed, atom.Iframe:
		source, _ := attribute(element, "src")
		return m.absolute(source)
	case atom.Object:
		data, _ := attribute(element, "data")
		return m.absolute(data)
	case atom.Data, atom.Meter, atom.Input:
		value, _ := attribute(element, "value")
		return value
	case atom.Time:
		if moment, found := attribute(element, "datetime"); found {
			return moment
		}
	}
	var text strings.Builder
	m.gatherText(element, &text)
	return strings.Join(strings.Fields(text.String()), " ")
}

func (m *markup) gatherText(node *html.Node, text *strings.Builder) {
	for child := node.FirstChild; child != nil && m.spend(nodeCost+len(child.Data)); child = child.NextSibling {
		if child.Type == html.TextNode {
			text.WriteString(child.Data)
			continue
		}
		switch child.DataAtom {
		case atom.Script, atom.Style, atom.Template, atom.Noscript:
		case atom.Br, atom.P, atom.Div, atom.Li, atom.Td, atom.Th, atom.Dt, atom.Dd, atom.H1, atom.H2, atom.H3, atom.H4:
			text.WriteByte(' ')
			m.gatherText(child, text)
			text.WriteByte(' ')
		default:
			m.gatherText(child, text)
		}
	}
}

// propertiesIn returns the schema.org names in an attribute's list of terms.
func propertiesIn(terms string, names *scope) []string {
	var properties []string
	for term := range strings.FieldsSeq(terms) {
		if name := names.name(term); name != "" && name[0] != '@' {
			properties = append(properties, name)
		}
	}
	return properties
}

// isContent is false for what is not an element, and for a template, whose
// content is not yet part of the page.
func isContent(node *html.Node) bool {
	return node.Type == html.ElementNode && node.DataAtom != atom.Template
}

func attribute(element *html.Node, name string) (string, bool) {
	for _, attr := range element.Attr {
		if attr.Key == name {
			return attr.Val, true
		}
	}
	return "", false
}
