package orders

import (
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

var (
	stuckStatus  = kit.Defect{ID: "stuck-status", Check: "SHIP-03", About: "An order still reads as paid after it is shipped"}
	noTracking   = kit.Defect{ID: "no-tracking", Check: "SHIP-03", About: "A shipped order has no shipment reference"}
	doubleRefund = kit.Defect{ID: "double-refund", Check: "SHIP-04", About: "Cancelling an order again refunds it again"}
	lateCancel   = kit.Defect{ID: "late-cancel", Check: "SHIP-04", About: "Cancelling a shipped order is refused, and refunds it all the same"}
)

type orderView struct {
	store.Order
	SupportURL string `json:"support_url"`
}

func serveOrders(k *kit.Kit) {
	route := func(route kit.Route, status int, act func(*http.Request, store.OrderRequest) (store.Order, error)) {
		k.Handle(route, web.Endpoint(status, func(r *http.Request, request store.OrderRequest) (any, error) {
			order, err := act(r, request)
			if k.Defects.On(noTracking) {
				order.Tracking = ""
			}
			return orderView{order, web.Origin(r) + "/contact"}, err
		}))
	}
	byID := func(pattern, scope string, act func(id string) (store.Order, error)) {
		route(kit.Route{Pattern: pattern, Scope: scope}, http.StatusOK, func(r *http.Request, _ store.OrderRequest) (store.Order, error) {
			return act(r.PathValue("id"))
		})
	}
	route(kit.Route{Pattern: "POST /api/orders", Scope: kit.ScopeOrder, Commits: true}, http.StatusCreated,
		func(r *http.Request, request store.OrderRequest) (store.Order, error) {
			return k.Store.As(store.Actor(kit.CallerOf(r.Context()))).PlaceOrder(r.Header.Get("Idempotency-Key"), request)
		})
	byID("GET /api/orders/{id}", kit.ScopeRead, func(id string) (store.Order, error) {
		order, err := k.Store.Order(id)
		if k.Defects.On(stuckStatus) && order.Status != store.Canceled {
			order.Status = store.Paid
		}
		return order, err
	})
	byID("POST /api/orders/{id}/cancel", kit.ScopeOrder, func(id string) (store.Order, error) { return cancel(k, id) })
	byID("POST /api/test/orders/{id}/advance", kit.ScopeOwner, k.Store.AdvanceOrder)
}

func cancel(k *kit.Kit, id string) (store.Order, error) {
	before, _ := k.Store.Order(id)
	order, err := k.Store.CancelOrder(id)
	tooLate := err != nil && trade.AsRefusal(err).Code == trade.WrongState
	if (k.Defects.On(doubleRefund) && before.Status == store.Canceled) || (k.Defects.On(lateCancel) && tooLate) {
		k.Store.RefundAgain(id)
	}
	return order, err
}
