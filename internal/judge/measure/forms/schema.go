package forms

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
)

// A Schema is what an API or a tool demands of the values that a form also sends.
type Schema struct {
	Properties map[string]Property `json:"properties"`
	Required   []string            `json:"required"`
}

// A Property is the constraints on one value.
type Property struct {
	Format    string   `json:"format"`
	Enum      []any    `json:"enum"`
	Minimum   *float64 `json:"minimum"`
	Maximum   *float64 `json:"maximum"`
	MaxLength *float64 `json:"maxLength"`
}

// ParseSchema reads what it can of a JSON Schema; a part of another shape constrains nothing.
func ParseSchema(content []byte) Schema {
	var schema Schema
	_ = json.Unmarshal(content, &schema)
	return schema
}

// Disagreements finds where a field accepts what the schema, which belongs to the named operation, refuses.
func (f Field) Disagreements(doc *markup.Document, schema Schema, operation string) []markup.Fault {
	property, known := schema.Properties[f.Name]
	if !known {
		return nil
	}
	var faults []markup.Fault
	add := func(expected, observed string) {
		faults = append(faults, doc.Fault(f.Element, expected+", as in "+operation, f.called()+" "+observed))
	}
	if slices.Contains(schema.Required, f.Name) && !f.Required && !f.isChoice() && markup.Attr(f.Element, "value") == "" {
		add("a required field", "may be left empty")
	}
	if (property.Format == "email" || property.Format == "date") && !f.statesFormat() {
		add("the format "+property.Format, "takes any text")
	}
	for _, limit := range []struct {
		attribute string
		bound     *float64
		sign      float64
	}{{"min", property.Minimum, -1}, {"max", property.Maximum, 1}, {"maxlength", property.MaxLength, 1}} {
		stated, err := strconv.ParseFloat(markup.Attr(f.Element, limit.attribute), 64)
		if err == nil && limit.bound != nil && (stated-*limit.bound)*limit.sign > 0 {
			add(fmt.Sprintf("%s=%v", limit.attribute, *limit.bound), fmt.Sprintf("has %s=%v", limit.attribute, stated))
		}
	}
	allowed := map[string]bool{"": true}
	for _, value := range property.Enum {
		allowed[fmt.Sprint(value)] = true
	}
	for option := range f.Element.Descendants() {
		if value := markup.Attr(option, "value"); len(property.Enum) > 0 && !allowed[value] && !markup.Has(option, "disabled") {
			add("only the listed values", "offers "+markup.Quote(value))
		}
	}
	return faults
}
