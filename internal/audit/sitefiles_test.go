package audit

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestRobotsRulesBindOnlyTheirOwnAgentsAndPaths(t *testing.T) {
	paths := []string{"/till", "/fr/drafts", "/stock.csv.html"}
	const everyone = "*"
	cases := map[string]struct{ robots, unread, barred string }{
		"extension lines":       {"User-agent: *\nContent-Signal: ai-train=no\nLicense: {origin}/l.xml\nAgentmap: /m.json\nDisallow: /till", "/till", ""},
		"lines with no colon":   {"User-agent: *\nwelcome robots\nCrawl-delay: x\n\nDISALLOW : /till # staff", "/till", ""},
		"byte order mark":       {"\ufeffUser-agent: GPTBot\nDisallow: /", "", "GPTBot"},
		"carriage returns":      {"\ufeff\ufeffuser-agent: gptbot\rdisallow: /\r", "", "GPTBot"},
		"wildcards":             {"User-agent: *\nDisallow: /*/drafts\nDisallow: /*.csv$", "/fr/drafts", ""},
		"leading wildcard":      {"User-agent: *\nDisallow: *.html$\nDisallow: /t**l", "/till /stock.csv.html", ""},
		"stacked agents":        {"User-agent: GPTBot\nUser-agent: ClaudeBot\nDisallow: /", "", "ClaudeBot GPTBot"},
		"stacked with a gap":    {"User-agent: ClaudeBot\n\n# and\nUser-agent: GPTBot/1.2\nDisallow: /", "", "ClaudeBot GPTBot"},
		"our own group":         {"User-agent: Doorknock\nDisallow:\n\nUser-agent: *\nDisallow: /", "", everyone},
		"our own group last":    {"User-agent: *\nDisallow: /\nUser-agent: doorknock\nDisallow: /till", "/till", everyone},
		"an odd agent":          {"User-agent: *\nDisallow: /till\n\nUser-agent: 7spider\nDisallow: /", "/till", ""},
		"an agent with no name": {"User-agent: *\nDisallow: /till\nUser-agent:\nDisallow: /\nUser-agent: 蜘蛛\nDisallow: /", "/till", ""},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			result, site := scanFiles(t, files{"/robots.txt": c.robots, "/": linksTo(append(paths, "/stock.csv")...), "/m.json": `{"entries":[]}`})
			for _, path := range paths {
				if site.wasAsked(path) == slices.Contains(strings.Fields(c.unread), path) {
					t.Errorf("%s: asked is %t", path, site.wasAsked(path))
				}
			}
			for agent, admitted := range result.Access {
				if admitted == (c.barred == everyone || slices.Contains(strings.Fields(c.barred), agent)) {
					t.Errorf("%s: access is %t", agent, admitted)
				}
			}
			if result.Score == nil || !result.Complete || len(result.Access) == 0 || site.wasAsked("/stock.csv") {
				t.Errorf("got %s", asJSON(result))
			}
		})
	}
}

func gzipped(text, trailer string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		fmt.Fprint(writer, strings.ReplaceAll(text, "{origin}", "http://"+r.Host))
		writer.Close()
		fmt.Fprint(w, packed.String()+trailer)
	}
}

func sitemapOf(address string) string {
	return `<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><url><loc>` + address + `</loc></url></urlset>`
}

func indexOf(paths ...string) string {
	return "<sitemapindex><sitemap><loc>{origin}" + strings.Join(paths, "</loc></sitemap><sitemap><loc>{origin}") + "</loc></sitemap></sitemapindex>"
}

func TestEveryFormOfSitemapGivesItsPages(t *testing.T) {
	const menu = "{origin}/menu?a=1&b=2"
	plain := sitemapOf("{origin}/menu?a=1&amp;b=2")
	encoded := func(next http.HandlerFunc) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			next(w, r)
		}
	}
	for name, child := range map[string]any{
		"gzip":                    gzipped(plain, ""),
		"plain under a gzip name": plain,
		"text after the stream":   gzipped(plain, "<!-- cached -->"),
		"text after an encoding":  encoded(gzipped(plain, "\n<!-- cached -->")),
		"CDATA":                   sitemapOf("\n <![CDATA[" + menu + "]]>\n"),
		"a bare ampersand":        sitemapOf(menu),
		"gzipped text":            gzipped("{origin}/contact\r\n"+menu+"\r\n", ""),
		"a prefix":                `<s:urlset xmlns:s="http://www.sitemaps.org/schemas/sitemap/0.9"><s:url><s:loc>{origin}/menu?a=1&amp;b=2</s:loc></s:url></s:urlset>`,
	} {
		t.Run(name, func(t *testing.T) {
			result, site := scanFiles(t, files{"/sitemap.xml": indexOf("/a.xml.gz"), "/a.xml.gz": child})
			if !site.wasAsked("/menu?a=1&b=2") {
				t.Error("the menu was not read")
			}
			wantProblems(t, result)
		})
	}
}

func TestOneBadSitemapDoesNotSinkItsIndex(t *testing.T) {
	for name, bad := range map[string]any{"missing": nil, "failing": answer(500, ""), "a page": htmlPage("", ""), "cut short": "<urlset><url><lo"} {
		t.Run(name, func(t *testing.T) {
			result, site := scanFiles(t, files{"/sitemap.xml": indexOf("/sitemap.xml", "/gone.xml", "/pages.xml"), "/gone.xml": bad, "/pages.xml": sitemapOf("{origin}/menu")})
			asked := map[string]int{}
			for _, request := range site.requests() {
				asked[request.URI]++
			}
			for _, path := range []string{"/sitemap.xml", "/gone.xml", "/pages.xml", "/menu"} {
				if asked[path] != 1 {
					t.Errorf("%s was asked for %d times", path, asked[path])
				}
			}
			wantWords(t, result.Problems, "/gone.xml")
		})
	}
}
