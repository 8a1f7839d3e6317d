package content

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/parse/hours"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// wholeNumberItems reads a price list that has neither signs nor cents: "Burger
// 14". So much else ends in a number that it takes a heading such as "Menu" and
// a close run of such lines.
func wholeNumberItems(text pageText) []item {
	const shortestRun, widestGap = 5, 3
	var run []item
	headed, last := text.label.has("prices.heading"), 0
	for at, l := range text.lines {
		if l.Region != page.Body {
			continue
		}
		headed = headed || l.Heading > 0 && l.wordCount <= 4 && l.has("prices.heading")
		if !headed {
			continue
		}
		name, amount := trailingNumber(l)
		if name == "" {
			continue
		}
		if at-last > widestGap {
			if len(run) >= shortestRun {
				break
			}
			run = nil
		}
		run, last = append(run, item{PricedItem: capability.PricedItem{Name: name, Price: amount}, page: text.Page}), at
	}
	if len(run) < shortestRun || isNumbering(run) {
		return nil
	}
	return run
}

// trailingNumber splits "Wash and cut 28" or "Soup | 6,5" into a name and an amount.
func trailingNumber(l line) (name, amount string) {
	const longestAmount = 4
	head := strings.TrimRight(l.Text, "0123456789.,")
	amount = strings.Replace(strings.TrimLeft(l.Text[len(head):], ".,"), ",", ".", 1)
	if amount == "" || len(amount) > longestAmount || amount[0] == '0' || strings.HasSuffix(amount, ".") || l.wordCount > 2*nameWords {
		return "", ""
	}
	value, err := strconv.ParseFloat(amount, 64)
	if err != nil || value >= 1000 || !strings.HasSuffix(head, " ") || strings.ContainsFunc(head, unicode.IsDigit) ||
		l.has("prices.other") || len(hours.Find(l.Text)) > 0 {
		return "", ""
	}
	return itemName(head), amount
}

// isNumbering reports whether the numbers only count things: "Room 1", "Room 2".
func isNumbering(run []item) bool {
	first, _ := strconv.Atoi(run[0].Price)
	counts := true
	for i, next := range run {
		counts = counts && next.Price == strconv.Itoa(first+i)
	}
	return counts || !slices.ContainsFunc(run, func(i item) bool { return i.Name != run[0].Name })
}
