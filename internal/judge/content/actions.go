package content

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// actionSteps pairs each schema.org action with the step that it starts. Those
// for getting in touch are missing because a contact form is not a door.
var actionSteps = []struct{ action, step string }{
	{"ReserveAction", capability.Book}, {"ScheduleAction", capability.Book}, {"RentAction", capability.Book},
	{"OrderAction", capability.Order}, {"BuyAction", capability.Order}, {"PreOrderAction", capability.Order},
	{"RegisterAction", capability.Signup}, {"JoinAction", capability.Signup},
	{"PayAction", capability.Pay}, {"QuoteAction", capability.Negotiate}, {"CancelAction", capability.Cancel},
	{"TrackAction", capability.Track}, {"ReturnAction", capability.Return}, {"ReviewAction", capability.Feedback},
}

// chatHosts serve links that open a conversation with a person.
var chatHosts = []string{"wa.me", "api.whatsapp.com", "m.me", "t.me", "line.me", "ig.me"}

func judgeActions(s *site.Site) []capability.Finding {
	var findings []capability.Finding
	given := map[string]bool{}
	for _, p := range s.Readable {
		schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
			for _, known := range actionSteps {
				if given[known.step] || !slices.Contains(thing.Types, known.action) {
					continue
				}
				if target := pageTarget(thing, p, s.Doors); target != "" {
					given[known.step] = true
					detail := fmt.Sprintf("A schema.org %s leads to %s, where a person finishes", known.action, quote(target))
					findings = append(findings, finding(known.step, report.Partial, p, detail))
				}
			}
		})
	}
	return findings
}

// pageTarget returns the first of an action's targets that is a page for people.
func pageTarget(action *schemaorg.Thing, p site.Page, doors []evidence.Door) string {
	targets := slices.Clone(action.Texts("target"))
	for _, entry := range action.Things("target") {
		if format := entry.Text("contentType"); format == "" || strings.Contains(format, "html") {
			targets = append(targets, cmp.Or(entry.Text("urlTemplate"), entry.Text("url")))
		}
	}
	for _, target := range targets {
		address, err := p.URL.Parse(strings.TrimSpace(target))
		if err != nil || !strings.ContainsAny(target, "/.") || (address.Scheme != "http" && address.Scheme != "https") {
			continue
		}
		isDoor := slices.ContainsFunc(doors, func(door evidence.Door) bool {
			return door.URL == address.String() && door.Kind != evidence.DoorWebMCP && strings.Trim(address.Path, "/") != ""
		})
		isManifest := strings.Contains(address.Path, "/.well-known/") || path.Base(address.Path) == "mcp" ||
			slices.Contains([]string{".json", ".yaml", ".yml"}, path.Ext(address.Path))
		if !isDoor && !isManifest && !slices.Contains(chatHosts, address.Hostname()) {
			return target
		}
	}
	return ""
}
