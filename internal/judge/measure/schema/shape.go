package schema

import (
	"slices"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// A Shape is a schema with its references and combinations merged.
type Shape struct {
	// Types is sorted, and empty when any type will do.
	Types      []string
	Names      []string
	Properties map[string]Located
	// Required holds what every alternative requires by the schema's own or its allOf parts' word.
	Required []string
	// Values is empty unless only these values are allowed.
	Values []string
	Items  Located
	// Opaque is true when a part lies behind a reference that cannot be followed.
	Opaque bool

	required map[string]bool
}

// Shape merges a schema's parts. The result may be shared, and must not be changed.
func (d Document) Shape(schema Located) Shape {
	if !schema.IsObject() {
		return Shape{}
	}
	identity := schema.Identity()
	if shape, known := d.known.shapes.byIdentity[identity]; known {
		return shape
	}
	var shape Shape
	parts := map[*doctree.Node]bool{}
	d.merge(&shape, schema, true, parts)
	size := len(parts) + len(shape.Types) + len(shape.Names) + len(shape.Required) + len(shape.Values)
	slices.Sort(shape.Types)
	shape.Types = slices.Compact(shape.Types)
	if len(shape.Required) > 0 {
		shape.required = map[string]bool{}
		for _, name := range shape.Required {
			shape.required[name] = true
		}
	}
	d.known.shapes.keep(identity, shape, size, d.Root)
	return shape
}

// Requires reports whether a name is in Required.
func (s Shape) Requires(name string) bool { return s.required[name] }

func (d Document) merge(shape *Shape, part Located, binding bool, seen map[*doctree.Node]bool) {
	const maxParts = 200
	if !part.IsObject() || seen[part.Node] {
		return
	}
	if len(seen) == maxParts {
		shape.Opaque = true
		return
	}
	seen[part.Node] = true
	shape.Types = append(shape.Types, typesOf(part.Node)...)
	shape.Values = append(shape.Values, allTexts(part.Get("enum"))...)
	if constant := part.Get("const").Text(); constant != "" {
		shape.Values = append(shape.Values, constant)
	}
	if binding {
		shape.Required = append(shape.Required, allTexts(part.Get("required"))...)
	}
	if shape.Items.Node == nil {
		shape.Items = part.Child("items")
	}
	if count := part.Get("properties").Len(); count > 0 && shape.Properties == nil {
		shape.Properties = make(map[string]Located, count)
	}
	properties := part.Child("properties")
	for name := range properties.Members() {
		if _, known := shape.Properties[name]; !known {
			shape.Names, shape.Properties[name] = append(shape.Names, name), properties.Child(name)
		}
	}
	if part.Get("$ref").Text() != "" {
		target := d.Target(part)
		shape.Opaque = shape.Opaque || d.Resolve(target).Node == nil
		d.merge(shape, target, binding, seen)
	}
	for _, keyword := range combiners {
		for _, element := range part.Child(keyword).Elements() {
			d.merge(shape, element, binding && keyword == "allOf", seen)
		}
	}
}

// Typed reports whether a shape says anything about its values, or may do so out of sight.
func (s Shape) Typed() bool {
	return s.Opaque || len(s.Types)+len(s.Names)+len(s.Values) > 0 || s.Items.Node != nil
}
