// Package schema examines the JSON Schemas in tool lists and API descriptions.
// It follows local references only, and visits each schema once.
package schema

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// A Fault is a place where a contract is wrong.
type Fault struct {
	// Pointer is a JSON Pointer into the document.
	Pointer  string
	Expected string
	Observed string
}

// A Located is a node with its JSON Pointer.
type Located struct {
	*doctree.Node
	At string
}

// below extends a pointer. It stops short of a huge key, which every value under it would copy.
func below(pointer, key string) string {
	const longest, shortened = 2048, "/…"
	switch {
	case strings.HasSuffix(pointer, shortened):
		return pointer
	case len(pointer)+len(key) > longest:
		return pointer[:min(len(pointer), longest)] + shortened
	}
	return pointer + "/" + jsonvalue.PointerToken(key)
}

// Child follows keys down through objects.
func (l Located) Child(keys ...string) Located {
	for _, key := range keys {
		l = Located{l.Get(key), below(l.At, key)}
	}
	return l
}

// Elements returns an array's items.
func (l Located) Elements() []Located { return l.FirstElements(l.Len()) }

// FirstElements returns an array's first items, up to limit.
func (l Located) FirstElements(limit int) []Located {
	var elements []Located
	items := l.Items()
	for i, item := range items[:min(len(items), limit)] {
		elements = append(elements, Located{item, below(l.At, strconv.Itoa(i))})
	}
	return elements
}

// Values returns the values of an object's members.
func (l Located) Values() []Located {
	var values []Located
	for key := range l.Members() {
		values = append(values, l.Child(key))
	}
	return values
}

// Fault returns a fault at this place.
func (l Located) Fault(expected, observed string, args ...any) Fault {
	return Fault{Pointer: l.At, Expected: expected, Observed: fmt.Sprintf(observed, args...)}
}

// A Document is the tree that references are resolved in.
// It remembers what it has worked out: make it with NewDocument, keep its Root, and use it from one goroutine.
type Document struct {
	Root  *doctree.Node
	known *memory
}

type memory struct {
	shapes      shapeCache
	constraints map[*doctree.Node]*constraints
}

// NewDocument returns the document with a root, which may be nil.
func NewDocument(root *doctree.Node) Document { return Document{root, &memory{}} }

// Top returns the document's root.
func (d Document) Top() Located { return Located{Node: d.Root} }

// Target returns what a node's own $ref points at; its Node is nil when there is nothing.
func (d Document) Target(l Located) Located {
	reference := l.Get("$ref").Text()
	return Located{d.Root.Pointer(reference), strings.TrimPrefix(reference, "#")}
}

// Resolve follows references to their end. The Node is nil when they lead nowhere, in a circle or out of the document.
func (d Document) Resolve(l Located) Located {
	end, _ := d.follow(l)
	return end
}

func (d Document) follow(l Located) (end Located, ends bool) {
	for range doctree.MaxHops {
		if l.Get("$ref").Text() == "" {
			return l, true
		}
		l = d.Target(l)
	}
	return Located{At: l.At}, false
}

var combiners = []string{"allOf", "oneOf", "anyOf"}

// Walk visits the schemas and all that they hold or refer to, each once.
func (d Document) Walk(schemas []Located, visit func(Located)) {
	seen := map[*doctree.Node]bool{}
	for queue := slices.Clone(schemas); len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if !next.IsObject() || seen[next.Node] {
			continue
		}
		seen[next.Node] = true
		visit(next)
		queue = append(queue, d.Parts(next)...)
	}
}

// Parts returns the schemas that one schema itself holds or refers to.
func (d Document) Parts(schema Located) []Located {
	var parts []Located
	for keyword := range schema.Members() {
		switch keyword {
		case "$ref":
			parts = append(parts, d.Target(schema))
		case "items", "additionalProperties":
			parts = append(parts, schema.Child(keyword))
		case "properties", "patternProperties", "$defs", "definitions":
			parts = append(parts, schema.Child(keyword).Values()...)
		case "allOf", "oneOf", "anyOf", "prefixItems":
			parts = append(parts, schema.Child(keyword).Elements()...)
		}
	}
	return parts
}

func typesOf(schema *doctree.Node) []string {
	if name := schema.Get("type").Text(); name != "" {
		return []string{name}
	}
	return allTexts(schema.Get("type"))
}

func allTexts(list *doctree.Node) []string { return list.Texts(list.Len()) }
