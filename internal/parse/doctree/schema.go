package doctree

import (
	"fmt"
	"slices"
)

const (
	// maxFields bounds the names taken from one schema.
	maxFields = 200
	// MaxHops bounds a chain of references, and so ends a circle of them.
	MaxHops = 32
)

// Schemas reads the JSON Schemas of one document. It follows local references only.
type Schemas struct {
	root     *Node
	resolved map[*Node]*Node
	fields   map[*Node][]string
}

// NewSchemas returns a reader for the schemas under root.
func NewSchemas(root *Node) *Schemas {
	return &Schemas{root: root, resolved: map[*Node]*Node{}, fields: map[*Node][]string{}}
}

// Resolve follows a node's $ref to its end, and gives nil when it leads
// nowhere, in a circle or out of the document.
func (s *Schemas) Resolve(node *Node) *Node {
	end, _ := s.follow(node)
	return end
}

// Endless reports whether a node's $ref leads only to further references. A
// schema that holds itself as a part, as a category holds categories, does not.
func (s *Schemas) Endless(node *Node) bool {
	_, ends := s.follow(node)
	return !ends
}

func (s *Schemas) follow(node *Node) (end *Node, ends bool) {
	for range MaxHops {
		if node.Get("$ref").Text() == "" {
			return node, true
		}
		node = s.target(node)
	}
	return nil, false
}

// FirstEndless returns the first endless reference at or under a node, or "".
func (s *Schemas) FirstEndless(node *Node) string {
	if node.Len() == 0 {
		return ""
	}
	if s.Endless(node) {
		return node.Get("$ref").Text()
	}
	for _, part := range node.values {
		if reference := s.FirstEndless(part); reference != "" {
			return reference
		}
	}
	return ""
}

// EndlessAdvice words the problem of an endless reference.
func EndlessAdvice(reference string) string {
	return fmt.Sprintf("The $ref %.200q never reaches a definition: it leads back to itself, or through %d references or more. Point it at one.", reference, MaxHops)
}

func (s *Schemas) target(node *Node) *Node {
	reference := node.Get("$ref")
	target, known := s.resolved[reference]
	if !known {
		target = s.root.Pointer(reference.Text())
		s.resolved[reference] = target
	}
	return target
}

// Fields returns the top-level property names of a schema, through
// references, allOf, oneOf, anyOf and an array's items.
func (s *Schemas) Fields(schema *Node) []string { return slices.Clone(s.collect(schema, 0)) }

func (s *Schemas) collect(schema *Node, depth int) []string {
	if names, known := s.fields[schema]; known || !schema.IsObject() || depth > maxDepth {
		return names
	}
	s.fields[schema] = nil // A schema that includes itself adds nothing the second time.
	var names []string
	add := func(name string) {
		if len(names) < maxFields && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for name := range schema.Get("properties").Members() {
		if add(name); len(names) == maxFields {
			break
		}
	}
	parts := []*Node{s.target(schema), schema.Get("items")}
	for _, keyword := range []string{"allOf", "oneOf", "anyOf"} {
		items := schema.Get(keyword).Items()
		parts = append(parts, items[:min(len(items), MaxHops)]...)
	}
	for _, part := range parts {
		included := s.collect(part, depth+1)
		if names == nil {
			names = slices.Clip(included)
			continue
		}
		for _, name := range included {
			add(name)
		}
	}
	s.fields[schema] = names
	return names
}
