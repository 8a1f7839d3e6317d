package store

import (
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

const checkoutLifetime = 6 * time.Hour

// The states of a checkout or an order.
const (
	Open      = "open"
	Completed = "completed"
	Paid      = "paid"
	Shipped   = "shipped"
	Delivered = "delivered"
	Canceled  = "canceled"
)

// A Checkout is a priced basket on its way to being an order. It holds no stock.
type Checkout struct {
	ID        string
	Status    string
	Basket    Basket
	Bill      Bill
	ExpiresAt time.Time
	OrderID   string
	// Revision counts the changes to the basket and its prices, from 1.
	Revision int
	// Customer is who opened it; empty for a guest.
	Customer string
}

func (c Checkout) clone() Checkout {
	c.Basket.Items, c.Bill = slices.Clone(c.Basket.Items), c.Bill.clone()
	return c
}

// OpenCheckout starts a checkout. The basket may still lack its email and address.
func (s *Store) OpenCheckout(basket Basket) (Checkout, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	bill, err := s.price(basket.Items)
	if err != nil {
		return Checkout{}, err
	}
	checkout := Checkout{
		ID: trade.NewID("chk"), Status: Open, Basket: basket, Bill: bill,
		ExpiresAt: s.now().Add(checkoutLifetime), Revision: 1, Customer: s.actor.Customer,
	}
	s.checkouts[checkout.ID] = checkout.clone()
	return checkout, nil
}

// Checkout finds a checkout.
func (s *Store) Checkout(id string) (Checkout, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.checkout(id)
}

// UpdateCheckout replaces an open checkout's basket.
func (s *Store) UpdateCheckout(id string, basket Basket) (Checkout, error) {
	return s.changeCheckout(id, func(checkout *Checkout) (err error) {
		checkout.Basket = basket
		checkout.Revision++
		checkout.Bill, err = s.price(basket.Items)
		return err
	})
}

// CompleteCheckout takes the payment and places the order. If a price has changed,
// it charges nothing and brings the checkout up to date, to be approved afresh.
func (s *Store) CompleteCheckout(id, paymentToken string) (Checkout, error) {
	var order Order
	checkout, err := s.changeCheckout(id, func(checkout *Checkout) error {
		bill, err := s.price(checkout.Basket.Items)
		if err != nil {
			return err
		}
		if bill.Total != checkout.Bill.Total {
			checkout.Bill = bill
			checkout.Revision++
			return nil
		}
		order, err = s.place(*checkout, paymentToken)
		checkout.Status, checkout.OrderID = Completed, order.ID
		return err
	})
	if err != nil {
		return Checkout{}, err
	}
	if checkout.Status == Open {
		return Checkout{}, trade.Refuse(trade.PriceChanged, "The total is now %s and nothing was charged. Have the customer approve it, then complete again.", checkout.Bill.Total)
	}
	s.announce(order)
	return checkout, nil
}

// CancelCheckout drops an open checkout.
func (s *Store) CancelCheckout(id string) (Checkout, error) {
	return s.changeCheckout(id, func(checkout *Checkout) error {
		checkout.Status = Canceled
		return nil
	})
}

// changeCheckout keeps a change to an open checkout only if all of it succeeds.
func (s *Store) changeCheckout(id string, change func(*Checkout) error) (Checkout, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	checkout, err := s.checkout(id)
	if err != nil {
		return Checkout{}, err
	}
	if checkout.Status != Open {
		return Checkout{}, trade.Refuse(trade.WrongState, "This checkout is %s. Start a new one.", checkout.Status)
	}
	if err := change(&checkout); err != nil {
		return Checkout{}, err
	}
	s.checkouts[id] = checkout.clone()
	return checkout, nil
}

func (s *Store) checkout(id string) (Checkout, error) {
	checkout, found := s.checkouts[id]
	if !found {
		return Checkout{}, trade.Refuse(trade.NotFound, "We have no checkout with that id. Start a new one.")
	}
	if checkout.Status == Open && !s.now().Before(checkout.ExpiresAt) {
		checkout.Status = Canceled
	}
	return checkout.clone(), nil
}
