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

// Inputs are what an API's operation or a tool demands of each value.
type Inputs struct {
	document   schema.Document
	body       schema.Located
	parameters []api.Parameter
	asked      map[string]Input
}

// An Input is the constraints on one value.
type Input struct {
	schema   schema.Located
	required bool
	// allowed is nil unless only these values are.
	allowed map[string]bool
}

// ToolInputs reads a tool's input schema. One that cannot be read has no inputs.
func ToolInputs(inputSchema []byte) *Inputs {
	root, err := doctree.ParseJSON(inputSchema)
	if err != nil {
		root = nil
	}
	document := schema.NewDocument(root)
	return &Inputs{document: document, body: document.Top()}
}

// OperationInputs reads an operation's body and query parameters.
func OperationInputs(description *api.Description, operation api.Operation) *Inputs {
	return &Inputs{document: description.Document, body: operation.Body, parameters: operation.Parameters}
}

// Named returns the input with a name. Few operations have a form, so an input is read only when it is asked for.
func (in *Inputs) Named(name string) (Input, bool) {
	if input, known := in.asked[name]; known {
		return input, true
	}
	value, required, found := in.find(name)
	if !found {
		return Input{}, false
	}
	input := Input{schema: in.document.Resolve(value), required: required}
	if values := in.document.Shape(value).Values; len(values) > 0 {
		input.allowed = map[string]bool{"": true}
		for _, value := range values {
			input.allowed[strings.Trim(value, `"`)] = true
		}
	}
	if in.asked == nil {
		in.asked = map[string]Input{}
	}
	in.asked[name] = input
	return input, true
}

func (in *Inputs) find(name string) (value schema.Located, required, found bool) {
	for _, parameter := range slices.Backward(in.parameters) {
		if parameter.Name == name && (parameter.In == "query" || parameter.In == "formData") {
			return parameter.Schema, parameter.Required, true
		}
	}
	shape := in.document.Shape(in.body)
	value, found = shape.Properties[name]
	return value, shape.Requires(name), found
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
	for option := range f.Element.Descendants() {
		if value := markup.Attr(option, "value"); input.allowed != nil && !input.allowed[value] && !markup.Has(option, "disabled") {
			add("only the listed values", "offers "+markup.Quote(value))
		}
	}
	return faults
}
