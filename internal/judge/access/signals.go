package access

import (
	"fmt"
	"net/url"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/optout"
	"github.com/doorknock/doorknock/internal/parse/robots"
	"github.com/doorknock/doorknock/internal/site"
)

// A resource is a page with the signals that it carries itself.
type resource struct {
	url    *url.URL
	header evidence.Header
	meta   map[string][]string
	// underFiles is true when the home origin's robots.txt and tdmrep.json speak for the page.
	underFiles bool
}

// signalReasons names each opt-out signal that holds for the home page or another page that was read.
func signalReasons(s *site.Site, home *url.URL, rules *robots.File) []string {
	resources := resourcesOf(s, home)
	var reasons []string
	for _, field := range []string{robots.ContentSignal, robots.ContentUsage} {
		reasons = append(reasons, preferenceReasons(field, rules, resources)...)
	}
	var tdmrep optout.TDMRep
	if exchange := fileOf(s.Bundle, evidence.FileTDMRep, home); exchange != nil {
		tdmrep = optout.ParseTDMRep(exchange.Body)
	}
	for _, r := range resources {
		if optout.NoAI(r.meta["robots"]) {
			reasons = append(reasons, "a robots meta tag says noai")
		}
		if optout.NoAI(r.header.Values("X-Robots-Tag")) {
			reasons = append(reasons, "an X-Robots-Tag header says noai")
		}
		if source, reserved := r.reservation(tdmrep); reserved {
			reasons = append(reasons, source+" reserves text and data mining (TDMRep)")
		}
	}
	slices.Sort(reasons)
	return slices.Compact(reasons)
}

func resourcesOf(s *site.Site, home *url.URL) []resource {
	var resources []resource
	if len(s.Readable) == 0 || s.Readable[0].Topic != evidence.TopicHome {
		// The site's files, and the headers of a refusal, still speak for a home page that was not read.
		unread := resource{url: home, underFiles: true}
		if len(s.Pages) > 0 {
			if exchange := s.Exchange(s.Pages[0].Exchange); exchange != nil {
				unread.header = exchange.Header
			}
		}
		resources = append(resources, unread)
	}
	for _, p := range s.Readable {
		resources = append(resources, resource{p.URL, p.Exchange.Header, p.Meta, originOf(p.URL) == originOf(home)})
	}
	return resources
}

func preferenceReasons(field string, rules *robots.File, resources []resource) []string {
	var lines []string
	for _, line := range rules.Preferences() {
		if line.Field == field && slices.ContainsFunc(knownAgents(), func(agent Agent) bool { return line.AppliesTo(agent.Token) }) {
			lines = append(lines, line.Value)
		}
	}
	inRobots := optout.ParsePreferences(field, lines)

	var reasons []string
	for _, r := range resources {
		for _, refusal := range optout.ParsePreferences(field, r.header.Values(field)).Refusals(r.url) {
			reasons = append(reasons, fmt.Sprintf("a %s header says %s", field, refusal))
		}
		if !r.underFiles {
			continue
		}
		for _, refusal := range inRobots.Refusals(r.url) {
			reasons = append(reasons, fmt.Sprintf("%s in robots.txt says %s", field, refusal))
		}
	}
	return reasons
}

// reservation applies TDMRep's order: a meta element overrides a header, which overrides the file.
func (r resource) reservation(file optout.TDMRep) (source string, reserved bool) {
	if reserved, stated := optout.Reservation(r.meta["tdm-reservation"]); stated {
		return "a tdm-reservation meta tag", reserved
	}
	if reserved, stated := optout.Reservation(r.header.Values("Tdm-Reservation")); stated {
		return "a tdm-reservation header", reserved
	}
	return "tdmrep.json", r.underFiles && file.Reserves(r.url)
}
