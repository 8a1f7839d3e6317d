package contracts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/phrases"
	"github.com/doorknock/doorknock/internal/report"
)

// A feed is a file of records that the site names.
type feed struct {
	address string
	namedBy *evidence.Exchange
	// documented is false for a news feed that only a link element names, which needs no documentation.
	documented bool
}

var feedTypes = []string{"application/rss+xml", "application/atom+xml", "application/feed+json"}

func feeds(in *check.Input) []feed {
	const most = 20
	var found []feed
	add := func(named feed) {
		named.address = check.Normal(named.address)
		if len(found) < most && !isDoor(in, named.address) && !slices.ContainsFunc(found, func(f feed) bool { return f.address == named.address }) {
			found = append(found, named)
		}
	}
	for _, w := range developerDocs(in).writings {
		for _, named := range w.mentions {
			address := named.URL.String()
			isTemplate := strings.ContainsAny(named.URL.Path+named.URL.RawQuery, "{<:")
			if !named.PathOnly && !isTemplate && ownSite(in, address) && wordLists().In(named.Label + " . " + lastSegment(named.URL))["feed"] && in.Page(address) == nil {
				add(feed{address, w.exchange, true})
			}
		}
	}
	for _, p := range in.Readable[:min(len(in.Readable), 1)] {
		for _, relation := range p.Relations {
			if slices.Contains(relation.Rel, "alternate") && slices.Contains(feedTypes, relation.Type) && ownSite(in, relation.URL) {
				add(feed{relation.URL, p.Exchange, false})
			}
		}
	}
	return found
}

func advertisedWants(in *check.Input) []string {
	wanted := slices.Clone(linksOf(in, "developer-link"))
	for _, named := range feeds(in) {
		wanted = append(wanted, named.address)
	}
	return wanted
}

// advertisedDoors leaves out tools inside pages, payment challenges, and the lists that a shop platform serves unasked.
func advertisedDoors(in *check.Input) []evidence.Door {
	return slices.DeleteFunc(slices.Clone(in.Doors), func(door evidence.Door) bool {
		byPlatform := door.Kind == evidence.DoorShopify || door.Kind == evidence.DoorWooCommerce
		return door.Kind == evidence.DoorWebMCP || door.Kind == evidence.DoorX402 || byPlatform && len(linking(in, door.URL)) == 0
	})
}

// linking returns the documentation that names one of the addresses.
func linking(in *check.Input, addresses ...string) []writing {
	bare := func(address string) string {
		address, _, _ = strings.Cut(check.Normal(address), "?")
		_, address, _ = strings.Cut(address, "://")
		return strings.TrimSuffix(strings.TrimPrefix(address, "www."), "/")
	}
	wanted := map[string]bool{}
	for _, address := range addresses {
		// An API that is served from the root is not documented by a link to the home page.
		if address != "" && bare(address) != bare(in.Home) {
			wanted[bare(address)] = true
		}
	}
	var found []writing
	for _, w := range developerDocs(in).writings {
		links := slices.ContainsFunc(in.Doors, func(door evidence.Door) bool { return door.NamedBy == w.exchange.URL && wanted[bare(door.URL)] })
		for _, named := range w.mentions {
			links = links || wanted[bare(named.URL.String())]
		}
		if links {
			found = append(found, w)
		}
	}
	return found
}

// A listing is an advertised contract that answered, with what it states about itself.
type listing struct {
	address string
	// aliases are the other addresses by which documentation may lead to it.
	aliases                  []string
	protocolVersion          string
	versioned, authenticated bool
}

func listingOf(in *check.Input, door evidence.Door) listing {
	l := listing{address: door.URL, aliases: []string{door.Endpoint}, protocolVersion: door.Version}
	if exchange := documentOf(in, door); exchange != nil {
		l.aliases = append(l.aliases, exchange.URL)
	}
	if isDoor(in, check.Normal(door.NamedBy)) || strings.Contains(door.NamedBy, "/.well-known/") {
		l.aliases = append(l.aliases, door.NamedBy)
	}
	// A profile or a card is itself a public statement of its version.
	l.versioned = door.Kind != evidence.DoorOpenAPI && door.Version != ""
	for _, d := range descriptions(in) {
		if d.door.URL == door.URL {
			l.protocolVersion, l.versioned = "", d.Version != ""
			l.authenticated = len(d.SecuritySchemes()) > 0 || d.Root.Get("security").IsArray() || wordLists().In(door.Description)["authentication"]
		}
	}
	if door.Kind == evidence.DoorMCP && !isDoor(in, check.Normal(door.NamedBy)) {
		l.versioned = false // Its version only shows once a client has connected.
	}
	return l
}

