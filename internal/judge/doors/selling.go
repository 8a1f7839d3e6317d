package doors

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

func (r *reading) isStore() bool {
	return r.door.Kind == evidence.DoorShopify || r.door.Kind == evidence.DoorWooCommerce
}

func (r *reading) isCommerceProfile() bool {
	return r.door.Kind == evidence.DoorUCP || r.door.Kind == evidence.DoorACP
}

func (r *reading) isCheckout() bool {
	isCheckout := r.storefront || (r.isCommerceProfile() && r.door.Commerce.Declares(ucpCheckout, "checkout"))
	return isCheckout && r.gives()[capability.Order] != ""
}

// markStorefronts reads Shopify's storefront server by what its tools are known
// to do, which their names alone do not say.
func markStorefronts(readings []*reading) {
	onShopify := slices.ContainsFunc(readings, func(r *reading) bool { return r.door.Commerce.Platform == evidence.PlatformShopify })
	for _, r := range readings {
		if r.door.Kind != evidence.DoorMCP {
			continue
		}
		hasStockTools := r.lists("search_shop_policies_and_faqs", "search_shop_catalog") && !r.lists("complete_checkout")
		r.storefront = pathOf(r.door.URL) == "/api/mcp" && (onShopify || hasStockTools) && r.profile == nil
		r.stock = r.storefront || hasStockTools || (onShopify && pathOf(r.door.URL) == "/api/ucp/mcp")
		if !r.storefront && !hasStockTools {
			continue
		}
		r.each(func(o *offer) {
			if standard, ok := protocols().StorefrontTools[o.Name]; ok {
				o.give(standard)
			} else if r.storefront {
				o.limit(grants{capability.Order: report.Partial}, []string{capability.Order, capability.Pay, capability.Message},
					"But Shopify's storefront server leaves the checkout to a person, and reaches nobody at the shop.")
			}
		})
	}
}

// doorsSell reports whether a door shows that the site sells. A profile and its
// own services cannot vouch for it, nor can the stock tools of an empty store.
func doorsSell(readings []*reading) bool {
	emptyStore := slices.ContainsFunc(readings, func(r *reading) bool {
		return r.live() && r.isStore() && r.door.Commerce.Catalogue.Items == 0
	})
	return slices.ContainsFunc(readings, func(r *reading) bool {
		if !r.live() || r.isCommerceProfile() || r.profile != nil || (r.storefront && emptyStore) {
			return false
		}
		gives := r.gives()
		return gives[capability.Order] != "" || gives[capability.Catalogue] == report.Yes || (r.isStore() && r.door.Commerce.Catalogue.Items > 0)
	})
}

// discountStorefronts takes away the shopping that Shopify's server offers for a
// store with no products. Its policies are still there to read.
func discountStorefronts(readings []*reading) {
	shopping := []string{capability.Catalogue, capability.Availability, capability.Order}
	for _, r := range readings {
		if r.live() && r.storefront {
			r.each(func(o *offer) { o.limit(nil, shopping, "But the store lists no products.") })
		}
	}
}

// discountProfiles takes away what UCP and ACP profiles give on a site that shows
// nothing for sale. Platforms publish them for every site, shop or not.
func discountProfiles(readings []*reading) []evidence.Problem {
	var problems []evidence.Problem
	for _, r := range readings {
		if !r.live() || !r.isCommerceProfile() || len(r.gives()) == 0 {
			continue
		}
		r.each(func(o *offer) { o.void("But the site shows nothing for sale.") })
		r.door.Detail = "This " + strings.ToUpper(string(r.door.Kind)) + " profile does not count, because the site shows nothing for sale."
		problems = append(problems, evidence.Problem{
			Code: "nothing_for_sale", URL: r.door.URL,
			Message: r.door.Detail + " Publish a product with its price, in schema.org markup or in a catalogue.",
		})
	}
	return problems
}
