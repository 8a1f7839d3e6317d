package catalogue

import (
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

func shopMarkup(name, origin string) web.Object {
	return web.Object{
		"@context": "https://schema.org", "@type": "HomeGoodsStore",
		"name": name, "url": origin + "/", "telephone": "+441632960118",
		"address": web.Object{
			"@type": "PostalAddress", "streetAddress": "21 Fern Hill", "addressLocality": "Hexley",
			"postalCode": "HX2 7QP", "addressCountry": "GB",
		},
		"openingHours": "Mo-Sa 09:30-17:30",
		"hasMerchantReturnPolicy": web.Object{
			"@type": "MerchantReturnPolicy", "applicableCountry": "GB", "merchantReturnDays": 30,
			"returnPolicyCategory": "https://schema.org/MerchantReturnFiniteReturnWindow",
			"returnFees":           "https://schema.org/FreeReturn",
			"merchantReturnLink":   origin + "/returns",
		},
	}
}

func productMarkup(origin string, product store.Product, stale bool) web.Object {
	address := origin + "/products/" + product.ID
	var variants []web.Object
	for _, variant := range product.Variants {
		availability := "https://schema.org/InStock"
		if variant.Stock == 0 {
			availability = "https://schema.org/OutOfStock"
		}
		if stale {
			variant.Price -= 250
		}
		markup := web.Object{
			"@type": "Product", "sku": variant.SKU, "name": product.TitleOf(variant), "material": product.Material,
			"depth": quantity(variant.Length, "CMT"), "width": quantity(variant.Width, "CMT"), "height": quantity(variant.Height, "CMT"),
			"offers": web.Object{
				"@type": "Offer", "url": address + "#" + variant.SKU, "availability": availability,
				"price": variant.Price.Decimal(), "priceCurrency": trade.Currency,
			},
		}
		if variant.Weight > 0 {
			markup["weight"] = quantity(variant.Weight, "GRM")
		}
		variants = append(variants, markup)
	}
	return web.Object{
		"@context": "https://schema.org", "@type": "ProductGroup", "productGroupID": product.ID, "name": product.Title,
		"description": product.Description, "url": address, "image": origin + "/assets/" + product.ID + ".svg", "hasVariant": variants,
	}
}

// quantity takes a UN/CEFACT unit code.
func quantity(value int, unit string) web.Object {
	return web.Object{"@type": "QuantitativeValue", "value": value, "unitCode": unit}
}
