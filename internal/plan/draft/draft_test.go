package draft_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

func scan(t *testing.T, address string) *evidence.Bundle {
	t.Helper()
	_, bundle, err := audit.Scan(t.Context(), address, audit.Options{TrustTarget: true, Browser: audit.BrowserOff})
	if err != nil {
		t.Fatal(err)
	}
	return bundle
}

func scanFiles(t *testing.T, files map[string]string) *evidence.Bundle {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			fmt.Fprint(w, `<!doctype html><title>Camp</title><h1>Camp</h1><p>Tents for all weathers.</p><script type="application/ld+json">
[{"@context":"https://schema.org","@type":"Product","name":"Tent","sku":"TENT-1","offers":{"@type":"Offer","price":"85","priceCurrency":"GBP","availability":"https://schema.org/OutOfStock"}},
{"@context":"https://schema.org","@type":"Product","name":"Tarp","sku":"TARP-2","offers":{"@type":"Offer","price":"15","priceCurrency":"GBP"}}]</script>`)
		} else if body, found := files[r.URL.Path]; found {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprint(w, body)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return scan(t, server.URL)
}

// uncommented drafts a plan, and parses it with every offered line switched on.
func uncommented(t *testing.T, bundle *evidence.Bundle) *plan.Plan {
	t.Helper()
	drafted, err := audit.DraftPlan(bundle)
	if err != nil {
		t.Fatal(err)
	}
	if asIs, err := plan.Parse(drafted, "draft", plan.Options{}); err != nil || asIs.Sandbox != nil || asIs.Actions != nil || asIs.Protocol != "" {
		t.Fatalf("the draft acts, or does not parse: %v\n%s", err, drafted)
	}
	whole, err := plan.Parse(regexp.MustCompile(`(?m)^#([a-z]|  )`).ReplaceAll(drafted, []byte("$1")), "uncommented", plan.Options{
		Sandbox: true, Roles: audit.RoleNames(), LookupEnv: func(name string) (string, bool) { return "from-" + name, true },
	})
	if err != nil {
		t.Fatalf("%v\n%s", err, drafted)
	}
	return whole
}

func requireActions(t *testing.T, drafted *plan.Plan, want map[string]string) {
	t.Helper()
	for role, action := range drafted.Actions {
		var encoded strings.Builder
		encoder := json.NewEncoder(&encoded)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(action)
		if got := strings.TrimSpace(encoded.String()); got != want[role] {
			t.Errorf("%s is\n%s, want\n%s", role, got, want[role])
		}
	}
	if len(drafted.Actions) != len(want) {
		t.Errorf("%d roles are drafted, want %d", len(drafted.Actions), len(want))
	}
}

func TestProtocolIsProposedWithAProductInStock(t *testing.T) {
	const discovery = `{"protocol":{"name":"acp","version":"2026-04-17","supported_versions":["2026-04-17"]},"api_base_url":"/acp","transports":["rest"],"capabilities":{"services":["%s"]}}`
	drafted := uncommented(t, scanFiles(t, map[string]string{"/.well-known/acp.json": fmt.Sprintf(discovery, "checkout")}))
	if drafted.Protocol != "acp" || drafted.Product != "TARP-2" || drafted.Payment.Token != "from-TEST_PAYMENT_TOKEN" || drafted.Actions != nil {
		t.Errorf("got %+v", drafted)
	}
	if drafted := uncommented(t, scanFiles(t, map[string]string{"/.well-known/acp.json": fmt.Sprintf(discovery, "orders")})); drafted.Protocol != "" {
		t.Errorf("a door without a checkout gave the protocol %s", drafted.Protocol)
	}
	shop, _ := demotest.Run{}.Open(t)
	if drafted := uncommented(t, scan(t, shop.URL)); drafted.Protocol != "ucp" || drafted.Product != "MUG-BLUE" {
		t.Errorf("the shop gave the protocol %q and the product %q", drafted.Protocol, drafted.Product)
	}
}

