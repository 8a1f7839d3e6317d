package plan

import "errors"

// An Action binds a role to a transport, or to a series of steps.
type Action struct {
	Step
	// Steps are taken in order. The last one takes the key, and gives the answer.
	Steps []Step `json:"steps,omitempty" oneof:"transport"`

	// Key says where the idempotency key goes, if there is one.
	Key *Key `json:"key,omitempty"`
	// ID is the JSONPath, in the answer, of the id of what was made.
	ID string `json:"id,omitempty" format:"jsonpath"`
	// State is the JSONPath of the state in the answer.
	State string `json:"state,omitempty" format:"jsonpath"`
	// Items is the JSONPath of the records in the answer.
	Items string `json:"items,omitempty" format:"jsonpath"`
	// Next is the JSONPath of the next page's address or cursor, where it has no usual name.
	Next string `json:"next,omitempty" format:"jsonpath"`
	// Cursor is the parameter that takes the next page's cursor.
	Cursor string `json:"cursor,omitempty"`
	// Read names further values in the answer, such as total or currency, by JSONPath.
	Read map[string]string `json:"read,omitempty" format:"jsonpath"`
	// Refused is a JSONPath that matches when a successful answer is really a refusal.
	Refused string `json:"refused,omitempty" format:"jsonpath"`
	// Vary sets JSONPaths in the payload, or placeholders, to make a valid but materially different call.
	Vary map[string]any `json:"vary,omitempty" keys:"setting"`
	// Invalid sets JSONPaths in the payload, or placeholders, to make a call that must be refused.
	Invalid map[string]any `json:"invalid,omitempty" keys:"setting"`
}

// AllSteps returns the action's series, or its one step.
func (a *Action) AllSteps() []Step {
	if len(a.Steps) > 0 {
		return a.Steps
	}
	step := a.Step
	// The action's principal is only a default, which an experiment may replace.
	step.As = ""
	return []Step{step}
}

// A Step is one call over one transport.
type Step struct {
	// HTTP carries it out with one request.
	HTTP *HTTPCall `json:"http,omitempty" oneof:"transport"`
	// MCP carries it out with one tool call.
	MCP *ToolCall `json:"mcp,omitempty" oneof:"transport"`
	// Command carries it out with a program and its arguments, without a shell.
	Command []string `json:"command,omitempty" oneof:"transport"`
	// Browser carries it out in Chromium.
	Browser *BrowserCall `json:"browser,omitempty" oneof:"transport"`
	// As is the principal that makes the call; the default is buyer.
	As string `json:"as,omitempty"`
	// Save names values in the answer, by JSONPath, for later steps and roles to use as {name}.
	Save map[string]string `json:"save,omitempty" format:"jsonpath"`
}

// An HTTPCall is one request. Its URL is relative to the plan's target.
type HTTPCall struct {
	// Method is the request's method; the default is POST with a body, else GET.
	Method string `json:"method,omitempty" enum:"GET,HEAD,POST,PUT,PATCH,DELETE,OPTIONS"`
	// URL is the request's address, which may be relative to the target.
	URL string `json:"url" required:"true" format:"url" example:"/orders"`
	// Headers are sent along with the principal's.
	Headers map[string]string `json:"headers,omitempty" keys:"header-name" format:"header-value" secret:"named"`
	// JSON is the request's body.
	JSON any `json:"json,omitempty"`
	// Form is the request's body, as the fields of an HTML form.
	Form map[string]any `json:"form,omitempty"`
}

// Validate refuses a request with two bodies.
func (c HTTPCall) Validate() error {
	if c.JSON != nil && c.Form != nil {
		return errors.New("the request has both json and form; keep one")
	}
	return nil
}

// A ToolCall is one call of an MCP tool.
type ToolCall struct {
	// URL is the MCP server's address, which may be relative to the target.
	URL string `json:"url" required:"true" format:"url" example:"/mcp"`
	// Tool is the name of the tool.
	Tool string `json:"tool" required:"true" example:"place_order"`
	// Arguments are passed to the tool.
	Arguments map[string]any `json:"arguments,omitempty"`
}

// A Key is the place of an idempotency key: a header, or a JSONPath in the payload.
type Key struct {
	// Header is the name of the header that carries the key.
	Header string `json:"header,omitempty" oneof:"place for the key" format:"header-name"`
	// Field is the JSONPath of the key in the payload.
	Field string `json:"field,omitempty" oneof:"place for the key" format:"jsonpath"`
}
