package doors

import (
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/report"
)

// shortInstructions is the most words that an instruction file may have to count as short.
const shortInstructions = 1200

// repositoryInstructions judges read.repo-instructions.
func repositoryInstructions(in *mark.Input, f *mark.Finding) {
	tried, looked := in.Files[evidence.LookedFor]
	if !looked {
		f.Gap("The repository's folder could not be read.", "Set the job's repository to the folder that holds it.")
		return
	}
	f.Attach(tried)
	var names []string
	var text, code strings.Builder
	for _, name := range slices.Sorted(maps.Keys(in.Files)) {
		content := string(in.Attachments[in.Files[name]])
		if name == evidence.LookedFor || strings.TrimSpace(content) == "" {
			continue
		}
		f.Attach(in.Files[name])
		names = append(names, name)
		text.WriteString(content + "\n")
		code.WriteString(commandsIn(content))
		if length := len(strings.Fields(content)); length > shortInstructions {
			f.Shortfall("%s has %d words, more than %d.", name, length, shortInstructions)
		}
	}
	if len(names) == 0 {
		f.Violation(report.Failure{URL: "AGENTS.md", Expected: "instructions for coding agents", Observed: "the repository has no AGENTS.md or similar file"})
		return
	}
	said, run := wordLists().In(text.String()), wordLists().In(code.String())
	var missing []string
	for _, part := range []struct {
		words string
		found bool
	}{
		{"a build command", said["build-command"] || run["build-word"]},
		{"a test command", said["test-command"] || run["test-word"]},
		{`a "do not" rule`, said["prohibition"] || !english(text.String())},
	} {
		if !part.found {
			missing = append(missing, part.words)
		}
	}
	if !said["prohibition"] && !english(text.String()) {
		f.Gap("The instructions are not in English, so their rules could not be read.", review)
	}
	const parts = 3
	if len(missing) == parts {
		f.Violation(report.Failure{URL: names[0], Expected: `build and test commands and "do not" rules`, Observed: names[0] + " has none of them"})
		return
	}
	if len(missing) > 0 {
		f.Shortfall("The instructions lack %s.", strings.Join(missing, " and "))
	}
	f.Summarise("The repository has %s.", check.Some(names))
}

// commandsIn returns the code of a Markdown text, without bare names of files and folders.
func commandsIn(markdown string) string {
	var code strings.Builder
	for i, part := range strings.Split(strings.ReplaceAll(markdown, "```", "`"), "`") {
		if i%2 == 1 && (strings.Contains(strings.TrimSpace(part), " ") || strings.HasPrefix(part, "./")) {
			code.WriteString(part + "\n")
		}
	}
	return code.String()
}
