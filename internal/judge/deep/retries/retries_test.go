package retries_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

// A till takes deposits, with one fault or none.
type till struct {
	fault    string
	mutex    sync.Mutex
	payloads map[string]string
	ids      map[string]string
	born     map[string]time.Time
	record   []map[string]string
}

func openTill(fault string) *till {
	return &till{fault: fault, payloads: map[string]string{}, ids: map[string]string{}, born: map[string]time.Time{}}
}

func (t *till) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch {
	case r.Method == http.MethodPost && r.URL.Path == "/deposits":
		t.deposit(w, r)
	case r.URL.Path == "/deposits":
		_ = json.NewEncoder(w).Encode(map[string]any{"deposits": t.record})
	case strings.HasPrefix(r.URL.Path, "/deposits/"):
		fmt.Fprint(w, `{"status":"paid"}`)
	default:
		http.NotFound(w, r)
	}
}

func (t *till) deposit(w http.ResponseWriter, r *http.Request) {
	key := r.Header.Get("Idempotency-Key")
	payload, _ := io.ReadAll(r.Body)
	first, seen := t.payloads[key]
	if !seen {
		t.born[key] = time.Now()
	}
	seen = seen && (t.fault != "forgets keys" || time.Since(t.born[key]) < 900*time.Millisecond)
	if !seen && t.fault == "race" {
		t.mutex.Unlock()
		time.Sleep(50 * time.Millisecond)
		t.mutex.Lock()
	}
	switch {
	case seen && first != string(payload) && t.fault == "refuses as 200":
		fmt.Fprint(w, `{"error":{"code":"key_reused"}}`)
		return
	case seen && (first != string(payload) || t.fault == "refuses replays"):
		if t.fault == "refuses and writes" {
			t.record = append(t.record, map[string]string{"id": "hidden"})
		}
		w.WriteHeader(http.StatusConflict)
		return
	case !seen || t.fault == "ignores keys":
		t.payloads[key], t.ids[key] = string(payload), fmt.Sprint("d", len(t.record))
		fallthrough
	case t.fault == "charges again":
		t.record = append(t.record, map[string]string{"id": t.ids[key]})
	}
	w.WriteHeader(http.StatusCreated)
	fmt.Fprintf(w, `{"id":%q}`, t.ids[key])
}

const (
	commit = `
  commit:
    http: {method: POST, url: /deposits, json: {booking: b1, amount: 2000}}
    id: $.id
    vary: {$.amount: 3000}`
	key     = "\n    key: {header: Idempotency-Key}"
	status  = "\n  status: {http: {url: \"/deposits/{id}\"}, state: $.status}"
	effects = "\n  effects: {http: {url: /deposits}, items: \"$.deposits[*]\"}"
)

func TestRetriesAreJudgedByTheRecord(t *testing.T) {
	for _, c := range []struct{ fault, actions, want string }{
		// The results of IDEM-02, IDEM-03, IDEM-04 and REL-03.
		{"", commit + key + status + effects, "pass pass pass pass"},
		{"refuses as 200", commit + key + status + effects, "pass pass pass pass"},
		{"charges again", commit + key + status + effects, "fail pass fail fail"},
		{"ignores keys", commit + key + status + effects, "fail pass fail fail"},
		{"refuses and writes", commit + key + status + effects, "pass fail pass pass"},
		{"refuses replays", commit + key + status + effects, "fail pass pass unknown"},
		{"race", commit + key + status + effects, "pass pass fail pass"},
		{"ignores keys", commit + effects, "fail unknown fail unknown"},
		// With no record to count, a check can fail but not pass.
		{"", commit + key, "unknown unknown unknown unknown"},
		{"charges again", commit + key, "unknown unknown unknown unknown"},
		{"ignores keys", commit + key, "fail unknown fail unknown"},
	} {
		t.Run(c.fault, func(t *testing.T) {
			t.Parallel()
			got, _ := deeptest.AssessSandbox(t, openTill(c.fault), "retries: {key_lifetime: 1h}\nactions:"+c.actions, "IDEM-02", "IDEM-03", "IDEM-04", "REL-03", "IDEM-01")
			deeptest.RequireResults(t, got, c.want)
			if got[4].Result == "pass" {
				t.Error("IDEM-01 passes with no contract")
			}
		})
	}
}

func TestAKeyMustLastForItsDeclaredLifetime(t *testing.T) {
	for _, c := range []struct{ fault, retries, want, words string }{
		{"", "{}", "unknown", "key_lifetime:"},
		{"", "{key_lifetime: 1ms}", "unknown", "past its lifetime"},
		{"", "{key_lifetime: 1h}", "pass", "A duplicate after"},
		{"forgets keys", "{key_lifetime: 1h}", "fail", "one that came after"},
	} {
		t.Run(c.words, func(t *testing.T) {
			t.Parallel()
			got := deeptest.InSandbox(t, openTill(c.fault), "retries: "+c.retries+"\nactions:"+commit+key+effects, "IDEM-04")
			deeptest.Require(t, got, "IDEM-04", report.Result(c.want), c.words)
		})
	}
}
