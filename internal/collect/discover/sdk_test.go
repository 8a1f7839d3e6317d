package discover

import (
	"bufio"
	"context"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/collect/fetch/fetchtest"
	"github.com/doorknock/doorknock/internal/evidence"
)

func checkWorkshop(t *testing.T, origin, path, transport string) {
	t.Helper()
	session := fetchtest.New(t, origin)
	door, err := At(t.Context(), session, parseURL(t, origin+path))
	if err != nil || door.Status != evidence.DoorLive || door.Transport != transport || !door.Signed || !door.Listed || len(door.Operations) != 2 {
		t.Fatalf("got %+v, %v", door, err)
	}
	for _, tool := range door.Operations {
		if stated := tool.ReadOnly != nil; stated != (tool.Name == "list_services") {
			t.Errorf("%s: read-only hint stated: %v", tool.Name, stated)
		}
	}
	if problems := session.Evidence().Problems; len(problems) > 0 {
		t.Errorf("problems: %+v", problems)
	}
}

func TestGoSDKServers(t *testing.T) {
	server := sdk.NewServer(&sdk.Implementation{Name: "workshop"}, &sdk.ServerOptions{PageSize: 1})
	refuse := func(context.Context, *sdk.CallToolRequest, struct{}) (*sdk.CallToolResult, any, error) {
		t.Error("a tool was called")
		return nil, nil, nil
	}
	sdk.AddTool(server, &sdk.Tool{Name: "list_services", Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true}}, refuse)
	sdk.AddTool(server, &sdk.Tool{Name: "create_booking"}, refuse)
	get := func(*http.Request) *sdk.Server { return server }
	origin := serve(t, routes{
		"/stateful/mcp":  sdk.NewStreamableHTTPHandler(get, nil),
		"/stateless/mcp": sdk.NewStreamableHTTPHandler(get, &sdk.StreamableHTTPOptions{Stateless: true}),
		"/legacy/mcp":    sdk.NewSSEHandler(get, nil),
		"/sse":           sdk.NewSSEHandler(get, nil),
	})
	for path, transport := range map[string]string{"/stateful/mcp": "streamable-http", "/stateless/mcp": "streamable-http", "/legacy/mcp": "sse", "/sse": "sse"} {
		t.Run(path, func(t *testing.T) { checkWorkshop(t, origin, path, transport) })
	}
}

func TestTypeScriptSDKServer(t *testing.T) {
	const interop = "../../../interop/"
	if _, err := os.Stat(interop + "node_modules"); err != nil {
		const advice = "the TypeScript MCP server is not installed; run npm ci --prefix interop"
		if os.Getenv("DOORKNOCK_REQUIRE_TOOLS") != "" {
			t.Fatal(advice)
		}
		t.Skip(advice)
	}
	node := exec.CommandContext(t.Context(), "node", interop+"mcp-server.js")
	// The server runs until its input closes.
	if _, err := node.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	output, err := node.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := node.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = node.Wait() })
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	origin := strings.TrimSpace(line)
	checkWorkshop(t, origin, "/mcp", "streamable-http")
	checkWorkshop(t, origin, "/sse", "sse")
	doors, seen := search(t, origin)
	if got, want := outline(doors, seen.Problems), "mcp /mcp live list_services create_booking"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
