package public_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// pottery serves content by path. Content may start with a status, which a
// redirect follows with its target; "md:" before a path is its negotiated copy.
type pottery map[string]string

func (p pottery) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	content := p[r.URL.Path]
	if negotiated := p["md:"+r.URL.Path]; negotiated != "" && r.Header.Get("Accept") == "text/markdown" {
		content = negotiated
	}
	first, target, _ := strings.Cut(content, " ")
	switch status, _ := strconv.Atoi(first); {
	case content == "":
		http.NotFound(w, r)
	case status/100 == 3:
		http.Redirect(w, r, target, status)
	case status != 0:
		w.WriteHeader(status)
	default:
		fmt.Fprint(w, strings.ReplaceAll(content, "{origin}", "http://"+r.Host))
	}
}

func potteryPage(head, body string) string {
	return "<!doctype html><html lang=en><head><meta charset=utf-8><title>Mill Pottery</title>" + head + "</head><body><main>" + body + "</main></body></html>"
}

const (
	potteryPrices = `<h1>Prices</h1><p>We repair teapots.</p><table><tr><td>Glazing</td><td>£85</td></tr></table><a href="/">Home</a>`
	potteryCopy   = "# Prices\n\nWe repair teapots.\n\n| Glazing | £85 |\n"
	potteryLink   = `<link rel=alternate type=text/markdown href=/prices.md>`
)

func potteryOffer(amount string) string {
	return `<script type="application/ld+json">{"@context":"https://schema.org","@type":"Service","name":"Glazing",
		"offers":{"@type":"Offer","price":"` + amount + `","priceCurrency":"GBP"}}</script>`
}

func soundPottery() pottery {
	return pottery{
		"/":           potteryPage("", `<h1>Mill Pottery</h1><p>Mugs thrown by hand.</p><a href="/prices">Prices</a> <a href="/terms">Terms</a>`),
		"/prices":     potteryPage(potteryLink+potteryOffer("85"), potteryPrices),
		"/prices.md":  potteryCopy,
		"/terms":      potteryPage("", "<h1>Terms</h1><p>You may use an AI assistant to book for you.</p>"),
		"/robots.txt": "# Operators: agents@pottery.example\nUser-agent: GPTBot\nDisallow: /\n",
		"/llms.txt":   "# Mill Pottery\n\n- [Prices]({origin}/prices)\n",
	}
}

const potteryJob = "surfaces: [website], pages: [/prices], facts: [Glazing £85, repair teapots]"

type potteryMarks map[string]report.Mark

func expectPotteryMarks(t *testing.T, changes pottery, job string, want potteryMarks) {
	t.Helper()
	site := soundPottery()
	maps.Copy(site, changes)
	server := httptest.NewServer(site)
	defer server.Close()
	declared, err := plan.Parse([]byte("version: 1\ntarget: "+server.URL+"\njobs:\n  - {name: ask, words: Ask., stakes: lookup, "+job+"}\n"), "plan.yaml", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, Plan: declared}
	rated, _, err := audit.Jobs(t.Context(), audit.JobOptions{DeepOptions: options})
	if err != nil {
		t.Fatal(err)
	}
	for id, mark := range want {
		got := rated[0].Checks[slices.IndexFunc(rated[0].Checks, func(c report.JobCheck) bool { return c.ID == id })]
		if got.Mark != mark {
			t.Errorf("%s is %s, want %s: %s %+v", id, got.Mark, mark, got.Detail, got.Failures)
		}
	}
}

