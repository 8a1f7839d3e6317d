package web

import (
	"context"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// An Effect says what calling a tool does to the business's records.
type Effect int

// The effects of a tool.
const (
	Reads Effect = iota
	Adds
	Destroys
)

// MCP serves an MCP server at /mcp, and returns it so that tools can be added.
func (s *Site) MCP(name string) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: name, Title: s.Name, Version: "1.0.0"}, nil)
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server },
		&mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true})
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		s.Handle(method+" /mcp", handler)
	}
	return server
}

// AddTool adds a tool, and takes from the types of act any schema that it lacks.
func AddTool[In, Out any](server *mcp.Server, tool *mcp.Tool, effect Effect, act func(In) (Out, error)) {
	tool.Annotations = &mcp.ToolAnnotations{ReadOnlyHint: effect == Reads, DestructiveHint: new(effect == Destroys), IdempotentHint: effect == Destroys, OpenWorldHint: new(false)}
	mcp.AddTool(server, tool, func(_ context.Context, _ *mcp.CallToolRequest, input In) (*mcp.CallToolResult, Out, error) {
		output, err := act(input)
		return nil, output, err
	})
}
