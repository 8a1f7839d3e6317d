package demo

import (
	"strings"
	"sync"
	"testing"
)

const lastBoard = `{"items": [{"sku": "BOARD-45", "quantity": 1}], "email": "amira@example.com", "payment_token": "success_token",
	"address": {"street": "1 Quay", "town": "Leith", "postcode": "EH6 6AA", "country": "GB"}}`

func TestShopSellsOverUCP(t *testing.T) {
	c := visit(t, "shop")
	c.send("GET /.well-known/ucp", "", "", 200, c.origin+"/ucp/v1")
	c.send("POST /ucp/v1/catalog/search", "", `{"pagination": {"limit": 2}}`, 200, `"cursor":"2"`, "MUG-BLUE")
	c.send("POST /ucp/v1/catalog/lookup", "", `{"ids": ["MUG-RED"]}`, 200, `"available":false`, `"match":"exact"`)

	const sessions = "/ucp/v1/checkout-sessions"
	const mugs = `{"line_items": [{"item": {"id": "MUG-BLUE"}, "quantity": 2}]`
	id := reference("chk", c.send("POST "+sessions, "a", mugs+"}", 201, `"incomplete"`, `"amount":2795`))
	c.send("POST "+sessions, "a", mugs+"}", 201, id)
	c.send("POST "+sessions, "a", strings.Replace(mugs, "2", "3", 1)+"}", 409, "idempotency_conflict")
	c.send("POST "+sessions, "b", strings.Replace(mugs, "2", "-1", 1)+"}", 400, "quantity")
	c.send("POST "+sessions, "c", strings.Replace(mugs, "BLUE", "RED", 1)+"}", 200, "out_of_stock")

	const pay = `{"payment": {"instruments": [{"handler_id": "mock_payment_handler", "credential": {"token": "success_token"}}]}}`
	session := sessions + "/" + id
	c.send("POST "+session+"/complete", "d", pay, 200, `"incomplete"`, "email")
	c.send("PUT "+session, "e", mugs+`, "buyer": {"email": "amira@example.com"}, "fulfillment": {"methods": [{"destinations": [
		{"street_address": "1 Quay", "address_locality": "Leith", "postal_code": "EH6 6AA", "address_country": "GB"}]}]}}`, 200, "ready_for_complete")
	c.send("POST "+session+"/complete", "f", strings.Replace(pay, "success", "fail", 1), 200, "payment_failed", "ready_for_complete")
	order := reference("ord", c.send("POST "+session+"/complete", "g", pay, 200, `"completed"`))
	c.send("POST "+session+"/complete", "g", pay, 200, order)
	c.send("POST "+session+"/cancel", "h", "", 409, "wrong_state")
	c.send("GET /ucp/v1/orders/"+order, "", "", 200, id, "processing")
	c.send("GET /orders/"+order, "", "", 200, "£27.95")
	c.send("GET /api/products/MUG-BLUE", "", "", 200, `"stock":38`)

	dropped := sessions + "/" + reference("chk", c.send("POST "+sessions, "i", mugs+"}", 201))
	c.send("POST "+dropped+"/cancel", "j", "", 200)
	c.send("GET "+dropped, "", "", 200, `"canceled"`)
}

func TestShopSellsOverMCP(t *testing.T) {
	c := visit(t, "shop")
	c.tool("search_products", `{"query": "oak"}`, "BOARD-45")
	id := reference("ord", c.tool("create_order", lastBoard, `"total_pence":4595`))
	c.tool("create_order", lastBoard, "out_of_stock")
	order := `{"order_id": "` + id + `"}`
	c.tool("get_order_status", order, `"paid"`)
	c.tool("cancel_order", order, `"refunded_pence":4595`)
	c.tool("cancel_order", order, `"canceled"`)
	c.send("GET /api/products?query=oak", "", "", 200, `"stock":1,`)
	c.tool("send_message", `{"email": "amira@example.com", "message": "Any news?", "order_id": "`+id+`"}`, "msg_", "is canceled")
}

func TestShopPlacesARetriedOrderOnce(t *testing.T) {
	c := visit(t, "shop")
	ids := make([]string, 4)
	var group sync.WaitGroup
	for i := range ids {
		group.Go(func() { ids[i] = reference("ord", c.send("POST /api/orders", "same", lastBoard, 201)) })
	}
	group.Wait()
	c.send("GET /api/orders/"+ids[0], "", "", 200, ids...)
	c.send("POST /api/orders", "other", lastBoard, 409, "out_of_stock")
	c.send("POST /api/orders", "", "{", 400, "JSON")
	c.send("POST /api/orders/unknown/cancel", "", "", 404, "not_found")
}

func TestShopContactFormKeepsWhatWasTyped(t *testing.T) {
	c := visit(t, "shop")
	c.send("POST /contact", "", "email=nobody&message=<b>Hello", 400, `role="alert"`, "&lt;b&gt;Hello")
	c.send("POST /contact", "", "email=amira@example.com&message=Hello", 200, "msg_")
}
