package doors

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/standard"
	"github.com/doorknock/doorknock/internal/report"
)

var now = time.Date(2026, 12, 1, 12, 0, 0, 0, time.UTC)

const site = "https://shop.example"

func listing(kind evidence.DoorKind, path string, names ...string) evidence.Door {
	door := evidence.Door{Kind: kind, URL: site + path, Status: evidence.DoorLive, Listed: true, Signed: true, ObservedAt: now}
	for _, name := range names {
		door.Operations = append(door.Operations, evidence.Operation{Name: name})
	}
	return door
}

func declaring(kind evidence.DoorKind, names ...string) evidence.Door {
	door := listing(kind, "/"+string(kind))
	door.Commerce = &evidence.Commerce{}
	for _, name := range names {
		door.Commerce.Declared = append(door.Commerce.Declared, evidence.Declaration{Name: name, Version: "2026-04-08"})
	}
	return door
}

// profile has one payment handler and a shopping service at /service.
func profile(transport string, names ...string) evidence.Door {
	for i, name := range names {
		names[i] = "dev.ucp." + name
	}
	door := declaring(evidence.DoorUCP, names...)
	door.Commerce.Services = []evidence.Service{{Name: ucpShopping, Transport: transport, Endpoint: site + "/service"}}
	door.Commerce.PaymentHandlers = []evidence.PaymentHandler{{Name: "example.card"}}
	return door
}

func with(door evidence.Door, change func(*evidence.Door)) evidence.Door {
	change(&door)
	return door
}

func status(to evidence.DoorStatus) func(*evidence.Door) {
	return func(door *evidence.Door) { door.Status = to }
}

func store(kind evidence.DoorKind, catalogue evidence.Catalogue, routes ...string) evidence.Door {
	door := declaring(kind, routes...)
	door.Commerce.Platform, door.Commerce.Catalogue = string(kind), catalogue
	return door
}

// Summary lists what a verdict gives in journey order, with "~" after a partial.
func Summary(verdict Verdict) string {
	merged := capability.Merge(verdict.Findings)
	var given []string
	for _, id := range capability.All {
		switch merged[id].State {
		case report.Yes:
			given = append(given, id)
		case report.Partial:
			given = append(given, id+"~")
		}
	}
	return strings.Join(given, " ")
}

