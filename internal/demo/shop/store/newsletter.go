package store

import "github.com/doorknock/doorknock/internal/demo/trade"

// A Subscription asks for the newsletter.
type Subscription struct {
	Email string
	// Frequency is "weekly" or "monthly".
	Frequency string
	Consent   bool
}

// Subscribe adds an address to the newsletter, or changes how often it gets it.
func (s *Store) Subscribe(subscription Subscription) error {
	if err := trade.CheckEmail(subscription.Email); err != nil {
		return err
	}
	if subscription.Frequency != "weekly" && subscription.Frequency != "monthly" {
		return trade.Refuse(trade.Invalid, "Choose weekly or monthly.")
	}
	if !subscription.Consent {
		return trade.Refuse(trade.Invalid, "Tick the box to agree to our emails.")
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.subscribers[subscription.Email] = subscription
	return nil
}
