// Package units reads measures such as "350 ml", and knows which attributes need a unit.
package units

import (
	_ "embed"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/doorknock/doorknock/internal/parse/words"
)

// A Unit is a unit of measure.
type Unit struct {
	Symbol string
	// Kind is what it measures, such as "mass".
	Kind string
	// Factor converts to the base unit of its kind.
	Factor   float64
	Imperial bool
	// Names are its other spellings and its UN/CEFACT code, separated by spaces.
	Names string
}

// A Measure is a number with its unit.
type Measure struct {
	Amount float64
	Unit   *Unit
}

//go:embed units.json
var data []byte

type tables struct {
	byName   map[string]*Unit
	measured []string
}

var known = sync.OnceValue(func() tables {
	var file struct {
		Units    []*Unit
		Measured string
	}
	if err := json.Unmarshal(data, &file); err != nil {
		panic(err)
	}
	loaded := tables{byName: map[string]*Unit{}, measured: strings.Fields(file.Measured)}
	for _, unit := range file.Units {
		for name := range strings.FieldsSeq(unit.Symbol + " " + unit.Names) {
			loaded.byName[name] = unit
		}
	}
	return loaded
})

// Named returns the unit with a symbol, name or UN/CEFACT code, or nil.
func Named(name string) *Unit { return known().byName[strings.ToLower(name)] }

// Find returns the measures in a text, in order.
func Find(text string) []Measure {
	var found []Measure
	for {
		start := strings.IndexAny(text, "0123456789")
		if start < 0 {
			return found
		}
		rest := strings.TrimLeft(text[start:], "0123456789.,")
		number := text[start : len(text)-len(rest)]
		text = strings.TrimLeft(rest, " \u00a0\u202f")
		if unit := leadingUnit(text); unit != nil {
			if amount, err := strconv.ParseFloat(plain(number), 64); err == nil {
				found = append(found, Measure{amount, unit})
			}
		}
	}
}

func leadingUnit(text string) *Unit {
	after := strings.TrimLeftFunc(text, unicode.IsLetter)
	name := text[:len(text)-len(after)]
	if name == "" {
		for _, first := range text {
			return Named(string(first))
		}
	}
	// "2 in stock" and "3 in 1" are not inches.
	if next := strings.TrimSpace(after); name == "in" && next != "" && !strings.ContainsAny(next[:1], "x.,;)(/|") && !strings.HasPrefix(next, "×") {
		return nil
	}
	return Named(name)
}

// plain takes a comma before three digits for grouping, and any other for a decimal mark.
func plain(number string) string {
	if at := strings.LastIndex(number, ","); at > 0 && number[0] != '0' && (len(number)-at == 4 || strings.Contains(number[at:], ".")) {
		return strings.ReplaceAll(number, ",", "")
	}
	return strings.ReplaceAll(number, ",", ".")
}

// Agrees reports whether two measures of one kind are the same but for rounding.
func (m Measure) Agrees(other Measure) bool {
	a, b := m.Amount*m.Unit.Factor, other.Amount*other.Unit.Factor
	return math.Abs(a-b) <= 0.05*max(a, b)
}

// Needed reports whether an attribute's name says that it is a measure.
func Needed(attribute string) bool {
	list := words.Split(attribute)
	return len(list) > 0 && slices.Contains(known().measured, list[len(list)-1].Folded)
}

// Bare reports whether a value is only numbers, as in "350" or "30 x 20".
func Bare(value string) bool {
	return strings.ContainsAny(value, "123456789") && strings.Trim(value, "0123456789.,xX×*-–/~ ") == ""
}
