package store

import (
	"strings"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

const (
	maxMessageLength = 2000
	maxNameLength    = 100
)

// A Message is a customer's question or complaint.
type Message struct {
	Name    string `json:"name,omitempty"`
	Email   string `json:"email" jsonschema:"where we should reply"`
	Text    string `json:"message"`
	OrderID string `json:"order_id,omitempty" jsonschema:"the order that this is about, if any"`
}

// An Acknowledgement is the first answer to a message.
type Acknowledgement struct {
	Reference string `json:"reference"`
	Reply     string `json:"reply"`
}

// Receive files a message for the shopkeeper.
func (s *Store) Receive(message Message) (Acknowledgement, error) {
	if err := trade.CheckEmail(message.Email); err != nil {
		return Acknowledgement{}, err
	}
	if strings.TrimSpace(message.Text) == "" {
		return Acknowledgement{}, trade.Refuse(trade.Invalid, "The message is empty. Tell us how we can help.")
	}
	if utf8.RuneCountInString(message.Text) > maxMessageLength || utf8.RuneCountInString(message.Name) > maxNameLength {
		return Acknowledgement{}, trade.Refuse(trade.Invalid, "Keep the message to %d characters and the name to %d.", maxMessageLength, maxNameLength)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	reply := "Thank you. We answer within one working day."
	if message.OrderID != "" {
		order, err := s.order(message.OrderID)
		if err != nil {
			return Acknowledgement{}, err
		}
		reply += " Your order is " + order.Status + "."
	}
	reference := trade.NewID("msg")
	s.messages[reference] = message
	return Acknowledgement{reference, reply}, nil
}
