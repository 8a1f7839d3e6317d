// Package storefront reads the public product lists of Shopify and WooCommerce.
package storefront

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

// Shopify reads /products.json. Other software uses that name too, so a list
// is Shopify's only when its products have a title and variants, or it is empty.
func Shopify(content []byte) (manifest.Document, error) {
	document := manifest.Document{Commerce: evidence.Commerce{Platform: evidence.PlatformShopify}}
	root, err := manifest.Decode(content, `"variants"`)
	if err != nil {
		return document, err
	}
	products := root.Get("products")
	catalogue := &document.Commerce.Catalogue
	for _, product := range products.List() {
		variants := product.Get("variants")
		if product.Get("title").Text() == "" || !variants.IsList() {
			continue
		}
		catalogue.Items++
		if slices.ContainsFunc(variants.List(), func(variant manifest.Value) bool { return isPrice(variant.Get("price")) }) {
			catalogue.Priced++
		}
		if slices.ContainsFunc(variants.List(), func(variant manifest.Value) bool { return isFlag(variant.Get("available")) }) {
			catalogue.WithStock++
		}
	}
	return document, checkShape(products, catalogue.Items)
}

// WooCommerce reads the product list of the Store API.
func WooCommerce(content []byte) (manifest.Document, error) {
	document := manifest.Document{Version: "v1", Commerce: evidence.Commerce{Platform: evidence.PlatformWooCommerce}}
	products, err := manifest.Decode(content, `"currency_minor_unit"`)
	if err != nil {
		return document, err
	}
	catalogue := &document.Commerce.Catalogue
	for _, product := range products.List() {
		prices := product.Get("prices")
		if product.Get("name").Text() == "" || !prices.IsObject() {
			continue
		}
		catalogue.Items++
		if isPrice(prices.Get("price")) || isPrice(prices.Get("price_range", "max_amount")) {
			catalogue.Priced++
		}
		if isFlag(product.Get("is_in_stock")) {
			catalogue.WithStock++
		}
		if purchasable, stated := product.Get("is_purchasable").Bool(); stated && !purchasable {
			catalogue.NotForSale++
		}
	}
	return document, checkShape(products, catalogue.Items)
}

// WooCommerceRoutes returns which of cart, checkout and order the Store API's
// index lists. All three ship with the API, so all are returned when the
// content is no index and says nothing against them.
func WooCommerceRoutes(index []byte) []evidence.Declaration {
	root, _ := manifest.Decode(index, "")
	listed := root.Get("routes").Names()
	var routes []evidence.Declaration
	for _, name := range []string{"cart", "checkout", "order"} {
		isRoute := func(route string) bool { return strings.HasPrefix(route+"/", "/wc/store/v1/"+name+"/") }
		if len(listed) == 0 || slices.ContainsFunc(listed, isRoute) {
			routes = append(routes, evidence.Declaration{Name: name})
		}
	}
	return routes
}

func checkShape(products manifest.Value, recognised int) error {
	if !products.IsList() || (recognised == 0 && len(products.List()) > 0) {
		return manifest.ErrUnrelated
	}
	return nil
}

// isPrice refuses zero, which both platforms give for "price on request".
func isPrice(value manifest.Value) bool {
	amount, ok := value.Number()
	return ok && amount > 0
}

func isFlag(value manifest.Value) bool {
	_, ok := value.Bool()
	return ok
}
