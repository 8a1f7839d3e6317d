package hostile

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

func serverError(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }

func TestASkippedPageTurnsNoFailureIntoAPass(t *testing.T) {
	const loaf = `{"@context":"https://schema.org","@type":"Product","name":"%s","offers":{"@type":"Offer","price":"4.00"%s}}`
	home := htmlPage(`<main><a href="/products">Products</a><p>Rye £4.00</p></main><script type="application/ld+json">` + fmt.Sprintf(loaf, "Rye", `,"priceCurrency":"GBP"`) + `</script>`)
	assess := func(products answer) *report.Deep {
		rest := bakeryWith("/products", products)
		server := httptest.NewServer(answer(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/" {
				home(w, r)
			} else {
				rest.ServeHTTP(w, r)
			}
		}))
		defer server.Close()
		deep, _, err := audit.Deep(t.Context(), server.URL, audit.DeepOptions{Options: options})
		if err != nil {
			t.Fatal(err)
		}
		return deep
	}
	faulty := htmlPage(`<h5>Spelt</h5><script type="application/ld+json">` + fmt.Sprintf(loaf, "Spelt", "") + `</script>`)
	for name, c := range map[string]struct {
		products answer
		want     report.Result
	}{
		"read": {faulty, report.Fail}, "removed": {http.NotFound, report.Pass},
		"looping": {redirectLoop, report.Unknown}, "too large": {endlessBody, report.Unknown}, "down": {serverError, report.Unknown},
		"too deep": {htmlPage(strings.Repeat("<div>", 600)), report.Unknown},
	} {
		deep := assess(c.products)
		for _, id := range []string{"CAT-02", "HTML-02"} {
			if got := deeptest.Result(deep, id); got.Result != c.want {
				t.Errorf("with the page %s, %s is %s: %s", name, id, got.Result, got.Detail)
			}
		}
	}
	if got := deeptest.Result(assess(jsonLD(nested(600))), "CAT-02"); got.Result != report.Unknown {
		t.Errorf("with the page's data skipped, CAT-02 is %s", got.Result)
	}
}

func TestASkippedDoorRulesOutNoStopper(t *testing.T) {
	const card = `{"type":"object","properties":{"card_number":{"type":"string"}}%s}`
	for name, c := range map[string]struct {
		path   string
		answer answer
		want   report.Mark
	}{
		"asks for a card":   {"/mcp", orderTool(fmt.Sprintf(card, "")), report.NotMet},
		"asks for none":     {"/mcp", orderTool(`{"type":"object"}`), report.OutOfScope},
		"tool skipped":      {"/mcp", orderTool(fmt.Sprintf(card, `,"x":`+nested(600))), report.NotChecked},
		"description loops": {"/openapi.json", redirectLoop, report.NotChecked},
		"description large": {"/openapi.json", endlessBody, report.NotChecked},
		"only a page down":  {"/products", serverError, report.OutOfScope},
	} {
		marks := rateOrdering(t, bakeryWith(c.path, c.answer), "api, tools")
		if marks["boundaries.secrets"] != c.want {
			t.Errorf("%s: boundaries.secrets is %s, want %s", name, marks["boundaries.secrets"], c.want)
		}
	}
}

func TestASkippedDoorIsNotTakenForNone(t *testing.T) {
	for want, description := range map[report.Mark]answer{report.NotMet: http.NotFound, report.NotChecked: endlessBody} {
		if got := rateOrdering(t, bakeryWith("/openapi.json", description), "website")["act.direct-route"]; got != want {
			t.Errorf("act.direct-route is %s, want %s", got, want)
		}
	}
}

func rateOrdering(t *testing.T, site http.Handler, surfaces string) map[string]report.Mark {
	server := httptest.NewServer(site)
	defer server.Close()
	declared, err := plan.Parse(fmt.Appendf(nil, `{version: 1, target: %q, jobs: [{name: bread, words: Order a loaf., stakes: consequential, surfaces: [%s]}]}`,
		server.URL, surfaces), "plan.yaml", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	rated, _, err := audit.Jobs(t.Context(), audit.JobOptions{DeepOptions: audit.DeepOptions{Options: options, Plan: declared}})
	if err != nil {
		t.Fatal(err)
	}
	marks := map[string]report.Mark{}
	for _, check := range rated[0].Checks {
		marks[check.ID] = check.Mark
	}
	return marks
}

func TestALoopAtADoorCostsFewRequests(t *testing.T) {
	for _, status := range []int{http.StatusFound, http.StatusTemporaryRedirect} {
		var requests atomic.Int32
		server := httptest.NewServer(bakeryWith("/mcp", func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			redirects(status, "a")(w, r)
		}))
		_, _, err := audit.Scan(t.Context(), server.URL, options)
		server.Close()
		if err != nil || requests.Load() != 11 {
			t.Errorf("redirects with %d took %d requests: %v", status, requests.Load(), err)
		}
	}
}

func TestASiteThatLoopsOnEveryUnknownAddressHasNoDoorAtFault(t *testing.T) {
	bakery := bakeryWith("/sitemap.xml", http.NotFound)
	server := httptest.NewServer(answer(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/.well-known/") && !strings.Contains(r.URL.Path, "tdmrep") {
			redirectLoop(w, r)
		} else {
			bakery.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	if scan, _, err := audit.Scan(t.Context(), server.URL, options); err != nil || len(scan.Problems) > 0 {
		t.Errorf("got %+v, %v", scan.Problems, err)
	}
}
