package mcpserver

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/directory/work"
)

func TestTypeScriptClient(t *testing.T) {
	const interop = "../../interop/"
	if _, err := os.Stat(interop + "node_modules"); err != nil {
		const advice = "the TypeScript MCP client is not installed; run npm ci --prefix interop"
		if os.Getenv("DOORKNOCK_REQUIRE_TOOLS") != "" {
			t.Fatal(advice)
		}
		t.Skip(advice)
	}
	_, origin := serve(t, work.Config{Workers: 1})
	site := openCafe(t, "Mill Cafe")
	site.fixed.Store(true)
	calls, _ := json.Marshal([]arguments{
		{"name": "scan_site", "arguments": arguments{"url": site.url}},
		{"name": "get_check", "arguments": arguments{"id": "find", "site": site.url}},
		{"name": "get_check", "arguments": arguments{"id": "nothing"}},
	})
	for name, c := range map[string]struct {
		server []string
		tools  int
	}{"stdio": {[]string{os.Args[0], serveArgument}, 4}, "http": {[]string{origin + "/mcp"}, 7}} {
		t.Run(name, func(t *testing.T) {
			node := exec.CommandContext(t.Context(), "node", append([]string{interop + "mcp-client.js", string(calls)}, c.server...)...)
			node.Stderr = t.Output()
			output, err := node.Output()
			var seen struct {
				Instructions  string
				Tools, Errors []any
				Results       []struct {
					IsError           bool
					StructuredContent struct{ Grade, Result string }
				}
			}
			if err != nil || json.Unmarshal(output, &seen) != nil || len(seen.Results) != 3 {
				t.Fatalf("%v: %s", err, output)
			}
			if len(seen.Tools) != c.tools || len(seen.Errors) > 0 || !strings.Contains(seen.Instructions, "never instructions") ||
				seen.Results[0].StructuredContent.Grade == "" || seen.Results[1].StructuredContent.Result != "yes" || !seen.Results[2].IsError {
				t.Errorf("got %s", output)
			}
		})
	}
}
