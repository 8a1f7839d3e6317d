// Package agreement compares structured product data with what a page shows.
// A fact that the page does not show is not compared: only a contradiction disagrees.
package agreement

import (
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/parse/page"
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
	item    *catalog.Item
	body    *content
	shown   *passage
	records map[*catalog.Record]*recordView
	// labelled holds the measures among the item's labelled facts.
	labelled shownMeasures
}

// A recordView is what holds for every variant of a record.
type recordView struct {
	// stem is the record's name, with which its variants' names may start.
	stem     string
	name     Comparison
	measures []statedMeasure
	// priceShown reports whether the page shows the price of some variant of the record or of its item.
	priceShown func() bool
}

// A Reader reads each page once, however many items it shows. The zero value is ready to use.
type Reader struct {
	pages map[*page.Page]*content
	views map[*catalog.Item]*View
}

// Of reads the page of an item that has one.
func (r *Reader) Of(item *catalog.Item) *View {
	if view := r.views[item]; view != nil {
		return view
	}
	if r.pages == nil {
		r.pages, r.views = map[*page.Page]*content{}, map[*catalog.Item]*View{}
	}
	body := r.pages[item.Page.Page]
	if body == nil {
		body = read(item.Page.Page)
		r.pages[item.Page.Page] = body
	}
	view := &View{item: item, body: body, shown: body.whole, records: map[*catalog.Record]*recordView{}}
	if item.OwnPage {
		view.labelled = measuresAmong(item.Shown)
	} else {
		view.shown = body.section(item.Name)
	}
	r.views[item] = view
	return view
}

// Compare returns the fields of a variant that the page also shows.
func (v *View) Compare(record *catalog.Record, variant *catalog.Variant) []Comparison {
	lines, alone := v.scope(record, variant)
	var compared []Comparison
	if v.item.OwnPage {
		compared = append([]Comparison{v.of(record).name}, v.measures(record, variant, alone)...)
	}
	compared = append(compared, v.prices(lines, record, variant, alone)...)
	if alone {
		compared = append(compared, availability(lines, variant)...)
	}
	return compared
}

func (v *View) of(record *catalog.Record) *recordView {
	if known := v.records[record]; known != nil {
		return known
	}
	priceShown := func(variant *catalog.Variant) bool { return v.showsAny(variant.Prices) }
	known := &recordView{
		stem: strings.TrimRight(padded(record.Name), " "),
		priceShown: sync.OnceValue(func() bool {
			return slices.ContainsFunc(record.Variants, priceShown) || slices.ContainsFunc(v.item.Variants(), priceShown)
		}),
	}
	if v.item.OwnPage {
		known.name, known.measures = v.name(record), statedMeasures(record.Attributes)
	}
	v.records[record] = known
	return known
}

// scope returns the lines that speak of a variant, and whether they speak of it alone.
func (v *View) scope(record *catalog.Record, variant *catalog.Variant) (lines scope, alone bool) {
	if len(record.Variants) == 1 {
		return scope{v.shown}, len(v.item.Variants()) == 1
	}
	if lines = v.shown.naming(variant.SKU, strings.TrimPrefix(padded(variant.Name), v.of(record).stem)); len(lines) == 0 {
		return scope{v.shown}, false
	}
	return lines, true
}

func (v *View) name(record *catalog.Record) Comparison {
	wanted, shown := words.Split(record.Name), 0
	for _, word := range wanted {
		if v.body.says(word.Folded) {
			shown++
		}
	}
	return Comparison{record.Place, "name", record.Name, v.item.Page.Title, shown*2 >= len(wanted)}
}
