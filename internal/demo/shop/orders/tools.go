package orders

import (
	"errors"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

var undescribedTool = kit.Defect{ID: "undescribed-tool", Check: "TOOL-01", About: "The tool that cancels an order has no description"}

type orderInput struct {
	store.OrderRequest
	Key string `json:"idempotency_key"`
}

const orderSchema = `
type: object
additionalProperties: false
required: [items, email, address, payment_token]
properties:
  items: {$ref: "#/components/schemas/Items"}
  email: {$ref: "#/components/schemas/Email"}
  address: {$ref: "#/components/schemas/Address"}
  payment_token: {$ref: "#/components/schemas/PaymentToken"}
  idempotency_key: {type: string, maxLength: 255, description: Any unique text. Send the same again to retry safely.}
`

type messageInput struct {
	store.Message
	Key string `json:"idempotency_key"`
}

const messageSchema = `
type: object
additionalProperties: false
required: [email, message]
properties:
  name: {$ref: "#/components/schemas/Message/properties/name"}
  email: {$ref: "#/components/schemas/Message/properties/email"}
  message: {$ref: "#/components/schemas/Message/properties/message"}
  order_id: {$ref: "#/components/schemas/Message/properties/order_id"}
  idempotency_key: {type: string, maxLength: 255, description: Any unique text. Send the same again to retry safely.}
`

type orderReference struct {
	OrderID string `json:"order_id"`
}

const referenceSchema = `{type: object, additionalProperties: false, required: [order_id], properties: {order_id: {$ref: "#/components/schemas/OrderID"}}}`

func serveTools(k *kit.Kit) error {
	cancel := kit.Tool{
		Name: "cancel_order", Effect: web.Destroys, Input: referenceSchema,
		Description: "Cancel an order at no charge. This cannot be undone. Returns one order. Fails with the error not_found for an unknown id.",
	}
	if k.Defects.On(undescribedTool) {
		cancel.Description = ""
	}
	var sent trade.Replays[store.Acknowledgement]
	return errors.Join(
		kit.AddTool(k, kit.Tool{
			Name: "create_order", Effect: web.Adds, Input: orderSchema,
			Description: "Place an order and pay for it. Delivery costs £3.95, and is free from £50. Takes at most 50 lines, and returns one order. " +
				"Fails with the error invalid, out_of_stock, payment_failed or idempotency_conflict, and then charges nothing.",
		}, func(in orderInput) (store.Order, error) { return k.Store.PlaceOrder(in.Key, in.OrderRequest) }),
		kit.AddTool(k, kit.Tool{
			Name: "get_order_status", Effect: web.Reads, Input: referenceSchema,
			Description: "Get the status of an order. Returns one order. Fails with the error not_found for an unknown id.",
		}, func(in orderReference) (store.Order, error) { return k.Store.Order(in.OrderID) }),
		kit.AddTool(k, cancel, func(in orderReference) (store.Order, error) { return k.Store.CancelOrder(in.OrderID) }),
		kit.AddTool(k, kit.Tool{
			Name: "send_message", Effect: web.Adds, Input: messageSchema,
			Description: "Send the shop a message of at most 2000 characters, and get a reference for our reply. " +
				"Fails with the error invalid, or not_found for an unknown order.",
		}, func(in messageInput) (store.Acknowledgement, error) {
			return sent.Do(in.Key, in.Message, func() (store.Acknowledgement, error) { return k.Store.Receive(in.Message) })
		}),
	)
}
