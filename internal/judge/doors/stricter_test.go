package doors

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/score"
)

func paidBy(names ...string) evidence.Door {
	door := profile("mcp", "shopping.checkout")
	door.Commerce.PaymentHandlers = nil
	for _, name := range names {
		door.Commerce.PaymentHandlers = append(door.Commerce.PaymentHandlers, evidence.PaymentHandler{Name: name, NeedsPerson: name == "example.transfer"})
	}
	return door
}

func serving(name, endpoint string) func(*evidence.Door) {
	return func(door *evidence.Door) {
		door.Commerce.Services = append(door.Commerce.Services, evidence.Service{Name: name, Transport: "rest", Endpoint: endpoint})
	}
}

func TestVersion4AsksMoreOfPayAndMessage(t *testing.T) {
	type found = []evidence.Door
	stock := paidBy("com.google.pay", "dev.shopify.card", "dev.shopify.shop_pay")
	shopify := store(evidence.DoorShopify, evidence.Catalogue{Items: 1})
	charging := func(name string) evidence.Door {
		return with(listing("mcp", "/mcp", name), func(door *evidence.Door) { door.Operations[0].Inputs = []string{"payment_token"} })
	}
	for name, test := range map[string]struct {
		doors       found
		three, four string
	}{
		"stock handlers":           {found{stock, listing("mcp", "/service", "complete_checkout")}, "order pay", "order"},
		"Wix's handler":            {found{with(paidBy("com.stripe.payments"), serving("dev.usp-protocol.services", site))}, "order pay", "order"},
		"Salla's handler":          {found{with(paidBy("Apple Pay"), serving("", site+"/_app/ucp/mcp"))}, "order pay", "order"},
		"stock name, own profile":  {found{paidBy("com.google.pay")}, "order pay", "order pay"},
		"own handler beside stock": {found{paidBy("dev.shopify.card", "example.card")}, "order pay", "order pay"},
		"own handler, by hand":     {found{paidBy("dev.shopify.card", "example.transfer")}, "order pay", "order pay~"},
		"own pay tool":             {found{stock, listing("mcp", "/service", "complete_checkout", "payOrder")}, "order pay", "order pay"},
		"checkout tool":            {found{charging("completeCheckout")}, "order pay", "order"},
		"order that charges":       {found{charging("place_order")}, "order pay", "order"},
		"ACP checkout":             {found{declaring("acp", "checkout")}, "order pay~", "order"},
		"ACP delegated payment":    {found{declaring("acp", "checkout", "delegate_payment")}, "order pay", "order pay"},
		"storefront question":      {found{shopify, listing("mcp", "/api/mcp", "ask_business")}, "catalogue~ message~", "catalogue~"},
		"platform's UCP question":  {found{stock, listing("mcp", "/service", "complete_checkout", "ask_business")}, "message~ order pay", "order"},
		"own UCP question":         {found{paidBy("example.card"), listing("mcp", "/service", "complete_checkout", "ask_business")}, "message~ order pay", "message~ order pay"},
	} {
		verdict := Judge(test.doors, Context{CheckedAt: now, SiteSells: true})
		// The stricter version goes first, to show that it leaves the verdict whole.
		for i, want := range []string{test.four, test.three} {
			rules, err := score.Load(4 - i)
			if err != nil {
				t.Fatal(err)
			}
			if got := Summary(verdict.Under(rules.Standard)); got != want {
				t.Errorf("%s, version %d: gives %q, want %q", name, rules.Version, got, want)
			}
		}
	}
}

func TestAnEmptyStoreHasNothingToBuy(t *testing.T) {
	verdict := Judge([]evidence.Door{
		store(evidence.DoorShopify, evidence.Catalogue{}),
		listing("mcp", "/api/mcp", "search_catalog", "update_cart", "search_shop_policies_and_faqs"),
	}, Context{CheckedAt: now})
	if got := Summary(verdict); got != "policies" || verdict.CheckoutDoor || !strings.Contains(verdict.Doors[1].Operations[0].Reason, "no products") {
		t.Errorf("gives %q: %+v", got, verdict)
	}
}
