package facts

import (
	"slices"
	"testing"
)

func TestFind(t *testing.T) {
	for text, want := range map[string][]string{
		"1 299,50 €":           {"price 1299.5 EUR"},
		"£0.00":                nil,
		"+44 1632 960118":      {"telephone number 2960118 "},
		"(01632) 960-118":      {"telephone number 2960118 "},
		"Order 123456789":      nil,
		"2026-03-02 10":        nil,
		"a 30-day trial":       {"period 720 hours"},
		"2 ans":                {"period 24 months"},
		"0,750 kg or 1,200 g":  {"measure 750 g", "measure 1200 g"},
		"Not in stock":         {"stock out "},
		"Mo–Fr 9–18 Uhr":       {"opening hours Mo-Fr 09:00-18:00 "},
		"Room 4, days to come": nil,
	} {
		var got []string
		for _, fact := range Find([]string{text}) {
			got = append(got, string(fact.Kind)+" "+fact.Value+" "+fact.Unit)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
