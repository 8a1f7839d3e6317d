package forms

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// Inputs are what an API's operation or a tool demands of each value, by its name.
type Inputs map[string]Input

// An Input is the constraints on one value.
type Input struct {
	schema   schema.Located
	required bool
	values   []string
}

// ToolInputs reads a tool's input schema. One that cannot be read has no inputs.
func ToolInputs(inputSchema []byte) Inputs {
	root, err := doctree.ParseJSON(inputSchema)
	if err != nil {
		return nil
	}
	document := schema.Document{Root: root}
	return properties(document, document.Top())
}

// OperationInputs reads an operation's body and query parameters.
func OperationInputs(description *api.Description, operation api.Operation) Inputs {
	inputs := properties(description.Document, operation.Body)
	for _, parameter := range operation.Parameters {
		if parameter.In == "query" || parameter.In == "formData" {
			inputs[parameter.Name] = newInput(description.Document, parameter.Schema, parameter.Required)
		}
	}
	return inputs
}

func properties(document schema.Document, object schema.Located) Inputs {
	inputs, shape := Inputs{}, document.Shape(object)
	for _, name := range shape.Names {
		inputs[name] = newInput(document, shape.Properties[name], slices.Contains(shape.Required, name))
	}
	return inputs
}

func newInput(document schema.Document, value schema.Located, required bool) Input {
	return Input{schema: document.Resolve(value), required: required, values: document.Shape(value).Values}
}

// Disagreements finds where a field accepts what the named operation refuses.
func (f Field) Disagreements(doc *markup.Document, input Input, operation string) []markup.Fault {
	var faults []markup.Fault
	add := func(expected, observed string) {
		faults = append(faults, doc.Fault(f.Element, expected+", as in "+operation, f.called()+" "+observed))
	}
	if input.required && !f.Required && !f.isChoice() && markup.Attr(f.Element, "value") == "" {
		add("a required field", "may be left empty")
	}
	if format := input.schema.Get("format").Text(); (format == "email" || format == "date") && !f.statesFormat() {
		add("the format "+format, "takes any text")
	}
	for _, limit := range []struct {
		attribute, keyword string
		outward            float64
	}{{"min", "minimum", -1}, {"max", "maximum", 1}, {"maxlength", "maxLength", 1}} {
		stated, statedErr := strconv.ParseFloat(markup.Attr(f.Element, limit.attribute), 64)
		bound, boundErr := strconv.ParseFloat(input.schema.Get(limit.keyword).Text(), 64)
		if statedErr == nil && boundErr == nil && (stated-bound)*limit.outward > 0 {
			add(fmt.Sprintf("%s=%v", limit.attribute, bound), fmt.Sprintf("has %s=%v", limit.attribute, stated))
		}
	}
	allowed := map[string]bool{"": true}
	for _, value := range input.values {
		allowed[strings.Trim(value, `"`)] = true
	}
	for option := range f.Element.Descendants() {
		if value := markup.Attr(option, "value"); len(input.values) > 0 && !allowed[value] && !markup.Has(option, "disabled") {
			add("only the listed values", "offers "+markup.Quote(value))
		}
	}
	return faults
}
