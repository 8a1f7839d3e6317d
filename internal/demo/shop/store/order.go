package store

import (
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// An Order is a basket that has been paid for.
type Order struct {
	ID         string    `json:"id"`
	CheckoutID string    `json:"checkout_id"`
	Status     string    `json:"status" jsonschema:"paid or canceled"`
	PlacedAt   time.Time `json:"placed_at"`
	Email      string    `json:"email"`
	Address    Address   `json:"address"`
	Bill
	Refunded trade.Pence `json:"refunded_pence"`
}

// An OrderRequest orders and pays in one step.
type OrderRequest struct {
	Basket
	PaymentToken string `json:"payment_token" jsonschema:"a token from the payment provider, never a card number"`
}

// PlaceOrder takes the payment and the stock. A repeat with the same key gets the first order.
func (s *Store) PlaceOrder(key string, request OrderRequest) (Order, error) {
	order, err := s.placed.Do(key, request, func() (Order, error) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		checkout := Checkout{ID: trade.NewID("chk"), Status: Completed, Basket: request.Basket, ExpiresAt: s.now()}
		order, err := s.place(request.Basket, request.PaymentToken, checkout.ID)
		if err == nil {
			checkout.Bill, checkout.OrderID = order.Bill, order.ID
			s.checkouts[checkout.ID] = checkout.clone()
		}
		return order, err
	})
	order.Bill = order.clone()
	return order, err
}

// place makes an order of a basket. The caller holds the mutex.
func (s *Store) place(basket Basket, paymentToken, checkoutID string) (Order, error) {
	bill, err := s.price(basket.Items)
	if err != nil {
		return Order{}, err
	}
	if err := basket.Missing(); err != nil {
		return Order{}, err
	}
	if err := trade.Charge(paymentToken); err != nil {
		return Order{}, err
	}
	s.moveStock(bill, -1)
	order := Order{
		ID: trade.NewID("ord"), CheckoutID: checkoutID, Status: Paid, PlacedAt: s.now().UTC(),
		Email: basket.Email, Address: basket.Address, Bill: bill,
	}
	s.orders[order.ID] = order
	return order, nil
}

// Order finds an order.
func (s *Store) Order(id string) (Order, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.order(id)
}

// CancelOrder refunds an order and puts its goods back. Doing so twice changes nothing.
func (s *Store) CancelOrder(id string) (Order, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	order, err := s.order(id)
	if err != nil || order.Status == Canceled {
		return order, err
	}
	order.Status, order.Refunded = Canceled, order.Total
	s.moveStock(order.Bill, +1)
	s.orders[id] = order
	return s.order(id)
}

func (s *Store) order(id string) (Order, error) {
	order, found := s.orders[id]
	if !found {
		return Order{}, trade.Refuse(trade.NotFound, "We have no order with that id. Use the id from your confirmation.")
	}
	order.Bill = order.clone()
	return order, nil
}

func (s *Store) moveStock(bill Bill, direction int) {
	for _, line := range bill.Lines {
		_, variant := s.variant(line.SKU)
		variant.Stock += direction * line.Quantity
	}
}
