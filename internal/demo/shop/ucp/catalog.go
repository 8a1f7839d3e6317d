package ucp

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const defaultPageSize = 10

type searchRequest struct {
	Query      string `json:"query"`
	Pagination struct {
		Cursor string `json:"cursor"`
		Limit  int    `json:"limit"`
	} `json:"pagination"`
}

type lookupRequest struct {
	IDs []string `json:"ids"`
}

type productRequest struct {
	ID string `json:"id"`
}

func (d *door) search(_ string, request searchRequest) (answer, error) {
	found := d.goods.Search(request.Query)
	start, err := strconv.Atoi(cmp.Or(request.Pagination.Cursor, "0"))
	if err != nil || start < 0 || start > len(found) || request.Pagination.Limit < 0 {
		return answer{}, trade.Refuse(trade.Invalid, "Give a positive limit, and the cursor from the last page or none.")
	}
	end := start + min(cmp.Or(request.Pagination.Limit, defaultPageSize), len(found)-start)
	products := []web.Object{}
	for _, product := range found[start:end] {
		products = append(products, d.productView(product, nil))
	}
	pagination := web.Object{"has_next_page": end < len(found), "total_count": len(found)}
	if end < len(found) {
		pagination["cursor"] = strconv.Itoa(end)
	}
	return answer{http.StatusOK, web.Object{"ucp": envelope("catalog.search"), "products": products, "pagination": pagination}}, nil
}

func (d *door) lookup(_ string, request lookupRequest) (answer, error) {
	if len(request.IDs) == 0 {
		return answer{}, trade.Refuse(trade.Invalid, "Give at least one product id or SKU in ids.")
	}
	products := []web.Object{}
	for _, product := range d.goods.Search("") {
		// A SKU names its own variant, and a product id the first one.
		inputs := map[string][]web.Object{}
		for i, variant := range product.Variants {
			if slices.Contains(request.IDs, variant.SKU) {
				inputs[variant.SKU] = append(inputs[variant.SKU], web.Object{"id": variant.SKU, "match": "exact"})
			}
			if i == 0 && slices.Contains(request.IDs, product.ID) {
				inputs[variant.SKU] = append(inputs[variant.SKU], web.Object{"id": product.ID, "match": "featured"})
			}
		}
		if len(inputs) > 0 {
			products = append(products, d.productView(product, inputs))
		}
	}
	return answer{http.StatusOK, web.Object{"ucp": envelope("catalog.lookup"), "products": products}}, nil
}

func (d *door) product(_ string, request productRequest) (answer, error) {
	product, err := d.goods.Product(request.ID)
	if err != nil {
		return answer{}, err
	}
	return answer{http.StatusOK, web.Object{"ucp": envelope("catalog.lookup"), "product": d.productView(product, nil)}}, nil
}

// productView shows every variant, or only those that a lookup's inputs name.
func (d *door) productView(product store.Product, inputs map[string][]web.Object) web.Object {
	description := web.Object{"plain": product.Description}
	var prices []trade.Pence
	var variants []web.Object
	for _, variant := range product.Variants {
		prices = append(prices, variant.Price)
		view := web.Object{
			"id": variant.SKU, "sku": variant.SKU, "title": product.TitleOf(variant), "description": description,
			"price": price(variant.Price), "availability": web.Object{"available": variant.Stock > 0},
		}
		if named, found := inputs[variant.SKU]; found {
			view["inputs"] = named
		} else if inputs != nil {
			continue
		}
		variants = append(variants, view)
	}
	return web.Object{
		"id": product.ID, "title": product.Title, "description": description, "url": d.origin + "/products/" + product.ID,
		"price_range": web.Object{"min": price(slices.Min(prices)), "max": price(slices.Max(prices))}, "variants": variants,
	}
}

func price(amount trade.Pence) web.Object {
	return web.Object{"amount": amount, "currency": trade.Currency}
}
