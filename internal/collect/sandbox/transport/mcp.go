package transport

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/version"
)

func callTool(ctx context.Context, wire *sandbox.Wire, step *plan.ToolCall, request sandbox.Request) evidence.Call {
	filler := Filler{Values: request.Values}
	arguments, _ := filler.payload(step.Arguments, request.Set).(map[string]any)
	for name, value := range request.Query {
		arguments[name] = value
	}
	address, err := wire.Resolve(filler.URL(step.URL))
	if err = cmp.Or(filler.Err, err); err != nil {
		return sandbox.Unsent(evidence.Call{Transport: "mcp", Method: step.Tool}, err)
	}
	return CallTool(ctx, wire, address.String(), step.Tool, arguments, request)
}

// CallTool calls an MCP tool as the request's principal. Each call has a session
// of its own, so that no credential rides on another's.
func CallTool(ctx context.Context, wire *sandbox.Wire, endpoint, tool string, arguments map[string]any, request sandbox.Request) evidence.Call {
	call := evidence.Call{Transport: "mcp", Method: tool, URL: endpoint, Sent: arguments}
	ctx, trace := guard.WithTrace(ctx)
	link := &credentialed{wire: wire, header: wire.Header(request.As, request.Header)}
	client := &http.Client{Transport: link}
	var connection mcp.Transport = &mcp.StreamableClientTransport{Endpoint: endpoint, HTTPClient: client, DisableStandaloneSSE: true, MaxRetries: -1}
	if strings.HasSuffix(strings.TrimSuffix(endpoint, "/"), "/sse") {
		connection = &mcp.SSEClientTransport{Endpoint: endpoint, HTTPClient: client}
	}

	var result *mcp.CallToolResult
	session, err := mcp.NewClient(&mcp.Implementation{Name: "doorknock", Version: version.String()}, nil).Connect(ctx, connection, nil)
	if err == nil {
		request.Ready()
		result, err = session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments})
	}
	last := link.lastAnswer()
	if session != nil {
		_ = session.Close()
	}
	sandbox.Trace(&call, trace)

	call.Status, call.Header = last.status, last.header
	rejection, rejected := errors.AsType[*jsonrpc.Error](err)
	switch {
	case err == nil:
		wire.ReadAnswer(&call, content(result))
		if result.IsError {
			call.Outcome = evidence.Refused
			sandbox.Explain(&call)
		}
	case last.err != nil:
		return sandbox.Unanswered(call, last.err)
	case last.status >= http.StatusBadRequest:
		wire.ReadAnswer(&call, last.body)
	case rejected && session != nil:
		encoded, _ := json.Marshal(map[string]any{"error": rejection})
		if wire.ReadAnswer(&call, encoded); rejection.Code == jsonrpc.CodeInternalError {
			call.Outcome = evidence.Failed
		}
	default:
		return sandbox.Unanswered(call, err)
	}
	return call
}

// content is a result's structured content, else its text.
func content(result *mcp.CallToolResult) []byte {
	if result.StructuredContent != nil {
		encoded, _ := json.Marshal(result.StructuredContent)
		return encoded
	}
	var texts []string
	for _, part := range result.Content {
		if text, isText := part.(*mcp.TextContent); isText {
			texts = append(texts, text.Text)
		}
	}
	return []byte(strings.Join(texts, "\n"))
}

// credentialed adds a principal's fields to the SDK's requests, and keeps the HTTP answer that the SDK hides.
type credentialed struct {
	wire   *sandbox.Wire
	header http.Header

	mutex sync.Mutex
	last  httpAnswer
}

type httpAnswer struct {
	status int
	header evidence.Header
	body   []byte
	err    error
}

func (c *credentialed) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	maps.Copy(request.Header, c.header)
	response, err := c.wire.RoundTrip(request)
	answer := httpAnswer{err: err}
	if err == nil {
		answer.status, answer.header = response.StatusCode, evidence.Header(response.Header.Clone())
		if answer.status >= http.StatusBadRequest {
			answer.body, _ = io.ReadAll(response.Body)
			response.Body.Close()
			response.Body = io.NopCloser(bytes.NewReader(answer.body))
		}
	}
	if request.Method != http.MethodDelete {
		c.mutex.Lock()
		c.last = answer
		c.mutex.Unlock()
	}
	return response, err
}

func (c *credentialed) lastAnswer() httpAnswer {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.last
}
