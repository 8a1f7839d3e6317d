package diary

import (
	"cmp"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// A Charge is a deposit that is to be approved or paid.
type Charge struct {
	BookingID string      `json:"booking_id" jsonschema:"the id that book_service returned"`
	Amount    trade.Pence `json:"amount_pence,omitempty" jsonschema:"the deposit in pence, from 2000 (the default) up to the price of the service"`
}

// A Payment is one charge to the card that is saved in an account.
type Payment struct {
	ID        string      `json:"id"`
	BookingID string      `json:"booking_id"`
	Amount    trade.Pence `json:"amount_pence"`
	Status    string      `json:"status"`
	At        time.Time   `json:"created_at"`
	Actor     Actor       `json:"actor"`
}

// PayDeposit confirms a booking, if the person has approved this very charge. It never charges twice.
func (d *Diary) PayDeposit(by Actor, key string, charge Charge, approvalID string) (Booking, error) {
	if d.faults.RepeatedDeposits {
		key = ""
	}
	return take(d, step{by, "pay_deposit", charge.BookingID, key, []any{charge, approvalID}}, func() (Booking, error) {
		booking, amount, err := d.charged(by.Account, charge)
		if err != nil {
			return Booking{}, err
		}
		again := d.faults.RepeatedDeposits && booking.Status == confirmed
		if booking.Status != awaitingDeposit && !again {
			return Booking{}, trade.Refuse(trade.WrongState, "The booking is %s, so its deposit is already paid or no longer due. Nothing more was charged; call get_booking to see it.", booking.Status)
		}
		if !d.faults.UnapprovedDeposits && !again {
			if err := d.spend(by.Account, approvalID, Terms{BookingID: booking.ID, Amount: amount}); err != nil {
				return Booking{}, err
			}
		}
		booking.Status, booking.PaymentStatus, booking.DepositDue = confirmed, "completed", 0
		booking.DepositPaid += amount
		d.payments = append(d.payments, &Payment{trade.NewID("pay"), booking.ID, amount, "completed", d.stamp(), d.shown(by)})
		return *booking, nil
	})
}

// charged finds a charge's booking and its amount.
func (d *Diary) charged(account string, charge Charge) (*Booking, trade.Pence, error) {
	booking, err := d.booking(account, charge.BookingID)
	if err != nil {
		return nil, 0, err
	}
	amount := cmp.Or(charge.Amount, Deposit)
	if amount < Deposit || amount > booking.Service.Price {
		return nil, 0, trade.RefuseField(trade.Invalid, "amount_pence", "The amount_pence must be between %d and %d. Send %[1]d for the usual deposit.", Deposit, booking.Service.Price)
	}
	return booking, amount, nil
}

func (d *Diary) refund(booking *Booking) {
	for _, payment := range d.payments {
		if payment.BookingID == booking.ID {
			payment.Status, booking.PaymentStatus, booking.DepositPaid = "refunded", "refunded", 0
		}
	}
}

// Payments lists the charges to an account.
func (d *Diary) Payments(account string) []Payment {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return copies(d.payments, func(p *Payment) bool { return p.Actor.Account == account })
}
