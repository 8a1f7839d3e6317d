package plan

// Events declares how webhooks are signed and read.
type Events struct {
	// Secret is the shared signing secret, unless the answer to subscribe gives it.
	Secret string `json:"secret,omitempty" secret:"true"`
	// SignatureHeader is the header that holds an HMAC of the body, where no known scheme is used.
	SignatureHeader string `json:"signature_header,omitempty" format:"header-name"`
	// ID is the JSONPath of the event's id, where it has no usual name.
	ID string `json:"id,omitempty" format:"jsonpath"`
	// IDHeader is the header that holds the event's id, where it has no usual name.
	IDHeader string `json:"id_header,omitempty" format:"header-name"`
	// State is the JSONPath of the order's state in an event, where it has no usual name.
	State string `json:"state,omitempty" format:"jsonpath"`
	// Wait is how long an event may take to arrive; the default is 5s.
	Wait string `json:"wait,omitempty" format:"duration"`
	// RetryWithin is how soon the business promises to repeat a delivery that failed.
	RetryWithin string `json:"retry_within,omitempty" format:"duration"`
}
