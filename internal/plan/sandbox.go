package plan

// A Sandbox authorises changing calls.
type Sandbox struct {
	// AuthorizedBy names who allowed the changing calls.
	AuthorizedBy string `json:"authorized_by" required:"true" example:"Operations team"`
	// Origins are the only places that changing calls may go to.
	Origins []string `json:"origins" required:"true" format:"origin" example:"[https://staging.shop.example]"`
	// Expires is the last day of the authorisation, as 2027-06-30.
	Expires string `json:"expires" required:"true" format:"date" example:"2027-06-30"`
	// Commands lets the plan run programs.
	Commands bool `json:"commands,omitempty"`
}

// A Principal is one caller's credentials.
type Principal struct {
	// Headers are sent with each of the caller's requests.
	Headers map[string]string `json:"headers,omitempty" keys:"header-name" format:"header-value" secret:"true"`
}

// An Action binds a role to one transport.
type Action struct {
	// HTTP carries the action out with one request.
	HTTP *HTTPCall `json:"http,omitempty" oneof:"transport"`
	// MCP carries the action out with one tool call.
	MCP *ToolCall `json:"mcp,omitempty" oneof:"transport"`
	// Command carries the action out with a program and its arguments.
	Command []string `json:"command,omitempty" oneof:"transport"`

	// Key says where the idempotency key goes, if there is one.
	Key *Key `json:"key,omitempty"`
	// ID is the JSONPath, in the answer, of the id of what was made.
	ID string `json:"id,omitempty" format:"jsonpath"`
	// State is the JSONPath of the state in the answer.
	State string `json:"state,omitempty" format:"jsonpath"`
	// Items is the JSONPath of the records in the answer.
	Items string `json:"items,omitempty" format:"jsonpath"`
	// Vary sets JSONPaths in the payload, to make a valid but materially different one.
	Vary map[string]any `json:"vary,omitempty" keys:"jsonpath"`
	// Invalid sets JSONPaths in the payload, to make one that must be refused.
	Invalid map[string]any `json:"invalid,omitempty" keys:"jsonpath"`
}

// An HTTPCall is one request. Its URL is relative to the plan's target.
type HTTPCall struct {
	// Method is the request's method.
	Method string `json:"method,omitempty" enum:"GET,HEAD,POST,PUT,PATCH,DELETE,OPTIONS"`
	// URL is the request's address, which may be relative to the target.
	URL string `json:"url" required:"true" format:"url" example:"/orders"`
	// Headers are sent along with the principal's.
	Headers map[string]string `json:"headers,omitempty" keys:"header-name" format:"header-value" secret:"named"`
	// JSON is the request's body.
	JSON any `json:"json,omitempty"`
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
