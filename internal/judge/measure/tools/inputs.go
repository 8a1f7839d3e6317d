package tools

import (
	"slices"

	"github.com/doorknock/doorknock/internal/judge/measure/schema"
)

// inputs measures the input schemas of one document.
type inputs struct {
	document schema.Document
	parts    *schema.Graph[schema.Fault]
	fields   *schema.Graph[undefinedField]
	// fixtures are those met since the last review.
	fixtures []Fixtures
}

const (
	opaque schema.Marks = 1 << iota
	bounded
	// open marks a value that needs a bound.
	open
)

// An undefinedField is an input that an object requires and does not define.
type undefinedField struct {
	required schema.Located
	name     string
}

func newInputs(document schema.Document) *inputs {
	in := &inputs{document: document}
	in.parts, in.fields = schema.NewGraph(in.measurePart), schema.NewGraph(in.measureFields)
	return in
}

// validate validates every schema of the inputs, and looks for their bounds.
func (in *inputs) validate(r *Review, schemas []schema.Located) {
	faults, marks := in.parts.Reach(schemas...)
	r.Faults, r.Fixtures, in.fixtures = append(r.Faults, faults...), append(r.Fixtures, in.fixtures...), nil
	r.Opaque = r.Opaque || marks&opaque != 0
	r.Limits = r.Limits || marks&bounded != 0 || marks&open == 0
}

func (in *inputs) measurePart(s schema.Located) (_ []schema.Fault, marks schema.Marks, _ []schema.Located) {
	var r Review
	r.validate(in.document, s)
	in.fixtures = append(in.fixtures, r.Fixtures...)
	if in.document.Resolve(s).Node == nil {
		marks |= opaque
	}
	if _, stated := Mentions(s.FirstText("description")); stated || s.FirstText("maximum", "exclusiveMaximum", "maxLength", "maxItems") != "" {
		marks |= bounded
	}
	closed := s.FirstText("format", "pattern", "const") != "" || s.Get("enum") != nil
	if !closed && slices.ContainsFunc(in.document.Shape(s).Types, func(name string) bool { return name != "object" && name != "boolean" && name != "null" }) {
		marks |= open
	}
	return r.Faults, marks, in.document.Parts(s)
}

// checkFields holds an object's properties to having types and to covering what it requires, at every depth.
func (in *inputs) checkFields(r *Review, object schema.Located) {
	undefined, _ := in.fields.Reach(object)
	for _, field := range undefined {
		r.Faults = append(r.Faults, field.required.Fault("required inputs that are defined", "%s requires %.80q and does not define it", r.Name, field.name))
	}
	// Deeper down, a value of any type is often meant, as in a map of attributes.
	in.checkTypes(r, object)
}

func (in *inputs) checkTypes(r *Review, object schema.Located) {
	shape := in.document.Shape(object)
	for _, name := range shape.Names {
		if property := shape.Properties[name]; !in.document.Shape(property).Typed() && property.Text() != "false" {
			r.Faults = append(r.Faults, property.Fault("a type for each input", "%.80q of %s has none", name, r.Name))
		}
	}
}

func (in *inputs) measureFields(s schema.Located) (undefined []undefinedField, _ schema.Marks, next []schema.Located) {
	shape := in.document.Shape(s)
	// On anything but an object, "required" has no effect.
	isObject := len(shape.Types) == 0 || slices.Contains(shape.Types, "object")
	for _, name := range shape.Required {
		if _, defined := shape.Properties[name]; !defined && isObject && !shape.Opaque {
			undefined = append(undefined, undefinedField{in.document.Resolve(s).Child("required"), name})
		}
	}
	for _, name := range shape.Names {
		next = append(next, shape.Properties[name])
	}
	return undefined, 0, append(next, shape.Items)
}
