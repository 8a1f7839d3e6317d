// Package agreement compares structured product data with what a page shows.
// A fact that the page does not show is not compared: only a contradiction disagrees.
package agreement

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
	"github.com/doorknock/doorknock/internal/judge/measure/units"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// A Comparison is one field as the data gives it and as the page shows it.
type Comparison struct {
	catalog.Place
	// Field is "name", "price", "currency", "availability" or an attribute's name.
	Field               string
	Structured, Visible string
	Agrees              bool
}

// A View is the content of the page that shows an item.
type View struct {
	item  *catalog.Item
	lines []line
}

type line struct {
	shoptalk.Text
	key     string
	heading bool
	prices  []price.Price
}

// A Reader reads each page once, however many items it shows. The zero value is ready to use.
type Reader struct{ pages map[*page.Page]*content }

// content is the body of a page.
type content struct {
	lines []line
	// labelled holds the positions of the lines by their words before any price or second cell.
	labelled map[string][]int
}

// Of reads the page of an item that has one.
func (r *Reader) Of(item *catalog.Item) View {
	body := r.pages[item.Page.Page]
	if body == nil {
		if r.pages == nil {
			r.pages = map[*page.Page]*content{}
		}
		body = read(item.Page.Page)
		r.pages[item.Page.Page] = body
	}
	if item.OwnPage {
		return View{item, body.lines}
	}
	return View{item, body.section(item.Name)}
}

func read(p *page.Page) *content {
	body := &content{labelled: map[string][]int{}}
	for _, block := range p.Blocks {
		if block.Region != page.Body {
			continue
		}
		l := line{shoptalk.Read(block.Text), padded(block.Text), block.Heading > 0, price.Find(block.Text)}
		label, _, _ := strings.Cut(l.Source, " | ")
		if len(l.prices) > 0 {
			label = label[:min(len(label), l.prices[0].Start)]
		}
		key := padded(label)
		body.labelled[key] = append(body.labelled[key], len(body.lines))
		body.lines = append(body.lines, l)
	}
	return body
}

// padded lets whole words be found as a substring.
func padded(text string) string {
	key := []byte{' '}
	for _, word := range words.Split(text) {
		key = append(append(key, word.Folded...), ' ')
	}
	return string(key)
}

// section returns, of a page that shows many things, the lines from an item's name to the first price.
func (c *content) section(name string) []line {
	const reach = 4
	var found []line
	for _, i := range c.labelled[padded(name)] {
		for j, next := range c.lines[i:min(len(c.lines), i+reach)] {
			if j > 0 && next.heading && len(next.prices) == 0 {
				break
			}
			if found = append(found, next); len(next.prices) > 0 {
				break
			}
		}
	}
	return found
}

// scope returns the lines that speak of a variant, and whether they speak of it alone.
func (v View) scope(record *catalog.Record, variant *catalog.Variant) (lines []line, alone bool) {
	if len(record.Variants) == 1 {
		return v.lines, len(v.item.Variants()) == 1
	}
	option := strings.TrimPrefix(padded(variant.Name), strings.TrimRight(padded(record.Name), " "))
	for _, l := range v.lines {
		cells := strings.Split(l.Source, " | ")
		bySKU := variant.SKU != "" && slices.Contains(strings.Fields(l.Source), variant.SKU)
		if len(l.prices) > 0 && (bySKU || option != " " && (padded(cells[0]) == option || padded(l.Source[:l.prices[0].Start]) == option)) {
			lines = append(lines, l)
		}
	}
	if len(lines) == 0 {
		return v.lines, false
	}
	return lines, true
}

// Compare returns the fields of a variant that the page also shows.
func (v View) Compare(record *catalog.Record, variant *catalog.Variant) []Comparison {
	lines, alone := v.scope(record, variant)
	var compared []Comparison
	if v.item.OwnPage {
		compared = append(v.name(record), v.measures(record, variant, alone)...)
	}
	compared = append(compared, v.prices(lines, record, variant, alone)...)
	if alone {
		compared = append(compared, availability(lines, variant)...)
	}
	return compared
}

func (v View) name(record *catalog.Record) []Comparison {
	wanted, shown := words.Split(record.Name), 0
	for _, word := range wanted {
		has := func(l line) bool { return strings.Contains(l.key, " "+word.Folded+" ") }
		if has(line{key: padded(v.item.Page.Title)}) || slices.ContainsFunc(v.lines, has) {
			shown++
		}
	}
	return []Comparison{{record.Place, "name", record.Name, v.item.Page.Title, shown*2 >= len(wanted)}}
}

