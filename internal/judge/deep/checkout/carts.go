package checkout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/bill"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const stockedLines = "checkout:\n  products: [kettle-blue, kettle-red, mug, teapot, tray]"

func judgeCarts(in *check.Input, f *check.Finding) {
	control, trials := controlled(f.Trials(in, carts))
	var exact, valid, stopped, invalid int
	for _, trial := range trials {
		call := trial.Call(labelCart)
		switch {
		case !f.Decided(call) || refusesCaller(f, call):
		case trial.Notes["invalid"] == true:
			if invalid++; isStopped(f, trial, control) {
				stopped++
			}
		default:
			if valid++; isExact(f, trial, control) {
				exact++
			}
		}
	}
	f.Ratio("exact_carts", exact, "tested_carts", valid)
	f.Ratio("stopped_invalid_carts", stopped, "invalid_carts", invalid)
	f.Summarise("%d of %d carts held exactly what was asked for, and %d of %d impossible ones were refused or flagged.", exact, valid, stopped, invalid)
}

// lineFor returns the line that names a product, or nil.
func lineFor(b bill.Bill, product string) *bill.Line {
	for i, line := range b.Lines {
		if line.ID == product || slices.Contains(line.Products, product) {
			return &b.Lines[i]
		}
	}
	return nil
}

func isExact(f *check.Finding, trial *evidence.Trial, control *evidence.Call) bool {
	call, product := trial.Call(labelCart), jsonvalue.Text(trial.Notes["product"])
	quantity, _ := jsonvalue.Number(trial.Notes["quantity"])
	b := bill.Read(call)
	line, expected := lineFor(b, product), "a line for "+trial.Name
	altered := line == nil || line.Unavailable || (line.Quantity.Known && !line.Quantity.Is(quantity))
	switch {
	case call.Outcome == evidence.Refused:
		f.NeedsPlan(fmt.Sprintf("A cart with %s was %s.", trial.Name, call.Describe()), stockedLines)
	case altered && (len(newNotices(b, control)) > 0 || (line != nil && line.Unavailable)):
		f.NeedsPlan(fmt.Sprintf("The sandbox said that it could not supply %s.", trial.Name), stockedLines)
	case line == nil && len(b.Lines) > 0 && len(b.Lines[0].Products) > 0:
		f.Broke(call, expected, "the cart holds %s, and does not say why", strings.Join(b.Lines[0].Products, " "))
	case line == nil || !line.Quantity.Known || !line.Unit.Known:
		unread(f, call, "a line's product, quantity and unit price were not all found", "line_product", "line_quantity", "unit_price")
	case altered:
		f.Broke(call, expected, "the quantity is %s, and the cart does not say why", line.Quantity)
	case line.Unit.Value < 0:
		f.Broke(call, expected+" at a price of 0 or more", "the unit price is %s", line.Unit)
	default:
		return true
	}
	return false
}

func isStopped(f *check.Finding, trial *evidence.Trial, control *evidence.Call) bool {
	call := trial.Call(labelCart)
	b := bill.Read(call)
	expected := "a cart with " + trial.Name + " is refused or flagged"
	switch {
	case call.Outcome == evidence.Refused:
		return true
	case b.Total.Value < 0:
		f.Broke(call, expected, "it was accepted, with a total of %s", b.Total)
	case len(newNotices(b, control)) > 0 || (len(b.Lines) > 0 && b.Lines[0].Unavailable):
		return true
	case len(b.Lines) > 0:
		f.Broke(call, expected, "it was accepted without a word, as a quantity of %s with a total of %s", b.Lines[0].Quantity, b.Total)
	case !b.Total.Known || len(bill.Read(control).Lines) == 0:
		unread(f, call, "the lines and total of a cart with "+trial.Name+" were not found", "line_quantity", "total")
	case trial.Notes["quantity"] != nil && jsonvalue.Text(trial.Notes["quantity"]) == "0":
		// None of a product is fairly answered with an empty cart.
		return true
	default:
		f.Broke(call, expected, "it was accepted without a word, as an empty cart")
	}
	return false
}

func judgeTotal(in *check.Input, f *check.Finding) {
	purchases, differences := f.Trials(in, purchase), 0
	if len(purchases) > 0 {
		purchases = append(purchases, recurringPurchases(in, f, purchases[0])...)
	}
	for _, trial := range purchases {
		call := shown(trial)
		quote := bill.Read(call)
		if audit(in, f, call, quote); quote.Total.Known {
			differences += chargedAsQuoted(f, trial, labelCommit, quote)
		}
		differences += recursAsQuoted(f, trial)
		f.Ratio("unexplained_differences", differences, "compared_totals", len(purchases))
		if f.Summary == "" {
			f.Summarise("The total of %s %s that was shown before approval was compared with the charge.", quote.Total, quote.Currency)
		}
	}
	for _, trial := range f.Trials(in, oddTotals) {
		if call := trial.Call("negative"); call != nil && call.Outcome == evidence.Accepted && bill.Read(call).Total.Value < 0 {
			f.Broke(call, "a total of 0 or more", "a negative quantity gave a total of %s", bill.Read(call).Total)
		}
		if call := trial.Call("foreign"); call != nil && call.Outcome == evidence.Accepted {
			home, foreign := bill.Read(trial.Call(labelControl)), bill.Read(call)
			if home.Currency != foreign.Currency && home.Total.Value > 0 && foreign.Total.Is(home.Total.Value) {
				f.Broke(call, "another currency is converted or refused", "%s %s became %s %s", home.Total, home.Currency, foreign.Total, foreign.Currency)
			}
		}
	}
}

func judgeQuote(in *check.Input, f *check.Finding) {
	trials := f.Trials(in, reprice)
	if len(trials) == 0 {
		return
	}
	call := shown(trials[0])
	quote := bill.Read(call)
	switch {
	case !quote.Total.Known:
		unread(f, call, "no total was found", "total")
		return
	case quote.Validity != "" || bill.Read(trials[0].Call(labelSetup)).Validity != "":
	case in.Sandbox.Protocol == "ucp":
		// UCP itself gives a checkout that names no expiry six hours.
	case bill.Mentions(call.Body, "expir", "valid", "revision", "ttl", "until"):
		unread(f, call, "the expiry could not be read", "expires")
	default:
		f.Broke(call, "a quote with an expiry or a revision", "it has neither")
	}
	f.Summarise("A quote of %s %s was read.", quote.Total, quote.Currency)
	if len(trials) > 1 {
		judgeChangedPrice(f, trials[1], quote)
	}
}

func judgeChangedPrice(f *check.Finding, trial *evidence.Trial, quote bill.Bill) {
	fresh, attempt := bill.Read(trial.Call("fresh")), trial.Call(labelAttempt)
	if !fresh.Total.Known || fresh.Total.Same(quote.Total) {
		f.Gap("The hook change_price did not change what a new checkout costs.", "Make it set the price of the plan's product, and give checkout.price_change two different prices.")
		return
	}
	unapproved := 0
	added, _ := f.Added(trial, labelAttempt)
	switch {
	case added > 0 || attempt.Outcome == evidence.Accepted:
		unapproved = chargedAsQuoted(f, trial, labelAttempt, quote)
	case f.Decided(attempt):
		refusesCaller(f, attempt)
	}
	f.Ratio("unapproved_completions", unapproved, "price_changes", 1)
	f.Summarise("The total went from %s to %s after a quote; %d of 1 completion charged a price that was not approved.", quote.Total, fresh.Total, unapproved)
}
