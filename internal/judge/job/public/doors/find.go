package doors

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/report"
)

// describedDoors judges find.descriptions.
func describedDoors(in *mark.Input, f *mark.Finding) {
	working, described := 0, 0
	for _, door := range jobDoors(in) {
		// An OpenAPI document is a description file itself, and a page describes its own tools.
		named := door.Kind != evidence.DoorMCP || inDescriptionFile(in, door)
		switch {
		case door.Status == evidence.DoorBroken && (named || door.NamedBy != ""):
			sawDoor(in, f, door)
			f.Violation(report.Failure{URL: door.URL, Expected: "a working service where one is named", Observed: fmt.Sprintf("%s does not work: %s", door.URL, strings.TrimSuffix(door.Detail, "."))})
		case door.Status != evidence.DoorLive:
			f.Gap(fmt.Sprintf("%s could not be tried: %s.", door.URL, strings.TrimSuffix(cmp.Or(door.Detail, string(door.Status)), ".")), runAgain)
		default:
			sawDoor(in, f, door)
			working++
			if named {
				described++
			} else if door.NamedBy == "" {
				f.Shortfall("Nothing names the MCP server at %s; it was found by trying a usual address.", door.URL)
			} else {
				f.Shortfall("The MCP server at %s is only mentioned on the page %s.", door.URL, door.NamedBy)
			}
		}
	}
	survey(in, f, "api", "tools")
	if len(f.Failures) == 0 && working > 0 {
		f.Summarise("%d of %d working APIs and tool servers are named in a description file.", described, working)
	}
}

// inDescriptionFile looks beyond the first document that led to a door, since a page may have been read before the file.
func inDescriptionFile(in *mark.Input, door evidence.Door) bool {
	if door.NamedBy != "" && in.Page(door.NamedBy) == nil {
		return true
	}
	isDoor := func(named mention.Mention) bool { return check.Normal(named.URL.String()) == check.Normal(door.URL) }
	if slices.ContainsFunc(llmsFiles(in), func(file writing) bool { return slices.ContainsFunc(file.links, isDoor) }) {
		return true
	}
	return slices.ContainsFunc(in.Exchanges, func(e *evidence.Exchange) bool {
		return e.OK() && strings.Contains(e.URL, "/.well-known/") && strings.HasSuffix(e.MediaType(), "json") && bytes.Contains(e.Body, []byte(`"`+door.URL+`"`))
	})
}

const (
	// fewToolsUpTo and tooManyToolsOver bound the tools that an agent sees at one server or page.
	fewToolsUpTo, tooManyToolsOver = 20, 50
	// alikeShare is the share of their words that two descriptions must have in common to look alike.
	alikeShare = 0.85
)

// fewTools judges find.few-tools.
func fewTools(in *mark.Input, f *mark.Finding) {
	all := survey(in, f, "tools")
	most, pairs := 0, 0
	for _, door := range jobDoors(in) {
		offered := slices.DeleteFunc(slices.Clone(all), func(c callable) bool { return c.door.URL != door.URL || c.door.Kind != door.Kind })
		most = max(most, len(offered))
		if len(offered) > tooManyToolsOver {
			f.Violation(report.Failure{URL: door.URL, Expected: fmt.Sprintf("up to %d tools", fewToolsUpTo), Observed: fmt.Sprintf("%d tools", len(offered))})
			continue
		}
		if len(offered) > fewToolsUpTo {
			f.Shortfall("%s lists %d tools, more than %d.", door.URL, len(offered), fewToolsUpTo)
		}
		pairs += lookAlikes(f, offered)
	}
	if most > 0 && len(f.Failures) == 0 {
		f.Summarise("An agent chooses among %d tools; pairs that look alike: %d.", most, pairs)
	}
}

// lookAlikes records the pairs of tools that are hard to tell apart, and counts them.
func lookAlikes(f *mark.Finding, offered []callable) (pairs int) {
	names, descriptions := make([]string, len(offered)), make([][]string, len(offered))
	for i, c := range offered {
		names[i], descriptions[i] = gist(c.name), slices.Compact(slices.Sorted(slices.Values(strings.Fields(words.Key(c.prose)))))
		for j, other := range offered[:i] {
			// Descriptions that differ in a word are often made from one pattern, and that word tells them apart.
			sameName, shared := names[i] == names[j], share(descriptions[i], descriptions[j])
			switch {
			case sameName && shared >= alikeShare:
				f.Violation(report.Failure{URL: c.door.URL, Expected: "tools that can be told apart", Observed: fmt.Sprintf("%s and %s are alike in name and description", other.name, c.name)})
			case sameName:
				f.Shortfall("The names %s and %s mean the same.", other.name, c.name)
			case shared == 1:
				f.Shortfall("%s and %s have the same description.", other.name, c.name)
			default:
				continue
			}
			pairs++
		}
	}
	return pairs
}

// gist reduces a name to its meaning: synonyms become one word, and order and version marks go.
func gist(name string) string {
	var kept []string
	for _, word := range nameWords(name) {
		lists := wordLists().In(word)
		if lists["version-mark"] {
			continue
		}
		for _, synonyms := range []string{"same-get", "same-find", "same-create", "same-update", "same-delete"} {
			if lists[synonyms] {
				word = synonyms
			}
		}
		kept = append(kept, word)
	}
	slices.Sort(kept)
	return strings.Join(kept, " ")
}

// share returns the part of two sorted sets' words that is in both.
func share(a, b []string) float64 {
	common := 0
	for _, word := range a {
		if _, found := slices.BinarySearch(b, word); found {
			common++
		}
	}
	return float64(common) / float64(max(1, len(a)+len(b)-common))
}
