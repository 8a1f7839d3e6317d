// Package orders lets an agent place, follow and cancel an order at the example
// shop in one step each, and write to the shop, over REST and MCP.
package orders

import (
	"embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed *.html
var templates embed.FS

//go:embed openapi.yaml
var contract string

// Feature is orders and messages.
var Feature = kit.Feature{
	Name: "orders", Serve: serve, OpenAPI: contract, Defects: []kit.Defect{undescribedTool, stuckStatus, noTracking, doubleRefund, lateCancel},
	Docs: `<h2>Orders and test payments</h2>
<p>Send an <code>Idempotency-Key</code> with an order to make it safe to retry.
No real money moves. The token <code>success_token</code> is accepted and any other is declined.</p>
`,
}

func serve(k *kit.Kit) error {
	site, goods := k.Site, k.Store
	serveOrders(k)
	k.Handle(kit.Route{Pattern: "POST /api/messages"}, web.Endpoint(http.StatusCreated, func(_ *http.Request, message store.Message) (any, error) {
		return goods.Receive(message)
	}))
	site.HandleFunc("GET /orders/{id}", func(w http.ResponseWriter, r *http.Request) {
		order, err := goods.Order(r.PathValue("id"))
		if err != nil {
			site.NotFound(w, r)
			return
		}
		site.Render(w, r, http.StatusOK, web.Page{Template: "order", Title: "Your order", Description: "What you ordered.", Content: order, Private: true})
	})
	if err := serveTools(k); err != nil {
		return err
	}
	return site.Templates(templates)
}
