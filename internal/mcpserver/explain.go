package mcpserver

import (
	"context"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/report"
)

const (
	longestDocument = 500_000
	operationsShown = 15
	largestOffset   = 100_000
)

type explainInput struct {
	Document string `json:"document"`
	Offset   int    `json:"offset"`
}

type explainAnswer struct {
	Kind       string `json:"kind"`
	Total      int    `json:"total_operations"`
	NextOffset int    `json:"next_offset,omitempty"`
	marked[explainQuotes]
}

type explainQuotes struct {
	Operations []operation `json:"operations"`
	Problems   []string    `json:"problems,omitempty"`
}

type operation struct {
	Name   string                  `json:"name"`
	Route  string                  `json:"route,omitempty"`
	Gives  map[string]report.State `json:"gives"`
	Reason string                  `json:"reason"`
	Hint   string                  `json:"hint,omitempty"`
}

func offerExplain(server *mcp.Server, past record) {
	offer(server, tool{
		name: "explain_operations", title: "Explain tools or operations",
		description: "Explain which capabilities each operation of a pasted MCP tool list, OpenAPI document or A2A card gives, to try out names and descriptions before publishing them. " +
			"Returns each operation's capabilities, the reason, and a hint for a near miss. It fetches nothing, so for a live site use scan_site instead. " +
			"Limits: 500,000 characters in, 15 operations out; pass next_offset as offset for more. Error: text that is none of those documents.",
		inputs: inputs{
			"document": textInput("The document itself, as JSON or YAML text; not a path or a URL.", longestDocument),
			"offset":   numberInput("How many operations to skip.", 0, largestOffset, 0),
		},
		required: []string{"document"},
	}, func(_ context.Context, in explainInput) (any, error) {
		return explain(in, past.RulesVersion()), nil
	})
}

func explain(in explainInput, rulesVersion int) any {
	door, err := audit.ExplainDocument([]byte(in.Document), "document", audit.Options{RulesVersion: rulesVersion})
	if err != nil {
		return fail("The document could not be read. Paste a whole tools/list result, OpenAPI document or A2A card.", err.Error())
	}
	rest := door.Operations[min(in.Offset, len(door.Operations)):]
	answer := explainAnswer{Kind: door.Kind, Total: len(door.Operations), marked: mark(explainQuotes{
		Problems: problemLines(door.Problems),
		Operations: firstOf(rest, operationsShown, func(o report.Operation) operation {
			route := strings.TrimSpace(o.Method + " " + o.Path)
			return operation{line(o.Name, nameLength), line(route, nameLength), o.Capabilities, line(o.Reason, sentenceLength), line(o.Hint, sentenceLength)}
		}),
	})}
	if len(rest) > operationsShown {
		answer.NextOffset = in.Offset + operationsShown
	}
	return answer
}
