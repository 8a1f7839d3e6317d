package catalogue

import "github.com/doorknock/doorknock/internal/demo/shop/store"

// A column is one product in the comparison, by its first variant.
type column struct {
	store.Variant
	Product    store.Product
	Dishwasher string
}

func compare(products []store.Product) []column {
	var columns []column
	for _, product := range products {
		columns = append(columns, column{product.Variants[0], product, yesOrNo(product.DishwasherSafe)})
	}
	return columns
}

// Inches is the variant's length, to the nearest inch.
func (c column) Inches() int { return (c.Length*100 + 127) / 254 }

func yesOrNo(answer *bool) string {
	switch {
	case answer == nil:
		return "Unknown"
	case *answer:
		return "Yes"
	default:
		return "No"
	}
}
