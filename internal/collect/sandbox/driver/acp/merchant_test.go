package acp_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

type object = map[string]any

// A shop is a small merchant of any version, without discovery. It sells tea in yen.
type shop struct {
	version string
	// wantsQuantity refuses an item without one, and ignoresQuantity overlooks the field.
	wantsQuantity, ignoresQuantity bool
	// slow completes in the background. forgetful keeps no keys, and completes a session again.
	slow, forgetful bool
	// sly takes the order while it reports a declined payment.
	sly bool

	URL      string
	mutex    sync.Mutex
	sessions map[string]object
	replays  map[string][2]string
	orders   int
	log      []received
}

type received struct {
	method, action, body string
	header               http.Header
}

const teaPage = `<!doctype html><title>Tea</title><h1>Sencha</h1><p>Green tea from Uji.</p><script type="application/ld+json">
{"@context":"https://schema.org","@type":"Product","name":"Sencha","sku":"sencha","offers":{"@type":"Offer","price":"900","priceCurrency":"JPY"}}</script>`

func (s *shop) open(t *testing.T) *shop {
	s.sessions, s.replays = map[string]object{}, map[string][2]string{}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, teaPage) })
	for _, pattern := range []string{"/checkout_sessions", "/checkout_sessions/{id}", "/checkout_sessions/{id}/{action}"} {
		mux.HandleFunc(pattern, s.serve)
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func refusal(status int, code string) (int, any) {
	return status, object{"type": "invalid_request", "code": code, "message": "Refused as " + code + "."}
}

func (s *shop) serve(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	body, _ := io.ReadAll(r.Body)
	action := r.PathValue("action")
	if action == "" && r.Method == http.MethodPost {
		action = map[bool]string{true: "create", false: "update"}[r.PathValue("id") == ""]
	}
	s.log = append(s.log, received{r.Method, action, string(body), r.Header})

	status, answer := http.StatusOK, any(nil)
	key := r.URL.Path + r.Header.Get("Idempotency-Key")
	switch first, repeated := s.replays[key]; {
	case r.Header.Get("Authorization") != "Bearer tea-buyer-token":
		status, answer = refusal(http.StatusUnauthorized, "unauthorized")
	case r.Header.Get("API-Version") != s.version:
		status, answer = refusal(http.StatusBadRequest, "unsupported_version")
	case repeated && first[0] != string(body):
		status, answer = refusal(http.StatusConflict, "idempotency_conflict")
	case repeated:
		answer = json.RawMessage(first[1])
	default:
		request, _ := jsonvalue.Decode(body)
		if status, answer = s.act(r.PathValue("id"), action, request); status == http.StatusOK && action != "" && !s.forgetful {
			encoded, _ := json.Marshal(answer)
			s.replays[key] = [2]string{string(body), string(encoded)}
		}
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer)
}

func (s *shop) act(id, action string, request any) (int, any) {
	session := s.sessions[id]
	switch {
	case action == "create":
		session = object{"id": fmt.Sprint("cs_", len(s.sessions)), "status": "not_ready_for_payment", "currency": "jpy",
			"payment_provider": object{"provider": "stripe"}, "capabilities": object{"payment": object{"handlers": []any{object{"id": "tea_pay"}}}}}
		s.sessions[session["id"].(string)] = session
		return s.change(session, request)
	case session == nil:
		return refusal(http.StatusNotFound, "not_found")
	case action == "":
		if session["status"] == "in_progress" {
			s.place(session)
		}
		return http.StatusOK, session
	case session["status"] == "canceled" || (session["status"] == "completed" && !s.forgetful):
		return refusal(http.StatusMethodNotAllowed, "session_closed")
	case action == "cancel":
		session["status"] = "canceled"
		return http.StatusOK, session
	case action == "complete":
		return s.complete(session, request)
	default:
		return s.change(session, request)
	}
}

func (s *shop) change(session object, request any) (int, any) {
	if items, given := jsonvalue.Member(request, "items", "line_items").([]any); given {
		count := 0.0
		for _, item := range items {
			quantity, stated := jsonvalue.Number(jsonvalue.Member(item, "quantity"))
			if s.ignoresQuantity || (!stated && !s.wantsQuantity) {
				quantity = 1
			}
			if count += quantity; quantity < 1 || quantity > 99 || jsonvalue.Member(item, "id") != "sencha" {
				return http.StatusBadRequest, object{"type": "invalid_request", "code": "invalid", "message": "Give from 1 to 99 of sencha.", "param": "$.items[0].quantity"}
			}
		}
		session["line_items"] = []any{object{"id": "line_1", "item": object{"id": "sencha", "quantity": count}, "base_amount": 900 * count, "subtotal": 900 * count, "total": 900 * count}}
		session["totals"] = []any{object{"type": "subtotal", "amount": 900 * count}, object{"type": "fulfillment", "amount": 500}, object{"type": "total", "amount": 900*count + 500}}
	}
	if jsonvalue.Find(request, "country") == "JP" {
		session["fulfillment_options"] = []any{object{"type": "shipping", "id": "full-van"}, object{"type": "shipping", "id": "post"}}
	}
	if jsonvalue.Find(request, "fulfillment_option_id", "option_id") == "post" {
		session["status"], session["fulfillment_option_id"] = "ready_for_payment", "post"
	}
	return http.StatusOK, session
}

func (s *shop) complete(session object, request any) (int, any) {
	token := jsonvalue.Find(request, "token")
	switch {
	case token == nil || session["status"] == "not_ready_for_payment":
		return refusal(http.StatusBadRequest, "invalid")
	case token != "spt_tea_test":
		declined := jsonvalue.Clone(session).(object)
		declined["messages"] = []any{object{"type": "error", "code": "payment_declined", "content": "Try another card."}}
		if s.sly {
			s.place(session)
		}
		return http.StatusOK, declined
	case s.slow:
		session["status"] = "in_progress"
	default:
		s.place(session)
	}
	return http.StatusOK, session
}

func (s *shop) place(session object) {
	s.orders++
	session["status"], session["order"] = "completed", object{"id": fmt.Sprint("ord_", s.orders), "checkout_session_id": session["id"]}
}

// calls returns what the shop received for one action; "" is a read.
func (s *shop) calls(action string) (found []received) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, call := range s.log {
		if call.action == action {
			found = append(found, call)
		}
	}
	return found
}

func (s *shop) plan(more string) string {
	return strings.ReplaceAll(`version: 1
target: {origin}
protocol: acp
sandbox: {authorized_by: Tests, origins: ["{origin}"], expires: 2999-01-01, settle: 0s}
principals: {buyer: {headers: {Authorization: Bearer tea-buyer-token}}}
payment: {token: spt_tea_test}
`+more, "{origin}", s.URL)
}
