package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/parse/hours"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

const (
	// fewestItems makes a price list.
	fewestItems = 3
	// nameWords is the most words that an item's name has.
	nameWords = 10
	// cueReach is how near to an amount a word must be to say what it is, in bytes.
	cueReach = 40
)

// A priceList holds the distinct priced items in a site's visible text.
type priceList []item

func readPriceList(texts []pageText) priceList {
	var list priceList
	seen := map[string]bool{}
	for _, text := range texts {
		if text.Topic == evidence.TopicPolicies || text.Topic == evidence.TopicDocs && !text.label.has("prices.heading") {
			continue
		}
		for _, found := range pricedItems(text) {
			key := words.Key(found.Name) + " " + found.Price
			// A site has one free plan at most; further zeros are a form's empty sums.
			if found.Price == "0" {
				key = found.Price
			}
			if !seen[key] {
				seen[key] = true
				list = append(list, found)
			}
		}
	}
	return list
}

func pricedItems(text pageText) []item {
	var signed, bare []item
	isMenu := text.Topic == evidence.TopicPrices || text.label.has("prices.heading")
	for at, l := range text.lines {
		isMenu = isMenu || l.wordCount <= 4 && l.has("prices.heading")
		if l.Region == page.Navigation {
			continue
		}
		previous := 0
		for i, amount := range l.prices {
			name := itemName(l.Text[previous:amount.Start])
			previous = amount.End
			// A second price with no name of its own is another size, or the price before a sale.
			if i > 0 && name == "" || !isItemPrice(text.lines, at, amount) {
				continue
			}
			if name == "" {
				name = nameNear(text.lines, at, amount)
			}
			found := item{PricedItem: capability.PricedItem{Name: name, Price: amount.Amount, Currency: amount.Currency}, page: text.Page}
			if amount.Bare {
				bare = append(bare, found)
			} else {
				signed = append(signed, found)
			}
		}
	}
	if isMenu && len(bare) >= fewestItems {
		return append(signed, bare...)
	}
	if len(signed) < fewestItems {
		return append(signed, wholeNumberItems(text)...)
	}
	return signed
}

// FirstPrice returns, as it is written, the first price of an item among the
// blocks of a page that count. It is empty if there is none.
func FirstPrice(p site.Page, counts func(page.Block) bool) string {
	scanner := lineScanner{known: map[string]wording{}}
	lines := scanner.readText(p).lines
	for at, l := range lines {
		for _, amount := range l.prices {
			if !amount.Bare && !amount.IsZero() && counts(l.Block) && isItemPrice(lines, at, amount) {
				return l.Text[amount.Start:amount.End]
			}
		}
	}
	return ""
}

// isItemPrice rules out thresholds, savings, fees, totals and statistics.
func isItemPrice(lines []line, at int, amount price.Price) bool {
	l := lines[at]
	if l.hasWithin(amount.Start-cueReach, amount.End+cueReach/2, "prices.other", "policy.subject", "policy.terms") {
		return false
	}
	// An empty basket shows "£0.00", and a free plan "£0".
	if amount.IsZero() && amount.Amount != "0" || strings.HasPrefix(l.Text[amount.End:], "+") && l.wordCount <= 2 {
		return false
	}
	// An amount on its own may have its label, such as "Total", on the line beside it.
	if l.wordCount <= 3 {
		for _, neighbour := range lines[max(0, at-1):min(len(lines), at+2)] {
			if neighbour.wordCount <= 4 && neighbour.has("prices.other") && !hasDigit(neighbour.Text) {
				return false
			}
		}
	}
	return !amount.Bare || l.wordCount <= 4*nameWords && len(hours.Find("daily "+l.Text)) == 0 && len(hours.Find(l.Text)) == 0
}

var priceLabels = vocab.Matcher("prices.label")

// itemName cleans the text beside a price, and returns "" unless it could name something.
func itemName(text string) string {
	for _, separator := range []string{". ", "! ", "? "} {
		if at := strings.LastIndex(text, separator); at > cueReach/2 {
			text = text[at+len(separator):]
		}
	}
	text, _, _ = strings.Cut(strings.TrimLeft(text, "| "), " | ")
	list := words.Split(text)
	for _, label := range slices.Backward(priceLabels().Find(list)) {
		if label.To == len(list) {
			text, list = text[:list[label.From].Start], list[:label.From]
		}
	}
	if len(list) > nameWords {
		text = text[list[len(list)-nameWords].Start:]
	}
	if !slices.ContainsFunc(list, func(w words.Word) bool { return !w.IsNumber() && len(w.Folded) > 2 }) {
		return ""
	}
	return strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ')' })
}

// nameNear names a price that starts its line: by what follows it, or by the
// heading or the short line above it.
func nameNear(lines []line, at int, amount price.Price) string {
	const reach = 4
	name := ""
	for above := at - 1; above >= max(0, at-reach) && len(lines[above].prices) == 0; above-- {
		if l := lines[above]; l.wordCount <= nameWords && itemName(l.Text) != "" {
			if l.Heading > 0 {
				return itemName(l.Text)
			}
			name = cmp.Or(name, itemName(l.Text))
		}
	}
	if l := lines[at]; name == "" && len(l.prices) == 1 {
		return itemName(l.Text[amount.End:])
	}
	return name
}

// isCatalogue wants three items, and not one price repeated around the site in different words.
func (list priceList) isCatalogue() bool {
	amounts, perPage := map[string]bool{}, map[*page.Page]int{}
	most := 0
	for _, i := range list {
		amounts[strings.TrimSuffix(i.Price, ".00")] = true
		perPage[i.page.Page]++
		most = max(most, perPage[i.page.Page])
	}
	return len(amounts) >= fewestItems || len(amounts) > 1 && most >= fewestItems || most > fewestItems
}

func (list priceList) findings() []capability.Finding {
	if !list.isCatalogue() {
		return nil
	}
	example := list[max(0, slices.IndexFunc(list, func(i item) bool { return i.Name != "" && i.Price != "0" }))]
	detail := fmt.Sprintf("The text shows %d priced items, such as %s, but not as structured data", len(list), example)
	return []capability.Finding{finding(capability.Catalogue, report.Partial, example.page, detail)}
}
