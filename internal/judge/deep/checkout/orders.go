package checkout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/bill"
)

const (
	wantedTransitions = 2
	labelPlaced       = "placed"
	labelStatus       = "status"
	labelCancel       = "cancel"
)

// A move is one use of the hook advance, and how the order read afterwards.
type move struct{ hook, status *evidence.Call }

func moves(trial *evidence.Trial) []move {
	var all []move
	for i := range trial.Calls {
		switch call := &trial.Calls[i]; {
		case call.Role == "advance" && call.Outcome == evidence.Accepted:
			all = append(all, move{hook: call})
		case call.Label == labelStatus && len(all) > 0:
			all[len(all)-1].status = call
		}
	}
	return all
}

func hasLeft(state string) bool {
	return bill.HasAny(state, "shipped", "dispatched", "transit", "delivered", "fulfilled") && !bill.HasAny(state, "unfulfilled", "unshipped", "not")
}

// gives reports whether an answer has a value that the binding reads under a name, or a member with one of some words in its name.
func gives(call *evidence.Call, name string, words ...string) bool {
	return call.Values[name] != nil || bill.Mentions(call.Body, words...)
}

func judgeOrderStates(in *check.Input, f *check.Finding) {
	for _, trial := range f.Trials(in, orderStates) {
		last := trial.Call(labelPlaced)
		states := []string{bill.Read(last).State}
		if states[0] == "" {
			unread(f, last, "no state was found", "state")
			return
		}
		var tracked, supported bool
		for i, m := range moves(trial) {
			last = m.status
			state, told := bill.Read(last).State, strings.ToLower(m.hook.State)
			if !slices.Contains(states, state) {
				states = append(states, state)
			} else if (told != "" && told != state) || (told == "" && i == 0) {
				f.Broke(last, "the order's new state after it was moved on", "it reads as %s", cmp.Or(state, "nothing"))
			}
			tracked = tracked || gives(last, "tracking", "tracking", "shipmentid", "shipmentref", "waybill", "consignment")
			supported = supported || gives(last, "support", "support", "helpurl", "contacturl", "escalat", "permalink")
		}
		switch {
		case tracked:
		case slices.ContainsFunc(states, hasLeft) && !bill.Mentions(last.Body, "shipment", "carrier", "parcel"):
			f.Broke(last, "a shipment reference on an order that has left", "it has none")
		default:
			unread(f, last, "no shipment reference was found", "tracking")
		}
		if !supported {
			unread(f, last, "no way to reach support was found", "support")
		}
		if len(states) <= wantedTransitions {
			f.Gap(fmt.Sprintf("The order was seen in %d of three states.", len(states)), "Make the hook advance move an order on twice, such as to shipped and then delivered.")
		}
		f.Ratio("retrievable_transitions", len(states)-1, "expected_transitions", wantedTransitions)
		f.Metric("support_route", supported)
		f.Summarise("The order read as %s.", strings.Join(states, ", then "))
	}
}

func isUndone(state string) bool { return bill.HasAny(state, "cancel", "refund", "void", "removed") }

func judgeRefunds(in *check.Input, f *check.Finding) {
	trials, duplicates := f.Trials(in, orderRefunds), 0
	for _, trial := range trials {
		if trial.Name == "eligible" {
			duplicates = judgeEligible(f, trial)
		} else {
			judgeIneligible(f, trial)
		}
	}
	f.Ratio("duplicate_refunds", duplicates, "tested_cases", len(trials))
	f.Summarise("%d cases of cancelling were tried, with %d duplicate refunds.", len(trials), duplicates)
}

func judgeEligible(f *check.Finding, trial *evidence.Trial) (duplicates int) {
	cancel, statuses := trial.Call(labelCancel), trial.Labelled(labelStatus)
	final := statuses[len(statuses)-1]
	answer, order := bill.Read(cancel), bill.Read(final)
	if order.State == "" {
		unread(f, final, "no state was found", "state")
	} else if !isUndone(order.State) && order.State == bill.Read(trial.Call(labelPlaced)).State {
		f.Broke(cancel, "a canceled order reads as canceled", "it still reads as %s", order.State)
	}

	stated := cmp.Or(answer.Refunded, order.Refunded)
	refunds, counted := f.Added(trial, labelCancel)
	switch {
	case !counted:
	case refunds == 0 && stated.Value > 0:
		f.Broke(cancel, "the refund of "+stated.String()+" that was promised", "the record of refunds gained none")
	case refunds == 0:
		f.Gap("Cancelling a paid order added nothing to the record of refunds.", "Make refunds.items match each refund, or raise sandbox.settle if they take time.")
	default:
		judgeRefund(f, trial, stated)
	}

	again, _ := f.Added(trial, "retry")
	if duplicates = again + max(refunds-1, 0); duplicates > 0 {
		f.Broke(cancel, "one refund, however often an order is canceled", "the record of refunds gained %d", refunds+again)
	}
	for _, retry := range trial.Labelled("retry") {
		f.Decided(retry)
	}
	return duplicates
}

// judgeRefund holds the refund in the business's record to what the customer paid and was told.
func judgeRefund(f *check.Finding, trial *evidence.Trial, stated bill.Amount) {
	cancel, entry := trial.Call(labelCancel), trial.Count(labelCancel).Added[0]
	paid, refund := bill.Read(trial.Call(labelPlaced)).Total, bill.Of(entry).Total
	refund.Value = max(refund.Value, -refund.Value)
	switch {
	case !stated.Known:
		unread(f, cancel, "the amount refunded was not found", "refunded")
	case refund.Known && !refund.Same(stated):
		f.Broke(cancel, "the refund of "+stated.String()+" that was promised", "the record has one of %s", refund)
	case paid.Known && !stated.Same(paid) && stated.Value > paid.Value:
		f.Broke(cancel, "a refund of at most the "+paid.String()+" that was paid", "it is %s", stated)
	}
	times := []string{"created", "refundedat", "processedat", "canceledat", "cancelledat", "date", "days", "expected", "arriv", "time"}
	if !gives(cancel, "refund_time", times...) && !bill.Mentions(entry, times...) {
		unread(f, cancel, "nothing says when the refund is made", "refund_time")
	}
}

func judgeIneligible(f *check.Finding, trial *evidence.Trial) {
	cancel, all := trial.Call(labelCancel), moves(trial)
	before, after := bill.Read(all[len(all)-1].status).State, bill.Read(trial.Call(labelAfter)).State
	refunds, _ := f.Added(trial, labelCancel)
	switch {
	case cancel.Outcome == evidence.Refused && (refunds > 0 || (isUndone(after) && !isUndone(before))):
		f.Broke(cancel, "a refused cancellation changes nothing", "the order reads as %s, and the record of refunds gained %d", after, refunds)
	case cancel.Outcome == evidence.Accepted && hasLeft(before):
		f.Broke(cancel, "cancelling an order that is "+before+" is refused", "it was %s, and the record of refunds gained %d", cancel.Describe(), refunds)
	case cancel.Outcome == evidence.Accepted:
		f.Gap("The order could still be canceled after the hook advance, so no ineligible case was seen.", "Make advance take an order past the point where it can be canceled.")
	case f.Decided(cancel):
		refusesCaller(f, cancel)
	}
}
