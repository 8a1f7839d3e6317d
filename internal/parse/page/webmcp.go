package page

import (
	"cmp"
	"encoding/json"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/doorknock/doorknock/internal/evidence"
)

// forms gathers the forms that declare a WebMCP tool, and every form's controls.
type forms struct {
	declared []*html.Node
	inside   map[*html.Node][]*html.Node
	// linked are the controls that name their form by its id.
	linked map[string][]*html.Node
}

type inputSchema struct {
	Type       string                `json:"type"`
	Properties map[string]*parameter `json:"properties"`
	Required   []string              `json:"required,omitempty"`
}

type parameter struct {
	Type        string     `json:"type"`
	Description string     `json:"description,omitempty"`
	Format      string     `json:"format,omitempty"`
	Enum        []string   `json:"enum,omitempty"`
	Items       *parameter `json:"items,omitempty"`
}

func (f *forms) addForm(form *html.Node) {
	if strings.TrimSpace(attribute(form, "toolname")) != "" {
		f.declared = append(f.declared, form)
	}
}

func (f *forms) addControl(control, form *html.Node) {
	if f.inside == nil {
		f.inside, f.linked = map[*html.Node][]*html.Node{}, map[string][]*html.Node{}
	}
	if id := attribute(control, "form"); id != "" {
		f.linked[id] = append(f.linked[id], control)
	} else if form != nil {
		f.inside[form] = append(f.inside[form], control)
	}
}

// tools returns one tool for each name; a browser refuses a second.
func (f *forms) tools() []evidence.Operation {
	var tools []evidence.Operation
	named := map[string]bool{}
	for _, form := range f.declared {
		tool := evidence.Operation{
			Name:          strings.TrimSpace(attribute(form, "toolname")),
			Title:         collapse(attribute(form, "tooltitle")),
			Description:   collapse(attribute(form, "tooldescription")),
			PersonSubmits: !hasAttribute(form, "toolautosubmit"),
		}
		if named[tool.Name] {
			continue
		}
		named[tool.Name] = true
		id := attribute(form, "id")
		tool.Inputs, tool.InputSchema = describeInputs(append(f.inside[form], f.linked[id]...))
		delete(f.linked, id)
		tools = append(tools, tool)
	}
	return tools
}

func describeInputs(controls []*html.Node) ([]string, json.RawMessage) {
	var names []string
	groups := map[string][]*html.Node{}
	for _, control := range controls {
		name := attribute(control, "name")
		if name == "" || !isFillable(control) {
			continue
		}
		if groups[name] == nil {
			names = append(names, name)
		}
		groups[name] = append(groups[name], control)
	}
	schema := inputSchema{Type: "object", Properties: map[string]*parameter{}}
	for _, name := range names {
		described, required := parameterOf(groups[name]), false
		for _, control := range groups[name] {
			described.Description = cmp.Or(described.Description, collapse(attribute(control, "toolparamdescription")))
			required = required || hasAttribute(control, "required")
		}
		schema.Properties[name] = described
		if required {
			schema.Required = append(schema.Required, name)
		}
	}
	encoded, _ := json.Marshal(schema) // Strings and maps of them always encode.
	return names, encoded
}

func controlType(control *html.Node) string {
	if control.DataAtom != atom.Input {
		return control.Data
	}
	return strings.ToLower(attribute(control, "type"))
}

func isFillable(control *html.Node) bool {
	switch controlType(control) {
	case "hidden", "submit", "reset", "button", "image", "file":
		return false
	}
	return !hasAttribute(control, "disabled") && !hasAttribute(control, "readonly")
}

// parameterOf describes the controls that share one name.
func parameterOf(group []*html.Node) *parameter {
	first := group[0]
	switch kind := controlType(first); kind {
	case "number", "range":
		return &parameter{Type: "number"}
	case "date", "email":
		return &parameter{Type: "string", Format: kind}
	case "url":
		return &parameter{Type: "string", Format: "uri"}
	case "radio":
		return oneOf(group)
	case "checkbox":
		if len(group) == 1 {
			return &parameter{Type: "boolean"}
		}
		return &parameter{Type: "array", Items: oneOf(group)}
	case "select":
		var options []*html.Node
		for node := range first.Descendants() {
			if node.DataAtom == atom.Option && !hasAttribute(node, "disabled") {
				options = append(options, node)
			}
		}
		if hasAttribute(first, "multiple") {
			return &parameter{Type: "array", Items: oneOf(options)}
		}
		return oneOf(options)
	}
	return &parameter{Type: "string"}
}

func oneOf(choices []*html.Node) *parameter {
	choice := &parameter{Type: "string"}
	listed := map[string]bool{"": true}
	for _, element := range choices {
		value := attribute(element, "value")
		if !hasAttribute(element, "value") {
			value = collapse(ownText(element))
		}
		if !listed[value] {
			listed[value] = true
			choice.Enum = append(choice.Enum, value)
		}
	}
	return choice
}
