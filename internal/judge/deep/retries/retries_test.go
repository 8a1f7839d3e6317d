package retries_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/plan"
)

func TestMain(m *testing.M) { demotest.Main(m) }

// A till takes deposits, with one fault or none.
type till struct {
	fault    string
	mutex    sync.Mutex
	payloads map[string]string
	ids      map[string]string
	record   []map[string]string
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
		server := httptest.NewServer(&till{fault: c.fault, payloads: map[string]string{}, ids: map[string]string{}})
		declared, err := plan.Parse(fmt.Appendf(nil, "version: 1\ntarget: %s\nsandbox: {authorized_by: Tests, origins: [%[1]q], expires: 2999-01-01, settle: 0s}\nactions:%s", server.URL, c.actions), "plan.yaml", plan.Options{})
		if err != nil {
			t.Fatal(err)
		}
		assessment, _, err := audit.Deep(t.Context(), "", audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, Plan: declared, Sandbox: true, Only: []string{"IDEM", "REL-03"}})
		server.Close()
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, id := range []string{"IDEM-02", "IDEM-03", "IDEM-04", "REL-03"} {
			got = append(got, string(deeptest.Result(assessment, id).Result))
		}
		if strings.Join(got, " ") != c.want || deeptest.Result(assessment, "IDEM-01").Result == "pass" {
			t.Errorf("%q with%s\ngot %s, want %s", c.fault, c.actions, got, c.want)
		}
	}
}
