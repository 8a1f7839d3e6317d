package schema

import (
	"math"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// constraints are what one schema's own keywords demand of a value.
type constraints struct {
	nullable        bool
	types, required []string
	// values is nil unless only these are allowed, and names unless only these members are.
	values                map[any]bool
	names                 map[string]bool
	amount, length, count span
	pattern               *regexp.Regexp
}

type span struct{ least, most float64 }

func (s span) holds(value float64) bool { return s.least <= value && value <= s.most }

func (d Document) constraintsOf(schema *doctree.Node) *constraints {
	if d.known.constraints == nil {
		d.known.constraints = map[*doctree.Node]*constraints{}
	}
	if d.known.constraints[schema] == nil {
		d.known.constraints[schema] = readConstraints(schema)
	}
	return d.known.constraints[schema]
}

func readConstraints(schema *doctree.Node) *constraints {
	c := &constraints{
		nullable: schema.Get("nullable").Text() == "true",
		required: distinct(allTexts(schema.Get("required"))),
		values:   enumOf(schema),
		amount:   spanOf(schema, "minimum", "maximum"),
		length:   spanOf(schema, "minLength", "maxLength").whole(),
		count:    spanOf(schema, "minItems", "maxItems").whole(),
	}
	if types := typesOf(schema); !slices.ContainsFunc(types, func(name string) bool { return !slices.Contains(knownTypes, name) }) {
		c.types = distinct(types)
	}
	if pattern := schema.Get("pattern").Text(); pattern != "" {
		c.pattern, _ = regexp.Compile(pattern) // A pattern may be valid in ECMAScript and not in Go.
	}
	if schema.Get("additionalProperties").Text() == "false" && schema.Get("patternProperties") == nil {
		c.names = map[string]bool{}
		for name := range schema.Get("properties").Members() {
			c.names[name] = true
		}
	}
	return c
}

func distinct(texts []string) []string {
	slices.Sort(texts)
	return slices.Compact(texts)
}

// enumOf returns each allowed scalar in every type that its text could have.
func enumOf(schema *doctree.Node) map[any]bool {
	items := schema.Get("enum").Items()
	if constant := schema.Get("const"); constant != nil {
		items = []*doctree.Node{constant}
	}
	if len(items) == 0 {
		return nil
	}
	values := map[any]bool{}
	for _, item := range items {
		if item.IsObject() || item.IsArray() {
			return nil
		}
		values[item.Text()], values[scalarAs(item, []string{"number"})] = true, true
	}
	return values
}

func spanOf(schema *doctree.Node, least, most string) span {
	bound := func(keyword string, otherwise float64) float64 {
		const largest = 1 << 53
		if value, isNumber := number(schema.Get(keyword)); isNumber && value > -largest && value < largest {
			return value
		}
		return otherwise
	}
	return span{bound(least, math.Inf(-1)), bound(most, math.Inf(1))}
}

func (s span) whole() span { return span{math.Trunc(s.least), math.Trunc(s.most)} }

func (c *constraints) allow(value any) bool {
	switch value := value.(type) {
	case nil:
		return c.allowType("null") && c.allowScalar(nil)
	case bool:
		return c.allowType("boolean") && c.allowScalar(value)
	case float64:
		_, fraction := math.Modf(value)
		return (c.allowType("number") || fraction == 0 && c.allowType("integer")) && c.allowScalar(value) && c.amount.holds(value)
	case string:
		return c.allowType("string") && c.allowScalar(value) && c.length.holds(float64(utf8.RuneCountInString(value))) &&
			(c.pattern == nil || c.pattern.MatchString(value))
	case []any:
		return c.allowType("array") && c.values == nil && c.count.holds(float64(len(value)))
	case map[string]any:
		return c.allowType("object") && c.values == nil && c.allowMembers(value)
	}
	return false
}

func (c *constraints) allowType(name string) bool {
	return len(c.types) == 0 || slices.Contains(c.types, name)
}

func (c *constraints) allowScalar(value any) bool { return c.values == nil || c.values[value] }

func (c *constraints) allowMembers(object map[string]any) bool {
	for _, name := range c.required {
		if _, present := object[name]; !present {
			return false
		}
	}
	for name := range object {
		if c.names != nil && !c.names[name] {
			return false
		}
	}
	return true
}
