package doors

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/report"
)

// skillAddress is where a site keeps its one agent skill, and skillIndex where it lists several.
const skillAddress, skillIndex = "/skill.md", "/.well-known/agent-skills/index.json"

const mostLinks = 40

func skillAddresses(in *mark.Input) []string {
	addresses := []string{in.Resolve(skillAddress)}
	index := in.Read(in.Resolve(skillIndex)).Exchange
	if index == nil || !index.OK() {
		return addresses
	}
	root, _ := doctree.ParseJSON(index.Body) // What is not an index lists nothing.
	base, err := url.Parse(index.URL)
	if err != nil {
		return addresses
	}
	for _, skill := range root.Get("skills").Items() {
		address, err := base.Parse(cmp.Or(skill.FirstText("url"), skill.FirstText("name")+"/SKILL.md"))
		if err == nil && ownSite(in, address) && len(addresses) < mostLinks {
			addresses = append(addresses, address.String())
		}
	}
	return addresses
}

// instructions returns what the business writes for agents, and the addresses that could not be read.
func instructions(in *mark.Input) ([]writing, []string) {
	found, unread := documentation(in)
	skills, _ := read(in, skillAddresses(in)) // Their addresses are guesses.
	for _, skill := range skills {
		if in.Page(skill.source) == nil && !slices.ContainsFunc(found, func(w writing) bool { return w.exchange == skill.exchange }) {
			found = append(found, skill)
		}
	}
	// The entries of llms.txt are a list of pages, which another check judges; its prose instructs.
	for i, file := range llmsFiles(in) {
		var prose strings.Builder
		for line := range strings.Lines(file.text) {
			if entry := strings.TrimSpace(line); !strings.HasPrefix(entry, "- [") && !strings.HasPrefix(entry, "* [") {
				prose.WriteString(line)
			}
		}
		found[i].links = linksIn([]byte(prose.String()), file.source)
	}
	return append(found, doorWords(in)...), unread
}

// followable returns a writing's links to the business's own documents. Templates and endpoints do not answer a plain read.
func followable(in *mark.Input, w writing) []string {
	var links []string
	for _, named := range w.links {
		address := check.Normal(named.URL.String())
		isEndpoint := slices.ContainsFunc(in.Doors, func(door evidence.Door) bool { return door.URL == address || check.Normal(door.Endpoint) == address }) ||
			slices.ContainsFunc(callables(in), func(c callable) bool { return len(c.path) > 1 && fitsPath(c.path, named.URL.Path) })
		if !named.PathOnly && !isEndpoint && ownSite(in, named.URL) && !strings.ContainsAny(named.URL.Path+named.URL.RawQuery, "{<:$") && !slices.Contains(links, address) {
			links = append(links, address)
		}
	}
	return links
}

func instructionWants(in *mark.Input) []string {
	found, _ := instructions(in)
	var links []string
	for _, w := range found {
		links = append(links, followable(in, w)...)
	}
	slices.Sort(links)
	links = slices.Compact(links)
	return slices.Concat(documentationLinks(in), skillAddresses(in), []string{in.Resolve(skillIndex)}, links[:min(len(links), mostLinks)])
}

// instructionsMatch judges read.instructions-match.
func instructionsMatch(in *mark.Input, f *mark.Finding) {
	found, unread := instructions(in)
	for _, name := range slices.Sorted(maps.Keys(in.Files)) {
		if name != evidence.LookedFor && in.On("cli") {
			found = append(found, writing{source: name, text: string(in.Attachments[in.Files[name]]), artifacts: []string{in.Files[name]}})
		}
	}
	offered := survey(in, f, "tools")
	names, command := knownNames(in), commandOf(in, f)
	links, named, flags := 0, 0, 0
	for _, w := range found {
		w.cite(f)
		for _, address := range followable(in, w) {
			links++
			if exchange := in.Read(address).Exchange; exchange == nil {
				unread = append(unread, address)
			} else if p := in.Page(address); exchange.Gone() || p != nil && p.NotFound {
				f.Saw(exchange)
				f.Violation(report.Failure{URL: w.source, Expected: "links that work", Observed: fmt.Sprintf("%s links to %s, which is gone", w.source, address)})
			}
		}
		named += names.judge(f, w)
		flags += command.judge(f, w)
	}
	for _, c := range offered {
		if c.reads && startsWith(c.name, "writes") && !nameIn(c.name, "only-looks") {
			f.Violation(report.Failure{URL: c.door.URL, Expected: "a read-only mark on tools that only read", Observed: c.name + " is marked read-only, and its name says that it changes something"})
		}
	}
	unreadGap(f, unread)
	switch {
	case len(f.Failures) > 0:
	case links+named+flags == 0:
		f.Gap("No instructions were found that name a tool, a link or a flag.", "Link them from llms.txt, or list them among the job's pages and add the surface docs.")
	default:
		f.Summarise("The instructions name %d tools, %d links and %d flags, and none was found to be missing.", named, links, flags)
	}
}
