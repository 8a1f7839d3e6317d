package acp_test

import (
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

const demoPlan = `protocol: acp
sandbox: {authorized_by: Tests, origins: ["{origin}"], expires: 2999-01-01, settle: 0s}
principals: {buyer: {headers: {Authorization: Bearer fern_test_buyer_token}}}
payment: {token: success_token}
`

var retryChecks = []string{"IDEM-02", "IDEM-03", "IDEM-04"}

func TestAMinimalPlanAssessesTheDemo(t *testing.T) {
	assessment, bundle := demotest.Run{Plan: demoPlan}.Assess(t)
	if !assessment.Complete || bundle.Sandbox.Protocol != "acp" {
		t.Errorf("incomplete: %+v, %+v", assessment.Problems, bundle.Sandbox.Closed)
	}
	for _, check := range assessment.Checks {
		if check.Result == report.Fail {
			t.Errorf("%s fails: %+v", check.ID, check.Failures)
		}
	}
	for _, id := range append([]string{"CHK-01", "CHK-02", "CHK-03", "AUTH-01", "CART-01", "CART-02", "CART-04", "FORM-02", "REL-03"}, retryChecks...) {
		if got := deeptest.Result(assessment, id); got.Result != report.Pass {
			t.Errorf("%s is %s: %s", id, got.Result, got.Detail)
		}
	}
}

func TestAnEarlyMerchantIsAssessedWithItsOwnProduct(t *testing.T) {
	for _, c := range []struct {
		merchant *shop
		more     string
		want     report.Result
	}{
		{&shop{}, "", report.Pass},
		{&shop{forgetful: true}, "", report.Fail},
		{&shop{}, "product: coffee", report.Unknown},
	} {
		c.merchant.version = "2025-09-29"
		assessment, _ := deeptest.RunPlan(t, c.merchant.open(t).plan(c.more), retryChecks...)
		for _, id := range retryChecks {
			if got := deeptest.Result(assessment, id); got.Result != c.want {
				t.Errorf("%s is %s, want %s: %s", id, got.Result, c.want, got.Detail)
			}
		}
	}
}
