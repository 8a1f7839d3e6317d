package bill

import (
	"math"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// An Amount is money as an answer wrote it. The zero value is one that was not given.
type Amount struct {
	Value float64
	Known bool
	// Minor is true when its name or its protocol says that it is in minor units.
	Minor bool
}

func (a Amount) String() string {
	if !a.Known {
		return "none"
	}
	return strconv.FormatFloat(math.Round(a.Value*1e4)/1e4, 'f', -1, 64)
}

// Is reports whether the amount is given, and is a number.
func (a Amount) Is(value float64) bool { return a.Known && equal(a.Value, value) }

// Same reports whether two answers give one amount, though one may write it in minor units and the other not.
func (a Amount) Same(b Amount) bool {
	if a.Value > b.Value {
		a, b = b, a
	}
	return a.Known && (b.Is(a.Value) || (!a.Minor && (b.Is(a.Value*100) || b.Is(a.Value*1000))))
}

func (a Amount) or(b Amount) Amount {
	if a.Known {
		return a
	}
	return b
}

func (a Amount) plus(b Amount) Amount {
	return Amount{a.Value + b.Value, a.Known || b.Known, a.Minor || b.Minor}
}

func equal(a, b float64) bool { return math.Abs(a-b) < 0.0005 }

// amountOf reads a number, a number as text, or a money object.
func amountOf(value any) Amount {
	if _, isObject := value.(map[string]any); isObject {
		if minor := amountOf(jsonvalue.Member(value, "cent_amount", "cents", "minor_units", "amount_minor")); minor.Known {
			return Amount{minor.Value, true, true}
		}
		value = jsonvalue.Member(value, "amount", "value")
	}
	number, known := jsonvalue.Number(value)
	return Amount{Value: number, Known: known}
}

// named finds an amount by the usual spellings of some names: total, total_price, total_cents, amount_total.
func named(object any, names ...string) Amount {
	members := folded(object)
	for _, name := range names {
		name = jsonvalue.Fold(name)
		for _, stem := range []string{name, name + "amount", name + "price", name + "cost", name + "fee", name + "total", "total" + name, "total" + name + "amount", "amount" + name} {
			for _, unit := range []string{"", "minor", "cents", "pence", "incents"} {
				if amount := amountOf(members[stem+unit]); amount.Known {
					amount.Minor = amount.Minor || unit != ""
					return amount
				}
			}
		}
	}
	return Amount{}
}

// folded indexes an object's members by their names without case or separators.
func folded(object any) map[string]any {
	members, _ := object.(map[string]any)
	index, spelling := make(map[string]any, len(members)), map[string]string{}
	for name, value := range members {
		key := jsonvalue.Fold(name)
		if earlier, seen := spelling[key]; !seen || name < earlier {
			index[key], spelling[key] = value, name
		}
	}
	return index
}

func list(value any) []any {
	items, _ := value.([]any)
	return items
}

func text(object any, names ...string) string {
	return jsonvalue.Text(jsonvalue.Member(object, names...))
}

// Mentions reports whether a document has a filled member, at any depth, whose name holds one of some words.
func Mentions(document any, words ...string) (found bool) {
	jsonvalue.Walk(document, func(_, name string, value any) {
		members, _ := value.(map[string]any)
		if jsonvalue.Text(value) == "" && len(members) == 0 && len(list(value)) == 0 {
			return
		}
		name = jsonvalue.Fold(name)
		for _, word := range words {
			found = found || strings.Contains(name, word)
		}
	})
	return found
}
