package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/version"
)

const (
	streamableHTTP = "streamable-http"
	legacySSE      = "sse"

	// modernRevision has no handshake and no session.
	modernRevision = "2026-07-28"
	// handshakeRevision is the last revision that opens with initialize.
	handshakeRevision = "2025-11-25"
)

// harmlessMethods are all that a client can send.
var harmlessMethods = []string{"server/discover", "initialize", "notifications/initialized", "tools/list"}

var errNotMCP = errors.New("its answer is not that of an MCP server")

// A client speaks over the SDK's transports. The SDK's own client would take an
// empty cursor for the end, and lose a whole list over one malformed tool.
type client struct {
	connection sdk.Connection
	wire       *wire
	transport  string
	calls      int
	// listedBytes is the size of the results so far.
	listedBytes int64
	// meta goes with every request of the modern revision.
	meta map[string]any

	// greeting is the result of initialize or server/discover.
	greeting *doctree.Node
	revision string
}

// A failure is a step that went wrong, with the HTTP answer behind it.
type failure struct {
	cause error
	// answer is nil when none came, and err then says why.
	answer *evidence.Exchange
	err    error
}

// connect opens a transport and greets the server in one of the two ways.
func connect(ctx context.Context, session *fetch.Session, address *url.URL, transport string, greet func(*client, context.Context) error) (*client, *failure) {
	httpClient := *session.Client()
	c := &client{wire: newWire(httpClient.Transport, address), transport: transport}
	httpClient.Transport = c.wire
	checkRedirect := httpClient.CheckRedirect
	httpClient.CheckRedirect = func(next *http.Request, via []*http.Request) error {
		err := checkRedirect(next, via)
		if err != nil && !errors.Is(err, http.ErrUseLastResponse) {
			c.wire.fail(err)
		}
		return err
	}
	var err error
	if c.connection, err = newTransport(transport, address.String(), &httpClient).Connect(ctx); err != nil {
		return nil, c.failed(ctx, err)
	}
	if err := greet(c, ctx); err != nil {
		defer c.close()
		return nil, c.failed(ctx, err)
	}
	return c, nil
}

func newTransport(name, endpoint string, httpClient *http.Client) sdk.Transport {
	limit := int(guard.DescriptionLimit)
	if name == legacySSE {
		return &sdk.SSEClientTransport{Endpoint: endpoint, HTTPClient: httpClient, MaxEventSize: limit}
	}
	return &sdk.StreamableClientTransport{Endpoint: endpoint, HTTPClient: httpClient, MaxEventSize: limit, MaxRetries: -1, DisableStandaloneSSE: true}
}

func (c *client) failed(ctx context.Context, cause error) *failure {
	answer, err := c.wire.last()
	if err == nil && ctx.Err() != nil {
		err = ctx.Err()
	} else if err == nil && answer == nil {
		err = cause
	}
	return &failure{cause: cause, answer: answer, err: err}
}

// close ends the server's session, if it gave one.
func (c *client) close() {
	c.connection.Close()
	c.wire.closeStreams(0)
}

func identity() map[string]string {
	return map[string]string{"name": "Doorknock", "version": version.String()}
}

func (c *client) initialize(ctx context.Context) (err error) {
	c.greeting, err = c.call(ctx, "initialize", map[string]any{"protocolVersion": handshakeRevision, "capabilities": struct{}{}, "clientInfo": identity()})
	if err != nil {
		return err
	}
	if c.revision = c.greeting.FirstText("protocolVersion"); c.revision == "" && c.greeting.Get("serverInfo") == nil {
		return errNotMCP
	}
	c.wire.agree(c.revision)
	// A server that mishandles the notification may still list its tools.
	_ = c.send(ctx, &jsonrpc.Request{Method: "notifications/initialized"})
	return nil
}

func (c *client) discover(ctx context.Context) (err error) {
	c.revision = modernRevision
	c.meta = map[string]any{"_meta": map[string]any{
		"io.modelcontextprotocol/protocolVersion":    modernRevision,
		"io.modelcontextprotocol/clientInfo":         identity(),
		"io.modelcontextprotocol/clientCapabilities": struct{}{},
	}}
	if c.greeting, err = c.call(ctx, "server/discover", nil); err == nil && !c.greeting.Get("supportedVersions").IsArray() {
		return errNotMCP
	}
	return err
}

func (c *client) send(ctx context.Context, request *jsonrpc.Request) error {
	if !slices.Contains(harmlessMethods, request.Method) {
		return fmt.Errorf("a read never sends %s", request.Method)
	}
	return c.connection.Write(ctx, request)
}

// call sends a request and waits for its answer, passing over anything else that the server says.
func (c *client) call(ctx context.Context, method string, params map[string]any) (*doctree.Node, error) {
	all := map[string]any{}
	maps.Copy(all, params)
	maps.Copy(all, c.meta)
	encoded, err := json.Marshal(all)
	if err != nil {
		return nil, err
	}
	c.calls++
	id, err := jsonrpc.MakeID(float64(c.calls))
	if err != nil {
		return nil, err
	}
	if err := c.send(ctx, &jsonrpc.Request{ID: id, Method: method, Params: encoded}); err != nil {
		return nil, err
	}
	// A plain JSON answer is one message, so there is no other to wait for.
	answer, _ := c.wire.last()
	single := c.transport == streamableHTTP && answer != nil && answer.MediaType() != eventStream
	for {
		message, err := c.connection.Read(ctx)
		if err != nil {
			return nil, err
		}
		response, isResponse := message.(*jsonrpc.Response)
		switch {
		case isResponse && response.Error != nil:
			return nil, response.Error
		case isResponse && (response.ID == id || single):
			c.listedBytes += int64(len(response.Result))
			return doctree.ParseJSON(response.Result)
		case single:
			return nil, errNotMCP
		}
	}
}
