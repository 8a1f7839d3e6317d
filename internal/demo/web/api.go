package web

import (
	"encoding/json"
	"io"
	"net/http"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

const maxRequestBytes = 1 << 20

// WriteJSON answers with a JSON document.
func WriteJSON(w http.ResponseWriter, status int, document any) {
	if w.Header().Get("Content-Type") == "" {
		w.Header().Set("Content-Type", "application/json")
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(document) // A caller who has left needs no answer.
}

// ReadJSON decodes a request's body; an empty one leaves the value as it is.
func ReadJSON(r *http.Request, value any) error {
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, maxRequestBytes))
	if err == nil && len(body) > 0 {
		err = json.Unmarshal(body, value)
	}
	if err != nil {
		return trade.Refuse(trade.Invalid, "Send a JSON body of the documented shape: %v.", err)
	}
	return nil
}

// StatusOf is the HTTP status for a refusal.
func StatusOf(refusal *trade.Refusal) int {
	switch refusal.Code {
	case trade.Invalid:
		return http.StatusBadRequest
	case trade.PaymentFailed:
		return http.StatusUnprocessableEntity
	case trade.NotFound:
		return http.StatusNotFound
	case trade.WrongState, trade.OutOfStock, trade.SlotTaken, trade.KeyReused:
		return http.StatusConflict
	default:
		return http.StatusInternalServerError
	}
}

// Endpoint makes a JSON endpoint that answers with status, or with RFC 9457
// problem details when act refuses.
func Endpoint[Body any](status int, act func(*http.Request, Body) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var body Body
		var result any
		err := ReadJSON(r, &body)
		if err == nil {
			result, err = act(r, body)
		}
		if err == nil {
			WriteJSON(w, status, result)
			return
		}
		refusal := trade.AsRefusal(err)
		failure := StatusOf(refusal)
		w.Header().Set("Content-Type", "application/problem+json")
		WriteJSON(w, failure, Object{"title": http.StatusText(failure), "status": failure, "code": refusal.Code, "detail": refusal.Message})
	}
}

// Lookup makes an Endpoint that takes no body and answers with 200.
func Lookup(act func(*http.Request) (any, error)) http.HandlerFunc {
	return Endpoint(http.StatusOK, func(r *http.Request, _ struct{}) (any, error) { return act(r) })
}

// OpenAPI serves a description, written in YAML, at /openapi.json.
func (s *Site) OpenAPI(description []byte) error {
	var document Object
	if err := yaml.Unmarshal(description, &document); err != nil {
		return err
	}
	document["servers"] = []Object{{"url": s.Origin + "/api"}}
	s.Handle("GET /openapi.json", Lookup(func(*http.Request) (any, error) { return document, nil }))
	return nil
}
