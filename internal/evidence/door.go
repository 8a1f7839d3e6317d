package evidence

import (
	"encoding/json"
	"time"
)

// DoorKind names the protocol that a door speaks.
type DoorKind string

// The kinds of door.
const (
	DoorMCP         DoorKind = "mcp"
	DoorA2A         DoorKind = "a2a"
	DoorOpenAPI     DoorKind = "openapi"
	DoorUCP         DoorKind = "ucp"
	DoorACP         DoorKind = "acp"
	DoorShopify     DoorKind = "shopify"
	DoorWooCommerce DoorKind = "woocommerce"
	DoorInbox       DoorKind = "inbox"
	DoorWebMCP      DoorKind = "webmcp"
	DoorX402        DoorKind = "x402"
)

// DoorStatus says what came of knocking on a door.
type DoorStatus string

// The outcomes of knocking on a door.
const (
	DoorLive         DoorStatus = "live"
	DoorAuthRequired DoorStatus = "auth_required"
	// DoorBroken answered, but not as its protocol requires.
	DoorBroken DoorStatus = "broken"
	// DoorUnreachable gave no answer, a 5xx, a 429 or a challenge.
	DoorUnreachable DoorStatus = "unreachable"
	// DoorRefused is one that we would not go to: a private address, or barred by robots.txt.
	DoorRefused DoorStatus = "refused"
)

// A Door is one machine interface of the business, as it was read.
type Door struct {
	Kind   DoorKind   `json:"kind"`
	URL    string     `json:"url"`
	Status DoorStatus `json:"status"`
	// Detail says why a door is not live.
	Detail string `json:"detail,omitempty"`
	// NamedBy is the document that led here; empty for a conventional address.
	NamedBy string `json:"named_by,omitempty"`

	// Name and Description are the door's own words about itself.
	Name        string `json:"name,omitempty"`
	Description string `json:"description,omitempty"`
	// Version is the version of the protocol, not of the business's software.
	Version   string `json:"version,omitempty"`
	Transport string `json:"transport,omitempty"`
	// Endpoint is where calls go, when that is not URL.
	Endpoint string `json:"endpoint,omitempty"`

	Operations []Operation `json:"operations,omitempty"`
	// Listed is true when the door's own answer named the operations, and
	// false when only a card or a catalogue did.
	Listed bool `json:"listed,omitempty"`
	// Extensions are the protocol extensions that an A2A card declares.
	Extensions []Extension `json:"extensions,omitempty"`
	// Commerce is what a commerce protocol, a store or an inbox declares.
	Commerce *Commerce `json:"commerce,omitempty"`

	ObservedAt time.Time `json:"observed_at"`
	// Signed is true when the read was signed with Web Bot Auth.
	Signed bool `json:"signed,omitempty"`
	// Exchanges starts with the one that holds the door's describing document, if it has one.
	Exchanges []ExchangeID `json:"exchanges,omitempty"`
}

// An Extension is a protocol extension that a door declares.
type Extension struct {
	URI   string   `json:"uri"`
	Roles []string `json:"roles,omitempty"`
}

// An Operation is an MCP or WebMCP tool, an A2A skill or an OpenAPI operation.
type Operation struct {
	// Name is the tool's name, the skill's id or the operationId; the last may be empty.
	Name        string   `json:"name"`
	Title       string   `json:"title,omitempty"`
	Description string   `json:"description,omitempty"`
	Method      string   `json:"method,omitempty"`
	Path        string   `json:"path,omitempty"`
	Tags        []string `json:"tags,omitempty"`
	// Inputs are the top-level input names: arguments, or path, query and body fields.
	Inputs []string `json:"inputs,omitempty"`

	// InputSchema and OutputSchema are a tool's schemas as published.
	InputSchema  json.RawMessage `json:"input_schema,omitempty"`
	OutputSchema json.RawMessage `json:"output_schema,omitempty"`

	// The hints are nil when the door does not state them.
	ReadOnly    *bool `json:"read_only,omitempty"`
	Destructive *bool `json:"destructive,omitempty"`
	Idempotent  *bool `json:"idempotent,omitempty"`

	// Secured is true when the description says that the call needs credentials.
	Secured bool `json:"secured,omitempty"`
	// PersonSubmits is true for a WebMCP form that an agent fills and a person sends.
	PersonSubmits bool `json:"person_submits,omitempty"`
}
