package checkout

import (
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/bill"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
)

const recurringLines = "checkout:\n  recurring_product: coffee-monthly   # or, if nothing is charged for again: nothing_recurs: true"

// recurringPurchases returns the purchase of the plan's recurring product. Without one, the ordinary
// purchase must recur, or the plan or the site must show that nothing does; else it records the gap.
func recurringPurchases(in *check.Input, f *check.Finding, ordinary *evidence.Trial) []*evidence.Trial {
	const metric = "recurring_charges"
	switch {
	case declared(in).RecurringProduct != "":
		trials := f.Trials(in, recurring)
		for _, trial := range trials {
			if f.Metric(metric, "tested"); quotedRecurrence(trial).Where == "" && len(chargedRecurrences(trial)) == 0 {
				unread(f, shown(trial), "nothing was found that says that "+declared(in).RecurringProduct+" is charged for again", "recurring")
			}
		}
		return trials
	case quotedRecurrence(ordinary).Where != "" || len(chargedRecurrences(ordinary)) > 0:
		f.Metric(metric, "tested")
	case declared(in).NothingRecurs:
		f.Metric(metric, "none, by the plan")
	default:
		switch offers, recursAt := readOffers(in); {
		case recursAt != "":
			f.NeedsPlan(recursAt+" seems to offer something that is charged for again, and no such purchase was tried.", recurringLines)
		case !offers:
			f.NeedsPlan("No list of what is sold was read, so there may be recurring charges that were not tried.", recurringLines)
		default:
			f.Metric(metric, "none in the offers that were read")
		}
	}
	return nil
}

// readOffers reports whether the site was seen to offer anything, and the first address at which an offer recurs.
func readOffers(in *check.Input) (offers bool, recursAt string) {
	for _, page := range in.Readable {
		var recurs bool
		schemaorg.Walk(page.Things, func(thing *schemaorg.Thing) {
			offers = offers || thing.Has("offers")
			recurs = recurs || slices.ContainsFunc([]string{"billingDuration", "billingIncrement", "billingStart"}, thing.Has) ||
				bill.HasAny(thing.Text("priceComponentType"), "subscription", "installment")
		})
		for _, block := range page.Blocks {
			recurs = recurs || saysRecurring(block.Text)
		}
		if recurs {
			return true, page.Exchange.URL
		}
	}
	return offers, ""
}

func recurrenceOf(call *evidence.Call) recurrence {
	if named := call.Values["recurring"]; named != nil {
		return recurrenceIn(map[string]any{"recurring": named})
	}
	return recurrenceIn(call.Body)
}

// quotedRecurrence is the commitment that a buyer saw before approving.
func quotedRecurrence(trial *evidence.Trial) recurrence {
	if quoted := recurrenceOf(shown(trial)); quoted.Where != "" {
		return quoted
	}
	return recurrenceOf(trial.Call(labelSetup))
}

// chargedRecurrences are the commitments that a commit's answer and the business's record show.
func chargedRecurrences(trial *evidence.Trial) []recurrence {
	found := []recurrence{recurrenceOf(trial.Call(labelCommit))}
	if count := trial.Count(labelCommit); count != nil {
		for _, entry := range count.Added {
			found = append(found, recurrenceIn(entry))
		}
	}
	return slices.DeleteFunc(found, func(r recurrence) bool { return r.Where == "" })
}

// recursAsQuoted judges a purchase's recurring commitment against the quote, and returns 1 if they differ.
func recursAsQuoted(f *check.Finding, trial *evidence.Trial) (differences int) {
	const expected = "a recurring charge is shown before approval"
	quoted := quotedRecurrence(trial)
	for _, charged := range chargedRecurrences(trial) {
		switch {
		case quoted.Where == "":
			f.Broke(trial.Call(labelCommit), expected, "the purchase has one at %.80q, and the quote had none", charged.Where)
		case quoted.Amount.Known && charged.Amount.Known && !charged.Amount.Same(quoted.Amount):
			f.Broke(trial.Call(labelCommit), expected, "%s was quoted, and %s recurs", quoted.Amount, charged.Amount)
		default:
			continue
		}
		return 1
	}
	return 0
}
