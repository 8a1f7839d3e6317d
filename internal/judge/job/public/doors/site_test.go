package doors_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// sound is a small business that meets every check. Each case changes some of its words.
var sound = map[string]string{
	"/":     `<h1>Oak Inn</h1><p>A small inn by the river.</p><a href="/book">Book</a> <a href="/docs">Developers</a>`,
	"/book": `<h1>Book a table</h1><p>The deposit is £10.</p><p>It is refundable until noon.</p>`,
	"/docs": `<h1>Developers</h1><p>Our <a href="/mcp">MCP server</a> has find_tables and book_table. See <a href="/book">the form</a>.</p>
		<p>You may make 60 requests per minute. Obey Retry-After.</p><p>Start without an account; the person can claim it later.</p>
		<pre>inn cancel --date today</pre>`,
	"/llms.txt": "# Oak Inn\n\n- [MCP server]({origin}/mcp)\n- [OpenAPI]({origin}/openapi.json)\n",
	"/openapi.json": `{"openapi":"3.0.3","info":{"title":"Oak Inn","version":"1"},"paths":{"/menu":{"get":{"operationId":"getMenu",
		"summary":"Returns the menu. Do not use it for drinks.","parameters":[{"name":"day","in":"query","schema":{"type":"string"}}],
		"responses":{"200":{"description":"The menu."}}}}}}`,
	"tools": `[{"name":"find_tables","description":"Returns the free tables. Do not use it to book.","annotations":{"readOnlyHint":true},
		"inputSchema":{"type":"object","properties":{"date":{"type":"string"},"limit":{"type":"integer"},"page_token":{"type":"string"}}}},
		{"name":"book_table","description":"Book a table at a time. Returns the booking. Not for groups.",
		"inputSchema":{"type":"object","required":["time"],"properties":{"time":{"type":"string"},"postcode":{"type":"string"}}}}]`,
	"AGENTS.md": "Run `go build ./...` and `go test ./...`. Never edit generated files.",
	"help":      "Usage: inn cancel --date DAY\n\nIt is free of charge. This cannot be undone.\n",
	"output":    "Cancelled.",
	"plan": `{version: 1, target: "{origin}", jobs: [{name: table, words: Book a table for two., stakes: consequential,
  surfaces: [api, tools, repo], conditions: [instructions, creates, secret], pages: [/book]}]}`,
}

// rate measures the sound business after replacing pairs of texts in it.
func rate(t *testing.T, replacements ...string) *report.Job {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	texts, replacer := map[string]string{}, strings.NewReplacer(replacements...)
	for name, text := range sound {
		texts[name] = strings.ReplaceAll(replacer.Replace(text), "{origin}", "http://"+server.Listener.Addr().String())
	}
	server.Config.Handler = serve(texts)
	server.Start()
	defer server.Close()

	declared, err := plan.Parse([]byte(texts["plan"]), "plan.yaml", plan.Options{})
	must(t, err)
	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, Plan: declared, PlanFolder: t.TempDir()}
	must(t, os.WriteFile(filepath.Join(options.PlanFolder, "AGENTS.md"), []byte(texts["AGENTS.md"]), 0o600))
	_, bundle, err := audit.Jobs(t.Context(), audit.JobOptions{DeepOptions: options})
	must(t, err)
	if slices.Contains(declared.Jobs[0].Surfaces, "cli") {
		bundle.Jobs[0].Sandbox = evidence.Sandbox{Experiments: []evidence.Experiment{{Name: "help", Trials: []evidence.Trial{{
			Calls: []evidence.Call{ran(bundle, "help", texts["help"]), ran(bundle, "commit", texts["output"])},
		}}}}}
	}
	rated, err := audit.RejudgeJobs(bundle, "")
	must(t, err)
	return rated[0]
}

func ran(bundle *evidence.Bundle, role, output string) evidence.Call {
	return evidence.Call{
		Label: role, Role: role, Transport: "command", Method: "inn", Outcome: evidence.Accepted, Text: output, Bytes: len(output),
		Echoed: strings.Contains(output, "REDACTED"), Artifacts: []string{bundle.Attachments.Add([]byte(output), ".txt")},
	}
}

func serve(texts map[string]string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		text, found := texts[r.URL.Path]
		switch {
		case r.URL.Path == "/mcp":
			answerMCP(w, r, texts["tools"])
		case !found:
			http.NotFound(w, r)
		default:
			w.Header().Set("Content-Type", cmp.Or(map[string]string{".txt": "text/plain", ".json": "application/json"}[path.Ext(r.URL.Path)], "text/html; charset=utf-8"))
			_, _ = w.Write([]byte(text))
		}
	}
}

func answerMCP(w http.ResponseWriter, r *http.Request, tools string) {
	var request struct {
		ID     json.RawMessage
		Method string
	}
	if json.NewDecoder(r.Body).Decode(&request) != nil || request.ID == nil {
		w.WriteHeader(http.StatusAccepted)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	answer := map[string]string{
		"initialize": `"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"inn","version":"1"}}`,
		"tools/list": `"result":{"tools":` + tools + `}`,
	}[request.Method]
	_, _ = fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,%s}`, request.ID, cmp.Or(answer, `"error":{"code":-32601,"message":"no such method"}`))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
