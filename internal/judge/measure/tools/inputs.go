package tools

import (
	"slices"

	"github.com/doorknock/doorknock/internal/judge/measure/schema"
)

// inputs measures the input schemas of one document. In a large API most
// operations reach most schemas, so what is found of each is kept.
type inputs struct {
	document schema.Document
	parts    graph[partFacts]
	fields   graph[fieldFacts]
}

// partFacts is what one schema shows, apart from those that it holds.
type partFacts struct {
	review Review
	// open is true for a value that needs a bound.
	open bool
}

// fieldFacts names the inputs that an object requires and does not define.
type fieldFacts struct {
	required  schema.Located
	undefined []string
}

func newInputs(document schema.Document) *inputs {
	in := &inputs{document: document}
	in.parts.measure, in.fields.measure = in.measurePart, in.measureFields
	return in
}

// validate validates every schema of the inputs, and looks for their bounds.
func (in *inputs) validate(r *Review, schemas []schema.Located) {
	open := false
	in.parts.walk(schemas, func(part *partFacts) {
		r.Faults = append(r.Faults, part.review.Faults...)
		r.Fixtures = append(r.Fixtures, part.review.Fixtures...)
		r.Opaque, r.Limits, open = r.Opaque || part.review.Opaque, r.Limits || part.review.Limits, open || part.open
	})
	r.Limits = r.Limits || !open
}

func (in *inputs) measurePart(s schema.Located) (partFacts, []schema.Located) {
	var r Review
	r.validate(in.document, s)
	r.Opaque = s.Get("$ref").Text() != "" && in.document.Target(s).Node == nil
	_, stated := Mentions(s.FirstText("description"))
	r.Limits = stated || s.FirstText("maximum", "exclusiveMaximum", "maxLength", "maxItems") != ""
	closed := s.FirstText("format", "pattern", "const") != "" || s.Get("enum") != nil
	open := !closed && slices.ContainsFunc(in.document.Shape(s).Types, func(name string) bool {
		return name != "object" && name != "boolean" && name != "null"
	})
	return partFacts{r, open}, in.document.Parts(s)
}

// checkFields holds an object's properties to having types and to covering what it requires, at every depth.
func (in *inputs) checkFields(r *Review, object schema.Located) {
	top := true
	in.fields.walk([]schema.Located{object}, func(fields *fieldFacts) {
		for _, name := range fields.undefined {
			r.Faults = append(r.Faults, fields.required.Fault("required inputs that are defined", "%s requires %.80q and does not define it", r.Name, name))
		}
		// Deeper down, a value of any type is often meant, as in a map of attributes.
		if top {
			in.checkTypes(r, object)
		}
		top = false
	})
}

func (in *inputs) checkTypes(r *Review, object schema.Located) {
	shape := in.document.Shape(object)
	for _, name := range shape.Names {
		if property := shape.Properties[name]; !in.document.Shape(property).Typed() && property.Text() != "false" {
			r.Faults = append(r.Faults, property.Fault("a type for each input", "%.80q of %s has none", name, r.Name))
		}
	}
}

func (in *inputs) measureFields(s schema.Located) (facts fieldFacts, next []schema.Located) {
	shape := in.document.Shape(s)
	// On anything but an object, "required" has no effect.
	isObject := len(shape.Types) == 0 || slices.Contains(shape.Types, "object")
	for _, name := range shape.Required {
		if _, defined := shape.Properties[name]; !defined && isObject && !shape.Opaque {
			facts.required, facts.undefined = in.document.Resolve(s).Child("required"), append(facts.undefined, name)
		}
	}
	for _, name := range shape.Names {
		next = append(next, shape.Properties[name])
	}
	return facts, append(next, shape.Items)
}
