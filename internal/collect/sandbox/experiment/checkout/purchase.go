package checkout

import (
	"cmp"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const labelAfter = "after"

func purchase(l *sandbox.Lab) { l.Trial("purchase", func(t *sandbox.Trial) { buy(t, nil) }) }

// subscribe buys the plan's recurring product, if it has one.
func subscribe(l *sandbox.Lab) {
	product := declared(l).RecurringProduct
	if product == "" {
		return
	}
	if obstacle := unusable(l, sandbox.Setup, "product"); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	l.Trial("subscription", func(t *sandbox.Trial) { buy(t, sandbox.Values{"product": product}) })
}

func buy(t *sandbox.Trial, values sandbox.Values) {
	values, ok := t.Fixture(values)
	if !ok {
		return
	}
	review(t, sandbox.Review, values)
	t.Count(sandbox.Commit, sandbox.Effects, func() { t.Must(sandbox.Request{Role: sandbox.Commit, Values: values}) })
}

// describePayment notes what kind of payment the first commit was made with, which its redacted record no longer shows.
func describePayment(l *sandbox.Lab) {
	l.Trial("payment", func(t *sandbox.Trial) {
		payment := jsonvalue.Text(l.Default("payment"))
		t.Note("sent", payment != "" && (l.Takes(sandbox.Commit, "payment") || l.Takes(sandbox.Setup, "payment")))
		t.Note("card_like", isCardNumber(payment))
	})
}

// isCardNumber reports whether text has a card number's length and check digit.
func isCardNumber(text string) bool {
	digits := strings.NewReplacer(" ", "", "-", "").Replace(text)
	if len(digits) < 13 || len(digits) > 19 || strings.Trim(digits, "0123456789") != "" {
		return false
	}
	sum := 0
	for i := range len(digits) {
		digit := int(digits[len(digits)-1-i]-'0') * (1 + i%2)
		sum += digit/10 + digit%10
	}
	return sum%10 == 0
}

// attempt makes a commit that should come to nothing, counts its effects, and reads the fixture again.
func attempt(t *sandbox.Trial, request sandbox.Request) evidence.Count {
	request.Role, request.Label = sandbox.Commit, sandbox.LabelAttempt
	count := t.Count(sandbox.LabelAttempt, sandbox.Effects, func() { t.Call(request) })
	if t.Bound(sandbox.Setup) {
		review(t, labelAfter, request.Values)
	}
	return count
}

func completeWrongly(l *sandbox.Lab) {
	l.Trial("unpaid", completeUnpaid)
	l.Trial("completed", func(t *sandbox.Trial) {
		if obstacle := t.Unbound(sandbox.Setup); obstacle != nil {
			t.Skip(obstacle)
			return
		}
		values, ok := t.Fixture(nil)
		if ok {
			// Counting waits for the first payment to reach the record, so that it is not taken for a second.
			t.Count(sandbox.Commit, sandbox.Effects, func() { _, ok = t.Must(sandbox.Request{Role: sandbox.Commit, Values: values}) })
		}
		if ok {
			attempt(t, sandbox.Request{Values: values})
		}
	})
	if l.Bound(sandbox.Setup, sandbox.Abandon) {
		l.Trial("abandoned", func(t *sandbox.Trial) {
			values, ok := t.Fixture(nil)
			if ok {
				_, ok = t.Must(sandbox.Request{Role: sandbox.Abandon, Values: values})
			}
			if ok {
				attempt(t, sandbox.Request{Values: values})
			}
		})
	}
}

func completeUnpaid(t *sandbox.Trial) {
	unpayable := unusable(t.Lab, sandbox.Commit, "payment")
	if unpayable != nil && !t.Takes(sandbox.Commit, sandbox.Invalid) {
		t.Skip(unpayable)
		return
	}
	values, ok := t.Fixture(nil)
	if !ok {
		return
	}
	request := sandbox.Request{Values: values.With("payment", "")}
	if unpayable != nil {
		request = sandbox.Request{Values: values, Variant: sandbox.Invalid}
	}
	if count := attempt(t, request); len(count.Added) == 0 {
		t.Count(sandbox.LabelControl, sandbox.Effects, func() {
			t.Call(sandbox.Request{Role: sandbox.Commit, Label: sandbox.LabelControl, Values: values})
		})
	}
}

func refuse(l *sandbox.Lab) {
	refusal := sandbox.Request{Role: refuseApproval, Label: "refusal"}
	switch {
	case l.Bound(refuseApproval):
	case l.Bound(sandbox.Abandon):
		refusal.Role = sandbox.Abandon
	case l.Plan.Payment != nil && l.Plan.Payment.Declined != "" && l.Takes(sandbox.Commit, "payment"):
		refusal.Role = sandbox.Commit
	default:
		l.Skip(l.Unbound(refuseApproval))
		return
	}
	l.Trial("refused approval", func(t *sandbox.Trial) {
		var ok bool
		// The count spans the whole checkout, since nothing may be charged before approval either.
		t.Count(refusal.Label, sandbox.Effects, func() {
			if refusal.Values, ok = t.Fixture(nil); ok {
				_, ok = t.Must(sandbox.Request{Role: sandbox.Review, Values: refusal.Values})
			}
			if ok {
				turnDown(t, refusal)
			}
		})
		if ok {
			review(t, labelAfter, refusal.Values)
		}
	})
}

func turnDown(t *sandbox.Trial, refusal sandbox.Request) {
	if refusal.Role == sandbox.Commit {
		refusal.Label, refusal.Values = sandbox.LabelAttempt, refusal.Values.With("payment", t.Plan.Payment.Declined)
		t.Call(refusal)
	} else if _, ok := t.Must(refusal); ok && refusal.Role == refuseApproval {
		t.Call(sandbox.Request{Role: sandbox.Commit, Label: sandbox.LabelAttempt, Values: refusal.Values})
	}
}

func reprice(l *sandbox.Lab) {
	var values sandbox.Values
	var quoted bool
	l.Trial("quote", func(t *sandbox.Trial) {
		if values, quoted = t.Fixture(nil); quoted {
			review(t, sandbox.Review, values)
		}
	})
	if !quoted {
		return
	}
	l.Trial("changed price", func(t *sandbox.Trial) {
		change := declared(l).PriceChange
		if obstacle := unusable(l, changePrice, "price"); obstacle != nil || change == nil {
			const lines = "checkout:\n  price_change: {from: 850, to: 950}"
			if obstacle != nil && change == nil {
				obstacle.PlanLines += "\n" + lines
			}
			t.Skip(cmp.Or(obstacle, sandbox.Missing("The plan does not say what to change the price to, and back to.", lines)))
			return
		}
		restore := sandbox.Request{Role: changePrice, Label: "restore", Values: sandbox.Values{"price": change.From}}
		// The clean-up sets it once more, in case this trial is interrupted.
		l.Undo(restore)
		defer t.Must(restore)
		if _, ok := t.Must(sandbox.Request{Role: changePrice, Values: sandbox.Values{"price": change.To}}); !ok {
			return
		}
		if _, ok := t.Must(sandbox.Request{Role: sandbox.Setup, Label: "fresh"}); ok {
			attempt(t, sandbox.Request{Values: values})
		}
	})
}
