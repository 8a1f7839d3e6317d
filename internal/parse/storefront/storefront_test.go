package storefront

import (
	"errors"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

const (
	shopifyList = `{"products": [{"title": "Mug", "variants": [{"price": "9.50", "available": false}]},
		{"title": "Sample", "variants": [{"price": "0.00"}]}]}`
	wooList = `[{"name": "Mug", "prices": {"price": "950"}, "is_in_stock": true},
		{"name": "Kiln", "prices": {"price": "0"}, "is_purchasable": false}]`
)

func TestCatalogues(t *testing.T) {
	if got, err := Shopify([]byte(shopifyList)); err != nil || got.Commerce.Catalogue != (evidence.Catalogue{Items: 2, Priced: 1, WithStock: 1}) {
		t.Errorf("Shopify = %+v, %v", got, err)
	}
	got, err := WooCommerce([]byte(wooList))
	if err != nil || got.Commerce.Catalogue != (evidence.Catalogue{Items: 2, Priced: 1, WithStock: 1, NotForSale: 1}) {
		t.Errorf("WooCommerce = %+v, %v", got, err)
	}
}

func TestOtherListsAreUnrelated(t *testing.T) {
	for _, content := range []string{`{"ok": true}`, "<html>", `{"products": [{"name": "Mug", "price": 9}]}`, `[{"name": "Mug", "price": 9}]`} {
		_, asShopify := Shopify([]byte(content))
		_, asWoo := WooCommerce([]byte(content))
		if !errors.Is(asShopify, manifest.ErrUnrelated) || !errors.Is(asWoo, manifest.ErrUnrelated) {
			t.Errorf("%s: %v, %v", content, asShopify, asWoo)
		}
	}
}

func TestWooCommerceRoutes(t *testing.T) {
	for index, want := range map[string]int{
		"": 3,
		`{"routes": {"/wc/store/v1/products": {}, "/wc/store/v1/cartoons": {}}}`:   0,
		`{"routes": {"/wc/store/v1/cart": {}, "/wc/store/v1/order/(?P<id>)": {}}}`: 2,
	} {
		if got := WooCommerceRoutes([]byte(index)); len(got) != want {
			t.Errorf("routes of %q = %v, want %d", index, got, want)
		}
	}
}

func FuzzLists(f *testing.F) {
	f.Add(shopifyList)
	f.Add(wooList)
	f.Fuzz(func(t *testing.T, content string) {
		for _, parse := range []func([]byte) (manifest.Document, error){Shopify, WooCommerce} {
			document, _ := parse([]byte(content))
			if c := document.Commerce.Catalogue; max(c.Priced, c.WithStock, c.NotForSale) > c.Items {
				t.Errorf("catalogue = %+v", c)
			}
		}
	})
}
