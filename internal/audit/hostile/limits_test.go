package hostile

import (
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/report"
)

type limitCase struct {
	name, path string
	answer     answer
	// code and says are those of the problem at path. A case without them is read with no problem.
	code, says string
}

func limitCases() []limitCase {
	const tooDeep = "nested more than 512"
	deep := strings.Repeat(`{"a":`, 100_000) + "1" + strings.Repeat("}", 100_000)
	deepDocument := func(members string) answer { return file("application/json", `{`+members+`,"a":`+deep+`}`) }
	return []limitCase{
		{"endless body", "/products", endlessBody, "too_large", "10 MB"},
		{"gzip bomb", "/products", encoded(bomb("<p>", 11)), "too_large", "10 MB"},
		{"gzip bomb as a sitemap", "/sitemap.xml", file("application/gzip", bomb("<urlset>", 51)), "sitemap_limit", "50 MB"},
		{"gzip bomb in a sitemap's place", "/sitemap.xml", file("application/gzip", bomb("x", 51)), "sitemap_broken", "50 MB"},
		{"sitemap index that names itself", "/sitemap.xml", file("application/xml", `<sitemapindex><sitemap><loc>/sitemap.xml</loc></sitemap></sitemapindex>`), "sitemap_broken", "itself"},
		{"sitemap index that names another", "/sitemap.xml", file("application/xml", `<sitemapindex><sitemap><loc>/pages.xml</loc></sitemap></sitemapindex>`), "", ""},
		{"redirect loop", "/products", redirectLoop, "too_many_redirects", "loop"},
		{"nested elements", "/products", htmlPage(strings.Repeat("<div>", 100_000)), "page_unreadable", "512"},
		{"unclosed formatting tags", "/products", htmlPage(numbered("<p><b id=%[1]d>x", 20_000)), "page_unreadable", "formatting tags"},
		{"endless tool pages", "/mcp", endlessTools, "tools_cut", "100 pages"},
		{"nested JSON-LD", "/products", jsonLD(deep), "structured_data_broken", tooDeep},
		{"nested OpenAPI", "/openapi.json", deepDocument(`"openapi":"3.1.0"`), "door_broken", tooDeep},
		{"nested agent card", "/.well-known/agent-card.json", deepDocument(`"skills":[]`), "door_broken", tooDeep},
		{"nested server card", "/.well-known/mcp.json", deepDocument(`"remotes":[]`), "door_broken", tooDeep},
		{"nested UCP profile", "/.well-known/ucp", deepDocument(`"ucp":{}`), "door_broken", tooDeep},
		{"nested ACP document", "/.well-known/acp.json", deepDocument(`"protocol":{"name":"acp"},"api_base_url":"/acp"`), "door_broken", tooDeep},
		{"cyclic @id", "/products", jsonLD(`{"@context":"https://schema.org","@graph":[
			{"@id":"#a","@type":"Product","name":"Loaf","offers":{"@id":"#b"},"hasVariant":{"@id":"#a"}},
			{"@id":"#b","@type":"Offer","itemOffered":{"@id":"#a"},"offers":{"@id":"#b"}}]}`), "", ""},
		{"cyclic $ref", "/openapi.yaml", orderAPI("x-a: {$ref: '#/x-b'}\nx-b: {$ref: '#/x-a'}\n", "{$ref: '#/x-a'}"), "", ""},
		{"YAML alias growth", "/openapi.yaml", orderAPI("x-0: &a0 {type: string}\n"+numbered("x-%[2]d: &a%[2]d {allOf: [*a%[1]d, *a%[1]d]}\n", 40), "*a40"), "", ""},
	}
}

func TestOneHostileItemNeverStopsARun(t *testing.T) {
	options := audit.Options{TrustTarget: true, Browser: audit.BrowserOff}
	for _, c := range limitCases() {
		t.Run(c.name, func(t *testing.T) {
			server := httptest.NewServer(bakeryWith(c.path, c.answer))
			defer server.Close()

			scan, _, err := audit.Scan(t.Context(), server.URL, options)
			if err != nil {
				t.Fatal(err)
			}
			if scan.Score == nil || scan.Capabilities["find"].State != report.Yes {
				t.Errorf("scan did not read the rest of the site: %+v", scan.Problems)
			}
			c.check(t, "scan", server.URL, scan.Problems)

			deep, _, err := audit.Deep(t.Context(), server.URL, audit.DeepOptions{Options: options})
			if err != nil {
				t.Fatal(err)
			}
			c.check(t, "deep", server.URL, deep.Problems)
		})
	}
}

func (c limitCase) check(t *testing.T, command, origin string, problems []report.Problem) {
	t.Helper()
	refused := slices.ContainsFunc(problems, func(p report.Problem) bool {
		return p.URL == origin+c.path && p.Code == c.code && strings.Contains(p.Message, c.says)
	})
	if c.code == "" && len(problems) > 0 || c.code != "" && !refused {
		t.Errorf("%s: want problem %q saying %q, got %+v", command, c.code, c.says, problems)
	}
}
