package audit

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}

func TestASiteThatAnswersEveryPathHasNoFilesOrDoors(t *testing.T) {
	for _, anything := range []string{
		`<!doctype html><div id="app"></div><script src="/app.js"></script>`, `{"ok":true}`, "OK", "[]", "",
		`{"name":"Mill Lane","url":"{origin}/","version":"1.0"}`, `{"error":{"code":404,"message":"Not found"}}`,
		"Nothing here. Go to {origin}/ instead.", "{ok: true,}",
	} {
		result, collected := scanOf(t, open(t, withHome(files{"*": anything})).URL, Options{})
		wantDoors(t, result, "")
		wantProblems(t, result)
		if len(collected.FilesOf(evidence.FileLLMs))+len(collected.FilesOf(evidence.FileSitemap)) > 0 {
			t.Errorf("%q gave the files %+v", anything, collected.Files)
		}
	}
}

func TestAMarkdownErrorDoesNotReplaceThePage(t *testing.T) {
	notice := answer(200, "# Not found\n\nTry the [index](/).", "Content-Type", "text/markdown")
	prices := func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.Header.Get("Accept"), "text/markdown") {
			notice(w, r)
		} else {
			answer(200, htmlPage(loafMarkup, "<p>Prices</p>"))(w, r)
		}
	}
	site := open(t, files{"/": linksTo("/prices"), "/prices": prices, "*": notice})
	result, collected := scanOf(t, site.URL, Options{})
	wantState(t, result, "catalogue", report.Yes)
	if len(collected.FilesOf(evidence.FileLLMs)) > 0 {
		t.Error("the notice was taken for llms.txt")
	}
}

func TestANotFoundPageIsKnownWhateverComesFirst(t *testing.T) {
	filler := strings.Repeat("a=1;", 20<<10)
	for _, before := range []string{"", "<script>" + filler + "</script>", "<style>" + filler + "</style>", "<!--" + filler + "-->"} {
		missing := "<!doctype html><html><head>" + before + "<title>Page not found</title></head><body><p>Sorry.</p>"
		_, collected := scanOf(t, open(t, files{"/": linksTo("/prices"), "/prices": missing}).URL, Options{})
		if len(collected.Pages) != 2 || collected.Pages[1].Status != evidence.PageMissing {
			t.Errorf("after %.10q got %+v", before, collected.Pages)
		}
	}
}

func TestAChallengeIsNotAMissingFile(t *testing.T) {
	for _, wall := range []http.HandlerFunc{
		answer(202, `<html><head><meta http-equiv="refresh" content="0;url=/captcha"></head></html>`),
		answer(200, `<html><META HTTP-EQUIV=Refresh CONTENT="1; URL='/captcha?r=%2F'">`),
		answer(202, "", "Refresh", "0; url=/captcha"),
		answer(503, "<html><title>Just a moment...</title>"),
	} {
		result, _ := scanOf(t, open(t, wall).URL, Options{})
		wantProblems(t, result, guard.CodeChallenge)
		if result.Score != nil {
			t.Errorf("got the score %+v", result.Score)
		}
	}
}

func TestASlowFileIsNeitherAbsentNorMalformed(t *testing.T) {
	begun := func(w http.ResponseWriter, r *http.Request) {
		answer(200, `{"openapi":`)(w, r)
		_ = http.NewResponseController(w).Flush()
		stall(w, r)
	}
	result, _ := scanOf(t, open(t, withHome(files{"/llms.txt": stall, "/openapi.json": begun})).URL, Options{Timeout: time.Second})
	wantProblems(t, result, guard.CodeTimeout)
	wantWords(t, result.Problems, "/llms.txt", "/openapi.json")
	wantDoors(t, result, "")
}

func TestScriptTextIsNoRedirect(t *testing.T) {
	for _, body := range []string{
		`<pre>location.href = "/next"</pre><button onclick="location='/next'">Go</button>`,
		`<code>&lt;meta http-equiv="refresh" content="0;url=/next"&gt;</code><script>function go(){location.replace("/next")}</script>`,
		`<noscript><meta http-equiv="refresh" content="0;url=/next"></noscript>`,
	} {
		result, site := scanFiles(t, files{"/": htmlPage(bakeryMarkup, body)})
		wantState(t, result, "find", report.Yes)
		if site.wasAsked("/next") {
			t.Errorf("%s was followed", body)
		}
	}
}

func TestAnotherSitesFaultCostsNothing(t *testing.T) {
	const index = "# Mill Lane\n- [Hours](/hours)\n"
	alone, _ := scanFiles(t, files{"/llms.txt": index, "/hours": htmlPage(bakeryMarkup, "")})
	for _, status := range []int{403, 429, 503} {
		partner := open(t, answer(status, ""))
		links := "- [Flour](" + partner.URL + "/x)\n- [Acme Flour API](" + partner.URL + "/openapi.json)\n- [Stock](" + partner.URL + "/stock.json)"
		result, _ := scanOf(t, open(t, withHome(files{"/llms.txt": index + links, "/hours": htmlPage(bakeryMarkup, "")})).URL, Options{AllowPrivate: loopback})
		wantProblems(t, result)
		wantDoors(t, result, "")
		if !result.Complete || result.Score.Value != alone.Score.Value {
			t.Errorf("a partner's %d gave %+v", status, result.Score)
		}
	}
}

func TestAScanIsIncompleteExactlyWhenSomethingWasHidden(t *testing.T) {
	for _, status := range []int{404, 403, 429, 500, 503} {
		failing := answer(status, "")
		for name, c := range map[string]struct {
			site    files
			matters bool
		}{
			"prices":       {files{"/": linksTo("/prices"), "/prices": failing}, true},
			"named door":   {files{"/llms.txt": "# Mill\n- [MCP server](/agents/tools)", "/agents/tools": failing}, true},
			"usual door":   {files{"/mcp": failing}, true},
			"catalogue":    {files{"/": htmlPage(`<link rel="api-catalog" href="/apis">`, ""), "/apis": failing}, true},
			"agent":        {files{"/.well-known/agent.json": bookingCard, "/agent": failing}, true},
			"named docs":   {files{"/": htmlPage(`<link rel="service-doc" href="/manual">`, ""), "/manual": failing}, true},
			"indexed docs": {files{"/llms.txt": "# Mill\n- [Guide](/developers)", "/developers": failing}, true},
			"sitemap":      {files{"/robots.txt": "Sitemap: {origin}/pages.xml", "/pages.xml": failing}, false},
			"blog post":    {files{"/": linksTo("/blog/2020/rye"), "/blog/2020/rye": failing}, false},
		} {
			result, _ := scanFiles(t, c.site)
			if result.Complete == (c.matters && status >= 429) {
				t.Errorf("%s answering %d: complete is %t, with %+v", name, status, result.Complete, result.Problems)
			}
		}
	}
}
