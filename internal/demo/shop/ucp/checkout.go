package ucp

import (
	"net/http"
	"strconv"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	destinationID = "address_1"
	deliveryTitle = "Standard delivery, 3 working days"
)

func (d *door) createCheckout(_ string, request checkoutRequest) (answer, error) {
	checkout, err := d.goods.OpenCheckout(request.basket())
	if err != nil {
		return answer{}, err
	}
	return answer{http.StatusCreated, d.checkoutView(checkout, nil)}, nil
}

func (d *door) getCheckout(id string, _ struct{}) (answer, error) {
	return d.outcome(id, nil)
}

func (d *door) updateCheckout(id string, request checkoutRequest) (answer, error) {
	_, err := d.goods.UpdateCheckout(id, request.basket())
	return d.outcome(id, err)
}

func (d *door) completeCheckout(id string, request completeRequest) (answer, error) {
	d.announcer.follow(id, d)
	_, err := d.goods.CompleteCheckout(id, request.token())
	return d.outcome(id, err)
}

func (d *door) cancelCheckout(id string, _ struct{}) (answer, error) {
	_, err := d.goods.CancelCheckout(id)
	return d.outcome(id, err)
}

// outcome shows a checkout after an attempt to change it. A refusal that the
// caller can recover from is a message on the unchanged checkout.
func (d *door) outcome(id string, attempt error) (answer, error) {
	if attempt != nil && trade.AsRefusal(attempt).Code == trade.WrongState {
		return answer{}, attempt
	}
	checkout, err := d.goods.Checkout(id)
	if err != nil {
		return answer{}, err
	}
	return answer{http.StatusOK, d.checkoutView(checkout, attempt)}, nil
}

func (d *door) checkoutView(checkout store.Checkout, problem error) web.Object {
	meta := envelope("checkout", "fulfillment")
	meta["payment_handlers"] = paymentHandlers()
	view := web.Object{
		"ucp": meta, "id": checkout.ID, "status": checkout.Status, "currency": trade.Currency,
		"line_items": lineViews(checkout.Bill), "totals": totals(checkout.Bill),
		"links": []web.Object{{"type": "refund_policy", "url": d.origin + "/returns"}},
	}
	if checkout.Basket.Email != "" {
		view["buyer"] = web.Object{"email": checkout.Basket.Email}
	}
	if checkout.Basket.Address != (store.Address{}) {
		view["fulfillment"] = fulfillmentView(checkout)
	}
	switch checkout.Status {
	case store.Completed:
		view["order"] = web.Object{"id": checkout.OrderID, "permalink_url": d.permalink(checkout.OrderID)}
	case store.Open:
		view["status"], view["expires_at"] = "ready_for_complete", checkout.ExpiresAt.UTC().Format(time.RFC3339)
		if missing := checkout.Basket.Missing(); missing != nil {
			view["status"] = "incomplete"
			if problem == nil {
				problem = missing
			}
		}
	}
	if problem != nil {
		view["messages"] = []web.Object{errorMessage(trade.AsRefusal(problem), "recoverable")}
	}
	return view
}

func fulfillmentView(checkout store.Checkout) web.Object {
	var lines []string
	for i := range checkout.Bill.Lines {
		lines = append(lines, lineID(i))
	}
	option := web.Object{"id": "standard", "title": deliveryTitle, "totals": []web.Object{total("total", checkout.Bill.Delivery)}}
	return web.Object{"methods": []web.Object{{
		"id": "shipping_1", "type": "shipping", "line_item_ids": lines,
		"destinations": []destination{destinationOf(checkout.Basket.Address)}, "selected_destination_id": destinationID,
		"groups": []web.Object{{"id": "parcel_1", "line_item_ids": lines, "options": []web.Object{option}, "selected_option_id": "standard"}},
	}}}
}

func destinationOf(address store.Address) destination {
	return destination{destinationID, address.Street, address.Town, address.Postcode, address.Country}
}

func lineID(index int) string { return "line_" + strconv.Itoa(index+1) }

func lineViews(bill store.Bill) []web.Object {
	views := make([]web.Object, len(bill.Lines))
	for i, line := range bill.Lines {
		views[i] = web.Object{
			"id": lineID(i), "item": web.Object{"id": line.SKU, "title": line.Title, "price": line.Price},
			"quantity": line.Quantity, "totals": []web.Object{total("subtotal", line.Total), total("total", line.Total)},
		}
	}
	return views
}

func totals(bill store.Bill) []web.Object {
	return []web.Object{total("subtotal", bill.Subtotal), total("fulfillment", bill.Delivery), total("total", bill.Total)}
}

func total(kind string, amount trade.Pence) web.Object {
	return web.Object{"type": kind, "amount": amount}
}
