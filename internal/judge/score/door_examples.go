package score

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
)

// ucpVersion is the first release of UCP that has everything a fix asks for.
const ucpVersion = "2026-04-08"

// readMethod is GET as OpenAPI and HTML forms spell it.
const readMethod = "get"

// A sampleOperation can be written out for any door that takes operations.
// Its text is our own, so it needs no escaping.
type sampleOperation struct {
	Name, Method, Path, Description string
	Inputs                          []string
}

func (o sampleOperation) about(thing string) sampleOperation {
	fill := strings.NewReplacer("<thing>", thing).Replace
	o.Name, o.Path, o.Description = fill(o.Name), fill(o.Path), fill(o.Description)
	o.Inputs = slices.Clone(o.Inputs)
	for i, input := range o.Inputs {
		o.Inputs[i] = fill(input)
	}
	return o
}

// example writes the operation in the door's language, or else as an MCP tool.
func (o sampleOperation) example(door evidence.Door) (text, language string) {
	switch door.Kind {
	case evidence.DoorOpenAPI:
		return o.asPath(strings.HasPrefix(door.Version, "2")), "yaml"
	case evidence.DoorA2A:
		return o.asSkill(), "json"
	case evidence.DoorWebMCP:
		return o.asForm(), "html"
	default:
		return o.asTool(), "json"
	}
}

func (o sampleOperation) asTool() string {
	return fmt.Sprintf(`{
  "name": %q,
  "description": %q,
  "inputSchema": {"type": "object", "properties": {
%s
  }}
}`, o.Name, o.Description, eachLine(`    %q: {"type": "string"}`, o.Inputs, ",\n"))
}

func (o sampleOperation) asSkill() string {
	words := strings.Split(o.Name, "_")
	title := strings.ToUpper(o.Name[:1]) + strings.Join(words, " ")[1:]
	return fmt.Sprintf(`{
  "id": %q,
  "name": %q,
  "description": %q,
  "tags": ["customers"]
}`, o.Name, title, o.Description)
}

func (o sampleOperation) asForm() string {
	action := "/agent/" + strings.ReplaceAll(o.Name, "_", "-")
	method := "post"
	if o.Method == readMethod {
		method = readMethod
	}
	return fmt.Sprintf(`<form action=%q method=%q
  toolname=%q toolautosubmit
  tooldescription=%q>
%s
  <button>Send</button>
</form>`, action, method, o.Name, o.Description, eachLine(`  <label>%[1]s <input name=%[1]q></label>`, o.Inputs, "\n"))
}

// asPath writes an entry for an OpenAPI document's paths. Swagger 2 spells
// types and bodies differently.
func (o sampleOperation) asPath(swagger bool) string {
	typed := "schema: {type: string}"
	if swagger {
		typed = "type: string"
	}
	var parameters, fields []string
	for _, input := range o.Inputs {
		switch {
		case strings.Contains(o.Path, "{"+input+"}"):
			parameters = append(parameters, fmt.Sprintf("{name: %s, in: path, required: true,\n         %s}", input, typed))
		case o.Method == readMethod:
			parameters = append(parameters, fmt.Sprintf("{name: %s, in: query, %s}", input, typed))
		case swagger:
			parameters = append(parameters, fmt.Sprintf("{name: %s, in: formData, %s}", input, typed))
		default:
			fields = append(fields, input)
		}
	}
	lines := []string{o.Path + ":", "  " + o.Method + ":", "    operationId: " + o.Name, "    summary: " + o.Description}
	if len(parameters) > 0 {
		lines = append(lines, "    parameters:", eachLine("      - %s", parameters, "\n"))
	}
	if len(fields) > 0 {
		lines = append(lines, "    requestBody:", "      content:", "        application/json:", "          schema:",
			"            properties:", eachLine("              %s: {type: string}", fields, "\n"))
	}
	return strings.Join(append(lines, `    responses: {"200": {description: Done}}`), "\n")
}

// A ucpEntry is what a UCP profile must declare to give one step.
type ucpEntry struct {
	Capability string
	Handler    bool
}

func (e ucpEntry) example() string {
	sections := []string{fmt.Sprintf(`  "capabilities": {
    %q: [{"version": %q}]
  }`, e.Capability, ucpVersion)}
	if e.Handler {
		sections = append(sections, fmt.Sprintf(`  "payment_handlers": {
    "com.google.pay": [{"id": "gpay", "version": %q}]
  }`, ucpVersion))
	}
	return "{\"ucp\": {\n" + strings.Join(sections, ",\n") + "\n}}"
}

func inboxExample(itemType string) string {
	return fmt.Sprintf(`{"item_types": [%q]}`, itemType)
}

func eachLine(format string, values []string, separator string) string {
	lines := make([]string, len(values))
	for i, value := range values {
		lines[i] = fmt.Sprintf(format, value)
	}
	return strings.Join(lines, separator)
}
