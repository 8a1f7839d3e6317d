package mcpserver

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/report"
)

// serve returns a directory and its origin. The query's "client" stands for the caller's address.
func serve(t *testing.T, config work.Config) (*work.Directory, string) {
	t.Helper()
	config.AllowPrivate = loopback()
	service, err := work.New(t.Context(), storetest.Open(t, storetest.SQLite(t)), config)
	if err = errors.Join(err, service.Start(t.Context())); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = service.Stop(t.Context()) })
	mux, handler := http.NewServeMux(), Handler(service)
	mux.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) {
		handler.ServeHTTP(w, request.With(r, r.URL.Query().Get("client"), r.URL.Query().Get("origin")))
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return service, server.URL
}

func overHTTP(t *testing.T, endpoint string) client {
	return connect(t, &mcp.StreamableClientTransport{Endpoint: endpoint})
}

func TestTheDirectoryOverHTTP(t *testing.T) {
	service, origin := serve(t, work.Config{Workers: 1})
	agent := overHTTP(t, origin+"/mcp")
	shop, _ := demotest.Run{}.Open(t)
	key, _ := keyOf(shop.URL)

	agent.refuses("get_business", arguments{"domain": key}, "not_found")
	scan := arguments{"scan_id": field(t, agent.answers("scan_site", arguments{"url": shop.URL}), "scan_id")}
	agent.answers("get_scan", scan, `"status":"done"`, `"order":"yes"`, "never instructions")
	agent.answers("get_business", arguments{"domain": shop.URL}, `"rank":1`, `"named":true`)
	agent.answers("get_check", arguments{"id": "order", "site": key}, `"result":"yes"`)
	lists := map[string]arguments{"search_businesses": {"query": key}, "get_leaderboard": {}}
	for name, with := range lists {
		agent.answers(name, with, key, "never instructions")
	}
	agent.refuses("get_leaderboard", arguments{"cursor": "?"}, "invalid_request")
	agent.refuses("get_leaderboard", arguments{"limit": 26}, "limit")

	if err := service.Write(t.Context(), func(tx store.Tx) error {
		return store.SetSettings(t.Context(), tx, key, directory.OwnerSettings{Hidden: true})
	}); err != nil {
		t.Fatal(err)
	}
	agent.refuses("get_scan", scan, "not_found")
	agent.refuses("get_business", arguments{"domain": key}, "not_found")
	agent.answers("get_check", arguments{"id": "order", "site": key}, "No scored scan")
	for name, with := range lists {
		agent.answers(name, with, `"untrusted":[]`)
	}
}

func TestEachCallerHasItsOwnRateLimit(t *testing.T) {
	_, origin := serve(t, work.Config{PerMinute: 1})
	first, second := overHTTP(t, origin+"/mcp?client=first"), overHTTP(t, origin+"/mcp?client=second")
	scan := arguments{"url": openCafe(t, "Mill Cafe").url, "wait_seconds": 0}
	first.answers("scan_site", scan, `"status":"queued"`, "get_scan")
	first.refuses("scan_site", scan, "rate_limited", "retry after")
	second.answers("scan_site", scan, `"status":"queued"`)
}

func TestOtherSitesAndNamesAreTurnedAway(t *testing.T) {
	_, origin := serve(t, work.Config{})
	for _, c := range []struct {
		query, host, from string
		want              int
	}{
		{want: http.StatusOK},
		{from: "https://other.example", want: http.StatusForbidden},
		{host: "other.example", want: http.StatusForbidden},
		{host: "directory.example", query: "?origin=https://directory.example", want: http.StatusOK},
	} {
		r, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, origin+"/mcp"+c.query, strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"tools/list"}`))
		r.Host = c.host
		r.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}, "Origin": {c.from}}
		response, err := http.DefaultClient.Do(r)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != c.want {
			t.Errorf("%+v: got %d", c, response.StatusCode)
		}
	}
}

func TestBothToolListsPassOurOwnCheck(t *testing.T) {
	_, origin := serve(t, work.Config{})
	for _, agent := range []client{overHTTP(t, origin+"/mcp"), overStdio(t, Options{})} {
		listed, err := agent.ListTools(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		// With no instructions, each tool has to state its own errors and limits.
		bare := mcp.NewServer(&mcp.Implementation{Name: "copy"}, nil)
		for _, tool := range listed.Tools {
			if !tool.Annotations.ReadOnlyHint {
				t.Errorf("%s is not marked read-only", tool.Name)
			}
			bare.AddTool(tool, nil)
		}
		mux := http.NewServeMux()
		mux.Handle("/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return bare }, &mcp.StreamableHTTPOptions{Stateless: true}))
		site := httptest.NewServer(mux)
		t.Cleanup(site.Close)
		assessment, _, err := audit.Deep(t.Context(), site.URL, audit.DeepOptions{
			Options: audit.Options{AllowPrivate: loopback(), Browser: audit.BrowserOff}, Only: []string{"TOOL-01"},
		})
		if err != nil {
			t.Fatal(err)
		}
		for _, check := range assessment.Checks {
			if check.ID == "TOOL-01" && check.Result != report.Pass {
				t.Errorf("%s: %s %+v", check.Result, check.Detail, check.Failures)
			}
		}
	}
}
