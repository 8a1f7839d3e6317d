package schemaorg

import (
	"strings"

	"golang.org/x/net/html"
)

// An item is an element with itemscope.
type item struct {
	element *html.Node
	thing   *Thing
	names   *scope
	// owned is true once the item is the value of another's property.
	owned bool
}

type microdata struct {
	*markup
	items     []*item
	byElement map[*html.Node]*item
	anchors   map[string]*html.Node
	// readFor holds the last item that each element was read for, since itemref
	// may name an element twice.
	readFor map[*html.Node]*item
}

func readMicrodata(shared *markup, root *html.Node) {
	m := &microdata{
		markup:    shared,
		byElement: map[*html.Node]*item{},
		anchors:   map[string]*html.Node{},
		readFor:   map[*html.Node]*item{},
	}
	m.findItems(root, &scope{origin: foreign})
	for _, owner := range m.items {
		for child := range owner.element.ChildNodes() {
			m.readProperties(owner, child)
		}
		references, _ := attribute(owner.element, "itemref")
		for id := range strings.FieldsSeq(references) {
			if element := m.anchors[id]; element != nil {
				m.readProperties(owner, element)
			}
		}
	}
	for _, found := range m.items {
		if !found.owned {
			m.top = append(m.top, found.thing)
		}
	}
}

func (m *microdata) findItems(parent *html.Node, names *scope) {
	for element := parent.FirstChild; element != nil; element = element.NextSibling {
		if !isContent(element) {
			continue
		}
		if id, found := attribute(element, "id"); found && m.anchors[id] == nil {
			m.anchors[id] = element
		}
		inner := names
		if _, found := attribute(element, "itemscope"); found {
			inner = m.open(element, names).names
		}
		m.findItems(element, inner)
	}
}

// open makes an item. One with no type takes the vocabulary around it.
func (m *microdata) open(element *html.Node, around *scope) *item {
	id, _ := attribute(element, "itemid")
	opened := &item{element: element, thing: m.thing(id, Microdata), names: around}
	types, _ := attribute(element, "itemtype")
	if strings.TrimSpace(types) != "" {
		opened.names = &scope{origin: foreign}
	}
	for iri := range strings.FieldsSeq(types) {
		if name, found := localName(iri); found {
			m.addType(opened.thing, name)
			opened.names.origin = schemaOrg
		}
	}
	m.items = append(m.items, opened)
	m.byElement[element] = opened
	return opened
}

func (m *microdata) readProperties(owner *item, element *html.Node) {
	if !m.spend(nodeCost+len(element.Attr)) || !isContent(element) || element == owner.element {
		return
	}
	terms, _ := attribute(element, "itemprop")
	nested := m.byElement[element]
	if terms != "" && m.readFor[element] != owner && m.spend(len(terms)) {
		m.readFor[element] = owner
		switch properties := propertiesIn(terms, owner.names); {
		case len(properties) == 0:
		case nested != nil:
			nested.owned = true
			m.state(owner.thing, properties, Value{Thing: nested.thing})
		default:
			m.state(owner.thing, properties, Value{Text: m.literal(element, properties[0])})
		}
	}
	if nested != nil {
		return
	}
	for child := element.FirstChild; child != nil && m.budget >= 0; child = child.NextSibling {
		m.readProperties(owner, child)
	}
}
