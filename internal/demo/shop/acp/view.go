package acp

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const deliveryID = "standard"

// messageCodes are ACP's names for the refusals that are matters of business.
var messageCodes = map[string]string{
	trade.OutOfStock:    "out_of_stock",
	trade.PaymentFailed: "payment_declined",
	trade.PriceChanged:  "conflict",
	trade.Unserved:      "region_restricted",
}

func (v visit) view(checkout store.Checkout, problem error) web.Object {
	bill := checkout.Bill
	session := web.Object{
		"id": checkout.ID, "protocol": web.Object{"version": version}, "status": checkout.Status,
		"capabilities": web.Object{"payment": web.Object{"handlers": []web.Object{v.handler()}}},
		"currency":     strings.ToLower(trade.Currency), "line_items": lines(bill),
		"totals": []web.Object{
			total("subtotal", "Goods, with VAT", bill.Subtotal), total("fulfillment", "Delivery", bill.Delivery), total("total", "Total", bill.Total),
		},
		"fulfillment_options": []web.Object{}, "messages": []web.Object{},
		"links": []web.Object{{"type": "return_policy", "url": v.origin + "/returns"}, {"type": "shipping_policy", "url": v.origin + "/delivery"}},
	}
	if checkout.Basket.Email != "" {
		session["buyer"] = web.Object{"email": checkout.Basket.Email}
	}
	addDelivery(session, checkout)
	switch checkout.Status {
	case store.Completed:
		session["order"] = web.Object{"id": checkout.OrderID, "checkout_session_id": checkout.ID, "permalink_url": v.origin + "/orders/" + checkout.OrderID}
	case store.Open:
		session["status"], session["expires_at"] = "ready_for_payment", checkout.ExpiresAt.UTC().Format(time.RFC3339)
		if missing := checkout.Basket.Missing(); missing != nil {
			session["status"], problem = "not_ready_for_payment", cmp.Or(problem, missing)
		}
	}
	if problem != nil {
		session["messages"] = []web.Object{message(trade.AsRefusal(problem), checkout.Basket)}
	}
	return session
}

func message(refusal *trade.Refusal, basket store.Basket) web.Object {
	code := cmp.Or(messageCodes[refusal.Code], "invalid")
	if (refusal.Field == "email" && basket.Email == "") || (refusal.Field == "address" && basket.Address == store.Address{}) {
		code = "missing"
	}
	shown := web.Object{"type": "error", "code": code, "content_type": "plain", "content": refusal.Message}
	if refusal.Field != "" {
		shown["param"] = param(refusal.Field)
	}
	return shown
}

// addDelivery offers the shop's one option, already chosen, once there is an address that it serves.
func addDelivery(session web.Object, checkout store.Checkout) {
	to := checkout.Basket.Address
	if to == (store.Address{}) {
		return
	}
	session["fulfillment_details"] = web.Object{"address": address{LineOne: to.Street, City: to.Town, Country: to.Country, PostalCode: to.Postcode}}
	if to.Unserved() != nil {
		return
	}
	var items []string
	for _, line := range checkout.Bill.Lines {
		items = append(items, line.SKU)
	}
	session["fulfillment_options"] = []web.Object{{
		"type": "shipping", "id": deliveryID, "title": "Standard delivery, 3 working days",
		"totals": []web.Object{total("total", "Delivery", checkout.Bill.Delivery)},
	}}
	session["selected_fulfillment_options"] = []web.Object{{"type": "shipping", "option_id": deliveryID, "item_ids": items}}
}

func (v visit) handler() web.Object {
	documentation := v.origin + "/developers"
	return web.Object{
		"id": handlerID, "name": "example.fernhill.pay", "version": version, "psp": "fernhill", "config": web.Object{},
		"spec": documentation, "config_schema": documentation, "instrument_schemas": []string{documentation},
		"requires_delegate_payment": false, "requires_pci_compliance": false,
	}
}

func lines(bill store.Bill) []web.Object {
	views := make([]web.Object, len(bill.Lines))
	for i, line := range bill.Lines {
		views[i] = web.Object{
			"id": "line_" + strconv.Itoa(i+1), "item": web.Object{"id": line.SKU}, "name": line.Title, "quantity": line.Quantity, "unit_amount": line.Price,
			"totals": []web.Object{total("subtotal", "Goods, with VAT", line.Total), total("total", "Total", line.Total)},
		}
	}
	return views
}

func total(kind, words string, amount trade.Pence) web.Object {
	return web.Object{"type": kind, "display_text": words, "amount": amount}
}
