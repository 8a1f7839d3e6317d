package merchant

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/site"
)

// A Ware is one variant that the site says can be bought.
type Ware struct {
	ID string
	// Currency is empty when the site does not say.
	Currency string
	// Stock is 0 when the site does not say how many it has.
	Stock float64
}

// Wares lists the variants in the site's JSON product lists, then those in its
// markup. What is sold out is left out.
func Wares(s *site.Site) []Ware {
	var wares []Ware
	for _, exchange := range s.Exchanges {
		if exchange.OK() && strings.HasSuffix(exchange.MediaType(), "json") {
			if document, isJSON := jsonvalue.Decode(exchange.Body); isJSON {
				wares = append(wares, Listed(document)...)
			}
		}
	}
	marked, _ := OnPages(s)
	return append(wares, marked...)
}

// OnPages lists the variants on sale in the site's markup, and the currency of its first offer, on sale or not.
func OnPages(s *site.Site) (wares []Ware, currency string) {
	for _, page := range s.Readable {
		schemaorg.Walk(page.Things, func(thing *schemaorg.Thing) {
			for _, offer := range thing.Things("offers") {
				id := cmp.Or(offer.Text("sku"), thing.Text("sku"), thing.Text("productID"))
				if id != "" && !soldOut(offer.Text("availability")) {
					wares = append(wares, Ware{ID: id, Currency: offer.Text("priceCurrency")})
				}
				currency = cmp.Or(currency, offer.Text("priceCurrency"))
			}
		})
	}
	return wares, currency
}

// Listed returns the variants on sale in a JSON product list. Any other
// document gives none, so the examples in an API description are never bought.
func Listed(document any) []Ware {
	products, isList := document.([]any)
	if !isList {
		products, _ = jsonvalue.Member(document, "products", "items", "data", "results").([]any)
	}
	var wares []Ware
	for _, product := range products {
		variants, hasVariants := jsonvalue.Member(product, "variants").([]any)
		if !hasVariants {
			variants = []any{product}
		}
		for _, variant := range variants {
			id := jsonvalue.Text(jsonvalue.Member(variant, "id", "item_id", "sku"))
			if id != "" && isPriced(variant) && !soldOut(jsonvalue.Find(variant, "available", "in_stock", "is_in_stock"), jsonvalue.Member(variant, "availability", "stock")) {
				stock, _ := jsonvalue.Number(jsonvalue.Member(variant, "stock", "inventory_quantity", "stock_quantity"))
				currency := cmp.Or(currencyIn(variant), jsonvalue.Text(jsonvalue.Member(product, "currency")), jsonvalue.Text(jsonvalue.Member(document, "currency")))
				wares = append(wares, Ware{id, currency, stock})
			}
		}
	}
	return wares
}

func isPriced(variant any) bool {
	members, _ := variant.(map[string]any)
	for name := range members {
		if strings.Contains(jsonvalue.Fold(name), "price") {
			return true
		}
	}
	return false
}

func currencyIn(record any) string {
	return jsonvalue.Text(jsonvalue.Find(record, "currency", "currency_code", "price_currency"))
}

func soldOut(signs ...any) bool {
	return slices.ContainsFunc(signs, func(sign any) bool {
		text := jsonvalue.Text(sign)
		return slices.Contains([]string{"false", "0", "outofstock", "soldout", "discontinued", "unavailable"}, jsonvalue.Fold(text[strings.LastIndex(text, "/")+1:]))
	})
}

// Choose returns the ware with an id or, if that is empty, the best stocked, since a
// run places many orders. A ware that states no currency gets that of the first which does.
func Choose(wares []Ware, id string) Ware {
	chosen := Ware{ID: id}
	if id == "" && len(wares) > 0 {
		chosen.ID = slices.MaxFunc(wares, func(a, b Ware) int { return cmp.Compare(a.Stock, b.Stock) }).ID
	}
	shopCurrency := ""
	for _, ware := range wares {
		if shopCurrency = cmp.Or(shopCurrency, ware.Currency); ware.ID == chosen.ID {
			chosen.Currency = cmp.Or(chosen.Currency, ware.Currency)
		}
	}
	chosen.Currency = cmp.Or(chosen.Currency, shopCurrency)
	return chosen
}
