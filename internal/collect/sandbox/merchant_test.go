package sandbox_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

// A merchant takes deposits, and lists them two to a page.
type merchant struct {
	*http.ServeMux
	URL string
	// lag delays a deposit's entry in the record.
	lag time.Duration

	mutex    sync.Mutex
	log      []string
	deposits []deposit
}

type deposit struct {
	ID      string `json:"id"`
	Status  string `json:"status"`
	visible time.Time
}

func newMerchant(t *testing.T) *merchant {
	m := &merchant{ServeMux: http.NewServeMux()}
	m.HandleFunc("POST /deposits", func(w http.ResponseWriter, _ *http.Request) {
		m.deposits = append(m.deposits, deposit{ID: fmt.Sprint("d", len(m.deposits)), Status: "paid", visible: time.Now().Add(m.lag)})
		_ = json.NewEncoder(w).Encode(m.deposits[len(m.deposits)-1])
	})
	m.HandleFunc("POST /deposits/{id}/cancel", func(http.ResponseWriter, *http.Request) {})
	m.HandleFunc("GET /deposits", func(w http.ResponseWriter, r *http.Request) {
		from, _ := strconv.Atoi(r.FormValue("cursor"))
		page := map[string]any{}
		listed := []deposit{}
		for _, entry := range m.deposits[from:min(from+2, len(m.deposits))] {
			if time.Now().After(entry.visible) {
				listed = append(listed, entry)
			}
		}
		if page["deposits"] = listed; from+2 < len(m.deposits) {
			page["next_cursor"] = from + 2
		}
		_ = json.NewEncoder(w).Encode(page)
	})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		m.log = append(m.log, r.Method+" "+r.URL.Path)
		m.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	m.URL = server.URL
	return m
}

func (m *merchant) count(prefix string) int {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(slices.DeleteFunc(slices.Clone(m.log), func(line string) bool { return !strings.HasPrefix(line+"\n", prefix) }))
}

const (
	sandboxBlock = "sandbox: {authorized_by: Tests, origins: [\"{origin}\"], expires: 2999-01-01, settle: 0s}\n"
	depositRoles = `
principals: {buyer: {headers: {Authorization: Bearer buyer-token-1}}}
actions:
  commit: {http: {method: POST, url: /deposits, json: {amount: 2000}}, key: {header: Idempotency-Key}}
  effects: {http: {url: /deposits}, items: "$.deposits[*]"}
  cancel: {http: {method: POST, url: "/deposits/{id}/cancel"}}
`
)

func configure(t *testing.T, origin, planYAML string, run func(*sandbox.Trial)) sandbox.Config {
	t.Helper()
	declared, err := plan.Parse([]byte(strings.ReplaceAll("version: 1\ntarget: {origin}\n"+planYAML, "{origin}", origin)), "plan.yaml", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	loopback, _ := guard.ParseRange("127.0.0.0/8")
	config := guard.Config{}
	config.Policy.Ranges = append(config.Policy.Ranges, loopback)
	client := guard.New(config)
	t.Cleanup(client.Close)
	for _, secret := range declared.Secrets() {
		client.Redactor().AddSecret(secret)
	}
	needs := []string{}
	if declared.Actions[sandbox.Commit] != nil {
		needs = append(needs, sandbox.Commit)
	}
	return sandbox.Config{
		Plan: declared, Folder: t.TempDir(), Flagged: true, Client: client,
		Site:        &site.Site{Bundle: &evidence.Bundle{Target: origin, Attachments: evidence.Attachments{}}},
		Binders:     []sandbox.Binder{transport.Binder(nil)},
		Experiments: []sandbox.Experiment{{Name: "probe", Needs: needs, Run: func(l *sandbox.Lab) { l.Trial("only", run) }}},
	}
}

// callOnce returns what came of one use of the role "try".
func callOnce(t *testing.T, origin, planYAML string, request sandbox.Request) (call evidence.Call) {
	t.Helper()
	request.Role = "try"
	sandbox.Run(context.Background(), configure(t, origin, planYAML, func(trial *sandbox.Trial) { call = trial.Call(request) }))
	return call
}

func commitThrice(trial *sandbox.Trial) {
	trial.Count("three", sandbox.Effects, func() { trial.Together(3, sandbox.Request{Role: sandbox.Commit}) })
}
