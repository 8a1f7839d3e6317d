package schema

import (
	"encoding/json"
	"regexp"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// Fixtures validates a schema's own examples and default against it, and returns how many it tried.
func (d Document) Fixtures(schema Located) (tried int, faults []Fault) {
	const maxExamples = 10
	examples := schema.Child("examples").Elements()
	fixtures := append([]Located{schema.Child("default"), schema.Child("example")}, examples[:min(len(examples), maxExamples)]...)
	if !slices.ContainsFunc(fixtures, func(l Located) bool { return l.Node != nil }) {
		return 0, nil
	}
	budget := maxCopied
	validator, err := d.standalone(schema, &budget).Resolve(nil)
	if err != nil {
		return 0, nil
	}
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
		// The validator's own message depends on map order, so it is not quoted.
		if validator.Validate(value) != nil {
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

// maxCopied bounds a standalone copy, and with it the work of validating.
const maxCopied = 200

// standalone copies a schema with its references written out, so that the
// validator meets no circle and no address. What it leaves out only makes the
// copy accept more, so a refusal is always the original's too.
func (d Document) standalone(schema Located, budget *int) *jsonschema.Schema {
	copied := &jsonschema.Schema{}
	if *budget--; *budget < 0 || !schema.IsObject() {
		return copied
	}
	copyConstraints(copied, schema.Node)
	if schema.Get("$ref").Text() != "" {
		copied.AllOf = append(copied.AllOf, d.standalone(d.Target(schema), budget))
	}
	if items := schema.Child("items"); items.IsObject() && schema.Get("prefixItems") == nil {
		copied.Items = d.standalone(items, budget)
	}
	copied.Properties = map[string]*jsonschema.Schema{}
	for name := range schema.Get("properties").Members() {
		copied.Properties[name] = d.standalone(schema.Child("properties", name), budget)
	}
	for _, keyword := range combiners {
		var parts []*jsonschema.Schema
		for _, part := range schema.Child(keyword).Elements() {
			parts = append(parts, d.standalone(part, budget))
		}
		if keyword == "allOf" {
			copied.AllOf = append(copied.AllOf, parts...)
		} else if len(parts) > 0 {
			copied.AllOf = append(copied.AllOf, &jsonschema.Schema{AnyOf: parts})
		}
	}
	if schema.Get("nullable").Text() == "true" {
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "null"}, copied}}
	}
	return copied
}

func copyConstraints(copied *jsonschema.Schema, schema *doctree.Node) {
	if types := typesOf(schema); !slices.ContainsFunc(types, func(name string) bool { return !slices.Contains(knownTypes, name) }) {
		copied.Types = types
	}
	copied.Required = allTexts(schema.Get("required"))
	copied.Enum = enumOf(schema)
	copied.Minimum, copied.Maximum = bound[float64](schema, "minimum"), bound[float64](schema, "maximum")
	copied.MinLength, copied.MaxLength = bound[int](schema, "minLength"), bound[int](schema, "maxLength")
	copied.MinItems, copied.MaxItems = bound[int](schema, "minItems"), bound[int](schema, "maxItems")
	// A pattern may be valid in ECMAScript and not in Go.
	if _, err := regexp.Compile(schema.Get("pattern").Text()); err == nil {
		copied.Pattern = schema.Get("pattern").Text()
	}
	if schema.Get("additionalProperties").Text() == "false" && schema.Get("patternProperties") == nil {
		copied.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
}

// enumOf returns each allowed scalar in every type that its text could have.
func enumOf(schema *doctree.Node) []any {
	items := schema.Get("enum").Items()
	if constant := schema.Get("const"); constant != nil {
		items = []*doctree.Node{constant}
	}
	var values []any
	for _, item := range items {
		if item.IsObject() || item.IsArray() {
			return nil
		}
		values = append(values, item.Text(), scalarAs(item, []string{"number"}))
	}
	return values
}

func bound[T int | float64](schema *doctree.Node, keyword string) *T {
	const largest = 1 << 53
	if value, isNumber := number(schema.Get(keyword)); isNumber && value > -largest && value < largest {
		return new(T(value))
	}
	return nil
}
