package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

const storefrontTools = `{"tools": [{"name": "search_shop_catalog"}, {"name": "update_cart"}, {"name": "ask_business"}]}`

// newHostedShop serves a shop that has only what its platform gives it.
func newHostedShop(t *testing.T) *httptest.Server {
	t.Helper()
	files := map[string]string{
		"/":              `<!doctype html><title>Kiln Lane</title><h1>Kiln Lane</h1><p>Stoneware mugs and bowls, thrown by hand and posted to your door.</p>`,
		"/products.json": `{"products": [{"title": "Mug", "variants": [{"price": "18.00", "available": true}]}]}`,
		"/.well-known/ucp": `{"ucp": {"version": "2026-04-08",
			"services": {"dev.ucp.shopping": [{"transport": "mcp", "endpoint": "/api/ucp/mcp"}]},
			"capabilities": {"dev.ucp.shopping.checkout": [{}]},
			"payment_handlers": {"com.google.pay": [{"id": "gpay"}], "dev.shopify.card": [{"id": "card"}]}}}`,
	}
	lists := map[string]string{"/api/mcp": storefrontTools, "/api/ucp/mcp": `{"tools": [{"name": "create_checkout"}, {"name": "complete_checkout"}]}`}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var call struct {
			ID     json.RawMessage
			Method string
		}
		_ = json.NewDecoder(r.Body).Decode(&call)
		results := map[string]string{
			"initialize": `{"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "shop", "version": "1"}}`,
			"tools/list": lists[r.URL.Path],
		}
		switch {
		case files[r.URL.Path] != "":
			_, _ = io.WriteString(w, files[r.URL.Path])
		case lists[r.URL.Path] != "" && results[call.Method] != "":
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprintf(w, `{"jsonrpc": "2.0", "id": %s, "result": %s}`, call.ID, results[call.Method])
		case call.Method == "notifications/initialized":
			w.WriteHeader(http.StatusAccepted)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server
}

func scanned(t *testing.T, args ...string) report.Scan {
	t.Helper()
	output, _ := run(t, exitDone, "", append([]string{"scan", "--format", "json"}, args...)...)
	wantValid(t, "scan", output, 1)
	var scan report.Scan
	if err := json.Unmarshal([]byte(output), &scan); err != nil {
		t.Fatal(err)
	}
	return scan
}

func TestOneBundleJudgesUnderEitherVersion(t *testing.T) {
	type states = map[string]report.State
	saved := filepath.Join(t.TempDir(), "shop.zip")
	three := scanned(t, newHostedShop(t).URL, "--save", saved)
	four := scanned(t, "--evidence", saved, "--rules", "4")
	for _, test := range []struct {
		scan, other report.Scan
		differing   states
		rung        report.Readiness
	}{
		{three, four, states{"pay": report.No, "message": report.No}, report.Payable},
		{four, three, states{"pay": report.Yes, "message": report.Partial}, report.Orderable},
	} {
		got, want := test.scan.OtherRules, test.other.Score
		if len(got) != 1 || got[0].RulesVersion != want.RulesVersion || got[0].Value != want.Value || !maps.Equal(got[0].Capabilities, test.differing) {
			t.Errorf("other rules %+v, want %d with %v", got, want.Value, test.differing)
		}
		if test.scan.Business.Readiness != test.rung {
			t.Errorf("readiness %s, want %s", test.scan.Business.Readiness, test.rung)
		}
	}
	wantIn(t, fmt.Sprint(four.Doors), "version 4, the payment handlers", "version 4, only a name", "version 4, a question tool")
	pay := slices.IndexFunc(four.Score.Fixes, func(fix report.Fix) bool { return fix.Capabilities[0] == "pay" })
	wantIn(t, four.Score.Fixes[pay].Example, `"pay_order"`)

	text, _ := run(t, exitDone, "", "scan", "--evidence", saved)
	wantIn(t, strings.Join(strings.Fields(text), " "), fmt.Sprintf("Under rules version 4 it would score %d", four.Score.Value), `Pay would be "no"`)
}

func TestVersionsThatAgreeAreNotMentioned(t *testing.T) {
	if scan := scanned(t, newBrochure(t).URL, "--rules", "4"); scan.Score.RulesVersion != 4 || scan.OtherRules != nil {
		t.Errorf("score %+v, other rules %+v", scan.Score, scan.OtherRules)
	}
}

func TestEveryCommandTakesRules(t *testing.T) {
	shop := newHostedShop(t)
	rows, _ := run(t, exitDone, shop.URL, "scan", "--from", "-", "--allow-private", "127.0.0.1", "--format", "json", "--rules", "4")
	wantIn(t, rows, `"score":{"rules_version":4`, `"other_rules":[{"rules_version":3`)
	scores, _ := run(t, exitDone, `{"profile": "shop", "capabilities": {"pay": "yes"}}`, "score", "-", "--format", "json", "--rules", "4")
	wantIn(t, scores, `"rules_version":4`, "own question tool")

	for _, input := range []string{"-", shop.URL + "/api/mcp"} {
		three, _ := run(t, exitDone, storefrontTools, "explain", input, "--format", "json")
		four, _ := run(t, exitDone, storefrontTools, "explain", input, "--format", "json", "--rules", "4")
		wantIn(t, three, `"message":"partial"`)
		wantIn(t, four, "Under rules version 4")
	}
	_, cause := run(t, exitBadUsage, storefrontTools, "explain", "-", "--rules", "5")
	wantIn(t, cause, "--rules", "3 or 4")
}
