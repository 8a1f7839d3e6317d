package catalogue

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
)

// A filter is what a visitor has asked of the list of products.
type filter struct {
	Query string
	// MaxPounds is 0 for any price.
	MaxPounds     int
	InStock       bool
	CheapestFirst bool
}

func readFilter(r *http.Request) filter {
	pounds, _ := strconv.ParseUint(r.FormValue("max_price"), 10, 16) // Anything else sets no limit.
	return filter{r.FormValue("q"), int(pounds), r.FormValue("in_stock") != "", r.FormValue("sort") == "price"}
}

func (f filter) apply(goods *store.Store) []store.Product {
	var found []store.Product
	for _, product := range goods.Search(f.Query) {
		product.Variants = slices.DeleteFunc(product.Variants, func(variant store.Variant) bool {
			return f.InStock && variant.Stock == 0 || f.MaxPounds > 0 && variant.Price > trade.Pence(f.MaxPounds*100)
		})
		if len(product.Variants) > 0 {
			found = append(found, product)
		}
	}
	if f.CheapestFirst {
		slices.SortStableFunc(found, func(a, b store.Product) int { return cmp.Compare(a.Variants[0].Price, b.Variants[0].Price) })
	}
	return found
}
