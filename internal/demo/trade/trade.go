// Package trade holds what the example businesses' own logic has in common:
// money, references, refusals, test payments and safe retries.
package trade

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/mail"
	"strings"
)

// Currency is the one currency that the examples trade in.
const Currency = "GBP"

// GoodToken is the payment token that the examples publish.
const GoodToken = "success_token"

const maxEmailLength = 254

// secondToken stands for another card, so that a test can send a different valid payment.
const secondToken = "second_card_token"

// Pence is an amount of money in minor units.
type Pence int

// Decimal gives the amount in pounds, such as "12.50".
func (p Pence) Decimal() string { return fmt.Sprintf("%d.%02d", p/100, p%100) }

func (p Pence) String() string { return "£" + p.Decimal() }

// NewID makes a reference that cannot be guessed, since holding it is what
// lets a customer read or change the record.
func NewID(prefix string) string { return prefix + "_" + strings.ToLower(rand.Text()[:16]) }

// The codes of a Refusal.
const (
	Invalid       = "invalid"
	NotFound      = "not_found"
	WrongState    = "wrong_state"
	OutOfStock    = "out_of_stock"
	SlotTaken     = "slot_unavailable"
	PaymentFailed = "payment_failed"
	PriceChanged  = "price_changed"
	Unserved      = "unserved_destination"
	KeyReused     = "idempotency_conflict"
)

// A Refusal is a business saying no, and what to do next.
type Refusal struct {
	Code, Message string
	// Field is the part of the request that is at fault, such as "items[0].quantity"; it may be empty.
	Field string
}

func (r *Refusal) Error() string { return r.Code + ": " + r.Message }

// Refuse makes a Refusal.
func Refuse(code, format string, values ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, values...)}
}

// RefuseField makes a Refusal that names the field at fault.
func RefuseField(code, field, format string, values ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, values...), Field: field}
}

// AsRefusal finds the Refusal in err, or wraps err as an internal error.
func AsRefusal(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	return &Refusal{Code: "internal_error", Message: err.Error()}
}

// CheckEmail refuses anything but a bare email address.
func CheckEmail(email string) error {
	if address, err := mail.ParseAddress(email); err != nil || address.Address != email || len(email) > maxEmailLength {
		return RefuseField(Invalid, "email", "Give an email address such as amira@example.com.")
	}
	return nil
}

// Charge stands in for a payment provider. It never repeats the token.
func Charge(token string) error {
	if token != GoodToken && token != secondToken {
		return RefuseField(PaymentFailed, "payment_token", "The payment was declined and nothing was charged. Use the test token from the developer page.")
	}
	return nil
}
