package exports

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	customers = 12
	// testCard is a number that payment providers publish for tests.
	testCard = "4242 4242 4242 4242"
)

// trade plays the shop's history: one old order, then a customer a day.
func (b *books) trade() error {
	today := b.now
	b.now = today.Add(-2 * traceDays * day)
	if _, err := b.buy(actor(0)); err != nil {
		return err
	}
	for i := 1; i <= customers; i++ {
		b.now = today.Add(time.Duration(i-customers-2) * day)
		if err := b.visit(i); err != nil {
			return err
		}
	}
	b.now = today.Add(-day)
	b.forget(actor(customers).Customer)
	b.now = today
	b.purge()
	return nil
}

func actor(i int) store.Actor {
	return store.Actor{Customer: fmt.Sprintf("cus_%02d", i), Agent: []string{"errand-runner", "homebuyer"}[i%2], Grant: trade.NewID("grant")}
}

func (b *books) visit(i int) error {
	buyer := actor(i)
	order, err := b.buy(buyer)
	if err != nil {
		return err
	}
	b.now = b.now.Add(time.Hour)
	if i%4 == 0 {
		_, err = b.store.CancelOrder(order.ID)
	} else {
		_, err = b.store.AdvanceOrder(order.ID)
	}
	if err != nil {
		return err
	}

	path := "/api/orders/" + order.ID
	if b.defects.On(tokenInURL) {
		path += "?access_token=" + trade.NewID("fern")
	}
	b.log(buyer, http.MethodGet, path, nil, http.StatusOK)
	if b.defects.On(openOrders) {
		b.log(store.Actor{}, http.MethodGet, path, nil, http.StatusOK)
	} else {
		b.log(store.Actor{}, http.MethodGet, path, nil, http.StatusUnauthorized)
	}

	report := note{Customer: buyer.Customer, Group: "delivery", Page: "/delivery", Blocker: "No delivery date is given before paying.",
		Source: "agent", Evidence: b.placedBy[order.ID], Outcome: "purchased", Order: order.ID}
	switch i {
	case 1:
		b.hear(note{Customer: buyer.Customer, Group: "returns", Page: "/returns", Blocker: "A return cannot be started by an agent.",
			Source: "customer", Evidence: report.Evidence, Outcome: "blocked"})
	case 2, 3:
		b.hear(note{Customer: fmt.Sprintf("sim_%d", i), Group: "delivery", Page: "/delivery", Blocker: report.Blocker,
			Source: "simulation", Evidence: report.Evidence, Outcome: "blocked"})
	}
	b.hear(report)
	return nil
}

// buy checks out one item. The first payment is a card number, which the store refuses.
func (b *books) buy(buyer store.Actor) (store.Order, error) {
	basket := store.Basket{
		Items: []store.Item{{SKU: b.bestStocked(), Quantity: 1}}, Email: buyer.Customer + "@example.com",
		Address: store.Address{Street: "4 Mill Lane", Town: "Hexley", Postcode: "HX2 7QP", Country: "GB"},
	}
	till := b.store.As(buyer)
	checkout, err := till.OpenCheckout(basket)
	if err != nil {
		return store.Order{}, err
	}
	body := web.Object{"items": basket.Items, "email": basket.Email, "address": basket.Address}
	if b.defects.On(collectedHistory) {
		body["browsing_history"] = []string{"/products", "/compare", "/returns"}
	}
	b.log(buyer, http.MethodPost, "/api/checkouts", body, http.StatusCreated)

	path := "/api/checkouts/" + checkout.ID + "/complete"
	if _, err := till.CompleteCheckout(checkout.ID, testCard); err == nil {
		return store.Order{}, errors.New("the store took a card number for a token")
	}
	b.log(buyer, http.MethodPost, path, web.Object{"payment_token": testCard}, http.StatusPaymentRequired)
	if checkout, err = till.CompleteCheckout(checkout.ID, trade.GoodToken); err != nil {
		return store.Order{}, err
	}
	b.placedBy[checkout.OrderID] = b.log(buyer, http.MethodPost, path, web.Object{"payment_token": trade.GoodToken}, http.StatusOK)
	return b.store.Order(checkout.OrderID)
}

func (b *books) bestStocked() string {
	var best store.Variant
	for _, product := range b.store.Search("") {
		for _, variant := range product.Variants {
			if variant.Stock > best.Stock {
				best = variant
			}
		}
	}
	return best.SKU
}
