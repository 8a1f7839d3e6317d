package agreement

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/units"
)

// A quantity is what is measured: an attribute's key and the kind of its unit.
type quantity struct{ key, kind string }

// A statedMeasure is an attribute of the data that gives one measure.
type statedMeasure struct {
	catalog.Attribute
	quantity quantity
	measure  units.Measure
}

type shownMeasure struct {
	text     string
	measures []units.Measure
}

// shownMeasures holds the values of each quantity in the page's order.
type shownMeasures map[quantity][]shownMeasure

func statedMeasures(facts []catalog.Attribute) (stated []statedMeasure) {
	for _, fact := range facts {
		// Shopify's grams are the parcel's, for postage.
		if found := units.Find(fact.Value); len(found) == 1 && !strings.HasSuffix(fact.Pointer, "/grams") {
			stated = append(stated, statedMeasure{fact, quantity{fact.Key(), found[0].Unit.Kind}, found[0]})
		}
	}
	return stated
}

func measuresAmong(facts []catalog.Attribute) shownMeasures {
	shown := shownMeasures{}
	for _, fact := range facts {
		if found := units.Find(fact.Value); len(found) > 0 {
			measured := quantity{fact.Key(), found[0].Unit.Kind}
			shown[measured] = append(shown[measured], shownMeasure{fact.Value, found})
		}
	}
	return shown
}

func (v *View) measures(record *catalog.Record, variant *catalog.Variant, alone bool) []Comparison {
	stated := v.of(record).measures
	if alone {
		stated = append(slices.Clip(stated), statedMeasures(variant.Attributes)...)
	}
	if len(stated) == 0 {
		return nil
	}
	tabled := measuresAmong(v.item.Tabled(variant))
	var compared []Comparison
	for _, fact := range stated {
		if text, agrees := fact.among(tabled[fact.quantity], v.labelled[fact.quantity]); text != "" {
			compared = append(compared, Comparison{fact.Place, fact.Name, fact.Value, text, agrees})
		}
	}
	return compared
}

// among returns the first value that agrees, or else the last.
func (s statedMeasure) among(lists ...[]shownMeasure) (text string, agrees bool) {
	for _, list := range lists {
		for _, shown := range list {
			if text = shown.text; slices.ContainsFunc(shown.measures, s.measure.Agrees) {
				return text, true
			}
		}
	}
	return text, false
}
