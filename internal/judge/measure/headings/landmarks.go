package headings

import (
	"cmp"
	"slices"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// LandmarkFaults finds a missing main or navigation region, and navigation
// regions that cannot be told apart. A site of one page needs no navigation.
func LandmarkFaults(doc *markup.Document, needsNavigation bool) []markup.Fault {
	var faults []markup.Fault
	// A menu behind a button is hidden until it is opened, and still counts.
	if !slices.ContainsFunc(doc.All, isMain) {
		faults = append(faults, markup.Fault{Selector: "body", Expected: "a main region", Observed: "no <main> and no role=main"})
	}
	if needsNavigation && !slices.ContainsFunc(doc.All, isNavigation) {
		faults = append(faults, markup.Fault{Selector: "body", Expected: "a navigation region", Observed: "no <nav> and no role=navigation"})
	}
	linksByName := map[string]map[string]bool{}
	for _, element := range doc.Shown {
		if !isNavigation(element) || markup.Closest(element, "nav") != nil {
			continue
		}
		name, links := doc.GivenName(element), destinations(element)
		switch earlier := linksByName[words.Key(name)]; {
		case len(earlier) == 0:
			linksByName[words.Key(name)] = links
		case isSameMenu(earlier, links):
		case name == "":
			faults = append(faults, doc.Fault(element, "an aria-label on each of several navigation regions", "another navigation region without a name"))
		default:
			faults = append(faults, doc.Fault(element, "a name of its own for each navigation region", "another navigation region named "+markup.Quote(name)))
		}
	}
	return faults
}

func isMain(element *html.Node) bool { return cmp.Or(markup.Role(element), element.Data) == "main" }

func isNavigation(element *html.Node) bool {
	kind := cmp.Or(markup.Role(element), element.Data)
	return kind == "nav" || kind == "navigation"
}

func destinations(region *html.Node) map[string]bool {
	links := map[string]bool{}
	for node := range region.Descendants() {
		if node.Type == html.ElementNode && node.Data == "a" {
			links[markup.Attr(node, "href")] = true
		}
	}
	return links
}

// isSameMenu is true for the wide and the narrow form of one menu, of which styles show only one.
func isSameMenu(a, b map[string]bool) bool {
	shared := 0
	for link := range b {
		if a[link] {
			shared++
		}
	}
	return 3*shared >= 2*min(len(a), len(b))
}
