package web

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"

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
	case trade.PaymentFailed, trade.Unserved:
		return http.StatusUnprocessableEntity
	case trade.NotFound:
		return http.StatusNotFound
	case trade.WrongState, trade.PriceChanged, trade.OutOfStock, trade.SlotTaken, trade.KeyReused:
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
		WriteProblem(w, err)
	}
}

// WriteProblem answers with the RFC 9457 problem details of a refusal.
func WriteProblem(w http.ResponseWriter, err error) {
	refusal := trade.AsRefusal(err)
	status := StatusOf(refusal)
	w.Header().Set("Content-Type", "application/problem+json")
	problem := Object{"title": http.StatusText(status), "status": status, "code": refusal.Code, "detail": refusal.Message}
	if refusal.Field != "" {
		problem["field"] = refusal.Field
	}
	WriteJSON(w, status, problem)
}

// Lookup makes an Endpoint that takes no body and answers with 200.
func Lookup(act func(*http.Request) (any, error)) http.HandlerFunc {
	return Endpoint(http.StatusOK, func(r *http.Request, _ struct{}) (any, error) { return act(r) })
}

// OpenAPI serves a description at /openapi.json, with the site's origin in place of "{origin}".
func (s *Site) OpenAPI(document Object) error {
	document["servers"] = []Object{{"url": "{origin}/api"}}
	encoded, err := json.Marshal(document)
	if err != nil {
		return err
	}
	s.Handle("GET /openapi.json", Lookup(func(r *http.Request) (any, error) {
		return json.RawMessage(bytes.ReplaceAll(encoded, []byte("{origin}"), []byte(Origin(r)))), nil
	}))
	return nil
}
