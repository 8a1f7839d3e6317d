package directory

import (
	"errors"
	"math"
	"strconv"
	"time"
)

// The fixed codes of an Error.
const (
	CodeNotFound     = "not_found"
	CodeInvalid      = "invalid_request"
	CodeURLRefused   = "url_refused"
	CodeRateLimited  = "rate_limited"
	CodeQueueFull    = "queue_full"
	CodeProofFailed  = "proof_failed"
	CodeUnauthorized = "unauthorized"
	CodeUnavailable  = "unavailable"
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
		CodeQueueFull: 429, CodeProofFailed: 422, CodeUnauthorized: 401, CodeUnavailable: 503,
	}[e.Code]
}

// Advise says in an answer's header when to try again, if waiting will help.
func (e *Error) Advise(header map[string][]string) {
	if e.RetryAfter > 0 {
		header["Retry-After"] = []string{strconv.Itoa(int(math.Ceil(e.RetryAfter.Seconds())))}
	}
}

// ErrNotFound is the one answer for what does not exist and what its owner has hidden.
var ErrNotFound = &Error{Code: CodeNotFound, Message: "Nothing is stored under that name. Check the site to add it."}

// ErrAway marks a failure that came of the database being down or out of reach.
var ErrAway = errors.New("the database is away")

// Unavailable is the answer while the database is away.
var Unavailable = &Error{Code: CodeUnavailable, Message: "The database does not answer. Try again in a moment.", RetryAfter: 5 * time.Second}

// Refusal returns what a caller may be told of an error, or nil if that is nothing.
// Failed is true when the fault is the service's, and belongs in its log.
func Refusal(err error) (refusal *Error, failed bool) {
	if errors.Is(err, ErrAway) {
		return Unavailable, true
	}
	refusal, refused := errors.AsType[*Error](err)
	return refusal, err != nil && !refused
}
