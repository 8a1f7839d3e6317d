package checkout_test

import (
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/judge/deep/checkout"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

const corePlan = `version: 1
target: {origin}
sandbox: {authorized_by: Tests, origins: ["{origin}"], expires: 2099-01-01, settle: 0s}
principals: {buyer: {headers: {Authorization: Bearer buyer-secret}}}
product: kettle-9
payment: {token: tok_kettle_test}
customer: {address: {city: Oslo, country: "NO"}}
actions:
  setup: {http: {url: /baskets, json: {productId: "{product}", qty: "{quantity}", country: "{country}"}}, id: $.data.id}
  commit: {http: {url: "/baskets/{id}/pay", json: {source: "{payment}"}}, id: $.data.id}
  effects: {http: {url: /charges}, items: "$[*]"}
`

const fullPlan = corePlan + `  review: {http: {url: "/baskets/{id}"}}
  status: {http: {url: "/baskets/{id}"}, state: $.data.state}
  abandon: {http: {method: POST, url: "/baskets/{id}/drop"}}
  cancel: {http: {method: POST, url: "/baskets/{id}/cancel"}}
  refunds: {http: {url: /refunds}, items: "$[*]"}
  catalog: {http: {url: /goods}, items: "$[*]"}
hooks:
  advance: {http: {method: POST, url: "/baskets/{id}/next"}}
  change_price: {http: {url: /price, json: "{price}"}}
checkout:
  nothing_recurs: true
  price_change: {from: 199.5, to: 249}
  destinations:
    - {city: Oslo, country: "NO", shipping: 49.5}
    - {city: Bergen, country: "NO"}
    - {city: Bodø, country: "NO"}
    - {city: Hamar, country: "NO"}
    - {city: Alta, country: "NO"}
    - {country: SE, unserved: true}
  regions:
    - {country: "NO", currency: NOK, price: 199.5}
    - {country: SE, unserved: true}
    - {country: DK, unserved: true}
    - {country: FI, unserved: true}
    - {country: IS, unserved: true}
`

func assess(t *testing.T, m *merchant, planText string, only ...string) *report.Deep {
	t.Helper()
	server := httptest.NewServer(m.handler())
	defer server.Close()
	parsed, err := plan.Parse([]byte(strings.ReplaceAll(planText, "{origin}", server.URL)), "plan.yaml", plan.Options{Sandbox: true, Roles: audit.RoleNames()})
	if err != nil {
		t.Fatal(err)
	}
	assessment, _, err := audit.Deep(t.Context(), "", audit.DeepOptions{
		Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, Plan: parsed, Sandbox: true, Only: only,
	})
	if err != nil {
		t.Fatal(err)
	}
	return assessment
}

func all() (ids []string) {
	for _, c := range checkout.Checks {
		ids = append(ids, c.ID)
	}
	return ids
}

func TestASoundMerchantPassesAndGetsItsPriceBack(t *testing.T) {
	m := &merchant{}
	assessment := assess(t, m, fullPlan, all()...)
	for _, id := range all() {
		if got := deeptest.Result(assessment, id); got.Result != report.Pass {
			t.Errorf("%s is %s: %s %+v", id, got.Result, got.Detail, got.Failures)
		}
	}
	if m.price != 199.5 {
		t.Errorf("the price was left at %v", m.price)
	}
}

func TestEachFlawFails(t *testing.T) {
	for flaw, ids := range map[string][]string{
		"stale feed": {"CAT-04"}, "hidden fee": {"CHK-02", "CART-02"}, "pays twice": {"CHK-03"}, "substitutes": {"CART-01"},
		"reprices": {"CART-03"}, "falls back": {"SHIP-01", "LOC-02"}, "refunds anything": {"SHIP-04"},
	} {
		t.Run(flaw, func(t *testing.T) {
			t.Parallel()
			assessment := assess(t, &merchant{flaw: flaw}, fullPlan, ids...)
			for _, id := range ids {
				if got := deeptest.Result(assessment, id); got.Result != report.Fail {
					t.Errorf("%s is %s: %s", id, got.Result, got.Detail)
				}
			}
		})
	}
}

func TestACardNumberIsNoToken(t *testing.T) {
	got := deeptest.Result(assess(t, &merchant{}, strings.Replace(corePlan, "tok_kettle_test", `"4242424242424242"`, 1), "AUTH-01"), "AUTH-01")
	if got.Result != report.Fail {
		t.Errorf("got %s: %s", got.Result, got.Detail)
	}
}

func TestAFirstPurchaseThatIsRefusedSettlesNothing(t *testing.T) {
	got := deeptest.Result(assess(t, &merchant{flaw: "wants a card"}, corePlan, "AUTH-01"), "AUTH-01")
	if got.Result != report.Unknown || !strings.Contains(got.Detail, "raw payment secret") {
		t.Errorf("got %s: %s", got.Result, got.Detail)
	}
}

func TestAContractThatRequiresACardNumberFails(t *testing.T) {
	assessment, _ := demotest.Run{Defects: []string{"card-number"}, Only: []string{"AUTH-01"}}.Assess(t)
	if got := deeptest.Result(assessment, "AUTH-01"); got.Result != report.Fail || !assessment.Complete {
		t.Errorf("got %s: %s %+v", got.Result, got.Detail, assessment.Problems)
	}
}

func TestWhatCannotBeMeasuredIsUnknown(t *testing.T) {
	for _, test := range []struct {
		flaw, plan string
		lines      map[string]string
	}{
		{"foreign names", fullPlan, map[string]string{"CHK-02": "total: $.total", "CART-01": "unit_price:", "CART-02": "read:", "CART-03": "read:"}},
		{"", corePlan, map[string]string{"CAT-04": "catalog:", "CART-03": "change_price:", "CART-04": "review:", "SHIP-01": "destinations:", "SHIP-03": "advance:", "SHIP-04": "refunds:", "LOC-02": "regions:"}},
	} {
		assessment := assess(t, &merchant{flaw: test.flaw}, test.plan, all()...)
		for id, lines := range test.lines {
			if got := deeptest.Result(assessment, id); got.Result != report.Unknown || !strings.Contains(got.PlanLines, lines) {
				t.Errorf("%s is %s, with the lines %q: %s", id, got.Result, got.PlanLines, got.Detail)
			}
		}
		if !assessment.Complete {
			t.Errorf("the run is incomplete: %+v", assessment.Problems)
		}
	}
}