func TestWhatDoorsGive(t *testing.T) {
	const checkout = "shopping.checkout"
	noHandlers := func(d *evidence.Door) { d.Commerce.PaymentHandlers = nil }
	ap2 := func(role string) func(*evidence.Door) {
		return func(d *evidence.Door) {
			d.Extensions = []evidence.Extension{{URI: ap2Prefix + "v1", Roles: []string{role}}}
		}
	}
	stocked := evidence.Catalogue{Items: 3, Priced: 3, WithStock: 3}
	type doors = []evidence.Door
	for name, test := range map[string]struct {
		doors doors
		gives string
		rung  report.Readiness
	}{
		"no doors":              {nil, "", report.Listed},
		"checkout":              {doors{profile("rest", checkout)}, "order pay", report.Payable},
		"checkout, no handler":  {doors{with(profile("rest", checkout), noHandlers)}, "order~", report.Orderable},
		"checkout by mandate":   {doors{with(profile("rest", checkout, "common.payment.ap2_mandate"), noHandlers)}, "order pay", report.Payable},
		"embedded checkout":     {doors{profile("embedded", checkout, "shopping.catalog.search")}, "order~ pay~", report.Orderable},
		"handed-off checkout":   {doors{with(profile("rest", checkout), func(d *evidence.Door) { d.Commerce.Declared[0].NeedsPerson = true })}, "order~ pay~", report.Orderable},
		"confirmed payment":     {doors{with(profile("rest", checkout), func(d *evidence.Door) { d.Commerce.PaymentHandlers[0].NeedsPerson = true })}, "order~ pay~", report.Orderable},
		"handlers, no checkout": {doors{profile("rest", "shopping.cart", "shopping.discount")}, "order~ vouchers~", report.Orderable},
		"orphan extension":      {doors{profile("rest", "shopping.discount")}, "", report.Listed},
		"no service for it":     {doors{profile("rest", "lodging.booking", "common.location.search")}, "find", report.Readable},
		"catalog and orders":    {doors{profile("rest", "shopping.catalog.lookup", "shopping.order")}, "catalogue availability~ track", report.Readable},
		"January orders":        {doors{with(profile("rest", "shopping.order"), func(d *evidence.Door) { d.Commerce.Declared[0].Version = "2026-01-23" })}, "track~", report.Readable},
		"broken profile":        {doors{with(profile("mcp", checkout), status(evidence.DoorBroken)), listing("mcp", "/service", "complete_checkout")}, "", report.Listed},
		"no complete_checkout":  {doors{profile("mcp", checkout), listing("mcp", "/service", "create_checkout", "cancel_checkout")}, "order~ pay~", report.Orderable},
		"tools past the profile": {
			doors{with(profile("mcp", checkout), noHandlers), listing("mcp", "/service", "complete_checkout", "get_order", "search_catalog")}, "order~", report.Orderable,
		},
		"a tool of its own": {doors{profile("mcp", checkout), listing("mcp", "/service", "complete_checkout", "cancel_order")}, "order pay cancel", report.Payable},

		"ACP checkout":        {doors{declaring("acp", "checkout", "orders")}, "order pay~ track~", report.Orderable},
		"ACP delegated":       {doors{declaring("acp", "checkout", "delegate_payment")}, "order pay", report.Payable},
		"ACP only delegation": {doors{declaring("acp", "carts", "delegate_payment")}, "order~", report.Orderable},

		"store without prices": {doors{store("shopify", evidence.Catalogue{Items: 2})}, "catalogue~", report.Readable},
		"WooCommerce":          {doors{store("woocommerce", stocked, "cart", "checkout", "order")}, "catalogue availability order~ pay~ track~", report.Orderable},
		"WooCommerce showroom": {doors{store("woocommerce", evidence.Catalogue{Items: 1, NotForSale: 1}, "cart", "checkout")}, "catalogue~", report.Readable},
		"Shopify storefront": {
			doors{store("shopify", stocked), listing("mcp", "/api/mcp", "update_cart", "ask_business", "search_shop_policies_and_faqs")},
			"catalogue availability message~ order~ policies", report.Orderable,
		},

		"inbox quotes":     {doors{declaring("inbox", "quote_request", "refund")}, "negotiate return", report.Askable},
		"booking outranks": {doors{declaring("inbox", "order"), listing("mcp", "/mcp", "create_booking")}, "book order change cancel track receipt", report.Bookable},
		"pay on another door": {
			doors{listing("mcp", "/mcp", "create_booking"), with(declaring("x402"), func(d *evidence.Door) {
				d.Commerce.PaymentHandlers = []evidence.PaymentHandler{{Name: "exact", Network: "base"}}
			})}, "book pay", report.Bookable,
		},
		"paying tool":     {doors{listing("mcp", "/mcp", "create_booking", "pay_booking")}, "book pay", report.Payable},
		"paying skill":    {doors{listing("a2a", "/a2a", "create_booking", "pay_booking")}, "message book pay", report.Bookable},
		"AP2 merchant":    {doors{with(listing("a2a", "/a2a"), ap2("merchant"))}, "message pay", report.Askable},
		"AP2 shopper":     {doors{with(listing("a2a", "/a2a"), ap2("shopper"))}, "message", report.Askable},
		"sign-in wall":    {doors{with(listing("mcp", "/mcp", "create_booking"), status(evidence.DoorAuthRequired))}, "book~", report.Listed},
		"unreachable":     {doors{with(listing("a2a", "/a2a", "create_booking"), status(evidence.DoorUnreachable))}, "", report.Listed},
		"WebMCP":          {doors{listing("webmcp", "/", "create_booking")}, "book", report.Listed},
		"WebMCP, by hand": {doors{with(listing("webmcp", "/", "create_booking"), func(d *evidence.Door) { d.Operations[0].PersonSubmits = true })}, "book~", report.Listed},
	} {
		verdict := Judge(test.doors, Context{CheckedAt: now, SiteSells: true})
		if got := Summary(verdict); got != test.gives || verdict.Readiness != test.rung {
			t.Errorf("%s: gives %q at %s, want %q at %s", name, got, verdict.Readiness, test.gives, test.rung)
		}
		if slices.ContainsFunc(verdict.Doors, func(door report.Door) bool { return door.Operations == nil }) {
			t.Errorf("%s: a door's operations are nil", name)
		}
	}
}

func TestProfileCountsOnlyWhereTheSiteSells(t *testing.T) {
	storefront := listing("mcp", "/api/mcp", "search_shop_catalog")
	for name, test := range map[string]struct {
		others []evidence.Door
		counts bool
	}{
		"alone":                    {nil, false},
		"with its own service":     {[]evidence.Door{listing("mcp", "/service", "search_catalog", "complete_checkout")}, false},
		"with another profile":     {[]evidence.Door{declaring("acp", "checkout")}, false},
		"with an empty store":      {[]evidence.Door{store("shopify", evidence.Catalogue{}), storefront}, false},
		"with a broken order door": {[]evidence.Door{with(declaring("inbox", "order"), status(evidence.DoorBroken))}, false},
		"with products":            {[]evidence.Door{store("shopify", evidence.Catalogue{Items: 1, Priced: 1})}, true},
		"with an ordering door":    {[]evidence.Door{declaring("inbox", "order")}, true},
	} {
		verdict := Judge(append([]evidence.Door{profile("mcp", "shopping.checkout")}, test.others...), Context{CheckedAt: now})
		pays := strings.Contains(Summary(verdict), "pay")
		explained := verdict.Doors[0].Detail != "" && len(verdict.Problems) > 0
		if pays != test.counts || verdict.CheckoutDoor != test.counts || explained == test.counts {
			t.Errorf("%s: gives %q, checkout door %t, problems %v", name, Summary(verdict), verdict.CheckoutDoor, verdict.Problems)
		}
	}
}

