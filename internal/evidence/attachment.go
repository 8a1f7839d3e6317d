package evidence

import (
	"crypto/sha256"
	"encoding/hex"
)

// Attachments holds evidence that is not an exchange, such as a screenshot or
// a rendered document, under its path in the bundle.
type Attachments map[string][]byte

// Add stores content under its SHA-256 and an extension such as ".png", and returns its path.
func (a Attachments) Add(content []byte, extension string) string {
	path := AttachmentPath(content, extension)
	a[path] = content
	return path
}

// AttachmentPath returns the path under which content is attached.
func AttachmentPath(content []byte, extension string) string {
	digest := sha256.Sum256(content)
	return "attachments/" + hex.EncodeToString(digest[:]) + extension
}

// PlanPath is the path of the redacted plan within a saved bundle.
const PlanPath = "plan.json"

// A FollowUp is an address that a check asked to have read after the crawl.
type FollowUp struct {
	URL string `json:"url"`
	// Exchange is the last one after redirects; zero when no answer came.
	Exchange ExchangeID `json:"exchange,omitempty"`
	// Code and Message explain an answer that says nothing about the address:
	// a refusal of ours, a time-out, a challenge, a 429 or a 5xx.
	Code    string `json:"code,omitempty"`
	Message string `json:"message,omitempty"`
}
