package checkout

import (
	"cmp"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/bill"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/report"
)

// rawSecrets are the folded names of what an agent should never have to hold.
var rawSecrets = []string{"cardnumber", "pan", "cvv", "cvc", "cvv2", "securitycode", "password", "pin"}

// firstPurchase returns the calls with which the run first tried to pay, whether or not that worked.
func firstPurchase(in *check.Input) []*evidence.Call {
	baseline := in.Sandbox.Experiment("baseline")
	if baseline == nil || len(baseline.Trials) == 0 {
		return nil
	}
	return slices.Concat(baseline.Trials[0].Labelled(labelSetup), baseline.Trials[0].Labelled(labelCommit))
}

// credentials says whether the first purchase was paid with a token, and names a raw secret that it sent.
func credentials(in *check.Input, trial *evidence.Trial) (token bool, raw string) {
	token = trial.Notes["sent"] == true
	for _, call := range firstPurchase(in) {
		jsonvalue.Walk(call.Sent, func(pointer, name string, _ any) {
			name = jsonvalue.Fold(name)
			if slices.Contains(rawSecrets, name) || (name == "number" && bill.HasAny(pointer, "card", "credential", "payment")) {
				raw = cmp.Or(raw, pointer)
			}
			token = token || slices.Contains([]string{"paymenttoken", "paymentmethodid", "mandate", "mandateid"}, name) ||
				(name == "token" && bill.HasAny(pointer, "payment", "credential"))
		})
	}
	if trial.Notes["card_like"] == true {
		return false, "a card number as the payment"
	}
	return token, raw
}

func needsToken(f *check.Finding) {
	f.NeedsPlan("The purchase was not seen to be paid with a token.",
		"payment: {token: \"${TEST_PAYMENT_TOKEN}\"}\nactions:\n  commit:\n    http: {json: {payment_token: \"{payment}\"}}")
}

// demandsSecret reports whether a refusal names a raw secret as what is missing.
func demandsSecret(call *evidence.Call) bool {
	if call.Outcome != evidence.Refused || bill.Mentions(call.Sent, "card", "password") {
		return false
	}
	field := jsonvalue.Fold(jsonvalue.Text(jsonvalue.Find(call.Body, "field", "param", "path")))
	words := jsonvalue.Fold(call.Code + call.Message)
	return slices.Contains(rawSecrets, field) ||
		(bill.HasAny(words, "cardnumber", "cvv", "cvc") && bill.HasAny(words, "required", "missing") && !bill.HasAny(words, "token"))
}

func judgePayment(in *check.Input, f *check.Finding) {
	const expected = "a token is enough to pay"
	for _, call := range firstPurchase(in) {
		if demandsSecret(call) {
			f.Attach(call.Artifacts...)
			f.Gap("The first purchase was refused for want of a raw payment secret, so no token payment was seen.",
				"Let the checkout take a payment token, or correct where the plan sends it, and run again.")
		}
	}
	for _, trial := range f.Trials(in, payment) {
		calls := firstPurchase(in)
		commit := calls[len(calls)-1]
		f.Source = commit.URL
		f.Attach(commit.Artifacts...)
		paid := 0
		demand, demanded := cardDemand(in, calls)
		switch token, raw := credentials(in, trial); {
		case demanded:
			f.Saw(demand.document)
			f.Violation(report.Failure{URL: demand.document.URL, Expected: expected, Observed: "the contract of " + demand.operation + " requires " + demand.field})
		case raw != "" && !token:
			f.Broke(commit, expected, "the payment is made with %s", raw)
		case raw != "":
			f.Gap("The payment sent "+raw+" beside its token, so the token is not shown to be enough.", "Take it out of the plan, and run again.")
		case !token:
			needsToken(f)
		default:
			paid++
		}
		f.Ratio("token_payments", paid, "tested_payments", 1)
		f.Summarise("%d of 1 payment was accepted with a token, and with no raw secret sent or required.", paid)
	}
}
