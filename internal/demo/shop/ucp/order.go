package ucp

import (
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/web"
)

func (d *door) permalink(orderID string) string { return d.origin + "/orders/" + orderID }

func (d *door) getOrder(id string, _ struct{}) (answer, error) {
	order, err := d.goods.Order(id)
	if err != nil {
		return answer{}, err
	}
	return answer{http.StatusOK, d.orderView(order)}, nil
}

func (d *door) orderView(order store.Order) web.Object {
	lines := lineViews(order.Bill)
	var expected []web.Object
	for i, line := range order.Lines {
		status, remaining, fulfilled := "processing", line.Quantity, 0
		switch order.Status {
		case store.Canceled:
			status, remaining = "removed", 0
		case store.Shipped, store.Delivered:
			status, fulfilled = "fulfilled", line.Quantity
		}
		lines[i]["status"] = status
		lines[i]["quantity"] = web.Object{"original": line.Quantity, "total": remaining, "fulfilled": fulfilled}
		expected = append(expected, web.Object{"id": lineID(i), "quantity": line.Quantity})
	}
	fulfillment := web.Object{}
	if order.Status != store.Canceled {
		fulfillment["expectations"] = []web.Object{{
			"id": "parcel_1", "line_items": expected, "method_type": "shipping",
			"destination": destinationOf(order.Address), "description": deliveryTitle,
		}}
	}
	if events := d.announcer.progressOf(order.ID); len(events) > 0 {
		for _, event := range events {
			event["line_items"], event["tracking_number"] = expected, order.Tracking
		}
		fulfillment["events"] = events
	}
	return web.Object{
		"ucp": envelope("order"), "id": order.ID, "checkout_id": order.CheckoutID, "permalink_url": d.permalink(order.ID),
		"line_items": lines, "fulfillment": fulfillment, "currency": order.Currency, "totals": totals(order.Bill),
	}
}
