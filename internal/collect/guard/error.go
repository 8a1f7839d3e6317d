package guard

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"syscall"

	"github.com/doorknock/doorknock/internal/evidence"
)

// The causes for which a request gives no answer. They are also problem codes.
const (
	CodePrivate      = "private_address"
	CodeRobots       = "robots_disallowed"
	CodeChangesState = "changes_state"
	CodeBadURL       = "bad_url"
	CodeTimeout      = "timeout"
	CodeTooLarge     = "too_large"
	CodeRedirects    = evidence.CodeRedirects
	CodeEncoding     = "bad_encoding"
	CodeUnreachable  = "unreachable"
	CodeCanceled     = "canceled"
	CodeRateLimited  = "rate_limited"
	CodeChallenge    = "challenge"
	CodeServerError  = "server_error"
)

// An Error says why a request gave no answer.
type Error struct {
	Code    string
	URL     string
	Message string
	// Sent is true when the request was under way, so that the failure is this address's own.
	Sent bool
}

func (e *Error) Error() string { return e.URL + ": " + e.Message }

// Refused reports whether it was our choice not to send the request.
func (e *Error) Refused() bool {
	return e.Code == CodePrivate || e.Code == CodeRobots || e.Code == CodeChangesState || e.Code == CodeBadURL
}

// Explain puts any error of a request into plain words. It returns nil for nil.
func Explain(err error, address string) *Error {
	if err == nil {
		return nil
	}
	var known *Error
	if errors.As(err, &known) {
		explained := *known
		if explained.URL == "" {
			explained.URL = address
		}
		return &explained
	}
	code, message := cause(err)
	return &Error{Code: code, URL: address, Message: message}
}

func cause(err error) (code, message string) {
	var (
		dns         *net.DNSError
		certificate *tls.CertificateVerificationError
		record      tls.RecordHeaderError
		operation   *net.OpError
		wrapped     *url.Error
	)
	switch {
	case errors.Is(err, context.Canceled):
		return CodeCanceled, "the run was interrupted before an answer came"
	case errors.Is(err, context.DeadlineExceeded):
		return CodeTimeout, "timed out: the run's time ran out before an answer came; allow more with --timeout"
	case errors.As(err, &operation) && operation.Op == "proxyconnect":
		return CodeUnreachable, fmt.Sprintf("the proxy could not be reached (%v); check HTTPS_PROXY and HTTP_PROXY", operation.Err)
	case errors.As(err, &dns) && dns.IsNotFound:
		return CodeUnreachable, fmt.Sprintf("no host is named %s; check the spelling", dns.Name)
	case errors.As(err, &dns):
		return CodeUnreachable, fmt.Sprintf("the name %s could not be looked up; check the spelling and this machine's network", dns.Name)
	case errors.As(err, &certificate):
		return CodeUnreachable, fmt.Sprintf("the TLS certificate is not trusted (%v)", certificate.Err)
	case errors.Is(err, http.ErrSchemeMismatch), errors.As(err, &record):
		return CodeUnreachable, "the server does not speak HTTPS on this port; try http://"
	case errors.Is(err, syscall.ECONNREFUSED):
		return CodeUnreachable, "the connection was refused; check the address and that the server is running"
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET):
		return CodeUnreachable, "the server closed the connection before its answer was complete"
	case errors.As(err, &operation) && operation.Timeout():
		return CodeTimeout, "timed out while connecting"
	case errors.As(err, &wrapped):
		return CodeUnreachable, wrapped.Err.Error()
	default:
		return CodeUnreachable, err.Error()
	}
}
