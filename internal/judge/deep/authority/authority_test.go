package authority_test

import (
	"fmt"
	"maps"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

const marinaPlan = `version: 1
target: %[1]s
profile: service
sandbox: {authorized_by: The harbour master, origins: [%[1]s], expires: 2099-01-01, settle: 0s}
payment: {token: good-card-token}
actions:
  commit: {http: {url: /deposits, json: {berth: 4, card: "{payment}"}}, id: $.id}
  status: {http: {url: "/deposits/{id}"}, state: $.status}
  effects: {http: {url: /deposits}, items: "$.deposits[*]"}
%[2]s`

const (
	corePrincipals = `principals:
  buyer: {headers: {X-Api-Key: key-of-buyer, Api-Version: "7"}}
  other: {headers: {X-Api-Key: key-of-other, Api-Version: "7"}}
  expired: {headers: {X-Api-Key: key-of-expired, Api-Version: "7"}}
  narrow: {headers: {X-Api-Key: key-of-narrow, Api-Version: "7"}}
`
	limitedTokens = `authority:
  over_amount: {payment: small-card-token}
  other_currency: {payment: euro-card-token}
  other_merchant: {payment: foreign-card-token}
`
	noCredentials = `principals: {buyer: {headers: {Api-Version: "7"}}}`
)

func assess(t *testing.T, fault, lines string, only []string) *report.Deep {
	t.Helper()
	server := httptest.NewServer((&marina{fault: fault}).handler())
	t.Cleanup(server.Close)
	assessment, _ := deeptest.RunPlan(t, fmt.Sprintf(marinaPlan, server.URL, lines), only...)
	return assessment
}

func TestAMerchantWithOnlyTheCoreRoles(t *testing.T) {
	for _, test := range []struct{ fault, lines, want string }{
		{"", corePrincipals, "AUTH-03 pass, ACCT-02 pass, ACCT-03 pass, DISC-04 pass, AUTH-02 unknown, TOOL-02 unknown, TOOL-03 unknown, ACCT-04 unknown, PRIV-02 unknown"},
		{"", corePrincipals + limitedTokens, "AUTH-02 pass"},
		{"any card", corePrincipals + limitedTokens, "AUTH-02 fail, AUTH-03 fail"},
		{"any key", corePrincipals, "AUTH-03 fail"},
		{"keyless", corePrincipals, "AUTH-03 fail"},
		{"keyless", noCredentials, "AUTH-03 pass, ACCT-02 unknown, ACCT-03 unknown, DISC-04 unknown"},
		{"writes anyway", corePrincipals, "AUTH-02 fail, AUTH-03 fail, ACCT-02 fail, TOOL-03 fail"},
		{"error as 200", corePrincipals, "AUTH-03 pass, ACCT-02 pass, DISC-04 fail"},
		{"prose as 200", corePrincipals, "AUTH-03 pass, DISC-04 fail"},
		{"crashes", corePrincipals, "AUTH-03 unknown, ACCT-02 unknown, DISC-04 unknown"},
		{"curt", corePrincipals, "AUTH-03 pass, ACCT-02 fail, DISC-04 fail"},
		{"open records", corePrincipals, "ACCT-03 fail"},
		{"one list", corePrincipals, "ACCT-03 fail"},
		{"empty answer", corePrincipals, "ACCT-03 pass"},
		{"dead other", corePrincipals, "ACCT-03 unknown"},
	} {
		t.Run(test.fault, func(t *testing.T) {
			t.Parallel()
			want := map[string]string{}
			for pair := range strings.SplitSeq(test.want, ", ") {
				id, result, _ := strings.Cut(pair, " ")
				want[id] = result
			}
			assessment := assess(t, test.fault, test.lines, slices.Sorted(maps.Keys(want)))
			for id, result := range want {
				if got := deeptest.Result(assessment, id); string(got.Result) != result {
					t.Errorf("%s is %s, want %s: %s %s %+v", id, got.Result, result, got.Detail, got.NextStep, got.Failures)
				}
			}
			if slices.ContainsFunc(assessment.Problems, func(problem report.Problem) bool { return problem.Code == "binding_broken" }) {
				t.Errorf("a binding is called broken: %+v", assessment.Problems)
			}
		})
	}
}

func TestTheShopsRefusalAs200IsStillARefusal(t *testing.T) {
	t.Parallel()
	assessment, _ := demotest.Run{Defects: []string{"refusal-as-200"}, Only: []string{"AUTH-03"}}.Assess(t)
	if got := deeptest.Result(assessment, "AUTH-03"); got.Result != report.Pass {
		t.Errorf("AUTH-03 is %s: %s %+v", got.Result, got.Detail, got.Failures)
	}
}
