package directory

import "time"

// The fixed codes of an Error.
const (
	CodeNotFound     = "not_found"
	CodeInvalid      = "invalid_request"
	CodeURLRefused   = "url_refused"
	CodeRateLimited  = "rate_limited"
	CodeQueueFull    = "queue_full"
	CodeProofFailed  = "proof_failed"
	CodeUnauthorized = "unauthorized"
)

// An Error is a refusal that the caller can act on.
type Error struct {
	Code    string
	Message string
	// RetryAfter is set when waiting will help.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Message }

// Status is the HTTP status that stands for the error.
func (e *Error) Status() int {
	return map[string]int{
		CodeNotFound: 404, CodeInvalid: 400, CodeURLRefused: 422, CodeRateLimited: 429,
		CodeQueueFull: 429, CodeProofFailed: 422, CodeUnauthorized: 401,
	}[e.Code]
}

// ErrNotFound is the one answer for what does not exist and what its owner has hidden.
var ErrNotFound = &Error{Code: CodeNotFound, Message: "Nothing is stored under that name. Check the site to add it."}
