// Package mcp reads the documents of the Model Context Protocol: tool lists
// and server cards.
package mcp

import (
	"cmp"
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

	names map[string]bool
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
		case len(l.Tools) == MaxTools:
			l.Cut = true
			return
		default:
			l.names[name] = true
			l.Tools = append(l.Tools, tool(name, entry))
		}
	}
}

// Problems says what the list at an address left out.
func (l *ToolList) Problems(address string) []evidence.Problem {
	var problems []evidence.Problem
	if l.Skipped > 0 {
		problems = append(problems, evidence.Problem{Code: "tool_malformed", URL: address,
			Message: fmt.Sprintf("Entries with no name were left out of the tool list (%d). Give every tool a name.", l.Skipped)})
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

func tool(name string, entry *doctree.Node) evidence.Operation {
	hints := entry.Get("annotations")
	input := cmp.Or(entry.Get("inputSchema"), entry.Get("input_schema"))
	if text := input.Text(); text != "" {
		// Some servers encode the schema twice.
		input, _ = doctree.ParseJSON([]byte(text))
	}
	return evidence.Operation{
		Name:         name,
		Title:        cmp.Or(entry.FirstText("title"), hints.FirstText("title")),
		Description:  entry.FirstText("description"),
		Inputs:       doctree.NewSchemas(input).Fields(input),
		InputSchema:  input.Raw(),
		OutputSchema: entry.Get("outputSchema").Raw(),
		ReadOnly:     hints.Get("readOnlyHint").Bool(),
		Destructive:  hints.Get("destructiveHint").Bool(),
		Idempotent:   hints.Get("idempotentHint").Bool(),
	}
}
