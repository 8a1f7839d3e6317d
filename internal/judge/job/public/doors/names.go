package doors

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/report"
)

// toolNames tells the names of tools from the other identifiers in instructions.
type toolNames struct {
	live map[string]bool
	// other holds every identifier in the contracts, such as fields, error codes and operation ids.
	other map[string]bool
	// complete is true when every tool server was listed, so that a name can be said not to exist.
	complete bool
}

func identifiers(text string) []string {
	found := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' })
	for i, identifier := range found {
		found[i] = strings.TrimRight(identifier, "-_")
	}
	return found
}

func knownNames(in *mark.Input) toolNames {
	names := toolNames{live: map[string]bool{}, other: map[string]bool{}}
	hidden := false
	for _, door := range in.Doors {
		var contracts []byte
		if surfaces[door.Kind] == "tools" {
			hidden = hidden || !listed(door)
			for _, tool := range door.Operations {
				// Dots part identifiers, so a name such as shop.find_slots is known by its end.
				names.live[tool.Name[strings.LastIndex(tool.Name, ".")+1:]] = true
				contracts = append(append(contracts, tool.InputSchema...), tool.OutputSchema...)
			}
		} else if len(door.Exchanges) > 0 && in.Exchange(door.Exchanges[0]) != nil {
			contracts = textenc.Body(in.Exchange(door.Exchanges[0]))
		}
		for _, identifier := range identifiers(string(contracts)) {
			names.other[identifier] = true
		}
	}
	names.complete = len(names.live) > 0 && !hidden
	return names
}

// judge records the tools that a writing names and no server has, and counts all that it names.
func (n toolNames) judge(f *mark.Finding, w writing) int {
	aboutTools := wordLists().In(w.text)["about-tools"] || slices.ContainsFunc(identifiers(w.text), func(name string) bool { return n.live[name] })
	seen := map[string]bool{}
	for line := range strings.Lines(w.text) {
		found := identifiers(line)
		for i, name := range found {
			if seen[name] || !n.live[name] && (!aboutTools || n.other[name] || !namesATool(line, found, i)) {
				continue
			}
			seen[name] = true
			switch {
			case n.live[name]:
			case n.complete:
				f.Violation(report.Failure{URL: w.source, Expected: "only tools that the server lists", Observed: fmt.Sprintf("%s names the tool %.80s, which no server has", w.source, name)})
			default:
				f.Gap(fmt.Sprintf("%s names the tool %.80s, and not every tool server could be listed.", w.source, name), runAgain)
			}
		}
	}
	return len(seen)
}

// namesATool reports whether an identifier is written as a tool's name: as a verb in snake case, or in code beside the word "tool".
func namesATool(line string, found []string, at int) bool {
	name := found[at]
	snake := strings.Contains(name, "_") && name == strings.ToLower(name) && !strings.HasPrefix(name, "-")
	besideTool := at > 0 && strings.EqualFold(found[at-1], "tool") || at+1 < len(found) && strings.EqualFold(found[at+1], "tool")
	if !snake && (!besideTool || !strings.Contains(line, "`"+name+"`")) {
		return false
	}
	if strings.Contains(line, "/"+name) || strings.Contains(line, name+"=") || wordLists().In(line)["withdrawn"] {
		return false
	}
	isVerb := startsWith(name, "writes") || startsWith(name, "listing") || startsWith(name, "same-get") || startsWith(name, "tool-verb")
	return besideTool || isVerb && !nameIn(name, "not-a-tool")
}

// A command is a job's program, as its help shows it.
type command struct {
	// programs are the names by which instructions may call it.
	programs []string
	known    map[string]bool
	// asked are the words of the call that printed the help.
	asked []string
	// whole is false when the help was cut short, and hasCommands true when it leaves flags to its subcommands' own help.
	whole, hasCommands bool
}

func commandOf(in *mark.Input, f *mark.Finding) command {
	c := command{known: map[string]bool{"--help": true}}
	_, c.whole = help(in)
	for _, w := range neededHelp(in, f) {
		w.cite(f)
		all := identifiers(w.text)
		for i, identifier := range all {
			c.known[identifier] = true
			if strings.EqualFold(identifier, "usage") && i+1 < len(all) {
				c.programs = append(c.programs, all[i+1])
			}
		}
		c.hasCommands = strings.Contains(strings.ToLower(w.text), "commands:")
		if action := in.Plan.Actions[helpRole]; action != nil && len(action.Command) > 0 {
			c.asked = action.Command
		}
		if len(c.programs) == 0 && len(c.asked) > 0 {
			c.programs = []string{path.Base(c.asked[0])}
		}
	}
	return c
}

// judge records the flags that a writing gives to the program and its help does not have, and counts all that it gives.
func (c command) judge(f *mark.Finding, w writing) (flags int) {
	for _, call := range strings.FieldsFunc(w.text+"\n"+w.code, func(r rune) bool { return strings.ContainsRune("\n`|;&", r) }) {
		found := identifiers(call)
		at := slices.IndexFunc(found, func(word string) bool { return slices.Contains(c.programs, word) })
		if at < 0 {
			continue
		}
		arguments := found[at+1:]
		for _, flag := range arguments {
			if !strings.HasPrefix(flag, "--") {
				continue
			}
			flags++
			// The help may be that of another subcommand, or leave this one's flags out.
			covers := strings.HasPrefix(arguments[0], "-") || slices.Contains(c.asked, arguments[0]) || !c.hasCommands && c.known[arguments[0]]
			switch {
			case c.known[flag]:
			case c.whole && covers:
				f.Violation(report.Failure{URL: w.source, Expected: "only flags that the command has", Observed: fmt.Sprintf("%s names the flag %.80s, which the help does not list", w.source, flag)})
			default:
				f.Gap(fmt.Sprintf("%s gives %.80s to %.80s, whose help was not seen.", w.source, flag, arguments[0]), "Bind the role help to that subcommand's help.")
			}
		}
	}
	return flags
}
