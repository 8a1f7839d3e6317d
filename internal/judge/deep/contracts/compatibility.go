package contracts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/compat"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/mcp"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// A succession is an earlier contract compared with the door that took its place.
type succession struct {
	compat.Comparison
	door evidence.Door
	// The versions are the API's own. A tool list has none.
	earlierVersion, version string
	// prose is what the current contract says about itself.
	prose string
}

func changeNoteWants(in *check.Input) []string {
	if len(in.EarlierContracts) == 0 {
		return nil
	}
	wanted := slices.Clone(linksOf(in, "changes-link"))
	for _, d := range descriptions(in) {
		if address := d.Root.Get("externalDocs").FirstText("url"); address != "" && ownSite(in, in.Resolve(address)) {
			wanted = append(wanted, in.Resolve(address))
		}
	}
	return wanted
}

// compatibility judges REL-04.
func compatibility(in *check.Input, f *check.Finding) {
	if len(in.EarlierContracts) == 0 {
		f.NeedsPlan("There is no earlier contract to compare with.", "earlier_contract: openapi-previous.json # or a tools/list result, or a saved bundle")
		return
	}
	var compared, operations, breaks, covered int
	broken := map[string]bool{}
	for _, path := range in.EarlierContracts {
		s, found := successor(in, in.Attachments[path])
		if !found {
			f.Gap("No live door matches the earlier contract, so nothing was compared with it.", "Give an earlier OpenAPI document or tools/list result of a door that the site still serves.")
			continue
		}
		sawDoor(in, f, s.door)
		f.Attach(path)
		if s.Opaque {
			f.Gap(s.door.URL+" or its earlier version refers to schemas that could not be followed.", "Bundle each version into one file.")
		}
		compared, operations, breaks = compared+1, operations+s.Operations, breaks+len(s.Breaks)
		for _, change := range s.Breaks {
			broken[change.Operation] = true
		}
		if cut := problemsAt(in, s.door.URL, "tools_cut", "cursor_repeats", "external_ref"); len(cut) > 0 {
			f.Gap(cut[0], runAgain)
		} else if len(s.Breaks) > 0 {
			covered += judgeBreaks(in, f, s)
		}
	}
	f.Ratio("breaking_operations", len(broken), "earlier_operations", operations)
	f.Ratio("changes_named_in_migration_notes", covered, "breaking_changes", breaks)
	if compared > 0 {
		f.Summarise("%d breaking changes touch %d of the %d earlier operations, and dated migration notes name %d of them.", breaks, len(broken), operations, covered)
	}
}

// successor compares an earlier contract with the live door that keeps most of it, and breaks least.
func successor(in *check.Input, content []byte) (succession, bool) {
	var candidates []succession
	if earlier := api.Parse(content); earlier != nil {
		for _, d := range descriptions(in) {
			prose := []string{d.Root.Get("info").FirstText("description")}
			for _, operation := range d.Operations {
				prose = append(prose, operation.Prose())
			}
			candidates = append(candidates, succession{compat.APIs(earlier, d.Description), d.door, earlier.Version, d.Version, strings.Join(prose, "\n")})
		}
	} else {
		root, _ := doctree.Parse(content) // What is no tool list has no operations, and is refused below.
		var earlier mcp.ToolList
		earlier.Add(mcp.FindTools(root))
		partial := earlier.Cut || len(earlier.Refused) > 0
		for _, door := range doorsOf(in, evidence.DoorMCP) {
			if door.Status == evidence.DoorLive {
				compared := compat.Tools(earlier.Tools, door.Operations)
				compared.Opaque = compared.Opaque || partial
				candidates = append(candidates, succession{Comparison: compared, door: door, prose: door.Description})
			}
		}
	}
	if len(candidates) == 0 || candidates[0].Operations == 0 {
		return succession{}, false
	}
	return slices.MinFunc(candidates, func(a, b succession) int {
		if a.Kept != b.Kept {
			return b.Kept - a.Kept
		}
		return len(a.Breaks) - len(b.Breaks)
	}), true
}

// judgeBreaks holds breaking changes to a new version and dated notes, and returns how many the notes name.
func judgeBreaks(in *check.Input, f *check.Finding, s succession) (covered int) {
	docs := gather(in, func(p site.Page) bool { return p.Topic == evidence.TopicDocs }, slices.Concat(linksOf(in, "developer-link"), changeNoteWants(in)))
	notes := datedNotes(s.prose)
	for _, w := range docs.writings {
		if found := datedNotes(w.text); found != "" {
			f.Saw(w.exchange)
			notes += found
		}
	}
	for _, change := range s.Breaks {
		if strings.Contains(notes, strings.ToLower(change.Name)) {
			covered++
		}
	}
	noted := covered > 0 || namesVersion(notes, s.version)

	var lacking string
	switch isAPI := s.door.Kind == evidence.DoorOpenAPI; {
	case isAPI && !compat.NewMajor(s.earlierVersion, s.version):
		lacking = fmt.Sprintf("the version went from %.40q to %.40q", s.earlierVersion, s.version)
	case !noted && len(docs.unread) > 0:
		f.Gap(fmt.Sprintf("Migration notes may be on %s, which could not be read.", check.Some(docs.unread)), runAgain)
	case !noted:
		lacking = "no dated migration note covers it"
	case !isAPI:
		f.Gap("The tools changed under dated migration notes, but a tool list has no version to compare.", "Keep the earlier tools, and give the changed ones new names.")
	}
	if lacking == "" {
		return covered
	}
	for _, change := range s.Breaks {
		f.Violation(report.Failure{
			URL: s.door.URL, Pointer: change.Pointer,
			Expected: "no breaking change without a new major version and dated migration notes",
			Observed: fmt.Sprintf("%s: %s, and %s", change.Operation, change.What, lacking),
		})
	}
	return covered
}

// datedNotes returns, in lower case, the lines that speak of migration near a date, with their neighbours.
func datedNotes(text string) string {
	const reach = 3
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	var notes strings.Builder
	for i, line := range lines {
		if !wordLists().In(line)["migration"] {
			continue
		}
		if passage := strings.Join(lines[max(0, i-reach):min(len(lines), i+reach+1)], "\n"); compat.HasDate(passage) {
			notes.WriteString(strings.ToLower(passage) + "\n")
		}
	}
	return notes.String()
}

func namesVersion(notes, version string) bool {
	version = strings.TrimPrefix(strings.ToLower(version), "v")
	major, _, _ := strings.Cut(version, ".")
	return version != "" && (version != major && strings.Contains(notes, version) || strings.Contains(notes, "v"+major) || strings.Contains(notes, "version "+major))
}
