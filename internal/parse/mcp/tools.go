// Package mcp reads the documents of the Model Context Protocol: tool lists
// and server cards.
package mcp

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// MaxTools is the most tools that are read from one server.
const MaxTools = 5000

// A ToolList gathers tools over the pages of a listing, each name once.
type ToolList struct {
	Tools []evidence.Operation
	// Skipped counts the entries that were not tools.
	Skipped int
	// Cut is true when there were more than MaxTools.
	Cut bool
	// Refused names the tools that were left out, each with its cause.
	Refused []string

	names map[string]bool
	// endless is the first endless reference in any tool.
	endless string
}

// Add reads an array of tools.
func (l *ToolList) Add(tools *doctree.Node) {
	if l.names == nil {
		l.names = map[string]bool{}
	}
	for _, entry := range tools.Items() {
		switch name := entry.FirstText("name"); {
		case name == "":
			l.Skipped++
		case l.names[name]:
		case len(l.names) == MaxTools:
			l.Cut = true
			return
		default:
			l.names[name] = true
			l.add(name, entry)
		}
	}
}

func (l *ToolList) add(name string, entry *doctree.Node) {
	input, output := cmp.Or(entry.Get("inputSchema"), entry.Get("input_schema")), entry.Get("outputSchema")
	refusal := entry.Cut()
	if text := input.Text(); text != "" {
		// Some servers encode the schema twice.
		var err error
		input, err = doctree.ParseJSON([]byte(text))
		if _, passesLimit := errors.AsType[*doctree.LimitError](err); passesLimit {
			refusal = err
		}
	}
	schemas := doctree.NewSchemas(input)
	l.endless = cmp.Or(l.endless, schemas.FirstEndless(input), doctree.NewSchemas(output).FirstEndless(output))
	if refusal = cmp.Or(refusal, input.Cut()); schemas.Endless(input) {
		refusal = errors.New("its input schema is an endless $ref")
	}
	if refusal != nil {
		l.Refused = append(l.Refused, fmt.Sprintf("%.140q: %v", name, refusal))
		return
	}
	hints := entry.Get("annotations")
	l.Tools = append(l.Tools, evidence.Operation{
		Name:         name,
		Title:        cmp.Or(entry.FirstText("title"), hints.FirstText("title")),
		Description:  entry.FirstText("description"),
		Inputs:       schemas.Fields(input),
		InputSchema:  input.Raw(),
		OutputSchema: output.Raw(),
		ReadOnly:     hints.Get("readOnlyHint").Bool(),
		Destructive:  hints.Get("destructiveHint").Bool(),
		Idempotent:   hints.Get("idempotentHint").Bool(),
	})
}

// Problems says what the list at an address left out.
func (l *ToolList) Problems(address string) []evidence.Problem {
	var problems []evidence.Problem
	if l.Skipped > 0 {
		problems = append(problems, evidence.Problem{Code: "tool_malformed", URL: address,
			Message: fmt.Sprintf("Entries with no name were left out of the tool list (%d). Give every tool a name.", l.Skipped)})
	}
	if l.endless != "" {
		problems = append(problems, evidence.Problem{Code: "ref_cycle", URL: address, Message: doctree.EndlessAdvice(l.endless)})
	}
	if len(l.Refused) > 0 {
		problems = append(problems, evidence.Problem{Code: "tools_cut", URL: address, Hides: true,
			Message: fmt.Sprintf("Tools that cannot be read in full were left out (%d, first %s). Simplify their schemas.", len(l.Refused), l.Refused[0])})
	}
	if l.Cut {
		problems = append(problems, evidence.Problem{Code: "tools_cut", URL: address, Hides: true,
			Message: fmt.Sprintf("Only the first %d tools were read. Offer customers' agents a shorter list.", MaxTools)})
	}
	return problems
}

// FindTools returns the array of tools in a tools/list result, with or without
// its JSON-RPC envelope, or in a bare array. It gives nil when there is none.
func FindTools(root *doctree.Node) *doctree.Node {
	for _, candidate := range []*doctree.Node{root.Get("result", "tools"), root.Get("tools"), root} {
		if candidate.IsArray() {
			return candidate
		}
	}
	return nil
}
