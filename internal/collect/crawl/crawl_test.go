package crawl

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

func numbered(format string, count int) []string {
	var paths []string
	for i := range count {
		paths = append(paths, fmt.Sprintf(format, i))
	}
	return paths
}

func TestBudgetGoesToPagesThatMatter(t *testing.T) {
	wanted := []string{"/kontakt", "/tarifs", "/shop", "/book-now", "/policies/refund-policy", "/developers"}
	links := slices.Concat(numbered("/blog/our-prices-%d", 500), numbered("/products/loaf-%d", 500), numbered("/x%d", 500), []string{"/fr/contact"}, wanted)
	s := serve(t, routes{"/": titled("Bakery", links...), "/shop": titled("Shop", "/rye.html"), "/sitemap.xml": ok(urlset("/shipping")), "*": anyPage})

	got := s.crawl(t.Context(), t, "/", Options{})
	for _, path := range append(wanted, "/products/loaf-0", "/rye.html", "/shipping") {
		if !slices.Contains(got.paths(), path) {
			t.Errorf("%s is not among %q", path, got.paths())
		}
	}
	if len(got.Pages) != defaultMaxPages || got.Exhausted || s.count("/fr/contact") > 0 || len(got.bundle.Problems) > 0 {
		t.Errorf("pages %q, exhausted %v, problems %v", got.paths(), got.Exhausted, got.bundle.Problems)
	}
	s.crawl(t.Context(), t, "/", Options{}).wantPaths(t, got.paths()...)
	for _, budget := range []int{1, 3, 120} {
		if got := s.crawl(t.Context(), t, "/", Options{MaxPages: budget}); len(got.Pages) != budget {
			t.Errorf("a budget of %d gave %d pages", budget, len(got.Pages))
		}
	}
}

func TestLinksThatAreNotFollowed(t *testing.T) {
	partner := serve(t, routes{"*": anyPage})
	unwanted := []string{"/menu.pdf", "/login", "/account/orders", "/?add-to-cart=1", "/contact/index.html", "/contact?utm_source=x", "/fr/drafts", "/prices"}
	s := serve(t, routes{
		"/":           titled("Bakery", append([]string{"/contact#map", "/book", "mailto:a@shop.example", partner.URL + "/prices"}, unwanted...)...),
		"/robots.txt": ok("User-agent: *\nDisallow: /*/drafts\nDisallow: /prices"),
		"/book":       redirect(partner.URL + "/book"),
		"*":           anyPage,
	})
	var noticed []string
	got := s.crawl(t.Context(), t, "/", Options{OnPage: func(p site.Page) { noticed = append(noticed, p.URL.Path) }}, partner.URL)

	got.wantPaths(t, "/", "/contact")
	got.wantPaths(t, noticed...)
	for _, path := range unwanted {
		if s.count(path) > 0 {
			t.Errorf("%s was asked for", path)
		}
	}
	if problem, found := got.problemAt("/prices"); !found || problem.Hides || !got.Exhausted || partner.count("/prices") > 0 {
		t.Errorf("problems %v, exhausted %v", got.bundle.Problems, got.Exhausted)
	}
}

func TestPageStatus(t *testing.T) {
	const shell = `<!doctype html><title>App</title><div id="root"></div><script src="/app.js"></script>`
	tests := []struct {
		name           string
		handler        http.HandlerFunc
		status         evidence.PageStatus
		problem, hides bool
	}{
		{"read", titled("Prices"), evidence.PageRead, false, false},
		{"script text", ok(document("Prices") + `<pre>location.href = "/next"</pre>`), evidence.PageRead, false, false},
		{"broken JSON-LD", ok(document("Prices") + `<script type="application/ld+json">{"name":"The "Old" Mill"</script>`), evidence.PageRead, true, false},
		{"shell", ok(shell), evidence.PageShell, false, false},
		{"404", http.NotFound, evidence.PageMissing, false, false},
		{"soft 404", ok("<!doctype html><script>" + strings.Repeat("a=1;", 5000) + "</script><title>Page not found</title><h1>Page not found</h1>"), evidence.PageMissing, false, false},
		{"403", answer(403, "no"), evidence.PageBlocked, true, false},
		{"password", ok(`<!doctype html><title>Soon</title><form><input type=password></form>`), evidence.PageBlocked, true, false},
		{"429", answer(429, "slow down"), evidence.PageBlocked, true, true},
		{"challenge", answer(202, `<html><meta http-equiv="refresh" content="0;url=/captcha"></html>`), evidence.PageBlocked, true, true},
		{"500", answer(500, "oops"), evidence.PageFailed, true, true},
		{"not HTML", ok(`{"ok":true}`), evidence.PageFailed, false, false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := serve(t, routes{"/": titled("Bakery", "/prices"), "/prices": test.handler}).crawl(t.Context(), t, "/", Options{})
			problem, found := got.problemAt("/prices")
			if len(got.Pages) != 2 || got.Pages[1].Status != test.status || found != test.problem || problem.Hides != test.hides {
				t.Errorf("pages %v, problems %v", got.Pages, got.bundle.Problems)
			}

			homes := 0
			got = serve(t, routes{"/": test.handler}).crawl(t.Context(), t, "/", Options{OnHome: func(*url.URL) { homes++ }})
			_, found = got.problemAt("/")
			if got.Pages[0].Status != test.status || homes != 1 || found != (test.problem || test.status != evidence.PageRead) {
				t.Errorf("as the home page: pages %v, %d calls of OnHome, problems %v", got.Pages, homes, got.bundle.Problems)
			}
		})
	}
}

