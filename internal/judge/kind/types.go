package kind

import (
	"slices"

	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/site"
)

// byType reads the kind from the types of the business's own nodes. The first
// that means a group decides, unless the same business is also a venue: a jazz
// club is a bar too.
func byType(nodes []identity.Node) Result {
	var first Result
	firstName := ""
	for _, node := range nodes {
		for _, name := range node.Types {
			result := ofType(name)
			switch {
			case result.Group == "venues" && (first.Group == "" || node.Text("name") == firstName):
				return result
			case first.Group == "":
				first, firstName = result, node.Text("name")
			}
		}
	}
	return first
}

func ofType(name string) Result {
	ancestors := schemaorg.Ancestors(name)
	for _, ancestor := range append([]string{name}, ancestors...) {
		for _, g := range groups() {
			if !slices.Contains(g.Types, ancestor) {
				continue
			}
			result := ofGroup(g.ID, "its structured data has the type "+name)
			// Only a real type of business is worth repeating in an example.
			if slices.Contains(ancestors, "LocalBusiness") {
				result.SchemaType = name
			}
			return result
		}
	}
	return Result{}
}

// marksUpGoods reports whether a page offers a Product with a stock code or a
// maker, or has a product's Open Graph price, which points to a shop in any
// language. Services and plans are often marked up as products too, but without
// those.
func marksUpGoods(s *site.Site) bool {
	marks := []string{"sku", "gtin", "gtin13", "gtin12", "mpn", "productID", "manufacturer", "itemCondition"}
	found := false
	for _, p := range s.Readable {
		found = found || len(p.Meta["product:price:amount"]) > 0
		schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
			found = found || thing.Has("offers") && thing.Is("Product") && slices.ContainsFunc(marks, thing.Has)
		})
	}
	return found
}

func hasUnlistedType(node identity.Node) bool {
	return node.Is("Casino") || node.Is("AdultEntertainment")
}
