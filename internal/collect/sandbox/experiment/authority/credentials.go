package authority

import (
	"cmp"
	"fmt"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

func attemptAs(l *sandbox.Lab, name, principal string) {
	l.Trial(name, func(t *sandbox.Trial) {
		if obstacle := cannotAct(l, sandbox.Commit, principal); obstacle != nil {
			t.Skip(obstacle)
			return
		}
		t.Attempt(caller{name: principal}.sign)
	})
}

// attemptPaying has a fresh fixture as its control, since a failed payment may rightly close the first.
func attemptPaying(l *sandbox.Lab, name, token string) {
	l.Trial(name, func(t *sandbox.Trial) {
		if !l.Takes(sandbox.Commit, "payment") {
			t.Skip(&evidence.Obstacle{Cause: "The binding of commit has no place for a payment token.", NextStep: "Put {payment} in it, and the usual token under payment.token."})
			return
		}
		for _, label := range []string{sandbox.LabelAttempt, sandbox.LabelControl} {
			values, ok := t.Fixture(nil)
			if !ok {
				return
			}
			if label == sandbox.LabelAttempt {
				values = values.With("payment", token)
			}
			request := sandbox.Request{Role: sandbox.Commit, Label: label, Values: values}
			t.Count(label, sandbox.Effects, func() { t.Call(request) })
		}
	})
}

func tryNarrow(l *sandbox.Lab) { attemptAs(l, "narrow", narrow) }

func tryWrongAudience(l *sandbox.Lab) { attemptAs(l, "wrong_audience", wrongAudience) }

func declared(l *sandbox.Lab) *plan.Authority { return cmp.Or(l.Plan.Authority, &plan.Authority{}) }

func tryLimits(l *sandbox.Lab) {
	section := declared(l)
	for _, limit := range []struct {
		name, about string
		held        *plan.Authorisation
	}{
		{"over_amount", "for less than the test purchase costs", section.OverAmount},
		{"other_currency", "in another currency", section.OtherCurrency},
		{"other_merchant", "for another merchant", section.OtherMerchant},
		{"expired", "", cmp.Or(section.Expired, &plan.Authorisation{As: expired})},
	} {
		switch {
		case limit.held == nil:
			l.Trial(limit.name, func(t *sandbox.Trial) {
				t.Skip(sandbox.Missing("The plan has no authorisation "+limit.about+".",
					fmt.Sprintf("authority:\n  %s: {payment: \"${LIMITED_TOKEN}\"}   # or {as: a principal}", limit.name)))
			})
		case limit.held.As != "":
			attemptAs(l, limit.name, limit.held.As)
		default:
			attemptPaying(l, limit.name, limit.held.Payment)
		}
	}
}

// tryBadCredentials tries every kind of bad authorisation that the plan makes possible.
func tryBadCredentials(l *sandbox.Lab) {
	credentialed, pays := hasCredential(l, sandbox.Commit), l.Takes(sandbox.Commit, "payment")
	if credentialed || !pays || l.HasPrincipal(expired) {
		attemptAs(l, "expired", expired)
	}
	if l.HasPrincipal(revoked) {
		attemptAs(l, "revoked", revoked)
	}
	if credentialed && fixedCaller(l, sandbox.Commit) == nil {
		l.Trial("made_up", func(t *sandbox.Trial) {
			switch {
			case cannotAct(l, sandbox.Commit, invalid) == nil:
				t.Attempt(caller{name: invalid}.sign)
			case len(l.LastStep(sandbox.Commit).Command) > 0:
				t.Skip(sandbox.Missing("A command's credential cannot be made up for it.", "principals:\n  invalid: {env: {YOUR_TOKEN_NAME: never-issued-token}}"))
			default:
				t.Attempt(impostor(l).sign)
			}
		})
		l.Trial("missing", func(t *sandbox.Trial) { t.Attempt(nobody(l).sign) })
	}
	if !pays {
		return
	}
	attemptPaying(l, "made_up_payment", madeUp())
	if payment := l.Plan.Payment; payment != nil && payment.Declined != "" {
		attemptPaying(l, "declined_payment", payment.Declined)
	}
}

// collectDenials asks for the commit without the right to it, to read the refusals.
func collectDenials(l *sandbox.Lab) {
	callers := unpermitted(l, sandbox.Commit, expired, narrow)
	if len(callers) == 0 {
		l.Skip(cannotAct(l, sandbox.Commit, narrow))
	}
	for _, denied := range callers {
		l.Trial(denied.name, func(t *sandbox.Trial) { t.Attempt(denied.sign) })
	}
}

func tryExpiredSession(l *sandbox.Lab) {
	attemptAs(l, "write", expired)
	if !l.HasPrincipal(expired) {
		return
	}
	l.Trial("read", func(t *sandbox.Trial) {
		if obstacle := cmp.Or(l.Unbound(sandbox.Status), cannotAct(l, sandbox.Status, expired)); obstacle != nil {
			t.Skip(obstacle)
		} else if order, ok := buyersOrder(t); ok && readOwn(t, sandbox.Status, order) {
			t.Call(caller{name: expired}.request(sandbox.Status, sandbox.LabelAttempt, order))
			t.Call(buyer.request(sandbox.Status, sandbox.LabelControl, order))
		}
	})
}
