package ucp

import "github.com/doorknock/doorknock/internal/demo/shop/store"

type checkoutRequest struct {
	LineItems []struct {
		Item struct {
			ID string `json:"id"`
		} `json:"item"`
		Quantity int `json:"quantity"`
	} `json:"line_items"`
	Buyer struct {
		Email string `json:"email"`
	} `json:"buyer"`
	Fulfillment struct {
		Methods []struct {
			Selected     string        `json:"selected_destination_id"`
			Destinations []destination `json:"destinations"`
		} `json:"methods"`
	} `json:"fulfillment"`
}

type destination struct {
	ID       string `json:"id"`
	Street   string `json:"street_address"`
	Town     string `json:"address_locality"`
	Postcode string `json:"postal_code"`
	Country  string `json:"address_country"`
}

type completeRequest struct {
	Payment struct {
		Instruments []struct {
			HandlerID  string `json:"handler_id"`
			Selected   bool   `json:"selected"`
			Credential struct {
				Token string `json:"token"`
			} `json:"credential"`
		} `json:"instruments"`
	} `json:"payment"`
}

// basket reads the request; the address is the selected one, or else the first.
func (r checkoutRequest) basket() store.Basket {
	basket := store.Basket{Email: r.Buyer.Email}
	for _, line := range r.LineItems {
		basket.Items = append(basket.Items, store.Item{SKU: line.Item.ID, Quantity: line.Quantity})
	}
	for _, method := range r.Fulfillment.Methods {
		for _, to := range method.Destinations {
			if method.Selected == "" || method.Selected == to.ID {
				basket.Address = store.Address{Street: to.Street, Town: to.Town, Postcode: to.Postcode, Country: to.Country}
				return basket
			}
		}
	}
	return basket
}

// token is that of the selected instrument, or else the first, if it is for our handler.
func (r completeRequest) token() string {
	var token string
	for i, instrument := range r.Payment.Instruments {
		if i == 0 || instrument.Selected {
			token = ""
			if instrument.HandlerID == handlerID {
				token = instrument.Credential.Token
			}
		}
	}
	return token
}
