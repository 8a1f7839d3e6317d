package api

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/doorknock/doorknock/internal/directory"
)

const problemType = "application/problem+json"

// The codes that only the API gives; the rest are the directory's.
const (
	codeWrongMethod = "method_not_allowed"
	codeInternal    = "internal_error"
)

var tooSlow = &directory.Error{Code: directory.CodeUnavailable, Message: "The service could not answer in time. Try again in a moment.", RetryAfter: 5 * time.Second}

// A problem is an error as RFC 9457 describes.
type problem struct {
	Type   string  `json:"type" doc:"Always about:blank; code tells problems apart."`
	Title  string  `json:"title"`
	Status int     `json:"status" doc:"The HTTP status."`
	Code   string  `json:"code" enum:"invalid_request,not_found,method_not_allowed,url_refused,rate_limited,queue_full,unauthorized,proof_failed,internal_error,unavailable,cross_origin_refused,body_too_large"`
	Detail string  `json:"detail" doc:"The cause and the next step, for a person."`
	Errors []fault `json:"errors,omitempty" doc:"Each input that is wrong."`

	refusal directory.Error
}

// A fault is one wrong input.
type fault struct {
	Location string `json:"location,omitempty" doc:"The input, such as body.url or query.limit."`
	Message  string `json:"message"`
}

func newProblem(status int, code, detail string) *problem {
	return &problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

func (p *problem) Error() string { return p.Detail }

// GetStatus, with GetHeaders and ContentType, tells Huma how to send the problem.
func (p *problem) GetStatus() int { return p.Status }

func (p *problem) GetHeaders() http.Header {
	header := http.Header{}
	p.refusal.Advise(header)
	if p.Status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	return header
}

func (*problem) ContentType(string) string { return problemType }

// write sends the problem where Huma does not.
func (p *problem) write(w http.ResponseWriter) {
	for name, values := range p.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p)
}

// problemFor passes on a refusal. Any other error is logged, and the caller learns nothing of it.
func problemFor(ctx context.Context, operation string, err error) *problem {
	refusal, failed := directory.Refusal(err)
	if failed && !errors.Is(ctx.Err(), context.Canceled) {
		slog.ErrorContext(ctx, "request failed", "operation", operation, "error", err)
	}
	if refusal == nil && (errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil) {
		refusal = tooSlow
	}
	if refusal == nil {
		return newProblem(http.StatusInternalServerError, codeInternal, "The service failed, and has logged why. Try again later.")
	}
	p := newProblem(refusal.Status(), refusal.Code, refusal.Message)
	p.refusal = *refusal
	return p
}

// withCode restates Huma's own errors as problems. It leaves out the values that they would echo.
func withCode(ctx huma.Context, _ string, body any) (any, error) {
	own, ok := body.(*huma.ErrorModel)
	if !ok {
		return body, nil
	}
	if own.Status >= http.StatusInternalServerError {
		return problemFor(ctx.Context(), ctx.Operation().OperationID, own), nil
	}
	p := newProblem(own.Status, directory.CodeInvalid, "")
	var causes []string
	for _, detail := range own.Errors {
		if detail != nil {
			p.Errors = append(p.Errors, fault{Location: detail.Location, Message: detail.Message})
			causes = append(causes, strings.TrimPrefix(detail.Location+": "+detail.Message, ": "))
		}
	}
	if len(causes) == 0 {
		causes = []string{own.Detail}
	}
	next := "Correct it as /openapi.json describes, and send it again."
	if own.Status == http.StatusUnsupportedMediaType {
		next = "Send JSON, with Content-Type: application/json."
	}
	p.Detail = "The request is not valid (" + strings.Join(causes, "; ") + "). " + next
	return p, nil
}

// addFallback answers for the paths and methods under /v1/ that have no operation.
// It names each method, since a pattern without one would conflict with a page's "GET /".
func addFallback(mux *http.ServeMux) {
	const subtree = " /v1/"
	methods := []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions}
	fallback := func(w http.ResponseWriter, r *http.Request) {
		var allowed []string
		for _, method := range methods {
			if _, pattern := mux.Handler(&http.Request{Method: method, Host: r.Host, URL: r.URL}); pattern != method+subtree {
				allowed = append(allowed, method)
			}
		}
		if len(allowed) == 0 {
			newProblem(http.StatusNotFound, directory.CodeNotFound, "The API has no such path. /openapi.json lists them all.").write(w)
			return
		}
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		newProblem(http.StatusMethodNotAllowed, codeWrongMethod, "That path does not take this method. Use "+strings.Join(allowed, " or ")+".").write(w)
	}
	for _, method := range methods {
		mux.HandleFunc(method+subtree, fallback)
	}
}
