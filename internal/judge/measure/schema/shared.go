package schema

import (
	"slices"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// An Identity is equal for schemas that have one shape because they only refer
// to the same schema. What is derived from a shape can be remembered under it.
type Identity struct {
	reference string
	// wrappers counts the allOf lists of one item around the reference.
	wrappers int
	itself   Located
}

// shapingKeywords are those that a shape is merged from, besides $ref and allOf.
var shapingKeywords = []string{"type", "enum", "const", "required", "items", "properties", "oneOf", "anyOf"}

// Identity tells a schema from those that may have another shape.
func (l Located) Identity() Identity {
	const mostWrappers = 2
	node := l.Node
	for wrappers := range mostWrappers + 1 {
		reference, all := node.Get("$ref").Text(), node.Get("allOf").Items()
		isWrapper := reference == "" && len(all) == 1
		if !isWrapper && (reference == "" || len(all) > 0) ||
			slices.ContainsFunc(shapingKeywords, func(keyword string) bool { return node.Get(keyword) != nil }) {
			break
		}
		if !isWrapper {
			return Identity{reference: reference, wrappers: wrappers}
		}
		node = all[0]
	}
	return Identity{itself: l}
}

// A Memo remembers what is derived from shapes, for the many operations that may share one. The zero value is empty.
type Memo[T any] struct{ known map[Identity]T }

// Of returns what derive gives for a schema, which must depend on its shape alone.
func (m *Memo[T]) Of(schema Located, derive func(Located) T) T {
	identity := schema.Identity()
	value, known := m.known[identity]
	if !known {
		if value = derive(schema); m.known == nil {
			m.known = map[Identity]T{}
		}
		m.known[identity] = value
	}
	return value
}

// A shapeCache keeps the shapes that are costly to merge again.
type shapeCache struct {
	byIdentity map[Identity]Shape
	held, room int
}

// keep starts afresh when the shapes outgrow the document, as they do when many schemas extend one large one.
func (c *shapeCache) keep(identity Identity, shape Shape, size int, root *doctree.Node) {
	const smallest, leastRoom = 16, 1 << 16
	if size < smallest {
		return
	}
	if c.held += size; c.held > leastRoom && c.room == 0 {
		c.room = leastRoom + 2*countValues(root, map[*doctree.Node]bool{})
	}
	if c.byIdentity == nil || c.held > max(c.room, leastRoom) {
		c.byIdentity, c.held = map[Identity]Shape{}, size
	}
	c.byIdentity[identity] = shape
}

func countValues(node *doctree.Node, seen map[*doctree.Node]bool) int {
	if node.Len() == 0 || seen[node] {
		return 0
	}
	seen[node] = true
	count := node.Len()
	for _, value := range node.Members() {
		count += countValues(value, seen)
	}
	for _, item := range node.Items() {
		count += countValues(item, seen)
	}
	return count
}
