package products

import (
	"cmp"
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
	"github.com/doorknock/doorknock/internal/judge/measure/units"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// A column is one product as a comparison sees it.
type column struct {
	name  string
	facts []catalog.Attribute
	// category is empty when it is not known, and in a table, where the site itself sets products side by side.
	category string
}

// A tally counts what FIND-04 compared.
type tally struct {
	*check.Finding
	pairs, rows, consistent, falseNegatives int
}

func judgeComparisons(in *check.Input, f *check.Finding) {
	t := &tally{Finding: f}
	byName := map[string]*catalog.Item{}
	stated := map[string]bool{}
	var columns []column
	for _, item := range catalogue(in).Items {
		byName[words.Key(item.Name)] = item
		columns = append(columns, column{item.Name, item.Facts(nil), item.Category()})
		for _, fact := range item.Structured(nil) {
			stated[fact.Key()] = true
		}
	}
	for _, item := range withOwnPage(in) {
		t.negatives(item, item.Shown, nil)
	}
	t.compareAll(columns)
	for i := range in.Readable {
		p := &in.Readable[i]
		for _, table := range catalog.Tables(p) {
			shown := tableColumns(table, byName, shoptalk.Read(table.Caption+" "+p.Title).Has("compare"))
			t.compareAll(shown)
			for _, c := range shown {
				if item := byName[words.Key(c.name)]; item != nil && !pageUnread(item) {
					t.negatives(item, c.facts, stated)
				}
			}
		}
	}
	if t.pairs == 0 && len(columns) > 1 {
		f.Gap("No two products state the same attribute, so nothing could be compared.", "State the same attributes for products of one kind.")
	} else {
		f.Sampled("product pairs", t.pairs, wantedPairs)
	}
	f.Ratio("consistent_rows", t.consistent, "compared_rows", t.rows)
	f.Metric("unknowns_shown_as_no", t.falseNegatives)
	f.Summarise("%d of %d attribute rows use one unit, over %d pairs; %d unknowns are shown as a no.", t.consistent, t.rows, t.pairs, t.falseNegatives)
}

// tableColumns reads a table that sets products side by side, in its columns or in its rows.
func tableColumns(table catalog.Table, known map[string]*catalog.Item, titled bool) []column {
	width := len(table.Rows[0])
	rows := slices.DeleteFunc(slices.Clone(table.Rows), func(row []catalog.Cell) bool { return len(row) != width })
	turned := make([][]catalog.Cell, width)
	for _, row := range rows {
		for i, cell := range row {
			turned[i] = append(turned[i], cell)
		}
	}
	named := func(lines [][]catalog.Cell) int {
		return len(slices.DeleteFunc(slices.Clone(lines[1:]), func(line []catalog.Cell) bool { return known[words.Key(line[0].Text)] == nil }))
	}
	measuresAcross := slices.ContainsFunc(rows[0], func(cell catalog.Cell) bool { return units.Needed(cell.Text) })
	lines := turned
	switch {
	case named(rows) >= 2 || titled && measuresAcross:
		lines = rows
	case named(turned) < 2 && !titled:
		return nil
	}
	var columns []column
	for _, line := range lines[1:] {
		c := column{name: line[0].Text}
		for i, cell := range line[1:] {
			c.facts = append(c.facts, catalog.NewAttribute(cell.Place, lines[0][i+1].Text, cell.Text))
		}
		columns = append(columns, c)
	}
	return columns
}

// compareAll pairs each product with its next few neighbours in its category, which keeps the work linear.
func (t *tally) compareAll(columns []column) {
	const neighbours = 4
	columns = slices.Clone(columns)
	slices.SortStableFunc(columns, func(a, b column) int { return cmp.Compare(a.category, b.category) })
	for i, a := range columns {
		for _, b := range columns[i+1 : min(len(columns), i+1+neighbours)] {
			t.compare(a, b)
		}
	}
}

func (t *tally) compare(a, b column) {
	ours, theirs := byKey(a.facts), byKey(b.facts)
	before := t.rows
	for _, key := range slices.Sorted(maps.Keys(ours)) {
		if theirs[key] == nil {
			continue
		}
		t.rows++
		t.Saw(ours[key][0].Exchange, theirs[key][0].Exchange)
		if x, y, mixed := mixedUnits(ours[key], theirs[key], a.category == b.category); mixed {
			violation(t.Finding, y.Place, "one unit for "+quote(x.Name), "%s has %s and %s has %s", quote(a.name), quote(x.Value), quote(b.name), quote(y.Value))
		} else {
			t.consistent++
		}
	}
	if t.rows > before {
		t.pairs++
	}
}

func byKey(facts []catalog.Attribute) map[string][]catalog.Attribute {
	grouped := map[string][]catalog.Attribute{}
	for _, fact := range facts {
		if fact.Value != "" && !fact.Unknown() {
			grouped[fact.Key()] = append(grouped[fact.Key()], fact)
		}
	}
	return grouped
}

// mixedUnits compares like with like: data with data, and page with page. Between unlike
// products a change of scale is natural, and only a change of system counts.
func mixedUnits(ours, theirs []catalog.Attribute, alike bool) (x, y catalog.Attribute, mixed bool) {
	for _, inFeed := range []bool{true, false} {
		from := func(a catalog.Attribute) bool { return (a.Pointer != "") == inFeed }
		x, xs := measuresOf(ours, from)
		y, ys := measuresOf(theirs, from)
		if len(xs) == 0 || len(ys) == 0 || xs[0].Kind != ys[0].Kind {
			continue
		}
		// Nobody misreads minutes beside hours.
		shared := func(u *units.Unit) bool {
			return u.Kind == "time" || slices.ContainsFunc(ys, func(v *units.Unit) bool { return u == v || !alike && u.Imperial == v.Imperial })
		}
		if !slices.ContainsFunc(xs, shared) {
			return x, y, true
		}
	}
	return x, y, false
}

func measuresOf(facts []catalog.Attribute, keep func(catalog.Attribute) bool) (first catalog.Attribute, used []*units.Unit) {
	for _, fact := range facts {
		for _, measure := range units.Find(fact.Value) {
			if !keep(fact) || slices.Contains(used, measure.Unit) {
				continue
			}
			if used = append(used, measure.Unit); len(used) == 1 {
				first = fact
			}
		}
	}
	return first, used
}

// negatives finds each no that the item's data calls unknown, or lacks although other products' data states it.
func (t *tally) negatives(item *catalog.Item, shown []catalog.Attribute, statedByOthers map[string]bool) {
	for _, fact := range shown {
		if !fact.Negative() || len(item.Records) == 0 {
			continue
		}
		sources := slices.DeleteFunc(item.Facts(nil), func(a catalog.Attribute) bool { return a.Key() != fact.Key() || a.Place == fact.Place })
		if slices.ContainsFunc(sources, catalog.Attribute.Unknown) || len(sources) == 0 && statedByOthers[fact.Key()] {
			t.falseNegatives++
			violation(t.Finding, fact.Place, "a missing fact shown as unknown", "%s of %s is shown as %s, though its data does not give it", quote(fact.Name), quote(item.Name), quote(fact.Value))
		}
	}
}