func TestPartnersFailureHidesNothing(t *testing.T) {
	partner := serve(t, routes{})
	partner.Close()
	got := serve(t, routes{"/": titled("Bakery", "/book"), "/book": redirect(partner.URL)}).crawl(t.Context(), t, "/", Options{}, partner.URL)
	if len(got.bundle.Problems) != 1 || got.bundle.Problems[0].Hides {
		t.Errorf("problems = %v", got.bundle.Problems)
	}
}

func TestFailedArticleHidesNothing(t *testing.T) {
	got := serve(t, routes{"/": titled("Bakery", "/blog/rye"), "/blog/rye": answer(500, "")}).crawl(t.Context(), t, "/", Options{})
	if problem, found := got.problemAt("/blog/rye"); !found || problem.Hides {
		t.Errorf("problems = %v", got.bundle.Problems)
	}
}

func TestCatchAllSiteHasOnePageAndNoFiles(t *testing.T) {
	got := serve(t, routes{"*": titled("Bakery", "/contact", "/prices")}).crawl(t.Context(), t, "/menu/", Options{})
	got.wantPaths(t, "/")
	if files := slices.Concat(got.bundle.FilesOf(evidence.FileSitemap), got.bundle.FilesOf(evidence.FileTDMRep)); len(files)+len(got.bundle.Problems) > 0 {
		t.Errorf("files %v, problems %v", files, got.bundle.Problems)
	}
}

func TestSiteFiles(t *testing.T) {
	children := slices.Concat([]string{"/maps.xml"}, numbered("/post-sitemap%d.xml", 40), []string{"/gone.xml", "/pages.xml"})
	index := strings.NewReplacer("urlset", "sitemapindex", "url>", "sitemap>").Replace(urlset(children...))
	s := serve(t, routes{
		"/":                        titled("Bakery"),
		"/robots.txt":              ok("Sitemap: /maps.xml"),
		"/maps.xml":                ok(index),
		"/pages.xml":               ok(urlset("/", "/contact")),
		"/contact":                 titled("Contact"),
		"/.well-known/tdmrep.json": ok(`[{"location":"/","tdm-reservation":1}]`),
	})
	got := s.crawl(t.Context(), t, "/", Options{})
	got.wantPaths(t, "/", "/contact")
	for path, want := range map[string]int{"/maps.xml": 1, "/gone.xml": 1, "/pages.xml": 1, "/sitemap.xml": 0, "/post-sitemap39.xml": 0} {
		if s.count(path) != want {
			t.Errorf("%s was asked for %d times, want %d", path, s.count(path), want)
		}
	}
	if problem, found := got.problemAt("/gone.xml"); !found || problem.Hides {
		t.Errorf("problems = %v", got.bundle.Problems)
	}
	if len(got.bundle.FilesOf(evidence.FileSitemap)) != 2 || len(got.bundle.FilesOf(evidence.FileTDMRep)) != 1 {
		t.Errorf("files = %v", got.bundle.Files)
	}
}

func TestEndOfContextKeepsWhatWasRead(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	hang := func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	}
	got := serve(t, routes{"/": titled("Bakery", "/prices"), "/prices": hang}).crawl(ctx, t, "/", Options{})
	got.wantPaths(t, "/")
	if problem, _ := got.problemAt("/"); !problem.Hides || got.Exhausted {
		t.Errorf("problems %v, exhausted %v", got.bundle.Problems, got.Exhausted)
	}
}