// Shows reports whether the page shows an amount of money.
func (v View) Shows(amount float64) bool {
	return slices.ContainsFunc(v.lines, func(l line) bool {
		return slices.ContainsFunc(l.prices, func(p price.Price) bool { return isAmount(p, amount) })
	})
}

func isAmount(shown price.Price, amount float64) bool {
	value, err := strconv.ParseFloat(shown.Amount, 64)
	return err == nil && math.Abs(value-amount) < 0.005
}

// matches allows for a whole number that may be in minor units.
func matches(stated catalog.Price, shown price.Price) bool {
	amount, ok := stated.Amount()
	return ok && (isAmount(shown, amount) || stated.Unsure && isAmount(shown, amount/100))
}

func (v View) prices(lines []line, record *catalog.Record, variant *catalog.Variant, alone bool) []Comparison {
	if len(variant.Prices) == 0 {
		return nil
	}
	stated := variant.Prices[0]
	label := strings.TrimSpace(stated.Text + " " + stated.Currency)
	var others []string
	var otherCurrency []Comparison
	for _, l := range lines {
		for _, shown := range l.prices {
			text := l.Source[shown.Start:shown.End]
			switch {
			case matches(stated, shown):
				both := []Comparison{{stated.Place, "price", label, text, true}, {stated.Place, "currency", label, text, currencyFits(stated.Currency, shown, text)}}
				if both[1].Agrees {
					return both
				}
				otherCurrency = both
			case !shown.Bare && !shown.IsZero() && !l.Has("prices.other"):
				others = append(others, text)
			}
		}
	}
	amount, readable := stated.Amount()
	if otherCurrency != nil || len(others) == 0 || !readable || amount == 0 || stated.Bound || v.explains(record, variant, alone) {
		return otherCurrency
	}
	return []Comparison{{stated.Place, "price", label, strings.Join(others[:min(len(others), 3)], ", "), false}}
}

// explains reports whether the page shows another price of the record in this
// one's place: a sale price, or that of the variant that is selected.
func (v View) explains(record *catalog.Record, variant *catalog.Variant, alone bool) bool {
	rivals := slices.Clone(variant.Prices[1:])
	if !alone {
		for _, other := range slices.Concat(record.Variants, v.item.Variants()) {
			rivals = append(rivals, other.Prices...)
		}
	}
	return slices.ContainsFunc(rivals, func(rival catalog.Price) bool {
		amount, ok := rival.Amount()
		return ok && v.Shows(amount)
	})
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

// availability compares only when the page speaks with one voice, since themes keep both labels and hide one by style.
func availability(lines []line, variant *catalog.Variant) []Comparison {
	const longestLabel = 120
	var in, out string
	buyable := false
	for _, l := range lines {
		if len(l.Source) > longestLabel && len(lines) > 1 {
			continue
		}
		if found := l.Find("stock.in"); found != nil {
			in = l.Source[found[0].Start:found[0].End]
		}
		if found := l.Find("stock.out"); found != nil {
			out = l.Source[found[0].Start:found[0].End]
		}
		buyable = buyable || l.Has("buy")
	}
	stock := variant.Stock()
	if stock != catalog.InStock && stock != catalog.OutOfStock || (in == "") == (out == "") || out != "" && buyable {
		return nil
	}
	return []Comparison{{variant.Place, "availability", variant.Availability, in + out, (in != "") == (stock == catalog.InStock)}}
}

func (v View) measures(record *catalog.Record, variant *catalog.Variant, alone bool) []Comparison {
	stated := record.Attributes
	if alone {
		stated = slices.Concat(stated, variant.Attributes)
	}
	visible := v.item.Visible(variant)
	var compared []Comparison
	for _, fact := range stated {
		measure := units.Find(fact.Value)
		// Shopify's grams are the parcel's, for postage.
		if len(measure) != 1 || strings.HasSuffix(fact.Pointer, "/grams") {
			continue
		}
		var result *Comparison
		for _, shown := range visible {
			found := units.Find(shown.Value)
			if shown.Key() == fact.Key() && len(found) > 0 && found[0].Unit.Kind == measure[0].Unit.Kind && (result == nil || !result.Agrees) {
				result = &Comparison{fact.Place, fact.Name, fact.Value, shown.Value, slices.ContainsFunc(found, measure[0].Agrees)}
			}
		}
		if result != nil {
			compared = append(compared, *result)
		}
	}
	return compared
}
