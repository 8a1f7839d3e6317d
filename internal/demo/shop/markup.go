package shop

import (
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

func shopMarkup(origin string) web.Object {
	return web.Object{
		"@context": "https://schema.org", "@type": "HomeGoodsStore",
		"name": Name, "url": origin + "/", "telephone": "+441632960118",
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

func productMarkup(origin string, product store.Product) web.Object {
	address := origin + "/products/" + product.ID
	var variants []web.Object
	for _, variant := range product.Variants {
		availability := "https://schema.org/InStock"
		if variant.Stock == 0 {
			availability = "https://schema.org/OutOfStock"
		}
		variants = append(variants, web.Object{
			"@type": "Product", "sku": variant.SKU, "name": product.TitleOf(variant),
			"offers": web.Object{
				"@type": "Offer", "url": address + "#" + variant.SKU, "availability": availability,
				"price": variant.Price.Decimal(), "priceCurrency": trade.Currency,
			},
		})
	}
	return web.Object{
		"@context": "https://schema.org", "@type": "ProductGroup", "productGroupID": product.ID,
		"name": product.Title, "description": product.Description, "url": address, "hasVariant": variants,
	}
}
