package server

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/doorknock/doorknock/internal/directory/request"
)

// observe logs and counts each request, and answers 500 for one that panics. It
// names the route and never the path, which is unbounded and may hold a secret.
func observe(config Config, mux *http.ServeMux, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		started, answer, route := time.Now(), &recorder{ResponseWriter: w}, routeOf(mux, r)
		defer func() {
			status, took := cmp.Or(answer.status, http.StatusOK), time.Since(started)
			config.metrics.countRequest(route, status, took)
			config.Logger.Log(r.Context(), levelOf(route, status), "request",
				"route", route, "status", status, "bytes", answer.bytes, "ms", took.Milliseconds(), "client", request.Client(r))
		}()
		defer recoverPanic(answer, config.Logger, route)
		next.ServeHTTP(answer, r)
	})
}

func routeOf(mux *http.ServeMux, r *http.Request) string {
	// For CONNECT the mux may give the request's own path as the pattern.
	if _, pattern := mux.Handler(r); pattern != "" && r.Method != http.MethodConnect {
		return pattern
	}
	return "unmatched"
}

func levelOf(route string, status int) slog.Level {
	switch {
	case status >= http.StatusInternalServerError:
		return slog.LevelError
	case route == "GET /healthz", route == "GET /metrics":
		return slog.LevelDebug
	default:
		return slog.LevelInfo
	}
}

func recoverPanic(answer *recorder, logger *slog.Logger, route string) {
	cause := recover()
	if cause == nil {
		return
	}
	if err, _ := cause.(error); errors.Is(err, http.ErrAbortHandler) {
		panic(cause)
	}
	logger.Error("a handler panicked", "route", route, "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
	if answer.status != 0 {
		// Cutting the connection is the only way left to say that the answer is not whole.
		panic(http.ErrAbortHandler)
	}
	writeProblem(answer, http.StatusInternalServerError, codeInternal, "The service failed on this request. Try again, and tell its operator if it goes on.")
}

// A recorder notes the status and the size of an answer.
type recorder struct {
	http.ResponseWriter
	status, bytes int
}

func (r *recorder) WriteHeader(status int) {
	if r.status == 0 && status >= http.StatusOK {
		r.status = status
	}
	r.ResponseWriter.WriteHeader(status)
}

func (r *recorder) Write(content []byte) (int, error) {
	written, err := r.ResponseWriter.Write(content)
	r.status, r.bytes = cmp.Or(r.status, http.StatusOK), r.bytes+written
	return written, err
}

// Flush lets a stream of events through.
func (r *recorder) Flush() {
	r.status = cmp.Or(r.status, http.StatusOK)
	_ = http.NewResponseController(r.ResponseWriter).Flush()
}

func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
