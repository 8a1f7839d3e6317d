// Package tools measures how well tools and API operations describe themselves.
package tools

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/phrases"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/words"
)

//go:embed words.txt
var wordFile string

var wordLists = phrases.Embedded(wordFile)

// A Review is what was measured of one tool or operation.
type Review struct {
	Name string
	// Faults point into the tool's own entry, or into the API's description.
	// Of the faults that an earlier operation's review had, a review may repeat only one.
	Faults []schema.Fault
	// Described is true when the description says more than the name does.
	Described bool
	Fixtures  []Fixtures
	// Errors is true when the contract says how a call fails.
	Errors bool
	// Limits is true when the contract bounds an input, or has none that needs a bound.
	Limits bool
	// Opaque is true when a part of a schema lies in another document.
	Opaque bool
}

// Fixtures counts the examples and defaults of one schema. A shared one counts for the first operation that reaches it.
type Fixtures struct{ Tried, Valid int }

// Mentions reports whether prose speaks of errors, and of limits.
func Mentions(prose string) (errors, limits bool) {
	found := wordLists().In(prose)
	return found["errors"], found["limits"]
}

// ReviewTool measures an MCP or WebMCP tool.
func ReviewTool(tool evidence.Operation) Review {
	r := Review{Name: tool.Name}
	var entry schema.Located
	if !validName(tool.Name) {
		r.Faults = append(r.Faults, entry.Child("name").Fault("a name of 1 to 128 letters, digits, _, - or .", "%.140q", tool.Name))
	}
	r.describe(entry, tool.Description)

	input := parse(tool.InputSchema)
	first := len(r.Faults)
	if shape := input.Shape(input.Top()); input.Root == nil {
		r.Faults = append(r.Faults, entry.Fault("an input schema", "%s has none", tool.Name))
	} else if !shape.Opaque && !slices.Contains(shape.Types, "object") {
		r.Faults = append(r.Faults, entry.Child("type").Fault(`an input schema of type "object"`, "that of %s is not", tool.Name))
	}
	r.references(input)
	schemas := newInputs(input)
	schemas.validate(&r, []schema.Located{input.Top()})
	schemas.checkFields(&r, input.Top())
	r.rebase(first, "/inputSchema")

	output := parse(tool.OutputSchema)
	first = len(r.Faults)
	r.references(output)
	output.Walk([]schema.Located{output.Top()}, func(s schema.Located) {
		r.validate(output, s)
		for name := range s.Get("properties").Members() {
			r.Errors = r.Errors || strings.Contains(strings.ToLower(name), "error")
		}
	})
	r.rebase(first, "/outputSchema")
	return r
}

// A Reviewer measures the operations of one API description, and each schema that they share only once.
type Reviewer struct {
	description *api.Description
	inputs      *inputs
}

// NewReviewer returns a reviewer for a description's operations.
func NewReviewer(description *api.Description) Reviewer {
	return Reviewer{description, newInputs(description.Document)}
}

// Operation measures an operation that stands in for a tool.
func (v Reviewer) Operation(operation api.Operation) Review {
	description := v.description
	r := Review{Name: operation.Name()}
	r.describe(operation.Located, operation.Prose())
	r.Errors = operation.DocumentsErrors()
	if operation.Changes() && !r.Errors && !operation.MayHideErrors {
		r.Faults = append(r.Faults, operation.Child("responses").Fault("documented errors", "%s documents none", operation.Label()))
	}
	for _, parameter := range operation.Parameters {
		if parameter.Node == nil {
			r.Opaque = true
		} else if !description.Shape(parameter.Schema).Typed() {
			r.Faults = append(r.Faults, parameter.Fault("a type for each input", "%.80q of %s has none", parameter.Name, r.Name))
		}
	}
	if operation.Get("requestBody", "content", "application/json") != nil && !description.Shape(operation.Body).Typed() {
		r.Faults = append(r.Faults, operation.Child("requestBody").Fault("a schema for the body", "that of %s has no type", r.Name))
	}
	v.inputs.validate(&r, operation.InputSchemas())
	v.inputs.checkFields(&r, operation.Body)
	return r
}

func parse(raw []byte) schema.Document {
	root, _ := doctree.ParseJSON(raw) // What is not a schema is reported as a missing one.
	return schema.NewDocument(root)
}

func validName(name string) bool {
	const maxLength = 128
	return name != "" && len(name) <= maxLength && !strings.ContainsFunc(name, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("_-.", r)
	})
}

var placeholders = []string{"todo", "tbd", "description", "nodescription", "tool", "atool", "test", "na", "none", "string"}

func (r *Review) describe(entry schema.Located, description string) {
	said := strings.ReplaceAll(words.Key(description), " ", "")
	// An operation's id is often made from its summary, so a repeat of it is no fault there.
	repeatsName := entry.Node == nil && said == strings.ReplaceAll(words.Key(r.Name), " ", "")
	r.Described = said != "" && !repeatsName && !slices.Contains(placeholders, said) && !strings.HasPrefix(said, "loremipsum")
	if !r.Described {
		r.Faults = append(r.Faults, entry.Child("description").Fault("a description of what it does", "%s has %.80q", r.Name, description))
	}
	r.Errors, r.Limits = Mentions(description)
}

func (r *Review) rebase(first int, prefix string) {
	for i := first; i < len(r.Faults); i++ {
		r.Faults[i].Pointer = prefix + r.Faults[i].Pointer
	}
}

func (r *Review) references(document schema.Document) {
	references := document.References()
	r.Faults = append(r.Faults, references.Broken...)
	r.Opaque = r.Opaque || len(references.External) > 0
}

func (r *Review) validate(document schema.Document, s schema.Located) {
	tried, refused := document.Fixtures(s)
	if tried > 0 {
		r.Fixtures = append(r.Fixtures, Fixtures{Tried: tried, Valid: tried - len(refused)})
	}
	r.Faults = append(append(r.Faults, document.Validate(s)...), refused...)
}
