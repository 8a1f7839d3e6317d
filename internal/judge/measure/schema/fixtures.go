package schema

import (
	"encoding/json"
	"slices"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// Fixtures validates a schema's own examples and default against it, and returns how many it tried.
func (d Document) Fixtures(schema Located) (tried int, faults []Fault) {
	const maxExamples = 10
	fixtures := append([]Located{schema.Child("default"), schema.Child("example")}, schema.Child("examples").FirstElements(maxExamples)...)
	if !slices.ContainsFunc(fixtures, func(l Located) bool { return l.Node != nil }) {
		return 0, nil
	}
	budget := maxRules
	validator := d.rule(schema.Node, &budget)
	var typed struct {
		Default, Example any
		Examples         []any
	}
	_ = json.Unmarshal(schema.Raw(), &typed) // What does not decode stays nil, and is read from the tree below.
	values := append([]any{typed.Default, typed.Example}, typed.Examples...)
	for i, fixture := range fixtures {
		var value any
		if i < len(values) {
			value = values[i]
		}
		if value == nil {
			value = scalarAs(fixture.Node, d.Shape(schema).Types)
		}
		if value == nil {
			continue
		}
		tried++
		if !validator.accepts(value) {
			written, _ := json.Marshal(value)
			faults = append(faults, fixture.Fault("a value that its own schema accepts", "%.120s is not accepted", written))
		}
	}
	return tried, faults
}

// scalarAs gives a scalar read from YAML, whose quoting the tree does not keep, the type that is asked of it.
func scalarAs(node *doctree.Node, types []string) any {
	if node == nil || node.IsObject() || node.IsArray() || len(types) != 1 {
		return nil
	}
	if value, isNumber := number(node); isNumber && types[0] != "string" {
		return value
	}
	if value := node.Bool(); value != nil && types[0] != "string" {
		return *value
	}
	return node.Text()
}
