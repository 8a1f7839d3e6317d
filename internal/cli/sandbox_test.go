package cli

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// A till takes every payment anew, and counts them and their cancellations.
type till struct {
	paid, canceled atomic.Int32
	// onPayment, if set, is called with the number of each payment.
	onPayment func(int32)
}

func (t *till) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch r.Method + " " + r.URL.Path {
	case "GET /":
		fmt.Fprint(w, "<title>Till</title><h1>Till</h1><p>Pay your deposit here.</p>")
	case "POST /pay":
		number := t.paid.Add(1)
		fmt.Fprintf(w, `{"id":"p%d"}`, number)
	case "GET /paid":
		if t.onPayment != nil {
			t.onPayment(t.paid.Load())
		}
		fmt.Fprintf(w, "[%s]", strings.TrimSuffix(strings.Repeat("{},", int(t.paid.Load())), ","))
	case "POST /undo":
		t.canceled.Add(1)
	default:
		http.NotFound(w, r)
	}
}

func planFor(t *testing.T, merchant *till, expires, commitPath string) string {
	server := httptest.NewServer(merchant)
	t.Cleanup(server.Close)
	path := filepath.Join(t.TempDir(), "plan.yaml")
	err := os.WriteFile(path, fmt.Appendf(nil, `version: 1
target: %s
sandbox: {authorized_by: Tests, origins: ["%[1]s"], expires: %s, settle: 0s}
actions:
  commit: {http: {method: POST, url: %s}}
  effects: {http: {url: /paid}}
  cancel: {http: {method: POST, url: /undo}}
`, server.URL, expires, commitPath), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOnlyTheFlagAndAValidBlockChangeAnything(t *testing.T) {
	merchant := &till{}
	valid := planFor(t, merchant, "2999-01-01", "/pay")
	run(t, exitDone, "", "deep", valid, "--browser", "off")
	listing, _ := run(t, exitDone, "", "deep", valid, "--sandbox", "--dry-run")
	wantIn(t, listing, "nothing was changed", "commit: POST http://127.0.0.1")
	report, _ := run(t, exitGateFailed, "", "deep", planFor(t, merchant, "2020-01-01", "/pay"), "--sandbox", "--only", "idem", "--fail-on", "fail")
	wantIn(t, report, "expired on 2020-01-01")
	if merchant.paid.Load() > 0 {
		t.Fatal("a payment was made")
	}

	report, _ = run(t, exitGateFailed, "", "deep", valid, "--sandbox", "--only", "IDEM-02", "--fail-on", "fail", "--format", "json")
	wantValid(t, "deep", report, 1)
	if wantIn(t, report, "had 2 effects"); merchant.canceled.Load() != merchant.paid.Load() {
		t.Errorf("%d of %d payments were cleaned up", merchant.canceled.Load(), merchant.paid.Load())
	}
}

func TestABrokenBindingFailsTheGateAndNoCheck(t *testing.T) {
	report, _ := run(t, exitGateFailed, "", "deep", planFor(t, &till{}, "2999-01-01", "/nowhere"), "--sandbox", "--only", "IDEM,AUTH,CHK-01", "--fail-on", "fail", "--format", "json")
	wantIn(t, report, `"pass":0,"fail":0`, "binding_broken", "refused with 404")
}

func TestAnInterruptCleansUpAndWritesThePartialReport(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	merchant := &till{onPayment: func(paid int32) {
		if paid > 2 {
			interrupt()
		}
	}}
	var out, errs strings.Builder
	status := Run(ctx, []string{"deep", planFor(t, merchant, "2999-01-01", "/pay"), "--sandbox", "--only", "IDEM", "--format", "json"}, Console{strings.NewReader(""), &out, &errs, noEnvironment})
	if status != exitInterrupted || merchant.canceled.Load() != merchant.paid.Load() {
		t.Errorf("exit %d, with %d of %d payments cleaned up: %s", status, merchant.canceled.Load(), merchant.paid.Load(), errs.String())
	}
	wantIn(t, out.String(), `"complete":false`, "interrupted", "had 2 effects")
}
