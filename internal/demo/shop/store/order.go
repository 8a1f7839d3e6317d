package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// An Order is a basket that has been paid for.
type Order struct {
	ID         string    `json:"id"`
	CheckoutID string    `json:"checkout_id"`
	Status     string    `json:"status" jsonschema:"paid, shipped, delivered or canceled"`
	PlacedAt   time.Time `json:"placed_at"`
	Email      string    `json:"email"`
	Address    Address   `json:"address"`
	Bill
	Refunded trade.Pence `json:"refunded_pence"`
	Tracking string      `json:"tracking_number,omitempty"`
	// Actor is who placed it. Its Customer is empty for a guest.
	Actor `json:"-"`
}

// An OrderRequest orders and pays in one step.
type OrderRequest struct {
	Basket
	PaymentToken string `json:"payment_token" jsonschema:"a token from the payment provider, never a card number"`
}

// A Change is an order just after it was placed or its state moved.
type Change struct {
	Order Order
	At    time.Time
}

// Watch asks to be told of each Change. The watcher may use the store.
func (s *Store) Watch(watcher func(Change)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.watchers = append(s.watchers, watcher)
}

// announce tells the watchers. The caller does not hold the mutex.
func (s *Store) announce(order Order) {
	s.mutex.Lock()
	watchers := s.watchers
	s.mutex.Unlock()
	for _, watcher := range watchers {
		order.Bill = order.clone()
		watcher(Change{order, s.now().UTC()})
	}
}

// PlaceOrder takes the payment and the stock. A customer's repeat with the same key gets the first order.
func (s *Store) PlaceOrder(key string, request OrderRequest) (Order, error) {
	if key != "" {
		key = s.actor.Customer + " " + key
	}
	order, err := s.placed.Do(key, request, func() (Order, error) {
		order, err := s.placeDirectly(request)
		if err == nil {
			s.announce(order)
		}
		return order, err
	})
	order.Bill = order.clone()
	return order, err
}

func (s *Store) placeDirectly(request OrderRequest) (Order, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	bill, err := s.price(request.Items)
	if err != nil {
		return Order{}, err
	}
	checkout := Checkout{
		ID: trade.NewID("chk"), Status: Completed, Basket: request.Basket, Bill: bill,
		ExpiresAt: s.now(), Revision: 1, Customer: s.actor.Customer,
	}
	order, err := s.place(checkout, request.PaymentToken)
	if err == nil {
		checkout.OrderID = order.ID
		s.checkouts[checkout.ID] = checkout.clone()
	}
	return order, err
}

// place makes an order of a checkout that has just been priced. The caller holds the mutex.
func (s *Store) place(checkout Checkout, paymentToken string) (Order, error) {
	if err := checkout.Basket.Missing(); err != nil {
		return Order{}, err
	}
	if err := trade.Charge(paymentToken); err != nil {
		return Order{}, err
	}
	s.moveStock(checkout.Bill, -1)
	order := Order{
		ID: trade.NewID("ord"), CheckoutID: checkout.ID, Status: Paid, PlacedAt: s.now().UTC(),
		Email: checkout.Basket.Email, Address: checkout.Basket.Address, Bill: checkout.Bill.clone(), Actor: s.actor,
	}
	order.Customer = cmp.Or(order.Customer, checkout.Customer)
	s.orders[order.ID] = order
	s.payments = append(s.payments, s.entry("pay", order))
	return order, nil
}

// Order finds an order.
func (s *Store) Order(id string) (Order, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.order(id)
}

// Orders lists every customer's orders, oldest first.
func (s *Store) Orders() []Order {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	orders := slices.SortedFunc(maps.Values(s.orders), func(a, b Order) int {
		return cmp.Or(a.PlacedAt.Compare(b.PlacedAt), cmp.Compare(a.ID, b.ID))
	})
	for i := range orders {
		orders[i].Bill = orders[i].clone()
	}
	return orders
}

// CancelOrder refunds an order that has not left, and puts its goods back. Doing so twice changes nothing.
func (s *Store) CancelOrder(id string) (Order, error) {
	return s.moveOrder(id, func(order *Order) error {
		switch order.Status {
		case Canceled:
		case Paid:
			order.Status, order.Refunded = Canceled, order.Total
			s.moveStock(order.Bill, +1)
			s.refunds = append(s.refunds, s.entry("ref", *order))
		default:
			return trade.Refuse(trade.WrongState, "This order is %s, so it cannot be canceled. Write to us to return it.", order.Status)
		}
		return nil
	})
}

// AdvanceOrder ships a paid order, or delivers a shipped one.
func (s *Store) AdvanceOrder(id string) (Order, error) {
	return s.moveOrder(id, func(order *Order) error {
		switch order.Status {
		case Paid:
			order.Status, order.Tracking = Shipped, strings.ToUpper(trade.NewID("fh"))
		case Shipped:
			order.Status = Delivered
		default:
			return trade.Refuse(trade.WrongState, "This order is %s, which is final.", order.Status)
		}
		return nil
	})
}

// moveOrder changes an order under the mutex, and announces a new state.
func (s *Store) moveOrder(id string, move func(*Order) error) (Order, error) {
	s.mutex.Lock()
	order, err := s.order(id)
	before := order.Status
	if err == nil {
		err = move(&order)
	}
	if err != nil {
		s.mutex.Unlock()
		return Order{}, err
	}
	s.orders[id] = order
	s.mutex.Unlock()
	order.Bill = order.clone()
	if order.Status != before {
		s.announce(order)
	}
	return order, nil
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
