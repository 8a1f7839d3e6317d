package plan

// A Sandbox authorises changing calls.
type Sandbox struct {
	AuthorizedBy string   `json:"authorized_by"`
	Origins      []string `json:"origins"`
	// Expires is the last day of the authorisation, as 2027-06-30.
	Expires string `json:"expires"`
	// Commands lets the plan run programs.
	Commands bool `json:"commands,omitempty"`
}

// A Principal is one caller's credentials.
type Principal struct {
	Headers map[string]string `json:"headers,omitempty"`
}

// An Action binds a role to one transport.
type Action struct {
	HTTP    *HTTPCall `json:"http,omitempty"`
	MCP     *ToolCall `json:"mcp,omitempty"`
	Command []string  `json:"command,omitempty"`

	// Key says where the idempotency key goes; nil when there is none.
	Key *Key `json:"key,omitempty"`
	// ID, State and Items are JSONPaths into the answer.
	ID    string `json:"id,omitempty"`
	State string `json:"state,omitempty"`
	Items string `json:"items,omitempty"`
	// Vary and Invalid set JSONPaths in the payload, to make a materially different one and a wrong one.
	Vary    map[string]any `json:"vary,omitempty"`
	Invalid map[string]any `json:"invalid,omitempty"`
}

// An HTTPCall is one request. Its URL is relative to the plan's target.
type HTTPCall struct {
	Method  string            `json:"method,omitempty"`
	URL     string            `json:"url"`
	Headers map[string]string `json:"headers,omitempty"`
	JSON    any               `json:"json,omitempty"`
}

// A ToolCall is one call of an MCP tool.
type ToolCall struct {
	URL       string         `json:"url"`
	Tool      string         `json:"tool"`
	Arguments map[string]any `json:"arguments,omitempty"`
}

// A Key is the place of an idempotency key: a header, or a JSONPath in the payload.
type Key struct {
	Header string `json:"header,omitempty"`
	Field  string `json:"field,omitempty"`
}
