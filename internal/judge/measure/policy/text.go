package policy

import (
	_ "embed"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/access"
	"github.com/doorknock/doorknock/internal/judge/measure/phrases"
)

//go:embed words.txt
var wordFile string

var wordLists = phrases.Embedded(wordFile)

// CanRead reports whether a text is in a language that InText knows.
func CanRead(text, declaredLanguage string) bool {
	return phrases.WrittenIn(text, declaredLanguage, "en", "de", "fr", "es")
}

var clauseEnds = strings.NewReplacer(". ", "\n", "! ", "\n", "; ", "\n", ", but ", "\n", " but ", "\n", ", while ", "\n", ", aber ", "\n", ", mais ", "\n", ", pero ", "\n")

// InText returns what prose, with a paragraph to a line, says about each purpose.
func InText(text, source string) []Statement {
	var statements []Statement
	agents := map[string]access.Agent{}
	for _, agent := range access.Agents() {
		agents[strings.ToLower(agent.Token)] = agent
	}
	for clause := range strings.Lines(clauseEnds.Replace(text)) {
		clause = strings.TrimSpace(clause)
		found := wordLists().In(clause)
		stance := stanceOf(found)
		if stance == "" || found["own"] || strings.HasSuffix(clause, "?") {
			continue
		}
		found[string(Training)] = found[string(Training)] || found["train"] && (found["machine"] || strings.HasPrefix(clause, "Training:"))
		named, paths := namesIn(clause, agents)
		for _, purpose := range Purposes {
			if found[string(purpose)] || len(named[purpose]) > 0 {
				statements = append(statements, Statement{Purpose: purpose, Stance: stance, Source: source, Quote: clause, Agents: named[purpose], Paths: paths})
			}
		}
	}
	// "AI agents may not train on our pages" is about training, so it cannot contradict a rule for assistants.
	for i := 1; i < len(statements); i++ {
		if before := statements[i-1]; before.Quote == statements[i].Quote && (before.Purpose == Training || before.Stance == Conditional) {
			statements[i].Stance = Conditional
		}
	}
	return statements
}

func stanceOf(found map[string]bool) Stance {
	switch allows, denies := found["allow"], found["deny"]; {
	case !allows && !denies && !found["terms"]:
		return ""
	case allows == denies || found["condition"] || found["negation"] || found["terms"]:
		return Conditional
	case allows:
		return Allowed
	}
	return Refused
}

// namesIn returns the known agents that a clause names, by purpose, and its paths.
func namesIn(clause string, agents map[string]access.Agent) (named map[Purpose][]string, paths []string) {
	named = map[Purpose][]string{}
	for field := range strings.FieldsSeq(clause) {
		field = strings.Trim(field, ".,:()\"'`*")
		if agent, known := agents[strings.ToLower(field)]; known {
			named[agent.Purpose] = append(named[agent.Purpose], agent.Token)
		} else if len(field) > 1 && field[0] == '/' && field != "/robots.txt" {
			paths = append(paths, field)
		}
	}
	return named, paths
}
