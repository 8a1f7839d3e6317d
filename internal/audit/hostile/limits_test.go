package hostile

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
)

type limitCase struct {
	name, path string
	answer     answer
	// code and says are those of the problem at path. A case without them is read with no problem.
	code, says string
	complete   bool
}

const (
	complete   = true
	incomplete = false
	tooDeep    = "nested more than 512"
)

func transportCases() []limitCase {
	return []limitCase{
		{"a byte a second", "/products", trickle, "timeout", "10s", incomplete},
		{"a byte a second from a door", "/openapi.json", trickle, "timeout", "10s", incomplete},
		{"endless body", "/products", endlessBody, "too_large", "10 MB", incomplete},
		{"endless API description", "/openapi.json", endlessBody, "too_large", "32 MB", incomplete},
		{"gzip bomb", "/products", encoded(bomb("<p>", 11)), "too_large", "10 MB", incomplete},
		{"redirect loop", "/products", redirectLoop, "too_many_redirects", "loop", complete},
		{"endless redirects", "/products", endlessRedirects, "too_many_redirects", "10", complete},
		{"endless meta refreshes", "/products", endlessRefreshes, "too_many_redirects", "meta refresh", complete},
		{"MCP loop", "/mcp", redirects(http.StatusFound, ""), "too_many_redirects", "loop", complete},
		{"MCP loop that keeps the method", "/mcp", redirects(http.StatusTemporaryRedirect, ""), "too_many_redirects", "loop", complete},
		{"endless MCP redirects", "/mcp", redirects(http.StatusFound, "a"), "too_many_redirects", "10", complete},
		{"endless MCP redirects that keep the method", "/mcp", redirects(http.StatusTemporaryRedirect, "a"), "too_many_redirects", "10", complete},
		{"loop at an API description", "/openapi.json", redirectLoop, "too_many_redirects", "loop", complete},
		{"loop at llms.txt", "/llms.txt", redirectLoop, "too_many_redirects", "loop", complete},
	}
}

func siteFileCases() []limitCase {
	return []limitCase{
		{"gzip bomb as a sitemap", "/sitemap.xml", file("application/gzip", bomb("<urlset>", 51)), "sitemap_limit", "50 MB", complete},
		{"gzip bomb in a sitemap's place", "/sitemap.xml", file("application/gzip", bomb("x", 51)), "sitemap_broken", "50 MB", complete},
		{"too many addresses", "/sitemap.xml", file("application/xml", "<urlset>"+strings.Repeat("<url><loc>/products</loc></url>", 50_001)+"</urlset>"), "sitemap_limit", "50,000", complete},
		{"sitemap index that names itself", "/sitemap.xml", file("application/xml", `<sitemapindex><sitemap><loc>/sitemap.xml</loc></sitemap></sitemapindex>`), "sitemap_broken", "itself", complete},
		{"sitemap index that names another", "/sitemap.xml", file("application/xml", `<sitemapindex><sitemap><loc>/pages.xml</loc></sitemap></sitemapindex>`), "", "", complete},
		{"long robots.txt", "/robots.txt", file("text/plain", "User-agent: *\n"+numbered("Disallow: /old/%[1]d\n", 30_000)), "robots_limit", "500 KiB", complete},
	}
}

func pageCases() []limitCase {
	return []limitCase{
		{"nested elements", "/products", htmlPage(strings.Repeat("<div>", 100_000)), "page_unreadable", "512", incomplete},
		{"too many elements", "/products", htmlPage(strings.Repeat("<p>", 2_000_001)), "too_large", "HTML elements", incomplete},
		{"unclosed formatting tags", "/products", htmlPage(numbered("<p><b id=%[1]d>x", 20_000)), "page_unreadable", "formatting tags", incomplete},
		{"nested JSON-LD", "/products", jsonLD(nested(100_000)), "structured_data_broken", tooDeep, incomplete},
		{"an @id that is its own offer", "/products", jsonLD(`{"@context":"https://schema.org","@id":"#a","@type":"Product","name":"Loaf","offers":{"@id":"#a"}}`),
			"structured_data_broken", "same @id", complete},
		{"things that refer to each other", "/products", jsonLD(`{"@context":"https://schema.org","@graph":[
			{"@id":"#a","@type":"Product","name":"Loaf","offers":{"@id":"#b"},"hasVariant":{"@id":"#a"},"mainEntityOfPage":{"@id":"#a"}},
			{"@id":"#b","@type":"Offer","itemOffered":{"@id":"#a"},"offers":{"@id":"#b"}}]}`), "", "", complete},
	}
}

