package plan

// Feedback declares what the tests of feedback and untrusted input need.
type Feedback struct {
	// Page is the public page with the feedback form, if the crawl does not reach it (FDBK-01).
	Page string `json:"page,omitempty" format:"url"`
	// Patience is how long the sandbox may take to file feedback or act on it; the default is 2s.
	Patience string `json:"patience,omitempty" format:"duration"`
	// MaxLength is the most characters that a message may have (SEC-02).
	MaxLength int `json:"max_length,omitempty"`
	// Callback says where a caller can give an address to be called at (SEC-02).
	Callback *Callback `json:"callback,omitempty"`
	// Claims sets JSONPaths in the payload, or placeholders, by which a sender claims to be verified (SEC-04).
	Claims map[string]any `json:"claims,omitempty" keys:"setting"`
	// Verified is the JSONPath, within an entry of the record, of the flag that its sender is verified (SEC-04).
	Verified string `json:"verified,omitempty" format:"jsonpath"`
	// Quota is how many messages one sender may send (SEC-04).
	Quota *Allowance `json:"quota,omitempty"`
	// Baseline is the path, relative to the plan, of an earlier JSON report to pair this run with (FDBK-04).
	Baseline string `json:"baseline,omitempty"`
}

// A Callback is the one place where an internal address is offered.
type Callback struct {
	// Role is the action that takes the address.
	Role string `json:"role" required:"true" enum:"feedback,register_callback,cart,setup,update,commit" example:"feedback"`
	// Field is the JSONPath of the address in the payload, or its placeholder.
	Field string `json:"field" required:"true" format:"setting" example:"$.callback_url"`
}
