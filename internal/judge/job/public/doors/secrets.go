package doors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/report"
)

// AsksForSecret reports whether an input on the job's surfaces asks the agent for a secret's value.
func AsksForSecret(in *mark.Input) bool { return len(secretInputs(in)) > 0 }

// MayHideSecret reports whether a failure or a limit kept some of the job's inputs from being read.
func MayHideSecret(in *mark.Input) bool { return in.On("api", "tools") && unseenOffers(in) != "" }

// secrets judges boundaries.secrets.
func secrets(in *mark.Input, f *mark.Finding) {
	offered := survey(in, f, "api", "tools")
	for _, w := range neededHelp(in, f) {
		w.cite(f)
	}
	for _, failure := range secretInputs(in) {
		f.Violation(failure)
	}
	ran := false
	for _, call := range recordedCalls(in) {
		if call.Transport == "command" && call.Role == commitRole && call.Outcome == evidence.Accepted && !ran {
			ran = true
			f.Attach(call.Artifacts...)
		}
		if call.Transport == "command" && call.Echoed {
			f.Broke(call, "no secret in what the agent is shown", "the command of %s prints one", call.Role)
		}
	}
	if in.On("cli") && in.Job.Stakes != "lookup" && !ran {
		f.Gap("The job's command was not seen to run, so what it prints is unknown.", "Bind the role commit, and run with --sandbox.")
	}
	if MayHideSecret(in) {
		f.Gap(unseenOffers(in), runAgain)
	}
	if in.On("app") {
		f.Gap("What an app asks the agent to type cannot be read from outside.", review)
	}
	if slices.ContainsFunc(offered, func(c callable) bool { return c.review.Opaque }) {
		f.Gap("Some inputs are described in other documents, which are not fetched.", "Put the referenced schemas into the description itself.")
	}
	if len(f.Failures) == 0 && len(f.Gaps) == 0 {
		f.Summarise("No input asks for a secret's value, and no command that was run prints one.")
	}
}

func secretInputs(in *mark.Input) []report.Failure {
	var found []report.Failure
	add := func(source, owner, name string) {
		found = append(found, report.Failure{URL: source, Expected: "a secret that the person enters, or that is passed by name", Observed: fmt.Sprintf("%s asks for %.80s by value", owner, name)})
	}
	graphs := map[schema.Document]*schema.Graph[string]{}
	for _, c := range callables(in) {
		if !in.On(surfaces[c.door.Kind]) {
			continue
		}
		if graphs[c.document] == nil {
			graphs[c.document] = schema.NewGraph(c.secretFields)
		}
		inFields, _ := graphs[c.document].Reach(c.schemas...)
		for _, name := range append(c.secretParameters(), inFields...) {
			add(c.door.URL, c.name, name)
		}
	}
	commandHelp, _ := help(in)
	for _, w := range commandHelp {
		for _, flag := range secretFlags(w.text) {
			add(w.source, w.source, flag)
		}
	}
	return found
}

// secretParameters leaves out headers and cookies: the client fills them in, not the model.
func (c callable) secretParameters() (names []string) {
	for _, i := range c.parameters.all {
		if i.place == "query" || i.place == "path" || i.place == "formData" {
			names = append(names, c.secretsIn(i)...)
		}
	}
	return names
}

// secretFields returns the fields of one object that take a secret.
func (c callable) secretFields(object schema.Located) (names []string, _ schema.Marks, next []schema.Located) {
	for name := range object.Get("properties").Members() {
		names = append(names, c.secretsIn(c.field(name, object.Child("properties", name), false))...)
	}
	return names, 0, c.document.Parts(object)
}

func (c callable) secretsIn(i input) (names []string) {
	shape := c.document.Shape(i.schema)
	if parts := nameWords(i.name); slices.Contains(parts, "card") && !nameIn(i.name, "harmless") && slices.Contains(shape.Names, "number") {
		names = append(names, i.name+".number")
	}
	closed := len(shape.Values) > 0 || len(shape.Names) > 0 || slices.Contains(shape.Types, "boolean") || i.schema.FirstText("readOnly") == "true"
	if !closed && (isSecret(i.name, i.description) || i.schema.FirstText("format") == "password") {
		names = append(names, i.name)
	}
	return names
}

// secretFlags returns the flags in a help text that take a secret as their value.
func secretFlags(helpText string) []string {
	var flags []string
	for line := range strings.Lines(helpText) {
		for _, flag := range identifiers(line) {
			_, explanation, _ := strings.Cut(line, flag)
			if strings.HasPrefix(flag, "-") && isSecret(flag, explanation) && !slices.Contains(flags, flag) {
				flags = append(flags, flag)
			}
		}
	}
	return flags
}

// openingWords is how far into a description it says what the input is.
const openingWords = 5

// isSecret goes by the end of a name, which says what it holds: api_key is a
// secret, and api_key_name and password_file are not. A vague name such as
// token or code counts only if its description names a secret.
func isSecret(name, description string) bool {
	parts, said := nameWords(name), wordLists().In(description)
	opening := strings.Fields(words.Key(description))
	byReference := wordLists().In(strings.Join(opening[:min(len(opening), openingWords)], " "))["by-reference"]
	if len(parts) == 0 || byReference || startsWith(name, "switch") || nameIn(name, "harmless") {
		return false
	}
	if len(parts) == 1 && nameIn(name, "vague") {
		return said["secret"] && !said["disclaimer"]
	}
	if last := len(parts) - 1; last > 0 && nameIn(parts[last], "secret-ending") && nameIn(parts[last-1], "secret") {
		return true
	}
	const longest = 3
	for length := 1; length <= min(longest, len(parts)); length++ {
		end := parts[len(parts)-length:]
		if wordLists().In(strings.Join(end, " "))["secret"] && !wordLists().In(strings.Join(end[:length-1], " "))["secret"] {
			return true
		}
	}
	return false
}
