// Package price finds amounts of money in text, in their local forms:
// "£1,200", "12,50 €", "R200", "45,-".
package price

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Price is an amount found in a text.
type Price struct {
	// Amount is a decimal with a point and no grouping, such as "1690" or "12.50".
	Amount string
	// Currency is an ISO 4217 code, or empty when the sign is missing or ambiguous.
	Currency string
	// Bare is true when only its two decimals suggest money, as on a menu.
	Bare bool
	// Start and End are byte offsets that take in the currency sign.
	Start, End int
}

// IsZero reports whether the amount is nothing.
func (p Price) IsZero() bool { return strings.Trim(p.Amount, "0.") == "" }

// Find returns the prices in a text, in order. Dates, percentages, measures and
// round figures such as "$5M" are not prices.
func Find(text string) []Price {
	var prices []Price
	taken := 0
	for at := 0; at < len(text); at++ {
		if !isDigit(text[at]) {
			continue
		}
		end := numberEnd(text, at)
		if found, ok := priceAt(text, taken, at, end); ok {
			prices = append(prices, found)
			taken, end = found.End, found.End
		}
		at = end - 1
	}
	return prices
}

// Parse reads a field that should hold one price, such as a schema.org price,
// which needs no currency sign.
func Parse(field string) (Price, bool) {
	field = strings.TrimSpace(field)
	if whole, fraction, _ := strings.Cut(field, "."); whole != "" && strings.Trim(whole+fraction, "0123456789") == "" {
		return Price{Amount: strings.TrimSuffix(field, "."), Bare: true, End: len(field)}, true
	}
	if prices := Find(field); len(prices) > 0 {
		return prices[0], true
	}
	if field == "" || !isDigit(field[0]) || numberEnd(field, 0) != len(field) {
		return Price{}, false
	}
	amount, ok := decimal(field)
	return Price{Amount: amount, Bare: true, End: len(field)}, ok
}

// priceAt reads text[start:end] as a price. What stands before taken belongs to an earlier one.
func priceAt(text string, taken, start, end int) (Price, bool) {
	amount, ok := decimal(text[start:end])
	if !ok {
		return Price{}, false
	}
	found := Price{Amount: amount, Start: start, End: end + dashLength(text[end:])}
	rest := text[found.End:]
	if isMagnitude(rest) {
		return Price{}, false
	}
	if code, length, ok := signBefore(text[taken:start], amount, rest); ok {
		found.Currency, found.Start = code, start-length
		if named, length, ok := signAfter(rest); ok && code == "" && named != "" {
			found.Currency, found.End = named, found.End+length
		}
		return found, true
	}
	if code, length, ok := signAfter(rest); ok {
		found.Currency, found.End = code, found.End+length
		return found.withCents(text), true
	}
	if found.End > end {
		return found, true
	}
	found.Bare = true
	return found, looksLikeMoney(text[:start], amount, rest)
}

// withCents reads the French "12€50".
func (p Price) withCents(text string) Price {
	if strings.HasSuffix(text[:p.End], "€") && !strings.Contains(p.Amount, ".") &&
		p.End < len(text) && isDigit(text[p.End]) && numberEnd(text, p.End) == p.End+2 {
		p.Amount += "." + text[p.End:p.End+2]
		p.End += 2
	}
	return p
}

// dashLength measures the ",-" that stands for no cents.
func dashLength(rest string) int {
	for _, dash := range []string{",--", ",-", ",–", ",—", ".–", ".-", ":-", "/-"} {
		if after, ok := strings.CutPrefix(rest, dash); ok && (after == "" || !isDigit(after[0])) {
			return len(dash)
		}
	}
	return 0
}

// looksLikeMoney accepts a number with two decimals that ends its line or its
// cell, and is not one end of a range of times.
func looksLikeMoney(before, amount, rest string) bool {
	_, cents, _ := strings.Cut(amount, ".")
	if len(cents) != 2 || (len(amount) > 4 && amount[0] == '0') {
		return false
	}
	if last, _ := utf8.DecodeLastRuneInString(before); unicode.IsLetter(last) {
		return false
	}
	trimmed := strings.TrimRight(before, spaces)
	if lead := strings.TrimRight(trimmed, "-–—"+spaces); lead != trimmed && lead != "" && isDigit(lead[len(lead)-1]) {
		return false
	}
	rest = strings.TrimLeft(rest, spaces)
	return rest == "" || rest[0] == '|' || strings.HasPrefix(rest, "/ ")
}
