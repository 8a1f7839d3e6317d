package ucp_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

const minimalPlan = `
protocol: ucp
sandbox: {authorized_by: Tests, origins: ["{origin}"], expires: 2999-01-01, settle: 0s}
payment: {token: success_token}
principals:
  buyer: {headers: {Authorization: Bearer fern_test_buyer_token}}
  other: {headers: {Authorization: Bearer fern_test_other_token}}
  expired: {headers: {Authorization: Bearer fern_test_expired_token}}
  narrow: {headers: {Authorization: Bearer fern_test_narrow_token}}
`

func TestAMinimalPlanFailsNothingAndIsComplete(t *testing.T) {
	assessment, _ := demotest.Run{Plan: minimalPlan}.Assess(t)
	for _, rule := range deep.Load().Rules() {
		got := deeptest.Result(assessment, rule.ID)
		if got.Result == report.Fail && rule.Access != deep.PublicRead {
			t.Errorf("%s fails: %s %+v", got.ID, got.Detail, got.Failures)
		}
	}
	for _, id := range strings.Fields("CHK-01 CHK-02 CHK-03 CART-01 CART-02 CART-04 AUTH-01 AUTH-03 ACCT-02 ACCT-03 IDEM-02 IDEM-03 IDEM-04 EVT-01 EVT-02 EVT-03 REL-03") {
		if got := deeptest.Result(assessment, id); got.Result != report.Pass {
			t.Errorf("%s is %s: %s", id, got.Result, got.Detail)
		}
	}
	if !assessment.Complete {
		t.Errorf("the run is incomplete: %+v", assessment.Problems)
	}
}

func TestAProfileOnThisMachineHasToBeReadable(t *testing.T) {
	shop, _ := demotest.Run{}.Open(t)
	platform := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/sound":
			_, _ = w.Write([]byte(`{"ucp": {"version": "2026-04-08"}}`))
		case "/moved":
			http.Redirect(w, r, "/sound", http.StatusFound)
		case "/missing":
			http.NotFound(w, r)
		}
	}))
	defer platform.Close()
	for path, want := range map[string]int{"/sound": 200, "/empty": 422, "/missing": 424, "/moved": 424} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, strings.TrimSuffix(shop.URL, "/")+"/ucp/v1/catalog/search", strings.NewReader("{}"))
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("UCP-Agent", `profile="`+platform.URL+path+`"`)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("%s: status %d, want %d", path, response.StatusCode, want)
		}
	}
}
