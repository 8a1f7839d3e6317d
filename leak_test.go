package doorknock_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/doorknock/doorknock"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
)

// lingeringSalon leaves every event stream open. At the path stall it calls
// stalled, and never ends its answer.
func lingeringSalon(stall string, stalled func()) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var call struct{ ID *int }
		body, _ := io.ReadAll(r.Body)
		_ = json.Unmarshal(body, &call) // A request that is no call has no id.
		switch {
		case r.URL.Path == stall:
			if r.URL.Path == "/mcp" || r.URL.Path == "/sse" {
				w.Header().Set("Content-Type", "text/event-stream")
			}
			_ = http.NewResponseController(w).Flush()
			stalled()
			<-r.Context().Done()
		case r.URL.Path == "/mcp" && call.ID != nil:
			w.Header().Set("Content-Type", "text/event-stream")
			w.Header().Set("Mcp-Session-Id", "1")
			fmt.Fprintf(w, `data: {"jsonrpc":"2.0","id":%d,"result":{"protocolVersion":"2025-06-18","tools":[{"name":"create_booking"}]}}`+"\n\n", *call.ID)
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		case r.URL.Path == "/mcp":
			w.WriteHeader(http.StatusAccepted)
		case r.URL.Path == "/" || r.URL.Path == "/prices":
			fmt.Fprint(w, salonPage, `<a href="/prices">Prices</a><script src="/app.js"></script>`)
		default:
			http.NotFound(w, r)
		}
	}
}

type libraryCall func(ctx context.Context, target, plan string, options ...doorknock.Option) error

var libraryCalls = map[string]libraryCall{
	"Scan": func(ctx context.Context, target, _ string, options ...doorknock.Option) error {
		_, err := doorknock.Scan(ctx, target, options...)
		return err
	},
	"Deep": func(ctx context.Context, target, _ string, options ...doorknock.Option) error {
		_, err := doorknock.Deep(ctx, target, options...)
		return err
	},
	"RateJobs": func(ctx context.Context, _, plan string, options ...doorknock.Option) error {
		_, err := doorknock.RateJobs(ctx, plan, options...)
		return err
	},
}

// requireNothingLeft looks while the server is still up, so that an idle connection shows as its goroutines.
func requireNothingLeft(t *testing.T, call libraryCall, stall string, cancels bool, options ...doorknock.Option) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stalled := func() {}
	if cancels {
		stalled = cancel
	}
	before := goleak.IgnoreCurrent()
	server := httptest.NewServer(lingeringSalon(stall, stalled))
	defer server.Close()
	plan := filepath.Join(t.TempDir(), "plan.yaml")
	content := "version: 1\ntarget: " + server.URL + "\njobs:\n- {name: price, words: What does a cut cost, stakes: lookup, surfaces: [website, tools]}\n"
	if err := os.WriteFile(plan, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}

	if err := call(ctx, server.URL, plan, append(options, allowLoopback)...); (stall == "" && err != nil) || (cancels && err == nil) {
		t.Errorf("the call gave the error %v", err)
	}
	if err := goleak.Find(before, goleak.IgnoreAnyFunction("net/http.(*Server).Serve")); err != nil {
		t.Error(err)
		server.CloseClientConnections()
	}
}

func TestACallLeavesNoGoroutineOrConnection(t *testing.T) {
	off := doorknock.WithBrowser("off")
	for name, call := range libraryCalls {
		t.Run(name+" to its end", func(t *testing.T) { requireNothingLeft(t, call, "", false, off) })
		for _, stall := range []string{"/robots.txt", "/", "/prices", "/sitemap.xml", "/mcp", "/sse", "/openapi.json"} {
			t.Run(name+" cancelled at "+stall, func(t *testing.T) { requireNothingLeft(t, call, stall, true, off) })
		}
		t.Run(name+" timed out", func(t *testing.T) {
			requireNothingLeft(t, call, "/mcp", false, off, doorknock.WithTimeout(200*time.Millisecond))
		})
	}
}

func TestABrowserLeavesNoGoroutineOrConnection(t *testing.T) {
	browsertest.Require(t)
	on := doorknock.WithBrowser("on")
	t.Run("to its end", func(t *testing.T) { requireNothingLeft(t, libraryCalls["Scan"], "", false, on) })
	t.Run("cancelled in a page", func(t *testing.T) { requireNothingLeft(t, libraryCalls["Deep"], "/app.js", true, on) })
}
