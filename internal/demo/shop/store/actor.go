package store

// An Actor is who is using the store. The zero value is a guest.
type Actor struct {
	Customer, Agent string `json:"-"`
	// Grant refers to the credential without being it.
	Grant string `json:"-"`
}

// As returns a view of the same records that stamps what it makes with an actor.
func (s *Store) As(actor Actor) *Store { return &Store{s.records, actor} }

// Owner returns the customer of a checkout or an order, who is empty for a guest's.
func (s *Store) Owner(id string) (customer string, found bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if order, found := s.orders[id]; found {
		return order.Customer, true
	}
	checkout, found := s.checkouts[id]
	return checkout.Customer, found
}
