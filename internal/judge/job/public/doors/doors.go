// Package doors measures the job checks on what an agent calls: tools, API
// operations and commands, with the instructions that are written about them.
package doors

import (
	"cmp"
	_ "embed"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/phrases"
	"github.com/doorknock/doorknock/internal/parse/mention"
)

// Checks lists the checks of this package.
var Checks = []mark.Check{
	{ID: "find.descriptions", Judge: describedDoors},
	{ID: "find.few-tools", Judge: fewTools},
	{ID: "read.tool-descriptions", Judge: toolDescriptions},
	{ID: "read.input-schemas", Judge: inputSchemas},
	{ID: "read.one-read", Judge: oneRead},
	{ID: "read.repo-instructions", Judge: repositoryInstructions},
	{ID: "read.instructions-match", Wants: instructionWants, Experiments: []string{helpRole}, Judge: instructionsMatch},
	{ID: "act.effects-stated", Experiments: []string{helpRole}, Judge: effectsStated},
	{ID: "act.limits-published", Wants: documentationLinks, Experiments: []string{helpRole}, Judge: limitsPublished},
	{ID: "act.direct-route", Judge: directRoute},
	{ID: "act.start-before-signup", Wants: documentationLinks, Experiments: []string{helpRole}, Judge: startBeforeSignup},
	{ID: "boundaries.secrets", Experiments: []string{helpRole}, Judge: secrets},
}

//go:embed words.txt
var wordFile string

var wordLists = phrases.Embedded(wordFile)

const (
	runAgain = "Make it readable to Doorknock, and run again."
	review   = "Answer it with 'doorknock job --review', or record a mark in the plan."
)

// surfaces gives the surface that each kind of door belongs to.
var surfaces = map[evidence.DoorKind]string{evidence.DoorOpenAPI: "api", evidence.DoorMCP: "tools", evidence.DoorWebMCP: "tools"}

// jobDoors returns the doors on the job's own surfaces.
func jobDoors(in *mark.Input) []evidence.Door {
	return slices.DeleteFunc(slices.Clone(in.Doors), func(door evidence.Door) bool { return !in.On(surfaces[door.Kind]) })
}

// listed reports whether a door's own answer showed what it offers.
func listed(door evidence.Door) bool {
	return door.Status == evidence.DoorLive && (door.Kind != evidence.DoorMCP || door.Listed)
}

// unseenOffers says why the site may have tools or operations that were not read, or is empty.
func unseenOffers(in *mark.Input) string {
	innerPages := map[string]bool{}
	for _, p := range in.Site.Pages {
		innerPages[p.URL] = p.Topic != evidence.TopicHome
	}
	for _, problem := range in.Problems {
		if problem.LeftUnread() && !innerPages[problem.URL] {
			return fmt.Sprintf("Not everything at %s was read: %s.", problem.URL, strings.TrimSuffix(problem.Message, "."))
		}
	}
	return ""
}

func sawDoor(in *mark.Input, f *mark.Finding, door evidence.Door) {
	for _, id := range door.Exchanges {
		f.Saw(in.Exchange(id))
	}
}

// survey returns the callables on those of the given surfaces that the job uses.
// Whatever could not be listed in full becomes a gap, so no check is met on a part.
func survey(in *mark.Input, f *mark.Finding, on ...string) []callable {
	for _, surface := range on {
		found := !in.On(surface)
		for _, door := range jobDoors(in) {
			if surfaces[door.Kind] == surface {
				found = true
				surveyDoor(in, f, door)
			}
		}
		if !found {
			f.Gap(fmt.Sprintf("Nothing was found for the surface %q.", surface), "Link the MCP server or the OpenAPI document from llms.txt, or take the surface out of the job.")
		}
	}
	return slices.DeleteFunc(slices.Clone(callables(in)), func(c callable) bool {
		surface := surfaces[c.door.Kind]
		return !in.On(surface) || !slices.Contains(on, surface)
	})
}

func surveyDoor(in *mark.Input, f *mark.Finding, door evidence.Door) {
	if !listed(door) || len(door.Operations) == 0 {
		f.Gap(fmt.Sprintf("Nothing could be listed at %s: %s.", door.URL, strings.TrimSuffix(cmp.Or(door.Detail, "it named no tools or operations"), ".")), runAgain)
		return
	}
	sawDoor(in, f, door)
	for _, problem := range in.Problems {
		if problem.URL == door.URL && slices.Contains([]string{"tools_cut", "cursor_repeats", "operations_cut"}, problem.Code) {
			f.Gap(problem.Message, runAgain)
		}
	}
}

// ownSite reports whether an address is on the business's host, or another under its domain.
func ownSite(in *mark.Input, address *url.URL) bool {
	home, err := url.Parse(in.Home)
	return err == nil && (strings.EqualFold(home.Host, address.Host) || mention.Brand(home) != "" && mention.Brand(home) == mention.Brand(address))
}

// english reports whether the word lists can be trusted to find what a text says.
func english(text string) bool { return phrases.WrittenIn(text, "en", "en") }
