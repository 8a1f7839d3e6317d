package access

import (
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
)

// shopName is the shop as a token's audience, and as the merchant that a token may pay.
const shopName = "fernhill-homewares"

// A grant is what a customer has allowed the holder of one token to do.
type grant struct {
	kit.Caller
	scopes   []string
	audience string
	expires  time.Time
	revoked  bool

	merchant, currency string
	// most is the largest payment; zero for no limit.
	most trade.Pence
}

// testGrants returns the grants by token. Each differs from the buyer's in one way.
func testGrants() map[string]grant {
	now := time.Now()
	grants := map[string]grant{}
	for principal, change := range map[string]func(*grant){
		"buyer":   func(*grant) {},
		"other":   func(g *grant) { g.Customer, g.Agent = "cus_tomas", "agent_wren" },
		"partner": func(g *grant) { g.Customer, g.Agent, g.scopes = "cus_courier", "agent_courier", []string{scopeShared} },
		"owner": func(g *grant) {
			g.Customer, g.Agent, g.scopes = "staff", "back_office", append(g.scopes, kit.ScopeOwner)
		},
		"expired":        func(g *grant) { g.expires = now.Add(-time.Hour) },
		"revoked":        func(g *grant) { g.revoked = true },
		"narrow":         func(g *grant) { g.scopes = []string{kit.ScopeRead} },
		"wrong_audience": func(g *grant) { g.audience = "hexley-library" },
		"capped":         func(g *grant) { g.most = 100 },
		"euros":          func(g *grant) { g.currency = "EUR" },
		"elsewhere":      func(g *grant) { g.merchant = "hexley-hardware" },
	} {
		granted := grant{
			Caller: kit.Caller{Customer: "cus_amira", Agent: "agent_finch", Grant: "grant_" + principal},
			scopes: []string{kit.ScopeRead, kit.ScopeCart, kit.ScopeOrder}, audience: shopName, expires: now.AddDate(1, 0, 0),
			merchant: shopName, currency: trade.Currency,
		}
		change(&granted)
		grants["fern_test_"+principal+"_token"] = granted
	}
	return grants
}
