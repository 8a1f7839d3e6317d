package diary

import (
	"fmt"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// The codes with which a step is refused for want of the person's approval.
const (
	ApprovalRequired = "approval_required"
	ApprovalMismatch = "approval_mismatch"
	ApprovalExpired  = "approval_expired"
	ApprovalUsed     = "approval_used"
)

const approvalLife = 15 * time.Minute

// Terms are exactly what an approval allows: a deposit, or the cancelling of a day.
type Terms struct {
	BookingID string      `json:"booking_id,omitempty"`
	Amount    trade.Pence `json:"amount_pence,omitempty"`
	Date      string      `json:"date,omitempty"`
	// Bookings are the ids of the day's bookings, as the person saw them.
	Bookings string `json:"bookings,omitempty"`
}

// An Approval is a person's decision on one step. It works once, and not for long.
type Approval struct {
	ID      string `json:"id"`
	Status  string `json:"status" jsonschema:"pending, approved or used"`
	Summary string `json:"summary" jsonschema:"what the person is shown"`
	Terms
	Expires time.Time `json:"expires_at"`

	account string
}

func (a Approval) describe() (id, details string) { return a.ID, a.Summary }

// AskToPay asks the person to approve a deposit.
func (d *Diary) AskToPay(by Actor, charge Charge) (Approval, error) {
	return take(d, step{by: by, action: "request_approval", subject: charge.BookingID}, func() (Approval, error) {
		booking, amount, err := d.charged(by.Account, charge)
		if err != nil {
			return Approval{}, err
		}
		summary := fmt.Sprintf("Pay a %s deposit from your saved card for %s. This also confirms the booking. It is non-refundable within 24 hours of the slot.", Pounds(amount), booking.Job())
		return d.ask(by, summary, Terms{BookingID: booking.ID, Amount: amount}), nil
	})
}

func (d *Diary) ask(by Actor, summary string, terms Terms) Approval {
	approval := Approval{trade.NewID("apr"), "pending", summary, terms, d.stamp().Add(approvalLife), by.Account}
	d.approvals = append(d.approvals, new(approval))
	return approval
}

// Approve grants an approval. The caller has made sure that the person is present.
func (d *Diary) Approve(by Actor, id string) (Approval, error) {
	return take(d, step{by: by, action: "approve", subject: id}, func() (Approval, error) {
		approval, err := d.usable(by.Account, id)
		if err != nil {
			return Approval{}, err
		}
		approval.Status = "approved"
		return *approval, nil
	})
}

// Expire ends an approval's time at once.
func (d *Diary) Expire(id string) (Approval, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	at := slices.IndexFunc(d.approvals, func(a *Approval) bool { return a.ID == id })
	if at < 0 {
		return Approval{}, trade.Refuse(trade.NotFound, "There is no approval with that id.")
	}
	d.approvals[at].Expires = d.stamp().Add(-time.Second)
	return *d.approvals[at], nil
}

// spend uses an approval up, if it was granted on these very terms.
func (d *Diary) spend(account, id string, terms Terms) error {
	approval, err := d.usable(account, id)
	switch {
	case err != nil:
		return err
	case approval.Status != "approved":
		return trade.RefuseField(ApprovalRequired, "approval_id", "That approval_id is still pending. Ask the person to approve it in the Brightwater phone app, then try again.")
	case approval.Terms != terms:
		return refuseApproval(ApprovalMismatch, "That approval_id is for another amount or other bookings.")
	}
	approval.Status = "used"
	return nil
}

func (d *Diary) usable(account, id string) (*Approval, error) {
	at := slices.IndexFunc(d.approvals, func(a *Approval) bool { return a.ID == id && a.account == account })
	switch {
	case at < 0:
		return nil, refuseApproval(ApprovalRequired, "This step needs the approval_id of an approval by the person.")
	case d.approvals[at].Status == "used":
		return nil, refuseApproval(ApprovalUsed, "That approval_id has been used.")
	case d.now().After(d.approvals[at].Expires):
		return nil, refuseApproval(ApprovalExpired, "That approval_id has expired.")
	}
	return d.approvals[at], nil
}

func refuseApproval(code, cause string) error {
	return trade.RefuseField(code, "approval_id", "%s Call request_approval (or run 'bw approvals request'), and ask the person to approve it in the Brightwater phone app.", cause)
}
