package checkouts

import (
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

type priceChange struct {
	SKU   string      `json:"sku"`
	Price trade.Pence `json:"price_pence"`
}

// servePriceHook lets the owner set a variant's price.
func servePriceHook(k *kit.Kit) {
	k.Handle(kit.Route{Pattern: "POST /api/test/prices", Scope: kit.ScopeOwner}, web.Endpoint(http.StatusOK, func(_ *http.Request, change priceChange) (any, error) {
		if change.Price < 1 {
			return nil, trade.RefuseField(trade.Invalid, "price_pence", "Give a price of at least 1 penny.")
		}
		err := trade.RefuseField(trade.NotFound, "sku", "We have no SKU %q.", change.SKU)
		k.Store.Revise(func(_ store.Product, variant *store.Variant) {
			if variant.SKU == change.SKU {
				variant.Price, err = change.Price, nil
			}
		})
		return change, err
	}))
}
