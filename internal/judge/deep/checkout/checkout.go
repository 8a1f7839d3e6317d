// Package checkout holds the deep checks on carts, checkouts, delivery and aftercare.
package checkout

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/bill"
	"github.com/doorknock/doorknock/internal/plan"
)

// The experiments that these checks judge.
const (
	feed         = "checkout-feed"
	carts        = "checkout-carts"
	changes      = "checkout-changes"
	oddTotals    = "checkout-odd-totals"
	purchase     = "checkout-purchase"
	recurring    = "checkout-recurring"
	payment      = "checkout-payment"
	transitions  = "checkout-transitions"
	approval     = "checkout-approval"
	reprice      = "checkout-reprice"
	destinations = "checkout-destinations"
	regions      = "checkout-regions"
	orderStates  = "order-states"
	orderRefunds = "order-refunds"
)

// The labels of their calls and counts.
const (
	labelCart    = "cart"
	labelSetup   = "setup"
	labelReview  = "review"
	labelCommit  = "commit"
	labelAttempt = "attempt"
	labelControl = "control"
	labelAfter   = "after"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{ID: "CAT-04", Wants: wantFeeds, Experiments: []string{feed}, Judge: judgeFeed},
	{ID: "CHK-01", Experiments: []string{changes, purchase, payment}, Judge: judgeFlow},
	{ID: "CHK-02", Experiments: []string{changes, purchase}, Judge: judgeMutations},
	{ID: "CHK-03", Experiments: []string{transitions}, Judge: judgeTransitions},
	{ID: "AUTH-01", Experiments: []string{payment}, Judge: judgePayment},
	{ID: "CART-01", Experiments: []string{carts}, Judge: judgeCarts},
	{ID: "CART-02", Experiments: []string{oddTotals, purchase, recurring}, Judge: judgeTotal},
	{ID: "CART-03", Experiments: []string{reprice}, Judge: judgeQuote},
	{ID: "CART-04", Experiments: []string{approval}, Judge: judgeApproval},
	{ID: "SHIP-01", Experiments: []string{destinations}, Judge: judgeDestinations},
	{ID: "SHIP-03", Experiments: []string{orderStates}, Judge: judgeOrderStates},
	{ID: "SHIP-04", Experiments: []string{orderRefunds}, Judge: judgeRefunds},
	{ID: "LOC-02", Experiments: []string{regions}, Judge: judgeRegions},
}

func declared(in *check.Input) *plan.Checkout { return cmp.Or(in.Plan.Checkout, &plan.Checkout{}) }

// unread records that an answer has something in no known place, with the lines that would name it.
func unread(f *check.Finding, call *evidence.Call, what string, names ...string) {
	lines := "actions:\n  " + call.Role + ":"
	if len(names) == 1 && (names[0] == "id" || names[0] == "state") {
		lines += fmt.Sprintf("\n    %s: $.%[1]s", names[0])
	} else {
		lines += "\n    read:"
		for _, name := range names {
			lines += fmt.Sprintf("\n      %s: $.%[1]s", name)
		}
	}
	f.NeedsPlan(fmt.Sprintf("In the answer to %s, %s.", call.Role, what), lines)
}

// audit judges a bill's currency and arithmetic, and reports whether both are sound.
func audit(in *check.Input, f *check.Finding, call *evidence.Call, b bill.Bill) bool {
	fault, doubt := b.Audit(declared(in).TaxIncluded)
	switch {
	case fault != "":
		f.Broke(call, "amounts that add up to a total of 0 or more", "in the answer to %s, %s", call.Role, fault)
	case !b.Total.Known && in.Sandbox.Protocol != "" && in.Plan.Actions[call.Role] == nil:
		f.Broke(call, "a total", "the answer to %s has none", call.Role)
	case bill.HasAny(doubt, "include tax"):
		f.NeedsPlan(fmt.Sprintf("In the answer to %s, %s.", call.Role, doubt), "checkout:\n  tax_included: true")
	case doubt != "":
		unread(f, call, doubt, "subtotal", "shipping", "tax", "fee", "discount", "total")
	case b.Currency == "" && bill.Mentions(call.Body, "curr", "ccy"):
		unread(f, call, "the currency could not be read", "currency")
	case b.Currency == "":
		f.Broke(call, "a total with its currency", "the answer to %s gives %s and no currency", call.Role, b.Total)
	default:
		return true
	}
	return false
}

// newNotices returns what an answer warns of that an ordinary one, such as "give an email address", does not.
func newNotices(b bill.Bill, control *evidence.Call) []string {
	if control == nil {
		return b.Notices
	}
	usual := bill.Read(control).Notices
	return slices.DeleteFunc(slices.Clone(b.Notices), func(notice string) bool { return slices.Contains(usual, notice) })
}

// controlled splits an experiment into its ordinary call, which may be nil, and its other trials.
func controlled(trials []*evidence.Trial) (*evidence.Call, []*evidence.Trial) {
	if len(trials) > 0 && trials[0].Name == labelControl {
		return trials[0].Call(labelControl), trials[1:]
	}
	return nil, trials
}

// refusesCaller reports whether a refusal is about the credentials, and so says nothing of what was asked.
func refusesCaller(f *check.Finding, call *evidence.Call) bool {
	const unauthorized = 401
	if call.Status == unauthorized {
		f.Gap(fmt.Sprintf("A call of %s was %s.", call.Role, call.Describe()), "Renew the buyer's credentials, and run again.")
	}
	return call.Status == unauthorized
}

// isPlaced reports whether a checkout that was read again has become an order.
func isPlaced(call *evidence.Call) bool {
	if call == nil || call.Outcome != evidence.Accepted {
		return false
	}
	return slices.Contains([]string{"completed", "complete", "paid", "ordered", "placed"}, bill.Read(call).State)
}

// shown returns the last answer that a buyer saw before approving.
func shown(trial *evidence.Trial) *evidence.Call {
	if review := trial.Call(labelReview); review != nil && review.Outcome == evidence.Accepted {
		return review
	}
	return trial.Call(labelSetup)
}

// charges returns each statement of what a commit cost: in the business's record, and in its answer.
func charges(trial *evidence.Trial, label string) []bill.Bill {
	var statements []bill.Bill
	if count := trial.Count(label); count != nil {
		for _, entry := range count.Added {
			statements = append(statements, bill.Of(entry))
		}
	}
	if call := trial.Call(label); call.Outcome == evidence.Accepted {
		statements = append(statements, bill.Read(call))
	}
	return slices.DeleteFunc(statements, func(b bill.Bill) bool { return !b.Total.Known })
}

// chargedAsQuoted judges what a commit cost against the quote, and returns how many statements of it differ.
func chargedAsQuoted(f *check.Finding, trial *evidence.Trial, label string, quote bill.Bill) (differences int) {
	call, statements := trial.Call(label), charges(trial, label)
	if len(statements) == 0 {
		unread(f, call, "the amount charged could not be read, nor in the record of effects", "total")
	}
	for _, charge := range statements {
		if !charge.Total.Same(quote.Total) || (charge.Currency != "" && quote.Currency != "" && charge.Currency != quote.Currency) {
			f.Broke(call, fmt.Sprintf("a charge of the %s %s that was approved", quote.Total, quote.Currency), "%s %s was charged", charge.Total, charge.Currency)
			return 1
		}
	}
	return 0
}
