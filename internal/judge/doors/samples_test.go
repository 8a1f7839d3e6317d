package doors_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	return string(sharedtest.Read(t, "specs/"+name+".json"))
}

func TestPublishedSamples(t *testing.T) {
	const shopifyGives = "catalogue availability~ order pay track vouchers~"
	for _, test := range []struct{ name, path, gives, problem string }{
		{"ucp/examples/2026-01-11/business-profile", ucpPath, "order pay vouchers~", ""},
		{"ucp/examples/2026-01-23/business-profile", ucpPath, "order pay vouchers~", ""},
		{"ucp/examples/2026-04-08/business-profile", ucpPath, "order pay vouchers~", ""},
		{"ucp/examples/2026-04-08/platform-profile", ucpPath, "", "no service"},
		{"ucp/observed/node-sample-profile", ucpPath, "order pay track~ vouchers~", "dev.ucp.shopping.return"},
		{"ucp/wild/capabilities-inside-service", ucpPath, "", "holds capabilities"},
		{"ucp/wild/checkout-is-a-handoff", ucpPath, "order~", "handed to a person"},
		{"ucp/wild/no-ucp-member", ucpPath, "", `no "ucp" member`},
		{"ucp/wild/old-shape-newer-version", ucpPath, "order~", "claims version 2026-01-23"},
		{"ucp/wild/ucp-is-a-string", ucpPath, "", "not an object"},
		{"shopify/ucp-profile-2026-04-08", ucpPath, shopifyGives, ""},
		{"shopify/ucp-profile-2026-08-25", ucpPath, shopifyGives, ""},
		{"shopify/products", "/products.json", "catalogue availability", ""},
		{"acp/discovery/minimal", acpPath, "order pay~", ""},
		{"acp/discovery/full", acpPath, "order pay track~ vouchers~", ""},
		{"acp/discovery/wild-no-checkout", acpPath, "", "0.1.0"},
		{"woocommerce/products", wooPath, wooGives, ""},
		{"inbox/manifest.example", inboxPath, "find catalogue~ availability message negotiate book order change cancel track receipt support", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := shop{files: files{test.path: sample(t, test.name)}, sells: true}.scan(t)
			got.expect(t, test.gives)
			if got.reports(test.path, test.problem) != (test.problem != "") {
				t.Errorf("problems = %+v, want %q", got.problems, test.problem)
			}
		})
	}
}

func TestWholeShopifyStore(t *testing.T) {
	var storefront struct {
		Result struct{ Tools json.RawMessage }
	}
	if err := json.Unmarshal([]byte(sample(t, "shopify/storefront-mcp-tools-list")), &storefront); err != nil {
		t.Fatal(err)
	}
	store := shop{
		files: files{"/products.json": sample(t, "shopify/products")},
		tools: files{"/api/mcp": string(storefront.Result.Tools)},
	}
	store.scan(t).expect(t, "catalogue availability order~ policies")

	store.files[ucpPath] = sample(t, "shopify/ucp-profile-2026-08-25")
	store.tools["/api/ucp/mcp"] = toolsNamed("create_checkout", "update_checkout", "complete_checkout", "cancel_checkout", "cancel_cart", "get_order")
	got := store.scan(t)
	got.expect(t, "catalogue availability order pay track vouchers~ policies")
	order := capability.Merge(got.Findings)[capability.Order]
	if order.Evidence != report.Tested || !slices.ContainsFunc(order.Notes, func(note string) bool { return strings.Contains(note, "approved") }) {
		t.Errorf("order = %+v", order)
	}
	if !got.CheckoutDoor || got.Products != 3 || got.Readiness != report.Payable {
		t.Errorf("checkout door %t, %d products, %s", got.CheckoutDoor, got.Products, got.Readiness)
	}
}

func TestPublishedX402Challenges(t *testing.T) {
	for _, name := range []string{"x402/v1/http", "x402/v2/http"} {
		var examples []struct {
			HTTP string
			Body json.RawMessage
		}
		if err := json.Unmarshal([]byte(sample(t, name)), &examples); err != nil {
			t.Fatal(err)
		}
		head := strings.Split(examples[0].HTTP, "\n")
		shop{
			files:    files{"/.well-known/x402": `{"resources": ["/paid"]}`, "/paid": string(examples[0].Body)},
			headers:  files{"/paid": head[len(head)-1]},
			statuses: map[string]int{"/paid": http.StatusPaymentRequired},
		}.scan(t).expect(t, "pay")
	}
}