// advertisedContracts judges DISC-03.
func advertisedContracts(in *check.Input, f *check.Finding) {
	var listings []listing
	doors, named := advertisedDoors(in), feeds(in)
	reachable := 0
	for _, door := range doors {
		if door.Status != evidence.DoorLive && (door.Status != evidence.DoorAuthRequired || door.Kind == evidence.DoorOpenAPI) {
			closedDoor(in, f, door)
			continue
		}
		reachable++
		sawDoor(in, f, door)
		listings = append(listings, listingOf(in, door))
	}
	for _, feed := range named {
		if !feedAnswers(in, f, feed) {
			continue
		}
		reachable++
		if feed.documented {
			listings = append(listings, listing{address: feed.address})
		}
	}
	documented := 0
	for _, l := range listings {
		if isDocumented(in, f, l) {
			documented++
		}
	}
	if len(listings) == 0 && len(f.Gaps) == 0 {
		f.Gap("The site advertises no API, connector or product feed.", "Link each one from a developer page or llms.txt.")
	}
	if advertised := len(doors) + len(named); advertised > 0 {
		f.Ratio("reachable_contracts", reachable, "advertised_contracts", advertised)
		f.Metric("documented_contracts", documented)
		f.Metric("unresolved_references", unresolvedReferences(in, f))
		f.Summarise("%d of %d advertised contracts and feeds are reachable, and %d are documented with version and authentication.", reachable, advertised, documented)
	}
}

func unresolvedReferences(in *check.Input, f *check.Finding) int {
	unresolved := 0
	for _, d := range descriptions(in) {
		broken := d.References().Broken
		unresolved += len(broken)
		violations(f, d.door.URL, broken)
	}
	return unresolved
}

func feedAnswers(in *check.Input, f *check.Finding, named feed) bool {
	const unauthorised = 401
	switch reading := in.Read(named.address); {
	case reading.Exchange == nil:
		f.Gap(fmt.Sprintf("The feed at %s was not read: %s.", named.address, strings.TrimSuffix(reading.Unread, ".")), runAgain)
	case reading.Exchange.OK() || reading.Exchange.Status == unauthorised:
		f.Saw(reading.Exchange)
		return true
	case reading.Exchange.Gone() && ownSite(in, reading.Exchange.URL):
		f.Saw(reading.Exchange, named.namedBy)
		f.Violation(report.Failure{URL: named.address, Expected: "the feed that " + named.namedBy.URL + " names", Observed: fmt.Sprintf("it answered %d", reading.Exchange.Status)})
	default:
		f.Gap(fmt.Sprintf("The feed at %s answered %d.", named.address, reading.Exchange.Status), runAgain)
	}
	return false
}

// isDocumented looks for a link to a contract, and for its version and authentication in any of the documentation.
func isDocumented(in *check.Input, f *check.Finding, l listing) bool {
	docs, links := developerDocs(in), linking(in, append(l.aliases, l.address)...)
	legible := true
	for _, w := range docs.writings {
		namesOne := slices.ContainsFunc(links, func(link writing) bool { return link.exchange == w.exchange })
		if !namesOne && !slices.Contains(linksOf(in, "developer-link"), check.Normal(w.exchange.URL)) {
			continue
		}
		f.Saw(w.exchange)
		said := wordLists().In(w.text)
		l.versioned = l.versioned || said["version"] || l.protocolVersion != "" && strings.Contains(w.text, l.protocolVersion)
		l.authenticated = l.authenticated || said["authentication"]
		legible = legible && phrases.WrittenIn(w.text, w.language, "en")
	}
	failure := report.Failure{URL: l.address, Expected: "a link from a developer page or llms.txt, with version and authentication"}
	switch {
	case len(links) == 0:
		failure.Observed = "no documentation links it"
	case !l.versioned && !l.authenticated:
		failure.Observed = links[0].exchange.URL + " states neither its version nor whether it needs authentication"
	case !l.versioned:
		failure.Observed = links[0].exchange.URL + " does not state its version"
	case !l.authenticated:
		failure.Observed = links[0].exchange.URL + " does not say whether it needs authentication"
	default:
		return true
	}
	switch cause := fmt.Sprintf("For %s, %s", l.address, failure.Observed); {
	case len(docs.unread) > 0:
		f.Gap(fmt.Sprintf("%s, but %s could not be read.", cause, check.Some(docs.unread)), runAgain)
	case len(links) == 0 && !in.Exhausted:
		f.Gap(cause+" among the pages that were read.", "Link it from llms.txt, or raise --max-pages.")
	case len(links) > 0 && !legible:
		f.Gap(cause+" in words that Doorknock knows.", "State the version and the authentication in English too, such as in llms.txt.")
	default:
		f.Violation(failure)
	}
	return false
}
