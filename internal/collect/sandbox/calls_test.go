package sandbox_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

func TestEffectsAreCountedOverAllPagesOnceTheRecordHasSettled(t *testing.T) {
	for _, lag := range []time.Duration{0, 150 * time.Millisecond} {
		m := newMerchant(t)
		m.lag = lag
		observed := sandbox.Run(t.Context(), configure(t, m.URL, sandboxBlock+depositRoles, commitThrice))
		if count := observed.Experiment("probe").Trials[0].Count("three"); len(count.Added) != 3 || count.Obstacle != nil {
			t.Errorf("with a lag of %s: got %+v", lag, count)
		}
	}
}

func TestABrokenBindingStopsTheExperimentsThatNeedIt(t *testing.T) {
	for want, roles := range map[string]string{
		"commit does not work":   strings.Replace(depositRoles, "url: /deposits, json", "url: /nowhere, json", 1),
		"effects does not work":  strings.Replace(depositRoles, "{url: /deposits}", "{url: /nowhere}", 1),
		"{booking} has no value": strings.Replace(depositRoles, "2000", `"{booking}"`, 1),
	} {
		probe := sandbox.Run(t.Context(), configure(t, newMerchant(t).URL, sandboxBlock+roles, commitThrice)).Experiments[1]
		if probe.Obstacle == nil || !probe.Obstacle.Broken || !strings.Contains(probe.Obstacle.Cause, want) || len(probe.Trials) > 0 {
			t.Errorf("want %q, got %+v", want, probe.Obstacle)
		}
	}
}

func TestTheOutcomeLooksInsideTheAnswer(t *testing.T) {
	for answer, want := range map[string]string{
		`201 {"id":7,"error":null}`:                                 "accepted ",
		`200 {"error":{"code":"expired","message":"Sign in."}}`:     "refused expired",
		`200 {"ok":false,"error":"invalid_token"}`:                  "refused invalid_token",
		`200 {"id":"p1","status":"declined"}`:                       "refused ",
		`422 {"errors":[{"code":"too_small","field":"/quantity"}]}`: "refused too_small",
		`429 {}`:   "throttled ",
		`500 oops`: "failed ",
	} {
		m := newMerchant(t)
		m.HandleFunc("/try", func(w http.ResponseWriter, _ *http.Request) {
			var status int
			_, _ = fmt.Sscan(answer, &status)
			w.WriteHeader(status)
			fmt.Fprint(w, answer[4:])
		})
		if call := callOnce(t, m.URL, sandboxBlock+"actions: {try: {http: {method: POST, url: /try}}}", sandbox.Request{}); string(call.Outcome)+" "+call.Code != want {
			t.Errorf("%s: got %s %s", answer, call.Outcome, call.Code)
		}
	}
}

func TestStepsPassValuesOnAndTheLastTakesKeyAndVariant(t *testing.T) {
	m := newMerchant(t)
	m.HandleFunc("POST /quotes", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"ref":"q/1","pence":9007199254740993}`) })
	m.HandleFunc("POST /quotes/{ref}/accept", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, `{"order":{"id":%q},"got":%q,"by":%q}`, r.PathValue("ref"), body, r.Header.Get("Authorization"))
	})
	call := callOnce(t, m.URL, sandboxBlock+`
principals: {buyer: {headers: {Authorization: Bearer buyer-token-1}}}
actions:
  try:
    steps:
      - {http: {method: POST, url: /quotes}, save: {quote: $.ref, amount: $.pence}}
      - {http: {method: POST, url: "/quotes/{quote}/accept", json: {amount: "{amount}", lines: [{n: 1}]}}}
    key: {field: $.request_id}
    id: $.order.id
    read: {got: $.got}
    vary: {"$.lines[0].n": 2}
`, sandbox.Request{Key: "k1", Variant: sandbox.Vary})
	if want := `{"amount":9007199254740993,"lines":[{"n":2}],"request_id":"k1"}`; call.ID != "q/1" || call.Values["got"] != want || !call.Echoed || len(call.Artifacts) != 2 {
		t.Errorf("got %+v", call)
	}
}

func TestARoleCanBeAnMCPTool(t *testing.T) {
	type payment struct {
		Amount int `json:"amount"`
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "till"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "pay"}, func(_ context.Context, _ *mcp.CallToolRequest, in payment) (*mcp.CallToolResult, any, error) {
		if in.Amount < 0 {
			return nil, nil, errors.New("the amount must be positive")
		}
		return nil, map[string]any{"id": "p1"}, nil
	})
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, nil)
	till := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "" {
			http.Error(w, `{"error":"invalid_token"}`, http.StatusUnauthorized)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	defer till.Close()
	const roles = sandboxBlock + `
principals: {buyer: {headers: {Authorization: Bearer buyer-token-1}}}
actions: {try: {mcp: {url: /mcp, tool: pay, arguments: {amount: 20}}, invalid: {$.amount: -1}}}`

	if call := callOnce(t, till.URL, roles, sandbox.Request{}); call.Outcome != evidence.Accepted || call.ID != "p1" {
		t.Errorf("a proper call: %+v", call)
	}
	if call := callOnce(t, till.URL, roles, sandbox.Request{Variant: sandbox.Invalid}); call.Outcome != evidence.Refused || !strings.Contains(call.Message, "positive") {
		t.Errorf("an invalid call: %+v", call)
	}
	if call := callOnce(t, till.URL, roles, sandbox.Request{As: sandbox.Anonymous}); call.Outcome != evidence.Refused || call.Status != 401 || call.Code != "invalid_token" {
		t.Errorf("an anonymous call: %+v", call)
	}
}

func TestALateEffectOfARefusedCallIsCountedWithThatCall(t *testing.T) {
	m := newMerchant(t)
	m.HandleFunc("POST /refuse", func(w http.ResponseWriter, _ *http.Request) {
		m.deposits = append(m.deposits, deposit{ID: "late", Status: "paid", visible: time.Now().Add(600 * time.Millisecond)})
		w.WriteHeader(http.StatusForbidden)
	})
	lines := strings.Replace(sandboxBlock, ", settle: 0s", "", 1) + depositRoles + "  try: {http: {method: POST, url: /refuse}}\n"
	var count evidence.Count
	sandbox.Run(t.Context(), configure(t, m.URL, lines, func(trial *sandbox.Trial) {
		count = trial.Count("refused", sandbox.Effects, func() { trial.Call(sandbox.Request{Role: "try"}) })
	}))
	if len(count.Added) != 1 {
		t.Errorf("got %+v", count)
	}
}
