// Package shopify reads a Shopify store's public product list, and points the
// MCP reader at its storefront server.
package shopify

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/door/published"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
	"github.com/doorknock/doorknock/internal/parse/storefront"
	"github.com/doorknock/doorknock/internal/site"
)

// Reader reads Shopify stores.
var Reader = door.Reader{
	Kind:   evidence.DoorShopify,
	Paths:  []string{"/products.json"},
	Notice: notice,
	Read:   read,
}

var format = published.Format{
	Title: "Shopify product list",
	Parse: func(content []byte, _ *url.URL) (manifest.Document, error) { return storefront.Shopify(content) },
}

// notice finds the storefront server of a store that hides its product list.
func notice(visit door.Visit, page site.Page) {
	fromShopify := func(asset string) bool {
		return strings.Contains(asset, "//cdn.shopify.com/") || strings.Contains(asset, "/cdn/shop/")
	}
	if servedByShopify(page.Exchange) || slices.ContainsFunc(page.Assets, fromShopify) {
		followStorefront(visit, page.URL.String())
	}
}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	found, ok := format.Read(ctx, visit, lead)
	if !ok {
		return
	}
	if found.Status == evidence.DoorLive && found.Commerce.Catalogue.Items == 0 {
		// Any API can answer with an empty list of products.
		if exchange, err := published.Get(ctx, visit, lead.URL); err != nil || !servedByShopify(exchange) {
			return
		}
	}
	visit.Add(found)
	followStorefront(visit, lead.URL)
}

func servedByShopify(exchange *evidence.Exchange) bool {
	return strings.EqualFold(exchange.Header.Get("Powered-By"), "Shopify") || exchange.Header.Get("X-ShopId") != ""
}

// followStorefront stays on the shop's own host, and is a guess: headless
// storefronts have no such server.
func followStorefront(visit door.Visit, shop string) {
	visit.Follow(door.Lead{Kind: evidence.DoorMCP, URL: door.Resolve(shop, "/api/mcp")})
}
