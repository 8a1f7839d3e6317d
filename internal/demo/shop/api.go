package shop

import (
	_ "embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed openapi.yaml
var apiDescription []byte

func serveAPI(site *web.Site, goods *store.Store) error {
	site.Handle("GET /api/products", web.Lookup(func(r *http.Request) (any, error) {
		return productList{goods.Search(r.FormValue("query"))}, nil
	}))
	site.Handle("GET /api/products/{id}", web.Lookup(func(r *http.Request) (any, error) {
		return goods.Product(r.PathValue("id"))
	}))
	site.Handle("POST /api/orders", web.Endpoint(http.StatusCreated, func(r *http.Request, request store.OrderRequest) (any, error) {
		return goods.PlaceOrder(r.Header.Get("Idempotency-Key"), request)
	}))
	site.Handle("GET /api/orders/{id}", web.Lookup(func(r *http.Request) (any, error) {
		return goods.Order(r.PathValue("id"))
	}))
	site.Handle("POST /api/orders/{id}/cancel", web.Lookup(func(r *http.Request) (any, error) {
		return goods.CancelOrder(r.PathValue("id"))
	}))
	site.Handle("POST /api/messages", web.Endpoint(http.StatusCreated, func(_ *http.Request, message store.Message) (any, error) {
		return goods.Receive(message)
	}))
	return site.OpenAPI(apiDescription)
}
