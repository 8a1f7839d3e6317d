package catalog

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/currency"

	"github.com/doorknock/doorknock/internal/parse/price"
)

// A Price is one price field, as written.
type Price struct {
	Place
	Text, Currency string
	// Minor is true when the source says that the amount is in minor units.
	Minor bool
	// Digits is the source's own number of decimals for minor units, if it gives one.
	Digits *int
	// Unsure is true for a whole number in a feed that never says whether its units are major or minor.
	Unsure bool
	// Bound is true for one end of a range.
	Bound bool
}

// newPrice takes a currency code out of the text, as in Google's "12.00 GBP".
func newPrice(place Place, text, code string) Price {
	text = strings.TrimSpace(text)
	if parts := strings.Fields(text); len(parts) == 2 {
		for i, part := range parts {
			if _, known := decimals(part); known {
				text, code = parts[1-i], part
			}
		}
	}
	return Price{Place: place, Text: text, Currency: code}
}

// decimals returns how many decimals an ISO 4217 currency has.
func decimals(code string) (int, bool) {
	unit, err := currency.ParseISO(code)
	if err != nil || unit == currency.XXX {
		// The library's table predates these.
		return 2, code != "" && strings.Contains(" VES VED MRU SLE ZWG XCG ", " "+code+" ")
	}
	scale, _ := currency.Standard.Rounding(unit)
	return scale, true
}

// Fault says why the price could be misread, or "" if it cannot.
func (p Price) Fault() string {
	scale, known := decimals(p.Currency)
	whole, fraction, _ := strings.Cut(p.Text, ".")
	switch {
	case whole == "" || strings.Trim(whole+fraction, "0123456789") != "":
		return "is not a plain decimal with a point"
	case p.Currency == "":
		return "has no currency"
	case !known:
		return "has the currency " + strconv.Quote(p.Currency) + ", which is no ISO 4217 code"
	case p.Minor && fraction != "":
		return "is in minor units but is not a whole number"
	case len(fraction) == 3 && scale < 3 && whole != "0" && len(whole) <= 3:
		return "has a point that may mark thousands or decimals"
	}
	return ""
}

// Amount returns the price in major units.
func (p Price) Amount() (float64, bool) {
	parsed, ok := price.Parse(p.Text)
	amount, err := strconv.ParseFloat(parsed.Amount, 64)
	if p.Minor {
		scale, _ := decimals(p.Currency)
		if p.Digits != nil {
			scale = *p.Digits
		}
		amount /= math.Pow10(scale)
	}
	return amount, ok && err == nil
}
