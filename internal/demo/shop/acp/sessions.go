package acp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// A request is the body of a create, an update or a complete.
type request struct {
	Currency  string `json:"currency"`
	LineItems []struct {
		ID       string `json:"id"`
		Quantity *int   `json:"quantity"`
	} `json:"line_items"`
	Buyer struct {
		Email string `json:"email"`
	} `json:"buyer"`
	Details struct {
		Email   string   `json:"email"`
		Address *address `json:"address"`
	} `json:"fulfillment_details"`
	Selected []struct {
		OptionID string `json:"option_id"`
	} `json:"selected_fulfillment_options"`
	Payment struct {
		HandlerID  string `json:"handler_id"`
		Instrument struct {
			Credential struct {
				Token string `json:"token"`
			} `json:"credential"`
		} `json:"instrument"`
	} `json:"payment_data"`
}

// An address has a name and a state because ACP requires them; the shop keeps neither.
type address struct {
	Name       string `json:"name"`
	LineOne    string `json:"line_one"`
	City       string `json:"city"`
	State      string `json:"state"`
	Country    string `json:"country"`
	PostalCode string `json:"postal_code"`
}

// over returns a basket with the request's changes. What the request leaves out stays.
func (r request) over(basket store.Basket) store.Basket {
	if r.LineItems != nil {
		basket.Items = nil
	}
	for _, line := range r.LineItems {
		if line.Quantity != nil {
			basket.Items = append(basket.Items, store.Item{SKU: line.ID, Quantity: *line.Quantity})
		} else if at := slices.IndexFunc(basket.Items, func(item store.Item) bool { return item.SKU == line.ID }); at >= 0 {
			basket.Items[at].Quantity++
		} else {
			basket.Items = append(basket.Items, store.Item{SKU: line.ID, Quantity: 1})
		}
	}
	basket.Email = cmp.Or(r.Buyer.Email, r.Details.Email, basket.Email)
	if to := r.Details.Address; to != nil {
		basket.Address = store.Address{Street: to.LineOne, Town: to.City, Postcode: to.PostalCode, Country: to.Country}
	}
	return basket
}

func (v visit) create(r request) (web.Object, error) {
	if !strings.EqualFold(r.Currency, trade.Currency) {
		return nil, trade.RefuseField(trade.Invalid, "currency", "We sell in %s only. Give that as the currency.", trade.Currency)
	}
	checkout, err := v.goods.OpenCheckout(r.over(store.Basket{}))
	if err != nil {
		return nil, err
	}
	return v.view(checkout, nil), nil
}

func (v visit) read(request) (web.Object, error) { return v.outcome(nil) }

func (v visit) update(r request) (web.Object, error) {
	for _, selected := range r.Selected {
		if selected.OptionID != deliveryID {
			return nil, trade.RefuseField(trade.Invalid, "selected_fulfillment_options", "Choose the option %s.", deliveryID)
		}
	}
	checkout, err := v.goods.Checkout(v.id)
	if err == nil {
		_, err = v.goods.UpdateCheckout(v.id, r.over(checkout.Basket))
	}
	return v.outcome(err)
}

func (v visit) complete(r request) (web.Object, error) {
	if r.Payment.HandlerID != handlerID {
		return nil, trade.RefuseField(trade.Invalid, "payment_data.handler_id", "Pay with the handler %s.", handlerID)
	}
	_, err := v.goods.CompleteCheckout(v.id, r.Payment.Instrument.Credential.Token)
	return v.outcome(err)
}

func (v visit) cancel(request) (web.Object, error) {
	_, err := v.goods.CancelCheckout(v.id)
	return v.outcome(err)
}

// outcome shows a session after an attempt to change it. A matter of business is
// a message on the session, and a fault in the call is an error.
func (v visit) outcome(attempt error) (web.Object, error) {
	if attempt != nil && messageCodes[trade.AsRefusal(attempt).Code] == "" {
		return nil, attempt
	}
	checkout, err := v.goods.Checkout(v.id)
	if err != nil {
		return nil, err
	}
	return v.view(checkout, attempt), nil
}
