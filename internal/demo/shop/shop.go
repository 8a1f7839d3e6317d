// Package shop is an example of a shop that an agent can buy from, through UCP,
// MCP or a REST API. It passes every public check of the deep assessment until a
// defect is switched on. It has no way to change an order, return goods or get a
// receipt, so a scan has fixes to show.
package shop

import (
	"context"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// Name is the business's name.
const Name = "Fernhill Homewares"

// New makes the shop, with fresh stock. It is open until ctx ends.
func New(ctx context.Context, defects feature.Switches) (http.Handler, error) {
	goods, err := store.New(time.Now)
	if err != nil {
		return nil, err
	}
	features := Features()
	contract, err := features.OpenAPI()
	if err != nil {
		return nil, err
	}
	site := web.NewSite(web.Brand{Name: Name, Accent: "#24523b", Script: "/assets/shop.js", Language: web.English(
		Name+", 21 Fern Hill, Hexley, HX2 7QP. Phone 01632 960118.",
		web.Link{Path: "/products", Label: "Products"}, web.Link{Path: "/compare", Label: "Compare"},
		web.Link{Path: "/delivery", Label: "Delivery"}, web.Link{Path: "/returns", Label: "Returns"},
		web.Link{Path: "/warranty", Label: "Warranty"}, web.Link{Path: "/contact", Label: "Contact"},
		web.Link{Path: "/agent-policy", Label: "Agent policy"}, web.Link{Path: "/developers", Label: "Developers"},
	)}, defects)
	k := &kit.Kit{
		Context: ctx, Site: site, Store: goods, MCP: site.MCP("fernhill-homewares"),
		Defects: defects, Contract: contract, Docs: features.Docs(),
	}
	if err := features.Serve(k); err != nil {
		return nil, err
	}
	return site, site.OpenAPI(k.Contract)
}
