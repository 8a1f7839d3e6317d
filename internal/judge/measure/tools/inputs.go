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
	objects  map[schema.Identity]*object
	untyped  schema.Memo[[]string]
	// reviews counts the calls of checkFields.
	reviews int
}

// An object is what is known of the fields of a shape, which many schemas may have.
type object struct {
	undefined []string
	// linked is a schema with this shape that leads to all of its fields, since the review with the number linkedIn.
	linked   schema.Located
	linkedIn int
	// final is true once linked dates from a review that found every field measured.
	final bool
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
	in := &inputs{document: document, objects: map[schema.Identity]*object{}}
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
func (in *inputs) checkFields(r *Review, input schema.Located) {
	in.reviews++
	undefined, _ := in.fields.Reach(input)
	for _, field := range undefined {
		r.Faults = append(r.Faults, field.required.Fault("required inputs that are defined", "%s requires %.80q and does not define it", r.Name, field.name))
	}
	// Deeper down, a value of any type is often meant, as in a map of attributes.
	in.checkTypes(r, input)
}

// mostRepeated bounds the faults of a shared schema that are listed again. Its first user lists them all.
const mostRepeated = 50

func (in *inputs) checkTypes(r *Review, input schema.Located) {
	shape, listed := in.document.Shape(input), mostRepeated
	untyped := in.untyped.Of(input, func(schema.Located) (names []string) {
		for _, name := range shape.Names {
			if property := shape.Properties[name]; !in.document.Shape(property).Typed() && property.Text() != "false" {
				names = append(names, name)
			}
		}
		listed = len(names)
		return names
	})
	for _, name := range untyped[:min(len(untyped), listed)] {
		r.Faults = append(r.Faults, shape.Properties[name].Fault("a type for each input", "%.80q of %s has none", name, r.Name))
	}
}

func (in *inputs) measureFields(s schema.Located) (undefined []undefinedField, _ schema.Marks, next []schema.Located) {
	shape := in.document.Shape(s)
	if len(shape.Names)+len(shape.Required) == 0 {
		return nil, 0, []schema.Located{shape.Items}
	}
	known, listed := in.objects[s.Identity()], mostRepeated
	isNew := known == nil
	if isNew {
		known = &object{undefined: undefinedNames(shape)}
		in.objects[s.Identity()], listed = known, len(known.undefined)
	}
	for _, name := range known.undefined[:min(len(known.undefined), listed)] {
		undefined = append(undefined, undefinedField{in.document.Resolve(s).Child("required"), name})
	}
	// One link to a schema of the same shape reaches as much as a link to each field.
	const fewFields = 100
	if !isNew && len(shape.Names) > fewFields && (known.final || known.linkedIn == in.reviews) {
		return undefined, 0, []schema.Located{known.linked}
	}
	known.linked, known.linkedIn, known.final = s, in.reviews, !isNew
	for _, name := range shape.Names {
		next = append(next, shape.Properties[name])
	}
	return undefined, 0, append(next, shape.Items)
}

func undefinedNames(shape schema.Shape) (names []string) {
	// On anything but an object, "required" has no effect.
	isObject := len(shape.Types) == 0 || slices.Contains(shape.Types, "object")
	for _, name := range shape.Required {
		if _, defined := shape.Properties[name]; !defined && isObject && !shape.Opaque {
			names = append(names, name)
		}
	}
	return names
}
