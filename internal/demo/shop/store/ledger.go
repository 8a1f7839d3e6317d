package store

import (
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// A Payment is money that was taken, or given back, for an order.
type Payment struct {
	ID         string      `json:"id"`
	OrderID    string      `json:"order_id"`
	CheckoutID string      `json:"checkout_id"`
	Amount     trade.Pence `json:"amount_pence"`
	Currency   string      `json:"currency"`
	At         time.Time   `json:"created_at"`
	// Actor is who placed the order.
	Actor `json:"-"`
}

func (s *Store) entry(prefix string, order Order) Payment {
	return Payment{trade.NewID(prefix), order.ID, order.CheckoutID, order.Total, order.Currency, s.now().UTC(), order.Actor}
}

// Payments lists the money taken from every customer, oldest first.
func (s *Store) Payments() []Payment {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.payments)
}

// Refunds lists the money given back to every customer, oldest first.
func (s *Store) Refunds() []Payment {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.refunds)
}

// ChargeAgain takes an order's total once more, as a faulty shop would.
func (s *Store) ChargeAgain(orderID string) { s.repeat(&s.payments, "pay", orderID) }

// RefundAgain gives an order's total back whatever its state, as a faulty shop would.
func (s *Store) RefundAgain(orderID string) { s.repeat(&s.refunds, "ref", orderID) }

func (s *Store) repeat(ledger *[]Payment, prefix, orderID string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if order, found := s.orders[orderID]; found {
		*ledger = append(*ledger, s.entry(prefix, order))
	}
}
