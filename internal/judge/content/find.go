package content

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/parse/hours"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/report"
)

// A listing gathers what the nodes about one business say, across pages.
type listing struct {
	name string
	// place and hours are the first nodes to give each.
	place, hours *identity.Node
}

func judgeFind(nodes []identity.Node) []capability.Finding {
	var findings []capability.Finding
	for _, l := range listings(nodes) {
		detail := "Structured data names " + quote(l.name)
		switch {
		case l.name == "":
		case l.place != nil && l.hours != nil:
			return []capability.Finding{finding(capability.Find, report.Yes, l.hours.Page, detail+" with its location and opening hours")}
		case l.place != nil:
			findings = append(findings, finding(capability.Find, report.Partial, l.place.Page, detail+" with its location, but no opening hours"))
		case l.hours != nil:
			findings = append(findings, finding(capability.Find, report.Partial, l.hours.Page, detail+" with its opening hours, but no address"))
		}
	}
	return findings[:min(len(findings), 1)]
}

// listings joins the nodes that share an id or a name.
func listings(nodes []identity.Node) []*listing {
	var all []*listing
	known := map[string]*listing{}
	for i := range nodes {
		node := &nodes[i]
		name := strings.TrimSpace(cmp.Or(node.Text("name"), node.Text("legalName")))
		l := cmp.Or(known[node.ID], known[words.Key(name)])
		if l == nil && len(all) > 0 && identity.SameName(all[0].name, name) {
			l = all[0]
		}
		if l == nil {
			l = &listing{}
			all = append(all, l)
		}
		known[node.ID], known[words.Key(name)] = l, l
		delete(known, "")

		l.name = cmp.Or(l.name, name)
		premises := append(node.Things("location"), node.Thing)
		if l.place == nil && slices.ContainsFunc(premises, hasPlace) {
			l.place = node
		}
		if l.hours == nil && slices.ContainsFunc(premises, hasHours) {
			l.hours = node
		}
	}
	return all
}

// hasPlace wants at least a town: a country does not say where to go.
func hasPlace(thing *schemaorg.Thing) bool {
	for _, text := range thing.Texts("address") {
		if len(words.Split(text)) > 1 && !strings.Contains(text, "://") {
			return true
		}
	}
	for _, address := range append(thing.Things("address"), thing) {
		if address.Has("streetAddress") || address.Has("addressLocality") || address.Has("postalCode") {
			return true
		}
	}
	return slices.ContainsFunc(append(thing.Things("geo"), thing), func(geo *schemaorg.Thing) bool {
		latitude, isLatitude := degrees(geo.Text("latitude"), 90)
		longitude, isLongitude := degrees(geo.Text("longitude"), 180)
		return isLatitude && isLongitude && (latitude != 0 || longitude != 0)
	})
}

func degrees(text string, limit float64) (float64, bool) {
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	return value, err == nil && value >= -limit && value <= limit
}

func hasHours(thing *schemaorg.Thing) bool {
	for _, property := range []string{"openingHours", "openingHoursSpecification"} {
		for _, text := range thing.Texts(property) {
			// "Mo-Su" alone is schema.org's way to say "always".
			if text == "Mo-Su" || text == "24/7" || len(hours.Find(text)) > 0 || len(hours.Find("daily "+text)) > 0 {
				return true
			}
		}
		for _, period := range thing.Things(property) {
			if strings.ContainsFunc(period.Text("opens"), unicode.IsDigit) {
				return true
			}
		}
	}
	return false
}
