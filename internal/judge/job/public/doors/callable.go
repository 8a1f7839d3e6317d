package doors

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/judge/measure/tools"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// A callable is a tool or an API operation.
type callable struct {
	door        *evidence.Door
	name, prose string
	// method and path are empty for a tool.
	method, path string
	// reads is true for a GET, and for a tool that is marked as only reading.
	reads bool
	// answerDescribed is true when a schema says what comes back.
	answerDescribed bool
	// answersList is true when the answer of an operation is an array.
	answersList bool
	// marksRequired is false when its arguments or body never say which are required.
	marksRequired      bool
	parameters, fields *inputList
	document           schema.Document
	// schemas are all the schemas of the inputs.
	schemas []schema.Located
	review  tools.Review
	// inputFaults are those of the review's faults that concern the inputs.
	inputFaults []schema.Fault
}

type callablesKey struct{}

// callables returns what every listed tool server and API offers.
func callables(in *mark.Input) []callable {
	return check.Shared(in.Input, callablesKey{}, func(*check.Input) []callable {
		var found []callable
		for i := range in.Doors {
			switch door := &in.Doors[i]; {
			case !listed(*door):
			case surfaces[door.Kind] == "tools":
				for _, tool := range door.Operations {
					found = append(found, toolCallable(door, tool))
				}
			case door.Kind == evidence.DoorOpenAPI:
				if description := apiDescription(in, *door); description != nil {
					reviewer, bodies := tools.NewReviewer(description), &schema.Memo[*inputList]{}
					for _, op := range description.Operations {
						found = append(found, apiCallable(door, description, reviewer, bodies, op))
					}
				}
			}
		}
		return found
	})
}

type descriptionKey struct{ address string }

// apiDescription returns the document of a live OpenAPI door, or nil.
func apiDescription(in *mark.Input, door evidence.Door) *api.Description {
	if door.Kind != evidence.DoorOpenAPI || !listed(door) || len(door.Exchanges) == 0 {
		return nil
	}
	return check.Shared(in.Input, descriptionKey{door.URL}, func(*check.Input) *api.Description {
		if exchange := in.Exchange(door.Exchanges[0]); exchange != nil {
			return api.Parse(textenc.Body(exchange))
		}
		return nil
	})
}

func toolCallable(door *evidence.Door, tool evidence.Operation) callable {
	root, _ := doctree.ParseJSON(tool.InputSchema) // The review reports a missing schema.
	c := callable{
		door: door, name: tool.Name, prose: tool.Description, document: schema.NewDocument(root),
		reads: tool.ReadOnly != nil && *tool.ReadOnly, answerDescribed: len(tool.OutputSchema) > 0, review: tools.ReviewTool(tool),
	}
	c.schemas = []schema.Located{c.document.Top()}
	c.parameters, c.fields, c.marksRequired = &inputList{}, c.fieldsOf(c.document.Top()), marksRequired(c.document, c.document.Top())
	for _, fault := range c.review.Faults {
		if fault.Pointer == "" || strings.HasPrefix(fault.Pointer, "/inputSchema") {
			c.inputFaults = append(c.inputFaults, fault)
		}
	}
	return c
}

func apiCallable(door *evidence.Door, description *api.Description, reviewer tools.Reviewer, bodies *schema.Memo[*inputList], op api.Operation) callable {
	c := callable{
		door: door, name: op.Name(), prose: op.Prose(), method: op.Method, path: op.Path, reads: !op.Changes(),
		document: description.Document, schemas: op.InputSchemas(), review: reviewer.Operation(op),
		parameters: &inputList{}, marksRequired: marksRequired(description.Document, op.Body),
	}
	for _, p := range op.Parameters {
		if p.Node != nil {
			c.parameters.all = append(c.parameters.all, input{name: p.Name, description: p.FirstText("description"), place: p.In, required: p.Required, schema: p.Schema})
		}
	}
	c.fields = bodies.Of(op.Body, c.fieldsOf)
	for _, response := range op.Successes() {
		shape := description.Shape(response.Schema)
		c.answerDescribed = c.answerDescribed || shape.Typed() || response.Status == "204"
		c.answersList = c.answersList || slices.Contains(shape.Types, "array")
	}
	for _, fault := range c.review.Faults {
		if fault.Pointer != op.Child("description").At && fault.Pointer != op.Child("responses").At {
			c.inputFaults = append(c.inputFaults, fault)
		}
	}
	return c
}

func marksRequired(document schema.Document, object schema.Located) bool {
	shape, resolved := document.Shape(object), document.Resolve(object)
	return len(shape.Names) == 0 || len(shape.Required) > 0 || cmp.Or(resolved.Get("required"), resolved.Get("oneOf"), resolved.Get("anyOf")) != nil
}

func (c *callable) fieldsOf(object schema.Located) *inputList {
	shape, fields := c.document.Shape(object), &inputList{}
	for _, name := range shape.Names {
		fields.all = append(fields.all, c.field(name, shape.Properties[name], shape.Requires(name)))
	}
	return fields
}

func (c *callable) field(name string, property schema.Located, required bool) input {
	description := cmp.Or(property.FirstText("description"), c.document.Resolve(property).FirstText("description"))
	return input{name: name, description: description, required: required, schema: property}
}

// nameWords cuts a name in snake, kebab or camel case into its words.
func nameWords(name string) []string {
	var spaced strings.Builder
	letters := []rune(name)
	for i, r := range letters {
		if i > 0 && unicode.IsUpper(r) && (unicode.IsLower(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1])) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
	}
	return strings.Fields(words.Key(spaced.String()))
}

// nameIn reports whether a name holds a phrase of a word list.
func nameIn(name, list string) bool { return wordLists().In(strings.Join(nameWords(name), " "))[list] }

// startsWith reports whether a name's first word is in a word list.
func startsWith(name, list string) bool {
	parts := nameWords(name)
	return len(parts) > 0 && wordLists().In(parts[0])[list]
}
