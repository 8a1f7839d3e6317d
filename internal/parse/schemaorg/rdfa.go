package schemaorg

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// linkTypes are HTML's own uses of rel, which a vocab must not turn into properties.
var linkTypes = []string{
	"nofollow", "noopener", "noreferrer", "external", "sponsored", "ugc", "me", "tag", "bookmark",
	"home", "next", "prev", "alternate", "canonical", "stylesheet", "icon", "preload", "preconnect",
}

// An rdfaContext is what an element inherits from those around it.
type rdfaContext struct {
	names   *scope
	subject *Thing
	hanging *hangingRel
}

// A hangingRel is a rel that takes its objects from the elements inside it.
type hangingRel struct {
	properties []string
	// object is the unnamed thing that bare properties inside it describe.
	object *Thing
}

func readRDFa(m *markup, root *html.Node) {
	readRDFaChildren(m, root, rdfaContext{names: &scope{origin: foreign}})
}

func readRDFaChildren(m *markup, parent *html.Node, context rdfaContext) {
	for element := parent.FirstChild; element != nil; element = element.NextSibling {
		if isContent(element) {
			readRDFaChildren(m, element, context.read(m, element))
		}
	}
}

// read takes an element's statements and returns the context of its children.
func (c rdfaContext) read(m *markup, element *html.Node) rdfaContext {
	c.names = withDeclarations(c.names, element)
	terms, hasProperty := attribute(element, "property")
	properties := propertiesIn(terms, c.names)
	rel, _ := attribute(element, "rel")
	relations := slices.DeleteFunc(propertiesIn(rel, c.names), func(name string) bool { return slices.Contains(linkTypes, name) })
	types, typed := attribute(element, "typeof")
	resource, hasResource := attribute(element, "resource")
	if !hasResource && (typed || len(relations) > 0) {
		resource, hasResource = attribute(element, "href")
	}

	if about, found := attribute(element, "about"); found {
		c = c.describing(m, c.typedThing(m, about, types), nil)
		typed, types = false, ""
	}
	_, hasContent := attribute(element, "content")
	switch {
	case typed && hasContent:
		c = c.describing(m, c.typedThing(m, resource, types), relations)
	case typed || hasResource && !hasProperty:
		return c.describing(m, c.typedThing(m, resource, types), append(properties, relations...))
	case len(relations) > 0 && !hasProperty:
		c.hanging = &hangingRel{properties: relations}
	case len(properties) > 0 && c.hanging != nil:
		if c.hanging.object == nil {
			c.hanging.object = m.thing("", RDFa)
			c.describing(m, c.hanging.object, nil)
		}
		c.subject, c.hanging = c.hanging.object, nil
	}

	switch {
	case c.subject == nil || len(properties) == 0:
	case hasResource && !hasContent:
		m.state(c.subject, properties, Value{Thing: m.thing(resource, RDFa)})
	default:
		m.state(c.subject, properties, Value{Text: m.literal(element, properties[0])})
	}
	return c
}

func (c rdfaContext) typedThing(m *markup, id, types string) *Thing {
	thing := m.thing(id, RDFa)
	for _, name := range propertiesIn(types, c.names) {
		m.addType(thing, name)
	}
	return thing
}

// describing makes a thing the subject, and links the old subject to it.
func (c rdfaContext) describing(m *markup, thing *Thing, links []string) rdfaContext {
	if len(links) == 0 && c.hanging != nil {
		links = c.hanging.properties
	}
	if c.subject != nil && len(links) > 0 {
		m.state(c.subject, links, Value{Thing: thing})
	} else {
		m.top = append(m.top, thing)
	}
	return rdfaContext{names: c.names, subject: thing}
}

func withDeclarations(outer *scope, element *html.Node) *scope {
	names := outer
	for _, attr := range element.Attr {
		prefix, isNamespace := strings.CutPrefix(attr.Key, "xmlns:")
		if !isNamespace && attr.Key != "vocab" && attr.Key != "prefix" {
			continue
		}
		if names == outer {
			names = outer.inner()
		}
		switch {
		case isNamespace:
			names.terms[prefix] = attr.Val
		case attr.Key == "vocab":
			names.origin = originOf(attr.Val)
		default:
			for pair := range slices.Chunk(strings.Fields(attr.Val), 2) {
				names.terms[strings.TrimSuffix(pair[0], ":")] = pair[len(pair)-1]
			}
		}
	}
	return names
}
