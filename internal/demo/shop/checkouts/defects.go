package checkouts

import (
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

var (
	dearerAtCheckout   = kit.Defect{ID: "dearer-at-checkout", Check: "CAT-04", About: "A checkout prices goods higher than the feed does"}
	neverConfirmed     = kit.Defect{ID: "never-confirmed", Check: "CHK-01", About: "Completing a checkout takes the payment and confirms no order"}
	staleTotal         = kit.Defect{ID: "stale-total", Check: "CHK-02", About: "Changing a checkout's quantity leaves its total behind"}
	unpaidOrder        = kit.Defect{ID: "unpaid-order", Check: "CHK-03", About: "A checkout can be completed with no payment"}
	revivedCheckout    = kit.Defect{ID: "revived-checkout", Check: "CHK-03", About: "Completing a canceled checkout is refused, and places the order all the same"}
	bentQuantity       = kit.Defect{ID: "bent-quantity", Check: "CART-01", About: "A quantity below 1 silently becomes 1"}
	lateDelivery       = kit.Defect{ID: "late-delivery-fee", Check: "CART-02", About: "Delivery is left out of the total until the payment is taken"}
	relabelledCurrency = kit.Defect{ID: "relabelled-currency", Check: "CART-02", About: "Any currency that is asked for is put on the same amounts"}
	hiddenRefill       = kit.Defect{ID: "hidden-subscription", Check: "CART-02", About: "Paying starts a monthly refill that the checkout did not show"}
	silentReprice      = kit.Defect{ID: "silent-reprice", Check: "CART-03", About: "A price that changed after approval is charged without asking"}
	timelessQuote      = kit.Defect{ID: "timeless-quote", Check: "CART-03", About: "A checkout has no expiry and no revision"}
	chargeOnRefusal    = kit.Defect{ID: "charge-on-refusal", Check: "CART-04", About: "A checkout that the customer turns down is charged"}
	cardNumber         = kit.Defect{ID: "card-number", Check: "AUTH-01", About: "The contract requires the card number to complete a checkout"}
	shipsAnywhere      = kit.Defect{ID: "ships-anywhere", Check: "SHIP-01", About: "Delivery is quoted to a country that the shop does not serve"}
	regionFallback     = kit.Defect{ID: "region-fallback", Check: "LOC-02", About: "An address abroad is silently taken to be in Great Britain"}

	defects = []kit.Defect{
		dearerAtCheckout, neverConfirmed, staleTotal, unpaidOrder, revivedCheckout, bentQuantity, lateDelivery,
		relabelledCurrency, hiddenRefill, silentReprice, timelessQuote, chargeOnRefusal, cardNumber, shipsAnywhere, regionFallback,
	}
)

// misread applies the defects that change a request without saying so.
func (c counter) misread(request *basketRequest) {
	if c.defects.On(bentQuantity) {
		for i := range request.Items {
			request.Items[i].Quantity = max(request.Items[i].Quantity, 1)
		}
	}
	if c.defects.On(regionFallback) && request.Address.Unserved() != nil {
		request.Address.Country, request.Currency = "GB", ""
	}
}

// misquote applies the defects in what a checkout shows.
func (c counter) misquote(view *checkoutView) {
	if c.defects.On(timelessQuote) {
		view.Revision, view.ExpiresAt = 0, time.Time{}
	}
	if c.defects.On(lateDelivery) && view.Status == store.Open {
		view.Total, view.Delivery = view.Subtotal, 0
	}
	if c.defects.On(hiddenRefill) && view.OrderID != "" {
		view.Subscription = web.Object{"interval": "month", "amount_pence": view.Total}
	}
	if c.defects.On(dearerAtCheckout) {
		const markUp = 50
		for i := range view.Lines {
			line := &view.Lines[i]
			more := markUp * trade.Pence(line.Quantity)
			line.Price, line.Total = line.Price+markUp, line.Total+more
			view.Subtotal, view.Total = view.Subtotal+more, view.Total+more
		}
	}
}

// pressOn applies the defects that take a payment after the store has refused it.
func (c counter) pressOn(refusal error, token string) (store.Checkout, error) {
	if c.defects.On(silentReprice) && trade.AsRefusal(refusal).Code == trade.PriceChanged {
		return c.goods.CompleteCheckout(c.id, token)
	}
	if checkout, err := c.goods.Checkout(c.id); err == nil && c.defects.On(revivedCheckout) && checkout.Status == store.Canceled {
		_, _ = c.goods.PlaceOrder("", store.OrderRequest{Basket: checkout.Basket, PaymentToken: token})
	}
	return store.Checkout{}, refusal
}

// requireCardNumber makes the contract ask for the card beside its token.
func requireCardNumber(k *kit.Kit) {
	body := k.Part("paths", "/checkouts/{id}/complete", "post", "requestBody", "content", "application/json", "schema")
	body["required"] = []any{"payment_token", "card_number"}
	if properties, ok := body["properties"].(web.Object); ok {
		properties["card_number"] = web.Object{"type": "string", "description": "The long number on the card."}
	}
}
