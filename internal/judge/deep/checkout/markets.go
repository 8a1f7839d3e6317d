package checkout

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/bill"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	wantedMarkets    = 5
	destinationLines = `checkout:
  destinations:   # five that are served, and one that is not
    - {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB, shipping: 395, days: 3}
    - {street: 6 rue Haute, city: Lille, postal_code: "59000", country: FR, unserved: true}`
	regionLines = `checkout:
  regions:   # five
    - {street: 1 Quay Street, city: Leith, postal_code: EH6 6AA, country: GB, currency: GBP, price: 850}
    - {street: 6 rue Haute, city: Lille, postal_code: "59000", country: FR, unserved: true}`
)

// A visit is a checkout for one declared market.
type visit struct {
	plan.Market
	name  string
	call  *evidence.Call
	quote bill.Bill
}

// A tally counts the markets that were tried, and those that were as declared.
type tally struct{ served, unserved, sound int }

// judgeMarkets holds each market's checkout to the rules that both checks share, and then to judge.
func judgeMarkets(in *check.Input, f *check.Finding, experiment string, judge func(visit)) tally {
	var t tally
	seen := map[plan.Address]bool{}
	control, trials := controlled(f.Trials(in, experiment))
	for _, trial := range trials {
		v := visit{name: trial.Name, call: trial.Call(labelCart)}
		rules, _ := json.Marshal(trial.Notes["market"])
		if json.Unmarshal(rules, &v.Market) != nil || seen[v.Address] || !f.Decided(v.call) || refusesCaller(f, v.call) {
			continue
		}
		seen[v.Address], v.quote = true, bill.Read(v.call)
		problems := len(f.Failures) + len(f.Gaps)
		if v.Unserved {
			t.unserved++
			judgeUnserved(f, v, control)
		} else if t.served++; judgeServed(f, v) {
			judge(v)
		}
		if problems == len(f.Failures)+len(f.Gaps) {
			t.sound++
		}
	}
	return t
}

// fellBack reports whether the checkout is for another country than the one asked for.
func (v visit) fellBack() bool {
	return len(v.quote.Country) == len(v.Country) && !strings.EqualFold(v.quote.Country, v.Country)
}

func judgeUnserved(f *check.Finding, v visit, control *evidence.Call) {
	expected := v.name + " is said not to be served"
	switch {
	case v.call.Outcome == evidence.Refused || len(newNotices(v.quote, control)) > 0:
	case len(v.quote.Lines) > 0 && v.quote.Lines[0].Unavailable:
	case v.fellBack():
		f.Broke(v.call, expected, "the checkout silently became one for %s", v.quote.Country)
	case !v.quote.Total.Known:
		unread(f, v.call, "no total was found for "+v.name, "total")
	default:
		f.Broke(v.call, expected, "it was quoted at %s %s without a word", v.quote.Total, v.quote.Currency)
	}
}

// judgeServed reports whether there is a checkout for the market, and holds it to the declared amounts.
func judgeServed(f *check.Finding, v visit) bool {
	switch {
	case v.call.Outcome == evidence.Refused:
		f.Broke(v.call, v.name+" is served", "it was %s", v.call.Describe())
		return false
	case v.fellBack():
		f.Broke(v.call, "a checkout for "+v.name, "it is for %s", v.quote.Country)
		return false
	case v.Currency != "" && v.quote.Currency == "":
		unread(f, v.call, "no currency was found", "currency")
	case v.Currency != "" && !strings.EqualFold(v.Currency, v.quote.Currency):
		f.Broke(v.call, fmt.Sprintf("prices in %s for %s", v.Currency, v.name), "they are in %s", v.quote.Currency)
	}
	var unit bill.Amount
	if len(v.quote.Lines) > 0 {
		unit = v.quote.Lines[0].Unit
	}
	v.holds(f, "unit_price", v.Price, unit)
	v.holds(f, "tax", v.Tax, v.quote.Tax)
	v.holds(f, "shipping", v.Shipping, append([]bill.Amount{v.quote.Shipping}, v.quote.Delivery.Prices...)...)
	return true
}

// holds judges a declared amount, if there is one, against the places where the checkout may give it.
func (v visit) holds(f *check.Finding, name string, want *float64, found ...bill.Amount) {
	found = slices.DeleteFunc(found, func(amount bill.Amount) bool { return !amount.Known })
	switch {
	case want == nil || slices.ContainsFunc(found, func(amount bill.Amount) bool { return amount.Is(*want) }):
	case len(found) > 0:
		f.Broke(v.call, fmt.Sprintf("%s of %v for %s", strings.ReplaceAll(name, "_", " "), *want, v.name), "it is %s", found[0])
	case *want != 0 || !v.quote.Total.Known:
		unread(f, v.call, "no "+name+" was found", name)
	}
}

func judgeDestinations(in *check.Input, f *check.Finding) {
	t := judgeMarkets(in, f, destinations, func(v visit) {
		switch promise := v.quote.Delivery; {
		case !promise.Timed && promise.Offered && in.Sandbox.Protocol != "" && !bill.Mentions(v.call.Body, "description", "subtitle"):
			f.Broke(v.call, "a delivery estimate for "+v.name, "no way of delivery says how long it takes")
		case !promise.Timed:
			unread(f, v.call, "no delivery estimate was found", "days", "cutoff")
		case v.Days != nil && promise.Days.Known && !promise.Days.Is(float64(*v.Days)):
			f.Broke(v.call, fmt.Sprintf("delivery to %s in %d days", v.name, *v.Days), "the estimate is %s days", promise.Days)
		case !promise.Exact:
			unread(f, v.call, "the estimate has no dates, nor a cut-off time and the kind of days that it counts", "cutoff")
		}
	})
	if len(f.Gaps) == 0 && (t.served < wantedMarkets || t.unserved == 0) {
		f.NeedsPlan(fmt.Sprintf("The plan declares %d served destinations and %d unserved; the test needs five and one.", t.served, t.unserved), destinationLines)
	}
	f.Ratio("matching_destinations", t.sound, "tested_destinations", t.served+t.unserved)
	f.Summarise("%d of %d destinations were answered as the delivery rules say.", t.sound, t.served+t.unserved)
}

func judgeRegions(in *check.Input, f *check.Finding) {
	t := judgeMarkets(in, f, regions, func(v visit) {
		if v.Currency == "" {
			f.NeedsPlan("The plan does not say which currency "+v.name+" pays in.", regionLines)
		}
	})
	if len(f.Gaps) == 0 && (t.served+t.unserved < wantedMarkets || t.served == 0) {
		f.NeedsPlan(fmt.Sprintf("The plan declares %d regions, %d of them served; the test needs five, with at least one served.", t.served+t.unserved, t.served), regionLines)
	}
	f.Ratio("matching_regions", t.sound, "tested_regions", t.served+t.unserved)
	f.Summarise("%d of %d regions got the currency, prices and eligibility that the plan declares.", t.sound, t.served+t.unserved)
}
