package events_test

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

const (
	secret = "kiln-signing-secret-77"
	roles  = `actions:
  commit: {http: {url: /bookings, json: {class: wheel}}, id: $.ref}
  effects: {http: {url: /ledger}}
`
	subscribing = roles + `  subscribe: {http: {url: /hooks, json: {callback: "{webhook_url}"}}}
`
	promising = "events: {retry_within: 300ms}\n"
)

// A studio takes bookings, and announces each before it answers.
type studio struct {
	// id gives a delivery's event id.
	id func(ref string, attempt int) string
	// attempts is the most tries of a delivery, and copies how many are sent regardless.
	attempts, copies int
	listedState      string
	keepsSecret      bool

	mutex    sync.Mutex
	callback string
	ledger   []any
}

func (s *studio) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var answer any
	switch r.URL.Path {
	case "/hooks":
		var wanted struct{ Callback string }
		_ = json.NewDecoder(r.Body).Decode(&wanted)
		s.callback, answer = wanted.Callback, map[string]any{"secret": secret}
		if s.keepsSecret {
			answer = map[string]any{}
		}
	case "/bookings":
		ref := fmt.Sprint("b", len(s.ledger))
		s.ledger, answer = append(s.ledger, map[string]any{"id": ref}), map[string]any{"ref": ref}
		for range s.copies {
			for attempt := 0; s.callback != "" && attempt < s.attempts && !s.announce(ref, attempt); {
				attempt++
			}
		}
	case "/ledger":
		answer = append([]any{}, s.ledger...)
	case "/history":
		ref := r.FormValue("of")
		answer = []any{map[string]any{"id": s.id(ref, 0), "topic": "booked", "booking_id": ref, "state": s.listedState}}
	case "/":
		fmt.Fprint(w, "<!doctype html><title>Studio</title><h1>Pottery classes</h1>")
		return
	default:
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer)
}

func (s *studio) announce(ref string, attempt int) bool {
	body, _ := json.Marshal(map[string]any{"id": s.id(ref, attempt), "topic": "booked", "booking_id": ref, "state": "held", "attempt": attempt})
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(body)
	request, _ := http.NewRequest(http.MethodPost, s.callback, bytes.NewReader(body))
	request.Header.Set("X-Studio-Signature", fmt.Sprintf("sha256=%x", mac.Sum(nil)))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	response.Body.Close()
	return response.StatusCode == http.StatusOK
}

func TestEvents(t *testing.T) {
	stable := func(ref string, _ int) string { return "e-" + ref }
	listing := subscribing + "  events: {http: {url: \"/history?of={id}\"}}\n"
	for name, c := range map[string]struct {
		studio     *studio
		plan, want string
	}{
		"sound":                {&studio{id: stable, attempts: 2, copies: 1}, subscribing, "pass pass pass"},
		"no secret":            {&studio{id: stable, attempts: 2, copies: 1, keepsSecret: true}, subscribing, "unknown pass pass"},
		"a new id each time":   {&studio{id: func(ref string, n int) string { return fmt.Sprint(ref, "-", n) }, attempts: 2, copies: 1}, subscribing, "pass fail pass"},
		"one id for all":       {&studio{id: func(string, int) string { return "e-1" }, attempts: 2, copies: 1}, subscribing, "pass fail pass"},
		"only the order's id":  {&studio{id: func(ref string, _ int) string { return ref }, attempts: 2, copies: 1}, subscribing, "pass fail pass"},
		"a broken promise":     {&studio{id: stable, attempts: 1, copies: 1}, subscribing + promising, "pass unknown fail"},
		"a copy is no retry":   {&studio{id: stable, attempts: 1, copies: 2}, subscribing + promising, "pass unknown fail"},
		"no promise":           {&studio{id: stable, attempts: 1, copies: 1}, subscribing, "pass unknown unknown"},
		"recovered by list":    {&studio{id: stable, attempts: 1, copies: 1, listedState: "held"}, listing, "pass unknown pass"},
		"listed wrongly":       {&studio{id: stable, attempts: 1, copies: 1, listedState: "void"}, listing, "pass unknown fail"},
		"nothing arrives":      {&studio{}, subscribing + "events: {wait: 50ms}\n", "unknown unknown unknown"},
		"nothing to subscribe": {&studio{}, roles, "unknown unknown unknown"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, collected := deeptest.AssessSandbox(t, c.studio, c.plan, "EVT-01", "EVT-02", "EVT-03")
			deeptest.RequireResults(t, got, c.want)
			stored, _ := json.Marshal(collected)
			for _, exchange := range collected.Exchanges {
				stored = append(stored, exchange.Body...)
			}
			if bytes.Contains(stored, []byte(secret)) {
				t.Error("the secret is in the evidence")
			}
		})
	}
}

func TestTheShopsUCPEventsPassWithNoSubscription(t *testing.T) {
	t.Parallel()
	ids := []string{"EVT-01", "EVT-02", "EVT-03"}
	assessment, _ := demotest.Run{Only: ids, Plan: `protocol: ucp
sandbox: {authorized_by: Tests, origins: ["{origin}"], expires: 2099-01-01, settle: 0s}
principals: {buyer: {headers: {Authorization: Bearer fern_test_buyer_token}}}
payment: {token: success_token}
customer: {email: a@example.com, address: {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB}}
`}.Assess(t)
	for _, id := range ids {
		deeptest.RequireResults(t, []report.Check{deeptest.Result(assessment, id)}, "pass")
	}
}

func TestMain(m *testing.M) { testmain.Run(m) }
