package catalog

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// Validate checks each record against the schema that the API description
// declares, and returns what is wrong with those that break it.
func (f *Feed) Validate() (faults map[*Record]string, declared bool, err error) {
	if f.Contract == nil || f.Contract.schema == nil || !doctree.OpensAsJSON(f.Exchange.Body) {
		return nil, false, nil
	}
	schema, err := f.Contract.compile()
	if err != nil {
		return nil, true, err
	}
	var document any
	if err := json.Unmarshal(f.Exchange.Body, &document); err != nil {
		return nil, true, err
	}
	whole := schema.Validate(document)
	if whole == nil {
		return nil, true, nil
	}
	faults = map[*Record]string{}
	for _, record := range f.Records {
		if err := schema.Validate(only(document, strings.Split(record.Pointer, "/")[1:])); err != nil {
			faults[record] = innermost(err)
		}
	}
	if len(faults) == 0 {
		faults[f.Records[0]] = innermost(whole)
	}
	return faults, true, nil
}

// only returns the document with its list cut down to the entry that the steps lead to.
func only(document any, steps []string) any {
	if len(steps) == 0 {
		return document
	}
	switch value := document.(type) {
	case []any:
		if i, err := strconv.Atoi(steps[0]); err == nil && i < len(value) {
			return value[i : i+1]
		}
	case map[string]any:
		cut := make(map[string]any, len(value))
		for key, member := range value {
			if cut[key] = member; jsonvalue.PointerToken(key) == steps[0] {
				cut[key] = only(member, steps[1:])
			}
		}
		return cut
	}
	return document
}

// innermost keeps the last schema location of a validation error, with its cause.
func innermost(err error) string {
	text := err.Error()
	return strings.TrimPrefix(text[max(0, strings.LastIndex(text, "validating ")):], "validating ")
}

func (c *Contract) compile() (*jsonschema.Resolved, error) {
	t := translation{schemas: doctree.NewSchemas(c.root), ids: map[*doctree.Node]string{}, open: map[*doctree.Node]bool{}, definitions: map[string]*jsonschema.Schema{}}
	root := &jsonschema.Schema{AllOf: []*jsonschema.Schema{t.reference(c.schema)}, Defs: t.definitions}
	if t.err != nil {
		return nil, t.err
	}
	return root.Resolve(nil)
}

// A translation turns a schema of any OpenAPI version into JSON Schema 2020-12.
type translation struct {
	schemas     *doctree.Schemas
	ids         map[*doctree.Node]string
	definitions map[string]*jsonschema.Schema
	// open holds the schemas that apply to the value in hand, among which a cycle would never end.
	open map[*doctree.Node]bool
	err  error
}

func (t *translation) reference(node *doctree.Node) *jsonschema.Schema {
	target := t.schemas.Resolve(node)
	switch {
	case target == nil:
		t.err = fmt.Errorf("the reference %q leads nowhere in the document", node.Get("$ref").Text())
	case t.open[target]:
		t.err = errors.New("a schema includes itself")
	case t.ids[target] == "":
		id := "s" + strconv.Itoa(len(t.ids))
		t.ids[target], t.open[target] = id, true
		t.definitions[id] = t.schema(target)
		delete(t.open, target)
	}
	return &jsonschema.Schema{Ref: "#/$defs/" + t.ids[target]}
}

// member translates the schema of a value inside the one in hand.
func (t *translation) member(node *doctree.Node) *jsonschema.Schema {
	outer := t.open
	t.open = map[*doctree.Node]bool{}
	defer func() { t.open = outer }()
	return t.reference(node)
}

func (t *translation) schema(node *doctree.Node) *jsonschema.Schema {
	schema := constraints(node)
	for name, property := range node.Get("properties").Members() {
		if schema.Properties == nil {
			schema.Properties = map[string]*jsonschema.Schema{}
		}
		schema.Properties[name] = t.member(property)
	}
	if items := node.Get("items"); items.IsObject() {
		schema.Items = t.member(items)
	}
	if others := node.Get("additionalProperties"); others.IsObject() {
		schema.AdditionalProperties = t.member(others)
	} else if others.Text() == "false" {
		schema.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
	for _, part := range node.Get("allOf").Items() {
		schema.AllOf = append(schema.AllOf, t.reference(part))
	}
	// With a discriminator, a value may rightly fit more than one branch of a oneOf.
	for _, part := range slices.Concat(node.Get("anyOf").Items(), node.Get("oneOf").Items()) {
		schema.AnyOf = append(schema.AnyOf, t.reference(part))
	}
	if node.FirstText("nullable", "x-nullable") == "true" {
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "null"}, schema}}
	}
	return schema
}

// constraints translates the keywords that hold no schema.
func constraints(node *doctree.Node) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: node.Get("type").Text(), Pattern: node.Get("pattern").Text()}
	if types := node.Get("type"); types.IsArray() {
		schema.Types = types.Texts(types.Len())
	}
	schema.Required = node.Get("required").Texts(node.Get("required").Len())
	values := node.Get("enum").Items()
	if constant := node.Get("const"); constant != nil {
		values = []*doctree.Node{constant}
	}
	for _, value := range values {
		// The tree keeps a scalar's text and not its type, so both readings are allowed.
		var typed any
		if schema.Enum = append(schema.Enum, value.Text()); value == nil || json.Unmarshal([]byte(value.Text()), &typed) == nil {
			schema.Enum = append(schema.Enum, typed)
		}
	}
	if bound, err := strconv.ParseFloat(node.Get("minimum").Text(), 64); err == nil {
		schema.Minimum = &bound
	}
	if bound, err := strconv.ParseFloat(node.Get("maximum").Text(), 64); err == nil {
		schema.Maximum = &bound
	}
	if length, err := strconv.Atoi(node.Get("minLength").Text()); err == nil {
		schema.MinLength = &length
	}
	if length, err := strconv.Atoi(node.Get("maxLength").Text()); err == nil {
		schema.MaxLength = &length
	}
	return schema
}
