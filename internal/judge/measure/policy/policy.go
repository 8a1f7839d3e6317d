// Package policy measures what a site says to agents of each purpose, in
// robots.txt, in use signals and in prose, and whether these agree.
package policy

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/access"
	"github.com/doorknock/doorknock/internal/parse/robots"
)

// A Purpose is why an agent comes.
type Purpose = access.Purpose

// The purposes that a policy should tell apart.
const (
	Training  = access.Training
	Search    = access.Search
	Assistant = access.Assistant
	// Integration is a program that the business has authorised.
	Integration Purpose = "integration"
)

// Purposes lists them all.
var Purposes = []Purpose{Training, Search, Assistant, Integration}

// A Stance is what a statement says of a purpose.
type Stance string

// The stances.
const (
	Allowed Stance = "allowed"
	Refused Stance = "refused"
	// Conditional sets terms, or is not plainly for or against.
	Conditional Stance = "conditional"
)

// A Statement is one thing that a site says about one purpose.
type Statement struct {
	Purpose       Purpose
	Stance        Stance
	Source, Quote string
	// Agents and Paths are those that it names; with none it speaks of all.
	Agents, Paths []string
}

var signalPurposes = map[string]Purpose{
	"ai-train": Training, "train-ai": Training, "train-genai": Training, "search": Search, "ai-input": Assistant, "ai-use": Assistant,
}

var signalStances = map[string]Stance{"yes": Allowed, "y": Allowed, "no": Refused, "n": Refused}

// InSignal returns the statements in a value of Content-Signal or Content-Usage.
func InSignal(value, source string) []Statement {
	var statements []Statement
	var paths []string
	fields := strings.FieldsFunc(strings.ReplaceAll(value, "=", " = "), func(r rune) bool { return strings.ContainsRune(",; \t\"", r) })
	if len(fields) > 0 && fields[0][0] == '/' {
		paths = fields[:1]
	}
	for i := 0; i+2 < len(fields); i++ {
		purpose, stance := signalPurposes[strings.ToLower(fields[i])], signalStances[strings.ToLower(fields[i+2])]
		if fields[i+1] == "=" && purpose != "" && stance != "" {
			statements = append(statements, Statement{Purpose: purpose, Stance: stance, Source: source, Quote: strings.Join(fields[i:i+3], ""), Paths: paths})
		}
	}
	return statements
}

// Rules are a robots.txt, read by purpose.
type Rules struct {
	// Statements has one for each agent that is named, by its rule for "/", and one for each signal.
	Statements []Statement

	file    *robots.File
	signals []Statement
	named   map[Purpose][]string
}

// ReadRules reads the robots.txt found at source.
func ReadRules(content []byte, source string) *Rules {
	r := &Rules{file: robots.Parse(content), named: map[Purpose][]string{}}
	for _, agent := range access.Agents() {
		if !r.file.Names(agent.Token) {
			continue
		}
		r.named[agent.Purpose] = append(r.named[agent.Purpose], agent.Token)
		stance := Refused
		if r.file.Allows(agent.Token, &url.URL{Path: "/"}) {
			stance = Allowed
		}
		r.Statements = append(r.Statements, Statement{Purpose: agent.Purpose, Stance: stance, Source: source, Quote: "User-agent: " + agent.Token, Agents: []string{agent.Token}})
	}
	for _, line := range r.file.Preferences() {
		statements := InSignal(line.Value, source)
		r.Statements = append(r.Statements, statements...)
		if line.AppliesTo(anyAgent) {
			r.signals = append(r.signals, statements...)
		}
	}
	return r
}

// anyAgent is a token that no file names, so that the rules for "*" answer.
const anyAgent = "an-unnamed-agent"

// Contradiction says how the rules go against a statement in prose on one
// route, or returns "". Rules that are merely silent contradict no refusal.
func (r *Rules) Contradiction(s Statement, route *url.URL) string {
	if s.Stance == Conditional || s.Purpose == Integration || !s.covers(route) {
		return ""
	}
	differs := func(token string) bool { return r.file.Allows(token, route) != (s.Stance == Allowed) }
	verb := map[Stance]string{Allowed: "bars", Refused: "admits"}[s.Stance]
	if len(s.Agents) > 0 {
		if i := slices.IndexFunc(s.Agents, differs); i >= 0 {
			return fmt.Sprintf("robots.txt %s %s", verb, s.Agents[i])
		}
		return ""
	}
	signal := r.signalFor(s.Purpose, route)
	named := r.named[s.Purpose]
	switch {
	case signal.Stance != "" && signal.Stance != s.Stance:
		return "robots.txt says " + signal.Quote
	case s.Stance == Refused && signal.Stance == Refused:
		// A crawler may be let in and still be told not to use the pages this way.
	case len(named) > 0 && !slices.ContainsFunc(named, func(token string) bool { return !differs(token) }):
		return fmt.Sprintf("robots.txt %s %s", verb, strings.Join(named, ", "))
	case len(named) == 0 && s.Stance == Allowed && differs(anyAgent):
		return "robots.txt bars every agent that it does not name"
	}
	return ""
}

// signalFor returns the signal with the longest path that covers a route. Between equals a refusal wins.
func (r *Rules) signalFor(purpose Purpose, route *url.URL) Statement {
	var deciding Statement
	for _, signal := range r.signals {
		longer := len(strings.Join(signal.Paths, "")) - len(strings.Join(deciding.Paths, ""))
		if signal.Purpose == purpose && signal.covers(route) && (longer > 0 || longer == 0 && deciding.Stance != Refused) {
			deciding = signal
		}
	}
	return deciding
}

func (s Statement) covers(route *url.URL) bool {
	return len(s.Paths) == 0 || slices.ContainsFunc(s.Paths, func(pattern string) bool { return robots.Matches(pattern, route) })
}