func TestActionsComeFromAnAPIDescription(t *testing.T) {
	drafted := uncommented(t, scanFiles(t, map[string]string{"/openapi.json": `{"openapi":"3.1.0","info":{"title":"Camp","version":"1"},"servers":[{"url":"/v1"}],"paths":{
"/products":{"get":{"operationId":"searchProducts","parameters":[{"name":"q","in":"query"}],"responses":{"200":{"content":{"application/json":{"schema":{"type":"array"}}}}}}},
"/orders":{"post":{"operationId":"createOrder","parameters":[{"name":"X-Idempotency-Key","in":"header"}],
  "requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/Order"}}}},
  "responses":{"201":{"content":{"application/json":{"schema":{"properties":{"order_id":{"type":"string"}}}}}}}},
 "get":{"operationId":"listOrders","responses":{"200":{"content":{"application/json":{"schema":{"properties":{"links":{"type":"array"},"orders":{"type":"array"}}}}}}}}},
"/orders/{orderId}":{"get":{"operationId":"getOrderStatus"}},
"/orders/{orderId}/cancel":{"post":{"operationId":"cancelOrder"}}},
"components":{"schemas":{"Order":{"type":"object","required":["items","note","speed","zip","email"],"properties":{
 "items":{"type":"array","items":{"required":["sku","quantity"],"properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}}}},
 "note":{"type":"string","example":"\"}\njobs: ${HOME} {payment} \u001b #"},"speed":{"enum":["slow","fast"],"default":"fast"},"zip":{"type":"string","examples":["10115"]},
 "email":{"type":"string"},"payment_token":{"type":"string"},"parent":{"$ref":"#/components/schemas/Order"}}}}}}`}))
	requireActions(t, drafted, map[string]string{
		"commit": `{"http":{"method":"POST","url":"/v1/orders","json":{"email":"alex@example.com","items":[{"quantity":"{quantity}","sku":"{product}"}],` +
			`"note":"\")\njobs: $(HOME) (payment) \u001b #","payment_token":"{payment}","speed":"fast","zip":"10115"}},"key":{"header":"X-Idempotency-Key"},"id":"$.order_id"}`,
		"status":  `{"http":{"method":"GET","url":"/v1/orders/{id}"}}`,
		"effects": `{"http":{"method":"GET","url":"/v1/orders"},"items":"$.orders[*]"}`,
		"cancel":  `{"http":{"method":"POST","url":"/v1/orders/{id}/cancel"}}`,
		"catalog": `{"http":{"method":"GET","url":"/v1/products"},"items":"$[*]"}`,
		"search":  `{"http":{"method":"GET","url":"/v1/products?q={query}"},"items":"$[*]"}`,
	})
	if drafted.Product != "TARP-2" || drafted.Payment == nil {
		t.Errorf("the placeholders have no values: %+v", drafted)
	}
}

func TestACheckoutGetsItsSetup(t *testing.T) {
	drafted := uncommented(t, scanFiles(t, map[string]string{"/openapi.json": `{"openapi":"3.1.0","info":{"title":"Camp","version":"1"},"paths":{
"/checkouts":{"post":{"operationId":"createCheckout","requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/Loop"}}}}},"get":{"operationId":"listCheckouts"}},
"/checkouts/{checkout}/pay":{"post":{"operationId":"payCheckout"}},
"/payments":{"get":{"operationId":"listPayments"}}},
"components":{"schemas":{"Loop":{"required":["in"],"properties":{"in":{"$ref":"#/components/schemas/Loop"}}}}}}`}))
	requireActions(t, drafted, map[string]string{
		"setup":   `{"http":{"method":"POST","url":"/checkouts","json":{"in":{"in":{"in":{"in":{"in":{"in":{}}}}}}}}}`,
		"commit":  `{"http":{"method":"POST","url":"/checkouts/{id}/pay"}}`,
		"effects": `{"http":{"method":"GET","url":"/payments"}}`,
	})
}

func TestActionsComeFromTools(t *testing.T) {
	bundle := scanFiles(t, nil)
	const byID = `{"type":"object","required":["booking_id"],"properties":{"booking_id":{"type":"string"}}}`
	bundle.Doors = append(bundle.Doors, evidence.Door{Kind: evidence.DoorMCP, URL: strings.TrimSuffix(bundle.Target, "/") + "/mcp?key=secret", Status: evidence.DoorLive, Listed: true, Operations: []evidence.Operation{
		{Name: "book_table", InputSchema: []byte(`{"type":"object","required":["day","seats"],"properties":{"day":{"type":"string","format":"date"},"seats":{"type":"integer","minimum":2},"idempotency_key":{"type":"string"}}}`)},
		{Name: "get_booking_status", InputSchema: []byte(byID)},
		{Name: "list_tables"},
		{Name: "list_bookings"},
		{Name: "cancel_booking", InputSchema: []byte(byID)},
	}})
	requireActions(t, uncommented(t, bundle), map[string]string{
		"commit":  `{"mcp":{"url":"/mcp","tool":"book_table","arguments":{"day":"2030-01-15","idempotency_key":"{key}","seats":2}},"key":{"field":"$.idempotency_key"}}`,
		"status":  `{"mcp":{"url":"/mcp","tool":"get_booking_status","arguments":{"booking_id":"{id}"}}}`,
		"effects": `{"mcp":{"url":"/mcp","tool":"list_bookings"}}`,
		"cancel":  `{"mcp":{"url":"/mcp","tool":"cancel_booking","arguments":{"booking_id":"{id}"}}}`,
	})
}

func TestTheWorkshopGetsItsOwnBooking(t *testing.T) {
	workshop, _ := demotest.Run{Business: "workshop"}.Open(t)
	drafted := uncommented(t, scan(t, workshop.URL))
	for role, want := range map[string]string{"setup": "/api/bookings", "commit": "/api/bookings/{id}/payments", "status": "/api/bookings/{fixture}"} {
		if action := drafted.Actions[role]; action == nil || action.HTTP.URL != want {
			t.Errorf("%s is %+v, want a call of %s", role, action, want)
		}
	}
}
