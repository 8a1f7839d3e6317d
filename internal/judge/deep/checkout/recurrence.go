package checkout

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/judge/measure/bill"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// A recurrence is a commitment to be charged again.
type recurrence struct {
	// Where is the JSON Pointer of what states it; empty if nothing does.
	Where string
	// Amount is each further charge, where it is given.
	Amount bill.Amount
}

var (
	recurringNames = []string{"recurr", "subscription", "sellingplan", "billinginterval", "billingperiod", "billingcycle", "autorenew", "renewsat", "renewson", "nextbilling", "nextcharge"}
	// otherSubscriptions are those that cost nothing.
	otherSubscriptions = []string{"newsletter", "marketing", "email", "sms", "webhook", "consent"}
	denials            = []string{"false", "0", "no", "none", "never", "once", "onetime", "oneoff"}
)

var recurringWords = sync.OnceValue(func() *regexp.Regexp {
	const period = `(?:month|mo|week|wk|year|yr|annum|monat|woche|jahr|mois|semaine|mes|mês|semana|año|ano|mese|anno|maand|jaar)`
	const price = `(?:\p{Sc} ?\d[\d.,]*|\d ?(?:\p{Sc}|eur|usd|gbp|chf|kr))`
	return regexp.MustCompile(`(?i)` + price + ` ?(?:(?:/|per |a |each |every |pro |im |par |al |por )\s?` + period + `|monthly|weekly|yearly|annually|monatlich|jährlich)(?:\PL|$)` +
		`|auto-?renew|renews (?:automatically|every|each)|billed (?:monthly|weekly|yearly|annually|every)|subscribe (?:&|and) save|recurring (?:charge|payment|order|billing)`)
})

// saysRecurring reports whether text offers something for a price that is charged again and again.
func saysRecurring(text string) bool { return recurringWords().MatchString(text) }

// recurrenceIn finds the first member, or text, of an answer that states a recurring charge.
func recurrenceIn(document any) (found recurrence) {
	jsonvalue.Walk(document, func(pointer, name string, value any) {
		members, _ := value.(map[string]any)
		said := jsonvalue.Text(value)
		stated := len(members) > 0 || (said != "" && !slices.Contains(denials, jsonvalue.Fold(said)))
		named := bill.HasAny(jsonvalue.Fold(name), recurringNames...) || (strings.HasSuffix(name, "type") || name == "mode") && bill.HasAny(said, "recurring", "subscription")
		if found.Where == "" && stated && !bill.HasAny(pointer, otherSubscriptions...) && (named || saysRecurring(said)) {
			found = recurrence{pointer, recurringAmount(value)}
		}
	})
	return found
}

func recurringAmount(terms any) bill.Amount {
	if total := bill.Of(terms).Total; total.Known {
		return total
	}
	price, known := jsonvalue.Number(jsonvalue.Member(terms, "price"))
	return bill.Amount{Value: price, Known: known}
}