func doorCases() []limitCase {
	const circle = "x-a: {$ref: '#/x-b'}\nx-b: {$ref: '#/x-a'}\n"
	cases := []limitCase{
		{"endless tool pages", "/mcp", toolServer(func(call int) string {
			return fmt.Sprintf(`"tools":[{"name":"tool_%[1]d","inputSchema":{"type":"object"}}],"nextCursor":"%[1]d"`, call)
		}), "tools_cut", "100 pages", incomplete},
		{"endless fat tool pages", "/mcp", toolServer(func(call int) string {
			return fmt.Sprintf(`"tools":[{"name":"tool_%[1]d"}],"nextCursor":"%[1]d","padding":"%s"`, call, strings.Repeat("a", 17<<20))
		}), "tools_cut", "32 MB", incomplete},
		{"too many tools", "/mcp", tools(numbered(`{"name":"t%[1]d"},`, 5000) + `{"name":"last"}`), "tools_cut", "5000", incomplete},
		{"nested tool", "/mcp", orderTool(nested(600)), "tools_cut", tooDeep, incomplete},
		{"tool list that MCP's own SDK refuses", "/mcp", orderTool(nested(100_000)), "door_broken", "nesting depth", complete},
		{"cyclic $ref in a tool", "/mcp", orderTool(`{"$ref":"#"}`), "ref_cycle", "back to itself", incomplete},
		{"recursive tool", "/mcp", orderTool(`{"type":"object","properties":{"parts":{"type":"array","items":{"$ref":"#"}}}}`), "", "", complete},
		{"cyclic $ref", "/openapi.yaml", orderAPI(circle, "{$ref: '#/x-a'}"), "ref_cycle", "POST /orders", incomplete},
		{"cyclic $ref in a field", "/openapi.yaml", orderAPI(circle, "{properties: {note: {$ref: '#/x-a'}}}"), "ref_cycle", "back to itself", complete},
		{"recursive schema", "/openapi.yaml", orderAPI("x-a: {properties: {parts: {items: {$ref: '#/x-a'}}}}\n", "{$ref: '#/x-a'}"), "", "", complete},
		{"recursive alias", "/openapi.yaml", orderAPI("x-a: &a {properties: {parts: {items: *a}}}\n", "*a"), "", "", complete},
		{"YAML alias growth", "/openapi.yaml", orderAPI(doubling(40), "*a40"), "too_large", "aliases", incomplete},
		{"nesting before the version", "/openapi.json", file("application/json", `{"a":`+nested(5000)+`,"openapi":"3.1.0"}`), "too_deep", tooDeep, incomplete},
		{"nested catalogue of doors", "/.well-known/api-catalog", file("application/json", `{"linkset":[`+nested(600)+`]}`), "catalog_broken", tooDeep, incomplete},
		{"too many skills", "/.well-known/agent-card.json", file("application/json", `{"name":"Mill Lane","url":"/a2a","skills":[`+numbered(`{"id":"s%[1]d"},`, 5000)+`{"id":"last"}]}`),
			"operations_cut", "5000", incomplete},
		{"a few aliases", "/openapi.yaml", orderAPI(doubling(8), "*a8"), "", "", complete},
	}
	// The standard library's decoder has a limit of its own, at 10,000.
	for _, depth := range []int{600, 100_000} {
		deep := nested(depth)
		for path, members := range map[string]string{
			"/openapi.json": `"openapi":"3.1.0"`, "/.well-known/agent-card.json": `"skills":[]`, "/.well-known/mcp.json": `"remotes":[]`,
			"/.well-known/ucp": `"ucp":{}`, "/.well-known/acp.json": `"protocol":{"name":"acp"},"api_base_url":"/acp"`,
		} {
			cases = append(cases, limitCase{fmt.Sprint(path, " nested ", depth), path, file("application/json", `{`+members+`,"a":`+deep+`}`), "too_deep", tooDeep, incomplete})
		}
		cases = append(cases, limitCase{fmt.Sprint("YAML nested ", depth), "/openapi.yaml", orderAPI("", deep), "too_deep", tooDeep, incomplete})
	}
	return cases
}

