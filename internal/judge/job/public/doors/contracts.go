package doors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/report"
)

// descriptionParts are what a description says beyond the tool's purpose.
var descriptionParts = []struct {
	words  string
	stated func(c callable, said map[string]bool) bool
}{
	{"when not to use it", func(_ callable, said map[string]bool) bool { return said["when-not"] }},
	{"what it needs", func(c callable, said map[string]bool) bool { return said["needs"] || needsAreExplained(c) }},
	{"what it returns", func(c callable, said map[string]bool) bool { return said["returns"] || c.answerDescribed }},
}

// needsAreExplained reports whether each required input has a description of its own, or is named in the tool's.
func needsAreExplained(c callable) bool {
	prose := " " + words.Key(c.prose)
	unnamed := func(word string) bool { return !strings.Contains(prose, " "+word) }
	return !slices.ContainsFunc(c.parameters.undescribed(), unnamed) && !slices.ContainsFunc(c.fields.undescribed(), unnamed)
}

// toolDescriptions judges read.tool-descriptions.
func toolDescriptions(in *mark.Input, f *mark.Finding) {
	all := survey(in, f, "api", "tools")
	lacking := make([][]string, len(descriptionParts))
	var bare, foreign []string
	complete := 0
	for _, c := range all {
		if !c.review.Described {
			bare = append(bare, c.name)
			f.Violation(report.Failure{URL: c.door.URL, Expected: "a description of what it is for", Observed: c.name + " has none"})
			continue
		}
		said, whole := wordLists().In(c.prose), true
		for i, part := range descriptionParts {
			if !part.stated(c, said) {
				whole = false
				if english(c.prose) {
					lacking[i] = append(lacking[i], c.name)
				}
			}
		}
		if whole {
			complete++
		} else if !english(c.prose) {
			foreign = append(foreign, c.name)
		}
	}
	for i, names := range lacking {
		if len(names) > 0 {
			f.Shortfall("These do not say %s: %s.", descriptionParts[i].words, check.Some(names))
		}
	}
	if len(foreign) > 0 {
		f.Gap(fmt.Sprintf("The descriptions of %s are not in English, the only language that this check reads.", check.Some(foreign)), review)
	}
	if len(bare) > 0 {
		f.Summarise("%d of %d tools and operations have no description: %s.", len(bare), len(all), check.Some(bare))
	} else if len(all) > 0 {
		f.Summarise("%d of %d descriptions have all four parts.", complete, len(all))
	}
}

// inputSchemas judges read.input-schemas.
func inputSchemas(in *mark.Input, f *mark.Finding) {
	all := survey(in, f, "api", "tools")
	var unmarked, opaque []string
	var open openInputs
	for _, c := range all {
		for _, fault := range c.inputFaults {
			f.Violation(report.Failure{URL: c.door.URL, Pointer: fault.Pointer, Expected: fault.Expected, Observed: fault.Observed})
		}
		if c.review.Opaque {
			opaque = append(opaque, c.name)
		}
		if hidesRequired(c) {
			unmarked = append(unmarked, c.name)
		}
		open.add(c.name, c.parameters.open(c.document))
		open.add(c.name, c.fields.open(c.document))
	}
	if len(unmarked) > 0 {
		f.Shortfall("No input is marked as required in %s.", check.Some(unmarked))
	}
	if open.count > 0 {
		f.Shortfall("The schema does not list the allowed values for %s.", check.SomeOf(open.first, open.count))
	}
	if len(opaque) > 0 {
		f.Gap(fmt.Sprintf("The schemas of %s refer to other documents, which are not fetched.", check.Some(opaque)), "Put the referenced schemas into the description itself.")
	}
	if len(all) > 0 && len(f.Failures) == 0 {
		f.Summarise("The inputs of %d tools and operations have typed schemas.", len(all))
	}
}

// hidesRequired spares searches and partial updates, whose inputs are often all optional.
func hidesRequired(c callable) bool {
	if c.marksRequired {
		return false
	}
	return c.parameters.saysRequired() || c.fields.saysRequired() || !c.reads && c.method != "PATCH" && !startsWith(c.name, "listing") && !startsWith(c.name, "same-update") && !startsWith(c.name, "same-get")
}

// openInputs counts the inputs that hide their choices, and names the first few.
type openInputs struct {
	first []string
	count int
}

func (o *openInputs) add(owner string, names []string) {
	for _, name := range names[:min(len(names), check.MostNamed-len(o.first))] {
		o.first = append(o.first, name+" of "+owner)
	}
	o.count += len(names)
}

// oneRead judges read.one-read.
func oneRead(in *mark.Input, f *mark.Finding) {
	if !in.On("api", "tools") {
		f.Gap("Whether documentation answers in one read cannot be told from outside.", review)
		return
	}
	lists, narrowed := 0, 0
	for _, c := range survey(in, f, "api", "tools") {
		if !startsWith(c.name, "listing") && (!c.reads || !c.answersList) {
			continue
		}
		lists++
		inQuery, inBody := c.parameters.listControls(), c.fields.listControls()
		switch filtered, sized, paged := inQuery.filtered || inBody.filtered, inQuery.sized || inBody.sized, inQuery.paged || inBody.paged; {
		case filtered && sized:
			narrowed++
		case paged && !filtered:
			f.Violation(report.Failure{URL: c.door.URL, Expected: "a filter on a list that comes in pages", Observed: c.name + " can only be paged through"})
		case paged:
			f.Shortfall("%s comes in pages whose size cannot be chosen.", c.name)
		default:
			f.Gap(fmt.Sprintf("%s lacks a filter or a page size, and its listing does not show how long its answer is.", c.name), "Give it both, or call it with ordinary inputs and record a mark.")
		}
	}
	if lists == 0 {
		f.Nothing = "No tool or operation returns a list."
	} else if len(f.Failures) == 0 {
		f.Summarise("%d of %d lists have a filter and a page size.", narrowed, lists)
	}
}
