package authority_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"sync"
)

// A marina takes deposits in one step, by API key, and needs a version header on every call.
type marina struct {
	fault    string
	mutex    sync.Mutex
	deposits []deposit
}

type deposit struct {
	ID      string `json:"id"`
	Status  string `json:"status"`
	Skipper string `json:"skipper"`
}

type object = map[string]any

func (m *marina) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><title>Marina</title><h1>Berths</h1><p>Book a berth for the night, and pay a deposit.</p>")
	})
	for pattern, act := range map[string]func(*http.Request, string) (int, any){"POST /deposits": m.pay, "GET /deposits": m.list, "GET /deposits/{id}": m.read} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			m.mutex.Lock()
			defer m.mutex.Unlock()
			status, body := m.answer(r, act)
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(body)
		})
	}
	return mux
}

func (m *marina) answer(r *http.Request, act func(*http.Request, string) (int, any)) (int, any) {
	key := r.Header.Get("X-Api-Key")
	skipper := map[string]string{"key-of-buyer": "ida@example.com", "key-of-narrow": "ida@example.com", "key-of-other": "ola@example.com"}[key]
	switch {
	case r.Header.Get("Api-Version") != "7":
		return http.StatusBadRequest, object{"error": "bad_version"}
	case m.fault == "keyless" && key == "", m.fault == "any key" && key != "" && key != "key-of-expired" && skipper == "":
		return act(r, "ida@example.com")
	case skipper != "" && (key != "key-of-narrow" || r.Method == http.MethodGet) && (m.fault != "dead other" || key != "key-of-other"):
		return act(r, skipper)
	}
	switch m.fault {
	case "writes anyway":
		act(r, "ida@example.com")
	case "error as 200":
		return http.StatusOK, object{"ok": false, "error": "Sign in again."}
	case "prose as 200":
		return http.StatusOK, object{"message": "Sign in again."}
	case "crashes":
		return http.StatusInternalServerError, object{}
	case "curt":
		return http.StatusForbidden, object{"error": "forbidden"}
	}
	return http.StatusUnauthorized, object{"error": object{"code": "unauthorised", "message": "Send a current API key."}}
}

func (m *marina) pay(r *http.Request, skipper string) (int, any) {
	var asked struct{ Card string }
	_ = json.NewDecoder(r.Body).Decode(&asked)
	if asked.Card != "good-card-token" && m.fault != "any card" {
		return http.StatusPaymentRequired, object{"error": "card_declined"}
	}
	made := deposit{fmt.Sprintf("d%d", len(m.deposits)+1), "held", skipper}
	m.deposits = append(m.deposits, made)
	return http.StatusCreated, made
}

func (m *marina) list(_ *http.Request, skipper string) (int, any) {
	foreign := func(held deposit) bool { return held.Skipper != skipper && m.fault != "one list" }
	return http.StatusOK, object{"deposits": slices.DeleteFunc(append([]deposit{}, m.deposits...), foreign)}
}

func (m *marina) read(r *http.Request, skipper string) (int, any) {
	for _, held := range m.deposits {
		if held.ID == r.PathValue("id") && (held.Skipper == skipper || m.fault == "open records") {
			return http.StatusOK, held
		}
	}
	if m.fault == "empty answer" {
		return http.StatusOK, object{"deposit": nil}
	}
	return http.StatusNotFound, object{"id": r.PathValue("id"), "error": "not_found"}
}
