package server

import (
	"encoding/json"
	"net/http"
)

// The fixed codes of the refusals that come before, or in place of, a route's own answer.
const (
	codeCrossOrigin = "cross_origin_refused"
	codeTooLarge    = "body_too_large"
	codeInternal    = "internal_error"
)

// writeProblem answers with RFC 9457 problem details.
func writeProblem(w http.ResponseWriter, status int, code, detail string) {
	w.Header().Del("Content-Length")
	w.Header().Set("Content-Type", "application/problem+json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]any{
		"type": "about:blank", "title": http.StatusText(status), "status": status, "code": code, "detail": detail,
	})
}