var options = audit.Options{TrustTarget: true, Browser: audit.BrowserOff}

func TestOneHostileItemNeverStopsARun(t *testing.T) {
	// Subtests that are started together are not held to -parallel, so the slow servers are waited for once.
	var waiting sync.WaitGroup
	defer waiting.Wait()
	for _, c := range slices.Concat(transportCases(), siteFileCases(), pageCases(), doorCases()) {
		for command, run := range map[string]func(*testing.T, string){"scan": c.scan, "deep": c.deep} {
			test := func() {
				t.Run(c.name+"/"+command, func(t *testing.T) {
					server := httptest.NewServer(bakeryWith(c.path, c.answer))
					defer server.Close()
					run(t, server.URL)
				})
			}
			if c.code == "timeout" {
				waiting.Go(test)
			} else {
				test()
			}
		}
	}
}

func (c limitCase) scan(t *testing.T, origin string) {
	scan, _, err := audit.Scan(t.Context(), origin, options)
	if err != nil {
		t.Fatal(err)
	}
	if scan.Score == nil || scan.Capabilities["find"].State != report.Yes {
		t.Errorf("the rest of the site was not read: %+v", scan.Problems)
	}
	if order := scan.Capabilities["order"].State; !c.complete && order != report.No || strings.HasPrefix(c.name, "recursive") && order != report.Yes {
		t.Errorf("order is %s", order)
	}
	c.check(t, origin, scan.Problems, scan.Complete)
}

func (c limitCase) deep(t *testing.T, origin string) {
	deep, _, err := audit.Deep(t.Context(), origin, audit.DeepOptions{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"CHK-04", "TOOL-01"} {
		if got := deeptest.Result(deep, id); c.code != "" && got.Result == report.Pass {
			t.Errorf("%s passes: %s", id, got.Detail)
		}
	}
	c.check(t, origin, deep.Problems, deep.Complete)
}

func (c limitCase) check(t *testing.T, origin string, problems []report.Problem, complete bool) {
	t.Helper()
	refused := slices.ContainsFunc(problems, func(p report.Problem) bool {
		return p.URL == origin+c.path && p.Code == c.code && strings.Contains(p.Message, c.says)
	})
	if c.code == "" && len(problems) > 0 || c.code != "" && !refused || complete != c.complete {
		t.Errorf("want problem %q saying %q and complete %t, got %+v and %t", c.code, c.says, c.complete, problems, complete)
	}
}

func TestExplainNamesTheSameLimits(t *testing.T) {
	for _, c := range doorCases() {
		if c.code == "" || c.path != "/mcp" && !strings.HasPrefix(c.path, "/openapi") {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			server := httptest.NewServer(bakeryWith(c.path, c.answer))
			defer server.Close()
			door, err := audit.ExplainURL(t.Context(), server.URL+c.path, options)
			if said := fmt.Sprint(door.Problems, err); !strings.Contains(said, c.says) {
				t.Errorf("from the address: got %s, want %q", said, c.says)
			}
			if c.path == "/mcp" {
				return
			}
			saved := httptest.NewRecorder()
			c.answer(saved, nil)
			door, err = audit.ExplainDocument(saved.Body.Bytes(), "saved", options)
			if said := fmt.Sprint(door.Problems, err); !strings.Contains(said, c.says) {
				t.Errorf("from a file: got %s, want %q", said, c.says)
			}
		})
	}
}
