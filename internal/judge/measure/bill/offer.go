package bill

import (
	"cmp"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// Stock is whether a product can be had.
type Stock int

// What a record says of its stock.
const (
	Unstated Stock = iota
	InStock
	SoldOut
)

// An Offer is one variant as a catalog lists it.
type Offer struct {
	Price    Amount
	Currency string
	Stock    Stock
}

// FindOffer looks for a variant, by its id or SKU, among a catalog's records.
func FindOffer(records []any, id string) (Offer, bool) {
	for _, record := range records {
		currency := text(record, "currency", "currency_code")
		if offer, found := FindOffer(list(jsonvalue.Member(record, "variants", "skus", "offers")), id); found {
			offer.Currency = strings.ToUpper(cmp.Or(offer.Currency, currency))
			return offer, true
		}
		if text(record, "id") == id || text(record, "sku") == id || text(record, "variant_id", "product_id") == id {
			currency = cmp.Or(currency, text(jsonvalue.Member(record, "price"), "currency", "currency_code"))
			return Offer{named(record, "sale_price", "price", "unit", "amount"), strings.ToUpper(currency), stockOf(record)}, true
		}
	}
	return Offer{}, false
}

func stockOf(record any) Stock {
	value := jsonvalue.Member(record, "availability", "availability_status", "available", "in_stock", "stock", "inventory_quantity")
	if inner := jsonvalue.Member(value, "available", "status"); inner != nil {
		value = inner
	}
	count, isCount := jsonvalue.Number(value)
	switch word := jsonvalue.Fold(jsonvalue.Text(value)); {
	case isCount && count <= 0, word == "false", HasAny(word, "outofstock", "soldout", "unavailable", "discontinued"):
		return SoldOut
	case isCount, word == "true", word == "available", HasAny(word, "instock", "lowstock"):
		return InStock
	default:
		return Unstated
	}
}