func TestPageChecks(t *testing.T) {
	const (
		open, links, stable, lists      = "find.pages-open", "find.real-links", "find.stable-addresses", "find.page-lists"
		facts, controls, headings       = "read.facts-first-load", "read.named-controls", "read.headings"
		plain, data                     = "read.plain-text", "read.structured-data"
		rules, terms, agree, contact    = "boundaries.crawler-rules", "boundaries.terms", "boundaries.signals-agree", "boundaries.contact"
		met, partly, unmet, unknown, na = report.Met, report.PartlyMet, report.NotMet, report.NotChecked, report.OutOfScope
	)
	for _, c := range []struct {
		name    string
		changes pottery
		want    potteryMarks
	}{
		{"sound", nil, potteryMarks{
			open: met, links: met, stable: met, lists: met, facts: met, controls: met, headings: met,
			plain: met, data: met, rules: met, terms: met, agree: met, contact: met,
		}},
		{"blocked page", pottery{"/prices": "403"}, potteryMarks{open: unmet, facts: unknown}},
		{"blocked site", pottery{"/": "403", "/prices": "403"}, potteryMarks{open: unmet, links: unknown, terms: unknown}},
		{"server error", pottery{"/prices": "500", "/terms": "500"}, potteryMarks{open: unknown, stable: unknown, lists: unknown, terms: unknown, agree: unknown}},
		{"sign-in", pottery{"/prices": "302 /login", "/login": potteryPage("", "<input type=password>")}, potteryMarks{open: met, stable: met, facts: unknown}},
		{"assistant barred", pottery{"/robots.txt": "User-agent: Claude-User\nDisallow: /prices\n"}, potteryMarks{open: unmet, rules: unmet, agree: unmet, contact: unmet}},
		{"only Doorknock barred", pottery{"/robots.txt": "User-agent: Doorknock\nDisallow: /prices\n"}, potteryMarks{open: unknown, rules: partly}},
		{"answers refused", pottery{"/robots.txt": "User-agent: *\nContent-Signal: ai-input=no\nAllow: /\n"}, potteryMarks{open: met, rules: unmet, agree: unmet}},
		{"bare site", pottery{"/": potteryPage("", "<h1>Mill Pottery</h1><p>Mugs thrown by hand.</p>"), "/robots.txt": "", "/llms.txt": "", "/terms": ""},
			potteryMarks{links: unmet, lists: na, rules: partly, terms: unmet, agree: met}},
		{"session code", pottery{"/prices": "302 /list?session=8f2a", "/list": potteryPage("", potteryPrices)}, potteryMarks{stable: unmet, links: met}},
		{"temporary move", pottery{"/prices": "302 /list", "/list": potteryPage("", potteryPrices)}, potteryMarks{stable: partly, plain: unmet, data: na}},
		{"permanent move", pottery{"/prices": "301 /list", "/list": potteryPage("", potteryPrices), "md:/list": potteryCopy}, potteryMarks{stable: met, plain: met}},
		{"dead entry", pottery{"/sitemap.xml": "<urlset><url><loc>{origin}/spring</loc></url></urlset>"}, potteryMarks{lists: unmet}},
		{"some faults", pottery{"/prices": potteryPage(potteryLink+potteryOffer("85"), strings.Replace(potteryPrices, "£85", "£85.50", 1)+`<h3>Book</h3><div onclick="go()">Next</div>`)},
			potteryMarks{facts: partly, controls: partly, headings: partly, plain: unmet, data: unmet}},
		{"all faults", pottery{"/prices": potteryPage("", `<p>Ask us about mugs.</p><div onclick="go()">Next</div><input name=day>`), "/prices.md": "# Page not found"},
			potteryMarks{facts: unmet, controls: unmet, headings: unmet, plain: unmet}},
		{"scripts", pottery{"/prices": potteryPage("<script>go()</script>", potteryPrices)}, potteryMarks{controls: unknown, plain: partly}},
		{"ban", pottery{"/terms": potteryPage("", "<h1>Terms</h1><p>All automated access is forbidden.</p>")}, potteryMarks{terms: unmet, agree: unmet}},
		{"silent terms", pottery{"/terms": potteryPage("", "<h1>Terms</h1><p>Pay when you collect.</p>")}, potteryMarks{terms: unmet, agree: met}},
		{"Finnish terms", pottery{"/terms": "<!doctype html><html lang=fi><h1>Ehdot</h1><p>Maksu noudettaessa.</p>"}, potteryMarks{terms: unknown}},
	} {
		t.Run(c.name, func(t *testing.T) { expectPotteryMarks(t, c.changes, potteryJob, c.want) })
	}
	t.Run("no pages", func(t *testing.T) {
		expectPotteryMarks(t, nil, "surfaces: [website]", potteryMarks{open: unknown, links: unknown, stable: unknown, facts: unknown, controls: unknown, plain: unknown, data: unknown})
	})
	t.Run("API", func(t *testing.T) {
		description := `{"openapi":"3.1.0","info":{"title":"Pottery","version":"1","contact":{"email":"api@pottery.example"}},
			"paths":{"/mugs":{"get":{"operationId":"listMugs","responses":{"200":{"description":"Mugs"}}}}}}`
		expectPotteryMarks(t, pottery{"/openapi.json": description, "/robots.txt": ""}, "surfaces: [api]", potteryMarks{open: met, stable: met, contact: met})
	})
}
