package agreement

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/parse/price"
)

// mostQuoted is how many of the page's prices a disagreement quotes.
const mostQuoted = 3

// A shownPrice is one price in a line.
type shownPrice struct {
	price.Price
	text string
	line int
}

func inPageOrder(a, b shownPrice) int { return cmp.Or(a.line-b.line, a.Start-b.Start) }

// A repeatedPrice is the first and the last of the prices that no comparison can tell apart.
type repeatedPrice struct {
	amount      float64
	first, last shownPrice
}

type priceIndex struct {
	byAmount []repeatedPrice
	// asked are the first few prices that could be what the item costs.
	asked []shownPrice
}

func (p *passage) priceIndex() *priceIndex {
	if p.prices != nil {
		return p.prices
	}
	// A likeness holds all that currencyFits looks at.
	type likeness struct {
		amount        float64
		currency      string
		pound, dollar bool
	}
	index, positions := &priceIndex{}, map[likeness]int{}
	for _, l := range p.lines {
		mayAsk := len(index.asked) < mostQuoted && len(l.prices) > 0 && !l.Has("prices.other")
		for _, found := range l.prices {
			shown := shownPrice{found, l.Source[found.Start:found.End], l.at}
			if mayAsk && len(index.asked) < mostQuoted && !shown.Bare && !shown.IsZero() {
				index.asked = append(index.asked, shown)
			}
			amount, err := strconv.ParseFloat(shown.Amount, 64)
			if err != nil {
				continue
			}
			like := likeness{amount, shown.Currency, strings.Contains(shown.text, "£"), strings.Contains(shown.text, "$")}
			if at, known := positions[like]; known {
				index.byAmount[at].last = shown
			} else {
				positions[like], index.byAmount = len(index.byAmount), append(index.byAmount, repeatedPrice{amount, shown, shown})
			}
		}
	}
	slices.SortFunc(index.byAmount, func(a, b repeatedPrice) int { return cmp.Compare(a.amount, b.amount) })
	p.prices = index
	return index
}

// near returns the prices that are an amount, but for rounding.
func (x *priceIndex) near(amount float64) []repeatedPrice {
	const tolerance = 0.005
	from := sort.Search(len(x.byAmount), func(i int) bool { return x.byAmount[i].amount-amount > -tolerance })
	to := from
	for to < len(x.byAmount) && math.Abs(x.byAmount[to].amount-amount) < tolerance {
		to++
	}
	return x.byAmount[from:to]
}

// Shows reports whether the page shows an amount of money.
func (v *View) Shows(amount float64) bool { return len(v.shown.priceIndex().near(amount)) > 0 }

func (v *View) showsAny(prices []catalog.Price) bool {
	return slices.ContainsFunc(prices, func(stated catalog.Price) bool {
		amount, ok := stated.Amount()
		return ok && v.Shows(amount)
	})
}

func (v *View) prices(lines scope, record *catalog.Record, variant *catalog.Variant, alone bool) []Comparison {
	if len(variant.Prices) == 0 {
		return nil
	}
	stated := variant.Prices[0]
	amount, readable := stated.Amount()
	if !readable {
		return nil
	}
	label := strings.TrimSpace(stated.Text + " " + stated.Currency)
	if shown, found := lines.match(stated, amount); found {
		return []Comparison{
			{stated.Place, "price", label, shown.text, true},
			{stated.Place, "currency", label, shown.text, currencyFits(stated.Currency, shown.Price, shown.text)},
		}
	}
	others := lines.asked()
	if len(others) == 0 || amount == 0 || stated.Bound || v.explains(record, variant, alone) {
		return nil
	}
	return []Comparison{{stated.Place, "price", label, strings.Join(others, ", "), false}}
}

// match returns the first price with the stated amount and currency, or else the last with the amount.
func (s scope) match(stated catalog.Price, amount float64) (_ shownPrice, found bool) {
	amounts := []float64{amount}
	if stated.Unsure {
		amounts = append(amounts, amount/100) // A whole number may be in minor units.
	}
	var fitting, otherCurrency []shownPrice
	for _, part := range s {
		for _, wanted := range amounts {
			for _, same := range part.priceIndex().near(wanted) {
				if currencyFits(stated.Currency, same.first.Price, same.first.text) {
					fitting = append(fitting, same.first)
				} else {
					otherCurrency = append(otherCurrency, same.last)
				}
			}
		}
	}
	switch {
	case len(fitting) > 0:
		return slices.MinFunc(fitting, inPageOrder), true
	case len(otherCurrency) > 0:
		return slices.MaxFunc(otherCurrency, inPageOrder), true
	}
	return shownPrice{}, false
}

// asked quotes the first few prices that could be what the item costs.
func (s scope) asked() (texts []string) {
	var all []shownPrice
	for _, part := range s {
		all = append(all, part.priceIndex().asked...)
	}
	slices.SortFunc(all, inPageOrder)
	all = slices.Compact(all)
	for _, shown := range all[:min(len(all), mostQuoted)] {
		texts = append(texts, shown.text)
	}
	return texts
}

// explains reports whether the page shows another price of the record in this
// one's place: a sale price, or that of the variant that is selected.
func (v *View) explains(record *catalog.Record, variant *catalog.Variant, alone bool) bool {
	return v.showsAny(variant.Prices[1:]) || !alone && v.of(record).priceShown()
}

func currencyFits(code string, shown price.Price, text string) bool {
	code = strings.ToUpper(code)
	if len(code) != 3 {
		return true
	}
	if shown.Currency != "" {
		return shown.Currency == code || strings.Contains(text, "£") && strings.HasSuffix(code, "P")
	}
	return !strings.Contains(text, "$") || !slices.Contains([]string{"EUR", "GBP", "JPY", "CHF", "INR", "SEK", "NOK", "DKK", "PLN"}, code)
}
