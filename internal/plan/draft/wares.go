package draft

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/schemaorg"
)

const (
	maxFields  = 12
	maxPrompts = 5
)

// A ware is a product or a service that the site describes in structured data.
type ware struct {
	name, page string
	// fields are the names of the facts that it states, the most usual first.
	fields []string
}

// usualFields are the facts to look for, each with its schema.org property.
var usualFields = [][2]string{
	{"name", "name"}, {"price", "price"}, {"currency", "priceCurrency"}, {"availability", "availability"},
	{"description", "description"}, {"sku", "sku"}, {"brand", "brand"}, {"material", "material"},
	{"color", "color"}, {"size", "size"}, {"weight", "weight"},
}

// findWares keeps the fullest description of each, as a list page gives a thin one.
func findWares(s *survey) []ware {
	var wares []ware
	positions := map[string]int{}
	for _, page := range s.Readable {
		schemaorg.Walk(page.Things, func(thing *schemaorg.Thing) {
			name := oneLine(thing.Text("name"))
			if !isBrief(name) || !thing.Is("Product") && !thing.Is("Service") {
				return
			}
			found := ware{name, s.reference(page), fieldsOf(thing)}
			if at, seen := positions[name]; !seen {
				positions[name], wares = len(wares), append(wares, found)
			} else if len(found.fields) > len(wares[at].fields) {
				wares[at] = found
			}
		})
	}
	return wares
}

func fieldsOf(thing *schemaorg.Thing) []string {
	holders := append([]*schemaorg.Thing{thing}, first(thing.Things("offers"), 1)...)
	var fields []string
	for _, field := range usualFields {
		if slices.ContainsFunc(holders, func(holder *schemaorg.Thing) bool { return holder.Has(field[1]) }) {
			fields = append(fields, field[0])
		}
	}
	for _, property := range first(thing.Things("additionalProperty"), maxFields) {
		name := strings.ToLower(oneLine(property.Text("name")))
		if isBrief(name) && property.Has("value") && !slices.Contains(fields, name) {
			fields = append(fields, name)
		}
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
		w.note("The scan found too little structured data to tell which those are.")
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
			return slices.Contains([]string{"name", "price", "currency", "description", "sku"}, field)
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
