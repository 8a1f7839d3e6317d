// Package schemaorg reads JSON-LD, microdata and RDFa into one model, and
// knows the part of the schema.org type hierarchy that describes businesses.
package schemaorg

import (
	"maps"
	"slices"
	"strings"
)

// Syntax is the markup that a thing was written in.
type Syntax string

// The three syntaxes.
const (
	JSONLD    Syntax = "json-ld"
	Microdata Syntax = "microdata"
	RDFa      Syntax = "rdfa"
)

// A Thing is one schema.org node. References by id are resolved within a page,
// so things may form cycles: use Walk to visit them.
type Thing struct {
	ID string
	// Types are bare names, such as "Bakery".
	Types []string
	// Properties are keyed by bare name, with superseded names replaced.
	Properties map[string][]Value
	Syntax     Syntax

	// written lists the properties in document order.
	written []string
	// descriptions counts the JSON-LD objects that say more of the thing than its id.
	descriptions int
}

// A Value is either text or another thing. Numbers and booleans are text.
type Value struct {
	Text  string
	Thing *Thing
}

// Is reports whether the thing has the given type or one of its subtypes.
func (t *Thing) Is(typeName string) bool {
	return t != nil && slices.ContainsFunc(t.Types, func(own string) bool {
		return own == typeName || slices.Contains(vocabulary().lineage[own], typeName)
	})
}

// Text returns the first text value of a property, or "".
func (t *Thing) Text(property string) string {
	for _, value := range t.values(property) {
		if text := strings.TrimSpace(value.Text); text != "" {
			return text
		}
	}
	return ""
}

// Texts returns the text values of a property that are not blank.
func (t *Thing) Texts(property string) []string {
	var texts []string
	for _, value := range t.values(property) {
		if text := strings.TrimSpace(value.Text); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Things returns the values of a property that are things.
func (t *Thing) Things(property string) []*Thing {
	var things []*Thing
	for _, value := range t.values(property) {
		if value.Thing != nil {
			things = append(things, value.Thing)
		}
	}
	return things
}

// Has reports whether a property says anything. Blank text, a thing without
// properties and a reference to a thing that the page lacks all say nothing.
func (t *Thing) Has(property string) bool {
	return slices.ContainsFunc(t.values(property), func(value Value) bool {
		return strings.TrimSpace(value.Text) != "" || value.Thing != nil && len(value.Thing.Properties) > 0
	})
}

func (t *Thing) values(property string) []Value {
	if t == nil {
		return nil
	}
	if values, found := t.Properties[property]; found {
		return values
	}
	return t.Properties[currentName(property)]
}

func (t *Thing) isEmpty() bool { return len(t.Types) == 0 && len(t.Properties) == 0 }

// propertyNames falls back on sorted order for a thing that was not read from a page.
func (t *Thing) propertyNames() []string {
	if len(t.written) == len(t.Properties) {
		return t.written
	}
	return slices.Sorted(maps.Keys(t.Properties))
}

// Walk visits each thing that can be reached from things once, in document order.
func Walk(things []*Thing, visit func(*Thing)) {
	seen := map[*Thing]bool{nil: true}
	// References can chain to any length, so this does not recurse.
	stack := slices.Clone(things)
	slices.Reverse(stack)
	for len(stack) > 0 {
		thing := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if seen[thing] {
			continue
		}
		seen[thing] = true
		visit(thing)
		for _, name := range slices.Backward(thing.propertyNames()) {
			for _, value := range slices.Backward(thing.Properties[name]) {
				if value.Thing != nil {
					stack = append(stack, value.Thing)
				}
			}
		}
	}
}
