// Package identity tells the schema.org nodes that describe a site's own
// business from those about others: an event's venue, a review's author, a
// product's brand.
package identity

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

// A Node is a thing that describes the business, with the page that holds it.
type Node struct {
	*schemaorg.Thing
	Page site.Page
}

// ownRoles are the properties by which a site points at its own business.
var ownRoles = []string{
	"publisher", "provider", "seller", "offeredBy", "mainEntity", "about", "copyrightHolder",
	"department", "subOrganization", "parentOrganization", "branchOf", "worksFor", "hasPOS", "availableAtOrFrom",
}

// neverBusiness are types that may have a name and an address and still are no business.
var neverBusiness = []string{
	"Event", "CreativeWork", "Product", "Offer", "JobPosting", "ContactPoint", "PostalAddress",
	"AdministrativeArea", "City", "State", "Country",
}

// Nodes returns the nodes that describe the site's own business, in page order.
// One is its own when nothing gives it another role, or when it bears the
// site's name.
func Nodes(s *site.Site) []Node { return site.OfPages(s, readNodes) }

func readNodes(s *site.Site) []Node {
	var candidates []Node
	own := map[*schemaorg.Thing]bool{}
	ownKeys := map[string]bool{}
	for _, p := range s.Readable {
		claimed, foreign := roles(p.Things)
		schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
			if !isBusiness(thing) {
				return
			}
			candidates = append(candidates, Node{thing, p})
			if (claimed[thing] || !foreign[thing]) && (!thing.Is("Person") || len(thing.Types) > 1) {
				own[thing], ownKeys[thing.ID], ownKeys[words.Key(thing.Text("name"))] = true, true, true
			}
		})
	}
	delete(ownKeys, "")
	titles := titleKeys(s)
	return slices.DeleteFunc(candidates, func(node Node) bool {
		name := words.Key(node.Text("name"))
		return !own[node.Thing] && !ownKeys[node.ID] && !ownKeys[name] && !slices.Contains(titles, name)
	})
}

// roles sorts the things that other things point at by what they are to the site.
func roles(things []*schemaorg.Thing) (claimed, foreign map[*schemaorg.Thing]bool) {
	claimed, foreign = map[*schemaorg.Thing]bool{}, map[*schemaorg.Thing]bool{}
	topLevel := map[*schemaorg.Thing]bool{}
	for _, thing := range things {
		topLevel[thing] = true
	}
	schemaorg.Walk(things, func(holder *schemaorg.Thing) {
		// What an outsider's node says of its own employer or publisher is not about this site.
		outsider := foreign[holder] && !claimed[holder] && (isBusiness(holder) || holder.Is("Person")) || holder.Is("Review") || holder.Is("Book")
		for property, values := range holder.Properties {
			isOwn := slices.Contains(ownRoles, property) || property == "location" && holder.Is("Organization")
			if property == "about" && holder.Is("Article") {
				isOwn = false
			}
			for _, value := range values {
				switch {
				case value.Thing == nil:
				case isOwn && !outsider:
					claimed[value.Thing] = true
				// Reviews point back at the business that holds them, and its pages name it as their author.
				case topLevel[value.Thing] && (property == "itemReviewed" || property == "author" && !holder.Is("Review")):
				default:
					foreign[value.Thing] = true
				}
			}
		}
	})
	return claimed, foreign
}

func isBusiness(thing *schemaorg.Thing) bool {
	if thing.Is("Organization") {
		return true
	}
	if slices.ContainsFunc(neverBusiness, thing.Is) {
		return false
	}
	// Sites make types up, so a node is also known by what it has.
	return thing.Is("CivicStructure") || thing.Is("TaxiService") ||
		slices.ContainsFunc([]string{"address", "geo", "openingHours", "openingHoursSpecification"}, thing.Has)
}

// titleKeys are the names that the home page gives the site.
func titleKeys(s *site.Site) []string {
	if len(s.Readable) == 0 {
		return nil
	}
	home := s.Readable[0]
	var keys []string
	for _, name := range append(titleParts(home.Title), home.Meta["og:site_name"]...) {
		if key := words.Key(name); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// SameName reports whether two names are one business's: "Acme" and "ACME Ltd".
func SameName(a, b string) bool {
	a, b = words.Key(a), words.Key(b)
	return a != "" && b != "" && (strings.Contains(" "+a+" ", " "+b+" ") || strings.Contains(" "+b+" ", " "+a+" "))
}
