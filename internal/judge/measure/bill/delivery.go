package bill

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// Delivery is what an answer promises about getting the goods to the buyer.
type Delivery struct {
	// Offered is true when it lists a way of delivery. Prices are what those cost.
	Offered bool
	Prices  []Amount
	// Timed is true when it says how long delivery takes, and Days is the longest of the first way, if it counts days.
	Timed bool
	Days  Amount
	// Exact is true when it gives dates, or else both a cut-off time and the kind of days that it counts.
	Exact bool
}

var dayCount = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(\d{1,3}) (?:business |working |calendar )?days?\b`)
})

func deliveryOf(root any) Delivery {
	options := list(jsonvalue.Find(jsonvalue.Member(root, "fulfillment"), "options"))
	if options == nil {
		options = list(jsonvalue.Find(root, "fulfillment_options", "delivery_options", "shipping_options", "shipping_rates", "shipping_methods"))
	}
	d := Delivery{Offered: len(options) > 0}
	for _, option := range options {
		if price := totalsOf(option).Total.or(named(option, "price", "cost")); price.Known {
			d.Prices = append(d.Prices, price)
		}
	}
	var promise any = options
	if !d.Offered {
		promise = root
	}
	var dated, kindOfDays, cutOff bool
	jsonvalue.Walk(promise, func(_, name string, value any) {
		name, words := jsonvalue.Fold(name), strings.ToLower(jsonvalue.Text(value))
		if words == "" {
			return
		}
		if days := amountOf(value); days.Known && strings.Contains(name, "days") && !strings.Contains(name, "min") {
			d.Days = d.Days.or(days)
		} else if match := dayCount().FindStringSubmatch(words); match != nil {
			days, _ := strconv.ParseFloat(match[1], 64)
			d.Days = d.Days.or(Amount{Value: days, Known: true})
		}
		estimate := name == "eta" || HasAny(name, "earliest", "latest", "estimate", "deliverydate", "deliverby", "arriv")
		d.Timed = d.Timed || estimate || d.Days.Known
		dated = dated || (estimate && len(words) >= len("2006-01-02") && words[4] == '-' && words[7] == '-')
		kindOfDays = kindOfDays || HasAny(name+words, "working", "business", "calendar")
		cutOff = cutOff || HasAny(name+words, "cutoff", "cut-off", "order by", "order before")
	})
	d.Exact = dated || (kindOfDays && (cutOff || Mentions(root, "cutoff")))
	return d
}

// HasAny reports whether text holds one of some words, which are in lower case.
func HasAny(text string, words ...string) bool {
	text = strings.ToLower(text)
	for _, word := range words {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}
