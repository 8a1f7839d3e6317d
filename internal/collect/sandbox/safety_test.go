package sandbox_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

func TestNothingIsSentWithoutTheBlockAndTheFlag(t *testing.T) {
	for name, c := range map[string]struct {
		plan            string
		flagged, broken bool
	}{
		"no block":   {depositRoles, true, true},
		"no flag":    {sandboxBlock + depositRoles, false, false},
		"expired":    {strings.Replace(sandboxBlock, "2999", "2020", 1) + depositRoles, true, true},
		"a live key": {sandboxBlock + strings.Replace(depositRoles, "buyer-token-1", "sk_live_4eC39", 1), true, true},
	} {
		m := newMerchant(t)
		config := configure(t, m.URL, c.plan, commitThrice)
		config.Flagged = c.flagged
		if closed := sandbox.Run(t.Context(), config).Closed; closed == nil || closed.Broken != c.broken || len(m.log) > 0 {
			t.Errorf("%s: got %+v, and the merchant saw %q", name, closed, m.log)
		}
	}
}

func TestNothingIsSentToAnOriginThatIsNotListed(t *testing.T) {
	listed, other := newMerchant(t), newMerchant(t)
	for _, status := range []int{302, 307, 308} {
		listed.Handle(fmt.Sprint("/moved-", status), http.RedirectHandler(other.URL+"/deposits", status))
	}
	for _, binding := range []string{
		`http: {method: POST, url: "` + other.URL + `/deposits"}`, `mcp: {url: "` + other.URL + `/mcp", tool: pay}`,
		"http: {method: POST, url: /moved-302}", "http: {method: POST, url: /moved-307, json: {a: 1}}", "mcp: {url: /moved-308, tool: pay}",
	} {
		call := callOnce(t, listed.URL, sandboxBlock+"actions: {try: {"+binding+"}}", sandbox.Request{})
		if call.Decided() || !strings.Contains(call.Message, "origin") || len(other.log) > 0 {
			t.Errorf("%s: %s, and the other origin saw %q", binding, call.Describe(), other.log)
		}
	}
}

func TestADryRunListsTheCallsAndMakesNone(t *testing.T) {
	m := newMerchant(t)
	outlines, closed := sandbox.DryRun(t.Context(), configure(t, m.URL, sandboxBlock+depositRoles, commitThrice))
	if listed := fmt.Sprint(outlines); closed != nil || len(m.log) > 0 || !strings.Contains(listed, "commit: POST "+m.URL+`/deposits {"amount":2000}`) {
		t.Errorf("got %s, %+v; the merchant saw %q", listed, closed, m.log)
	}
}

func TestASignOfLiveModeStopsEverything(t *testing.T) {
	m := newMerchant(t)
	m.HandleFunc("GET /live", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"deposits":[{"id":"d0","livemode":true}]}`)
	})
	observed := sandbox.Run(t.Context(), configure(t, m.URL, sandboxBlock+strings.Replace(depositRoles, "{url: /deposits}", "{url: /live}", 1), commitThrice))
	if !strings.Contains(observed.Stopped, "livemode") || m.count("POST") > 0 || !observed.Experiment("probe").Obstacle.Broken {
		t.Errorf("got %+v; the merchant saw %q", observed, m.log)
	}
}

func TestARunKeepsToItsBudgetAndStillCleansUp(t *testing.T) {
	m := newMerchant(t)
	observed := sandbox.Run(t.Context(), configure(t, m.URL, strings.Replace(sandboxBlock, "settle", "budget: 10, settle", 1)+depositRoles, func(trial *sandbox.Trial) {
		for range 50 {
			trial.Call(sandbox.Request{Role: sandbox.Commit})
		}
	}))
	if made := m.count("POST /deposits\n"); !strings.Contains(observed.Stopped, "budget") || made > 10 || m.count("POST /deposits/") != made || len(observed.Leftovers) > 0 {
		t.Errorf("stopped by %q; the merchant saw %q", observed.Stopped, m.log)
	}
}

func TestAnInterruptCleansUpAndKeepsWhatWasSeen(t *testing.T) {
	m := newMerchant(t)
	ctx, interrupt := context.WithCancel(t.Context())
	observed := sandbox.Run(ctx, configure(t, m.URL, sandboxBlock+depositRoles, func(trial *sandbox.Trial) {
		trial.Call(sandbox.Request{Role: sandbox.Commit, Drop: true})
		interrupt()
		trial.Call(sandbox.Request{Role: sandbox.Commit})
	}))
	trial := observed.Experiment("probe").Trials[0]
	if m.count("POST /deposits\n") != 2 || m.count("POST /deposits/") != 2 || trial.Obstacle == nil || trial.Calls[0].Outcome != evidence.Lost || trial.Calls[0].ID != "" {
		t.Errorf("got %+v; the merchant saw %q", trial, m.log)
	}
}

func TestCommandsNeedLeaveAndInheritLittle(t *testing.T) {
	t.Setenv("LISTED", "yes")
	t.Setenv("UNLISTED", "leak")
	const roles = `actions: {try: {command: [sh, -c, 'echo "$LISTED/$UNLISTED/$0"; exit 3', "{word}"]}}`
	request := sandbox.Request{Values: sandbox.Values{"word": "a; b"}}
	if call := callOnce(t, "http://127.0.0.1:1", sandboxBlock+roles, request); call.Outcome != evidence.NotSent {
		t.Errorf("without leave it was %s", call.Describe())
	}
	call := callOnce(t, "http://127.0.0.1:1", strings.Replace(sandboxBlock, "settle", "commands: true, env: [LISTED], settle", 1)+roles, request)
	if call.Outcome != evidence.Refused || call.Status != 3 || call.Text != "yes//a; b" {
		t.Errorf("got %+v", call)
	}
}
