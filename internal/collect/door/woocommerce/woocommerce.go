// Package woocommerce reads the product list and the index of WooCommerce's
// Store API. It stays off the cart and checkout routes, where even a GET opens
// a session or a draft order.
package woocommerce

import (
	"context"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/door/published"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
	"github.com/doorknock/doorknock/internal/parse/storefront"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

const (
	indexRoute    = "/wc/store/v1"
	productsRoute = indexRoute + "/products"
)

// Reader reads WooCommerce stores. A lead is the root of a WordPress API, or
// any address within the Store API.
var Reader = door.Reader{
	Kind:  evidence.DoorWooCommerce,
	Paths: []string{"/wp-json" + productsRoute},
	Rels:  []string{"https://api.w.org/"},
	Recognises: func(address *url.URL) bool {
		return strings.Contains(address.Path+address.Query().Get("rest_route"), indexRoute)
	},
	Read: read,
}

var format = published.Format{
	Title: "WooCommerce product list",
	Parse: func(content []byte, _ *url.URL) (manifest.Document, error) { return storefront.WooCommerce(content) },
}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	api, err := url.Parse(lead.URL)
	if err != nil {
		return
	}
	// Every WordPress site names its API and few have a store, so this is a guess.
	products := routeAddress(*api, productsRoute)
	found, ok := format.Read(ctx, visit, door.Lead{Kind: lead.Kind, URL: products, Tentative: lead.Tentative})
	if !ok {
		return
	}
	if found.Status == evidence.DoorLive {
		if found.Commerce.Catalogue.Items == 0 {
			// Any API can answer with an empty list, but only WordPress counts it so.
			if exchange, err := published.Get(ctx, visit, products); err != nil || exchange.Header.Get("X-WP-Total") == "" {
				return
			}
		}
		found.Endpoint = routeAddress(*api, indexRoute)
		var index []byte
		if exchange, err := published.Get(ctx, visit, found.Endpoint); err == nil && exchange.OK() {
			index = textenc.Body(exchange)
			door.Observe(&found, exchange)
		}
		found.Commerce.Declared = storefront.WooCommerceRoutes(index)
	}
	found.NamedBy = lead.NamedBy
	visit.Add(found)
}

// routeAddress returns a route's address, in the form that the API's own has:
// a path, or a rest_route parameter where the site has no pretty links.
func routeAddress(api url.URL, route string) string {
	api.Fragment = ""
	if api.Query().Has("rest_route") {
		api.RawQuery = "rest_route=" + route
		return api.String()
	}
	root, _, _ := strings.Cut(api.Path, indexRoute)
	api.Path, api.RawPath, api.RawQuery = strings.TrimSuffix(root, "/")+route, "", ""
	return api.String()
}