func TestTestedNeedsARecentSignedListing(t *testing.T) {
	tools := listing("mcp", "/mcp", "place_order")
	aged := func(age time.Duration) evidence.Door {
		return with(tools, func(d *evidence.Door) { d.ObservedAt = now.Add(-age) })
	}
	for name, test := range map[string]struct {
		door evidence.Door
		want string
	}{
		"during the scan": {aged(-time.Second), report.Tested},
		"seven days old":  {aged(testedFor), report.Tested},
		"inbox item type": {declaring("inbox", "order"), report.Tested},
		"older":           {aged(testedFor + time.Second), report.Declared},
		"unsigned":        {with(tools, func(d *evidence.Door) { d.Signed = false }), report.Declared},
		"only on a card":  {with(tools, func(d *evidence.Door) { d.Listed = false }), report.Declared},
		"behind sign-in":  {with(tools, status(evidence.DoorAuthRequired)), report.Declared},
		"by protocol":     {profile("rest", "shopping.checkout"), report.Declared},
	} {
		verdict := Judge([]evidence.Door{test.door}, Context{CheckedAt: now, SiteSells: true})
		if got := capability.Merge(verdict.Findings)[capability.Order].Evidence; got != test.want {
			t.Errorf("%s: order is %q, want %q", name, got, test.want)
		}
	}
}

func TestWebMCPPagesAreOneDoor(t *testing.T) {
	verdict := Judge([]evidence.Door{
		listing("webmcp", "/", "search_products"), listing("webmcp", "/book", "search_products", "create_booking"),
	}, Context{CheckedAt: now})
	if len(verdict.Doors) != 1 || len(verdict.Doors[0].Operations) != 2 {
		t.Fatalf("doors = %+v", verdict.Doors)
	}
	want := report.Source{URL: site + "/book", Detail: "WebMCP tool create_booking", ObservedAt: now}
	if got := capability.Merge(verdict.Findings)[capability.Book].Sources; !slices.Equal(got, []report.Source{want}) {
		t.Errorf("sources = %v", got)
	}
}

func TestMainDoorIsOneThatTheBusinessCanChange(t *testing.T) {
	found := []evidence.Door{
		listing("mcp", "/api/mcp", "search_shop_catalog"),
		with(listing("mcp", "/old", "create_booking"), status(evidence.DoorBroken)),
		listing("mcp", "/docs", "search_docs"),
		listing("a2a", "/a2a", "create_booking"),
	}
	if main := Judge(found, Context{}).Main; main == nil || main.URL != site+"/a2a" {
		t.Errorf("Main = %+v", main)
	}
	if main := Judge(found[:2], Context{}).Main; main != nil {
		t.Errorf("Main = %+v, want none", main)
	}
}

func TestExplainShowsOnlyTheDoorsOwnOperations(t *testing.T) {
	shown := Explain(with(listing("a2a", "/a2a", "create_booking"), status("")), standard.Standard{})
	if len(shown.Operations) != 1 || shown.Operations[0].Capabilities[capability.Book] != report.Yes {
		t.Errorf("Explain = %+v", shown)
	}
}

func TestProtocolTablesAreValid(t *testing.T) {
	tables := append(slices.Collect(maps.Values(protocols().Declarations)), protocols().UCPTools, protocols().StorefrontTools)
	for _, table := range tables {
		for name, entry := range table {
			if (entry.Since == "") != (entry.Earlier == nil) {
				t.Errorf("%s: since and earlier go together", name)
			}
			if slices.ContainsFunc(entry.Extends, func(parent string) bool { return table[parent].Reason == "" }) {
				t.Errorf("%s extends %v, which the table lacks", name, entry.Extends)
			}
			for r := &entry; r != nil; r = r.Earlier {
				if !strings.HasSuffix(r.Reason, ".") {
					t.Errorf("%s: the reason %q is no sentence", name, r.Reason)
				}
				for id, state := range r.Gives {
					if !slices.Contains(capability.All, id) || state.Halves() == 0 {
						t.Errorf("%s gives %s %s", name, id, state)
					}
				}
			}
		}
	}
}
