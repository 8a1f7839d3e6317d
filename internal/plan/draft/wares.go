package draft

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/site"
)

const (
	maxFields  = 12
	maxPrompts = 5
)

// A ware is a product or a service that the site describes.
type ware struct {
	name string
	// fields are the names of the facts that it states.
	fields []string
	// forSale is the id of a variant that is not sold out, or "".
	forSale string
}

// findWares reads the catalogue as the checks do, so that they know each drafted name.
func findWares(s *site.Site) []ware {
	read := crawled{answers: map[string]*evidence.Exchange{}, pages: map[string]*site.Page{}}
	for _, exchange := range s.Exchanges {
		if exchange.OK() {
			read.answers[exchange.URL] = exchange
		}
	}
	for i, page := range s.Readable {
		read.pages[page.URL.String()] = &s.Readable[i]
	}
	var wares []ware
	for _, item := range catalog.Read(s, read).Items {
		if name := oneLine(item.Name); isBrief(name) {
			wares = append(wares, ware{name, fieldsOf(item), variantForSale(item)})
		}
	}
	return wares
}

func variantForSale(item *catalog.Item) string {
	for _, variant := range item.Variants() {
		if id := cmp.Or(variant.ID, variant.SKU); isBrief(id) && variant.Stock() != catalog.OutOfStock {
			return id
		}
	}
	return ""
}

// crawled offers the catalogue what the scan read, and nothing more.
type crawled struct {
	answers map[string]*evidence.Exchange
	pages   map[string]*site.Page
}

func (c crawled) Answer(address string) *evidence.Exchange { return c.answers[address] }

func (c crawled) Page(address string) *site.Page { return c.pages[address] }

func fieldsOf(item *catalog.Item) []string {
	fields, seen := []string{"name"}, map[string]bool{"name": true}
	add := func(name string, stated bool) {
		if stated && isBrief(name) && !seen[name] {
			fields, seen[name] = append(fields, name), true
		}
	}
	variant := item.Variants()[0]
	for _, price := range variant.Prices {
		add("price", price.Text != "")
		add("currency", price.Currency != "")
	}
	add("availability", variant.Availability != "")
	add("sku", variant.SKU != "")
	for _, fact := range item.Facts(variant) {
		add(fact.Name, fact.Value != "" && !fact.Unknown())
	}
	return fields
}

// commonFields are those that most wares state, so that the others show up as failures.
func commonFields(wares []ware) []string {
	var fields []string
	counts := map[string]int{}
	for _, found := range wares {
		for _, field := range found.fields {
			if counts[field]++; counts[field] == 1 {
				fields = append(fields, field)
			}
		}
	}
	return first(slices.DeleteFunc(fields, func(field string) bool { return 2*counts[field] <= len(wares) }), maxFields)
}

func requiredFields(w *writer, s *survey) {
	w.note("The facts that every product or service must state (FACT-01).")
	fields := commonFields(s.wares)
	// Requiring a name alone would pass any site.
	if len(fields) < 2 {
		w.note("The scan found too few facts about them to tell which those are.")
		w.offer("required_fields: [name, price, availability]")
		return
	}
	w.note("Most of yours state these. Add any that buyers need and the site lacks.")
	w.set("required_fields: %s", list(fields...))
}

// prompts stay commented out: questions made from the site's own answers would always pass.
func prompts(w *writer, s *survey) {
	w.note("What buyers ask for, and the facts that decide it (FACT-02). Use their real questions.")
	w.offer("prompts:")
	if len(s.wares) == 0 {
		w.offer("  - {words: \"What does it cost?\", constraints: [price]}")
	}
	for _, found := range first(s.wares, maxPrompts) {
		telling := slices.DeleteFunc(slices.Clone(found.fields), func(field string) bool {
			return slices.Contains([]string{"name", "price", "currency", "sku"}, field)
		})
		w.offer("  - words: %s", quote("Is "+found.name+" right for me, and what does it cost?"))
		w.offer("    product: %s", quote(found.name))
		w.offer("    constraints: %s", list(append([]string{"price"}, first(telling, 3)...)...))
	}
}

func first[T any](items []T, count int) []T { return items[:min(len(items), count)] }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// isBrief reports whether text can serve as a name or an expected fact.
func isBrief(text string) bool {
	const longest = 120
	return text != "" && len(text) <= longest
}
