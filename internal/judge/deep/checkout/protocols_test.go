package checkout_test

import (
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/report"
)

const protocolPlan = `
sandbox: {authorized_by: Tests, origins: ["{origin}"], expires: 2099-01-01, settle: 0s}
principals: {buyer: {headers: {Authorization: Bearer fern_test_buyer_token}}}
product: CANDLE-S
payment: {token: success_token}
customer: {name: Amira Khan, email: amira@example.com, address: {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB}}
`

func TestAProtocolNeedsNoBindings(t *testing.T) {
	settled := []string{"CAT-04", "CHK-01", "CHK-02", "CHK-03", "AUTH-01", "CART-01", "CART-02", "CART-04"}
	for _, protocol := range []string{"ucp", "acp"} {
		t.Run(protocol, func(t *testing.T) {
			t.Parallel()
			assessment, _ := demotest.Run{Only: settled, Plan: "protocol: " + protocol + protocolPlan}.Assess(t)
			for _, id := range settled {
				if got := deeptest.Result(assessment, id); got.Result != report.Pass {
					t.Errorf("%s is %s: %s %+v", id, got.Result, got.Detail, got.Failures)
				}
			}
		})
	}
}
