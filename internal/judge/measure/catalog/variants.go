package catalog

import (
	"slices"
	"strings"
	"unicode"
)

// A variantKey is a variant's SKU, or the variant itself if it has none.
type variantKey struct {
	sku    string
	itself *Variant
}

func (v *Variant) key() variantKey {
	if v.SKU == "" {
		return variantKey{itself: v}
	}
	return variantKey{sku: v.SKU}
}

// variantsLike returns the record's variants that are the given one or have its SKU, or all if it is nil.
func (r *Record) variantsLike(variant *Variant) []*Variant {
	if variant == nil {
		return r.Variants
	}
	if r.byKey == nil {
		r.byKey = map[variantKey][]*Variant{}
		for _, own := range r.Variants {
			r.byKey[own.key()] = append(r.byKey[own.key()], own)
		}
	}
	return r.byKey[variant.key()]
}

// A rowIndex finds the rows of the tables that have a column for each fact.
type rowIndex struct {
	rows []headedRow
	// byText and byCaseless hold positions in rows, by the text of any cell.
	byText, byCaseless map[string][]int
}

type headedRow struct{ head, cells []Cell }

func indexRows(tables []Table) *rowIndex {
	index := &rowIndex{byText: map[string][]int{}, byCaseless: map[string][]int{}}
	for _, table := range tables {
		if len(table.Rows[0]) <= 2 {
			continue
		}
		for _, row := range table.Rows[1:] {
			for _, cell := range row {
				if key := caseless(cell.Text); key != "" {
					index.byText[cell.Text] = append(index.byText[cell.Text], len(index.rows))
					index.byCaseless[key] = append(index.byCaseless[key], len(index.rows))
				}
			}
			index.rows = append(index.rows, headedRow{table.Rows[0], row})
		}
	}
	return index
}

// caseless is the same for two texts when strings.EqualFold holds.
func caseless(text string) string {
	return strings.Map(func(r rune) rune {
		least := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, text)
}

// Tabled returns the facts in the table rows that name one variant, or any if it is nil.
func (item *Item) Tabled(variant *Variant) []Attribute {
	if len(item.Tables) == 0 {
		return nil
	}
	if item.rows == nil {
		item.rows = indexRows(item.Tables)
	}
	variants := []*Variant{variant}
	if variant == nil {
		variants = item.Variants()
	}
	skus, variantNames := map[string]bool{}, map[string]bool{}
	var positions []int
	for _, v := range variants {
		if !skus[v.SKU] {
			skus[v.SKU], positions = true, append(positions, item.rows.byText[v.SKU]...)
		}
		if name := caseless(v.Name); !variantNames[name] {
			variantNames[name], positions = true, append(positions, item.rows.byCaseless[name]...)
		}
	}
	slices.Sort(positions)
	var facts []Attribute
	for _, at := range slices.Compact(positions) {
		row := item.rows.rows[at]
		for i, cell := range row.cells[:min(len(row.cells), len(row.head))] {
			facts = append(facts, NewAttribute(cell.Place, row.head[i].Text, cell.Text))
		}
	}
	return facts
}
