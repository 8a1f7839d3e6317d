package evidence

import (
	"crypto/sha256"
	"encoding/hex"
	"mime"
	"net/textproto"
	"strconv"
	"strings"
	"time"
)

// ExchangeID identifies an exchange within its bundle. Zero means none.
type ExchangeID int

// Path returns the path of the exchange within a saved bundle.
func (id ExchangeID) Path() string { return "exchanges/" + strconv.Itoa(int(id)) + ".json" }

// Header holds HTTP fields under their canonical names. It converts to and
// from http.Header, which pure packages do not import.
type Header map[string][]string

// Get returns the first value of a field, or "".
func (h Header) Get(name string) string { return textproto.MIMEHeader(h).Get(name) }

// Values returns every value of a field.
func (h Header) Values(name string) []string { return textproto.MIMEHeader(h).Values(name) }

// An Exchange is one request and its answer, with secrets already redacted.
// Each hop of a redirect is an exchange of its own.
type Exchange struct {
	ID            ExchangeID `json:"id"`
	At            time.Time  `json:"at"`
	Milliseconds  int64      `json:"ms"`
	Method        string     `json:"method"`
	URL           string     `json:"url"`
	RequestHeader Header     `json:"request_header,omitempty"`
	RequestBody   []byte     `json:"-"`
	// Signed is true when the request carried a Web Bot Auth signature.
	Signed bool `json:"signed,omitempty"`

	// Status is zero when no answer came.
	Status int    `json:"status,omitempty"`
	Header Header `json:"header,omitempty"`
	// Body is decompressed, and still in the charset it was sent in.
	Body []byte `json:"-"`
	// Truncated is true when Body is only the start of the answer.
	Truncated bool   `json:"truncated,omitempty"`
	Error     string `json:"error,omitempty"`
}

// OK reports whether the answer had a 2xx status.
func (e *Exchange) OK() bool { return e.Status >= 200 && e.Status < 300 }

// Gone reports whether the server said that nothing is there. It is false for nil.
func (e *Exchange) Gone() bool { return e != nil && (e.Status == 404 || e.Status == 410) }

// MediaType returns the answer's content type in lower case, without parameters.
func (e *Exchange) MediaType() string {
	contentType := e.Header.Get("Content-Type")
	if mediaType, _, err := mime.ParseMediaType(contentType); err == nil {
		return mediaType
	}
	mediaType, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}

// BodyPath returns the path of a body within a saved bundle, or "" for an empty one.
func BodyPath(body []byte) string {
	if len(body) == 0 {
		return ""
	}
	digest := sha256.Sum256(body)
	return "bodies/" + hex.EncodeToString(digest[:])
}
