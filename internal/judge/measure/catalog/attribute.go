package catalog

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/doorknock/doorknock/internal/judge/measure/units"
	"github.com/doorknock/doorknock/internal/parse/words"
)

//go:embed names.json
var nameData []byte

// names holds the usual spellings of fields and values, squeezed, most telling first.
var names = sync.OnceValue(func() map[string][]string {
	var file map[string]string
	if err := json.Unmarshal(nameData, &file); err != nil {
		panic(err)
	}
	lists := map[string][]string{}
	for list, spellings := range file {
		lists[list] = strings.Fields(spellings)
	}
	return lists
})

func isOne(text string, lists ...string) bool {
	text = squeeze(text)
	return slices.ContainsFunc(lists, func(list string) bool { return slices.Contains(names()[list], text) })
}

// squeeze makes "in_stock", "In stock" and "inStock" one.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// nameWords splits a label, or a field's name in snake or camel case.
func nameWords(name string) []string {
	var spaced strings.Builder
	last := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	var list []string
	for _, word := range words.Split(spaced.String()) {
		list = append(list, word.Folded)
	}
	return list
}

// An Attribute is one named fact.
type Attribute struct {
	Place
	// Name is in lower-case words, without a unit.
	Name string
	// Value ends in its unit, wherever the source put that.
	Value string
}

// NewAttribute moves a unit from the name, as in "weight_g" or "Width (cm)", to the value.
func NewAttribute(place Place, name, value string) Attribute {
	list := nameWords(name)
	value = strings.TrimSpace(value)
	if last := len(list) - 1; last >= 0 && units.Named(list[last]) != nil && units.Bare(value) {
		value += " " + list[last]
		if last > 0 {
			list = list[:last]
		} else if units.Named(list[0]).Kind == "mass" {
			list = []string{"weight"}
		}
	}
	return Attribute{Place: place, Name: strings.Join(list, " "), Value: value}
}

// Key is the same for two spellings of the attribute's name.
func (a Attribute) Key() string {
	return strings.TrimSuffix(strings.ReplaceAll(squeeze(a.Name), "colour", "color"), "s")
}

// Answers reports whether the attribute gives a field: "net weight" gives
// "weight", and a width gives "dimensions".
func (a Attribute) Answers(field string) bool {
	wanted := NewAttribute(Place{}, field, "1").Key()
	if a.Key() == wanted {
		return true
	}
	if wanted == "dimension" && (isOne(a.Name, "extent") || a.Name == "size" && len(units.Find(a.Value)) > 0) {
		return true
	}
	list := strings.Fields(a.Name)
	return len(list) == 2 && slices.ContainsFunc(list, func(word string) bool { return Attribute{Name: word}.Key() == wanted })
}

// Unknown reports whether the value says that the fact is not known.
func (a Attribute) Unknown() bool { return isOne(a.Value, "unknown") }

// Inapplicable reports whether the value says that the fact does not apply.
func (a Attribute) Inapplicable() bool { return isOne(a.Value, "inapplicable") }

// Negative reports whether the value is a plain no.
func (a Attribute) Negative() bool {
	return isOne(a.Value, "no") || slices.Contains([]string{"✗", "✘", "✕", "×", "❌"}, a.Value)
}

// LacksUnit reports whether the attribute is a measure given as a bare number.
func (a Attribute) LacksUnit() bool { return units.Needed(a.Name) && units.Bare(a.Value) }

// Stock is what an availability value means.
type Stock int

// The meanings of an availability value.
const (
	// Unlisted is no value, or free text.
	Unlisted Stock = iota
	InStock
	OutOfStock
	// OtherStock is a listed value that is neither, such as a pre-order.
	OtherStock
)

// Stock reads the variant's availability.
func (v *Variant) Stock() Stock {
	switch value := v.Availability[strings.LastIndexAny(v.Availability, "/:")+1:]; {
	case isOne(value, "in"):
		return InStock
	case isOne(value, "out"):
		return OutOfStock
	case isOne(value, "later"):
		return OtherStock
	}
	return Unlisted
}

// Variants returns the variants of the record that has the most, or one blank variant without any.
func (item *Item) Variants() []*Variant {
	var most []*Variant
	for _, record := range item.Records {
		if len(record.Variants) > len(most) {
			most = record.Variants
		}
	}
	if most == nil {
		return []*Variant{{Place: Place{Exchange: item.Page.Exchange, Selector: "body"}}}
	}
	return most
}

// Structured returns what the item's records say of one variant, or of any if it is nil.
func (item *Item) Structured(variant *Variant) []Attribute {
	var facts []Attribute
	for _, record := range item.Records {
		for _, other := range record.variantsLike(variant) {
			facts = append(facts, other.Attributes...)
		}
		facts = append(facts, record.Attributes...)
	}
	return facts
}

// Visible returns what the item's own page shows of one variant, or of any if it is nil.
func (item *Item) Visible(variant *Variant) []Attribute {
	return append(item.Tabled(variant), item.Shown...)
}

// Facts returns all that is said of one variant, or of any if it is nil.
func (item *Item) Facts(variant *Variant) []Attribute {
	return append(item.Structured(variant), item.Visible(variant)...)
}

// Category returns the item's category, or "".
func (item *Item) Category() string {
	for _, fact := range item.Structured(nil) {
		if isOne(fact.Name, "category") {
			return words.Key(fact.Value)
		}
	}
	return ""
}
