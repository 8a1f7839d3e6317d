package shop

import (
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/web"
)

type searchInput struct {
	Query string `json:"query,omitempty" jsonschema:"words to look for; leave out to list everything"`
}

type productList struct {
	Products []store.Product `json:"products"`
}

type orderInput struct {
	store.OrderRequest
	Key string `json:"idempotency_key,omitempty" jsonschema:"any unique text; send the same again to retry safely"`
}

type orderReference struct {
	OrderID string `json:"order_id"`
}

func serveTools(site *web.Site, goods *store.Store) {
	server := site.MCP("fernhill-homewares")
	web.Tool(server, "search_products", web.Reads, "Search our products. Gives each variant's SKU, price and stock.",
		func(in searchInput) (productList, error) { return productList{goods.Search(in.Query)}, nil })
	web.Tool(server, "create_order", web.Adds, "Place an order and pay for it. Delivery costs £3.95, and is free from £50.",
		func(in orderInput) (store.Order, error) { return goods.PlaceOrder(in.Key, in.OrderRequest) })
	web.Tool(server, "get_order_status", web.Reads, "Get the status of an order.",
		func(in orderReference) (store.Order, error) { return goods.Order(in.OrderID) })
	web.Tool(server, "cancel_order", web.Destroys, "Cancel an order at no charge. This cannot be undone.",
		func(in orderReference) (store.Order, error) { return goods.CancelOrder(in.OrderID) })
	web.Tool(server, "send_message", web.Adds, "Send the shop a message and get a reference for our reply.", goods.Receive)
}
