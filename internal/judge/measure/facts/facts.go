// Package facts finds the statements that a buyer decides by, in a form that
// compares equal across layouts, languages and number formats.
package facts

import (
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
	"github.com/doorknock/doorknock/internal/parse/hours"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
)

// A Kind is what a fact is about.
type Kind string

// The kinds of fact.
const (
	Price     Kind = "price"
	Hours     Kind = "opening hours"
	Telephone Kind = "telephone number"
	Stock     Kind = "stock"
	Period    Kind = "period"
	Measure   Kind = "measure"
)

// A Fact is one statement.
type Fact struct {
	Kind Kind
	// Value is the same however the fact is written.
	Value string
	// Unit is a currency code or a base unit; it may be empty.
	Unit string
	// Text is the fact as the page has it.
	Text string
}

// Lines returns a page's visible text, a line for each block.
func Lines(p *page.Page) []string {
	lines := make([]string, len(p.Blocks))
	for i, block := range p.Blocks {
		lines[i] = block.Text
	}
	return lines
}

// Find returns the distinct facts in lines of text.
func Find(lines []string) []Fact {
	var found []Fact
	seen := map[Fact]bool{}
	add := func(facts ...Fact) {
		for _, fact := range facts {
			if key := (Fact{Kind: fact.Kind, Value: fact.Value, Unit: fact.Unit}); !seen[key] {
				seen[key] = true
				found = append(found, fact)
			}
		}
	}
	for _, line := range lines {
		if line = westernDigits(line); strings.ContainsAny(line, digits) {
			add(prices(line)...)
			add(telephones(line)...)
			add(quantities(line)...)
		}
		if telltale.OutOfStock.In(line) {
			add(Fact{Kind: Stock, Value: "out", Text: "out of stock"})
		} else if telltale.InStock.In(line) {
			add(Fact{Kind: Stock, Value: "in", Text: "in stock"})
		}
	}
	for _, period := range hours.Find(westernDigits(strings.Join(lines, "\n"))) {
		add(Fact{Kind: Hours, Value: period.String(), Text: period.String()})
	}
	return found
}

// prices leaves out an empty basket's total, and takes a bare amount only where it ends a line, as on a menu.
func prices(text string) []Fact {
	var found []Fact
	for _, amount := range price.Find(text) {
		if !amount.IsZero() && (!amount.Bare || amount.End == len(text) && !strings.Contains(text, "/")) {
			found = append(found, Fact{Kind: Price, Value: trimZeros(amount.Amount), Unit: amount.Currency, Text: text[amount.Start:amount.End]})
		}
	}
	return found
}

// telephones finds runs of digits that start as a telephone number does. The last
// seven digits stand for it, so that it equals itself with a country code.
func telephones(line string) []Fact {
	const shortest, longest, kept = 9, 15, 7
	var found []Fact
	for run := range strings.FieldsFuncSeq(line, func(r rune) bool { return !strings.ContainsRune(digits+"+()- \u00a0", r) }) {
		run = strings.Trim(run, "- \u00a0")
		number := onlyDigits(run)
		if len(number) < shortest || len(number) > longest {
			continue
		}
		isDialled := run[0] == '+' || run[0] == '(' || run[0] == '0' && strings.ContainsAny(run, " \u00a0") && !strings.Contains(run, " - ")
		if isDialled || len(run) == 12 && run[3] == '-' && run[7] == '-' || telltale.Telephone.Opens(line) {
			found = append(found, Fact{Kind: Telephone, Value: number[len(number)-kept:], Text: run})
		}
	}
	return found
}
