package crawl

import (
	"net/url"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func TestHome(t *testing.T) {
	refresh := func(to string) string {
		return `<!doctype html><meta http-equiv="refresh" content="0; url=` + to + `">`
	}
	tests := []struct {
		name, typed string
		routes      routes
		want        []string
	}{
		{"deep link", "/a/b?utm_source=x#top", routes{"/": titled("Bakery"), "/a/b": titled("Rye", "/")}, []string{"/", "/a/b"}},
		{"deep link with no links", "/menu/", routes{"/": titled("Bakery"), "/menu/": titled("Food")}, []string{"/", "/menu/"}},
		{"dead deep link", "/old", routes{"/": titled("Bakery")}, []string{"/", "/old"}},
		{"document", "/openapi.json", routes{"/": titled("Bakery")}, []string{"/"}},
		{"redirect", "", routes{"/": redirect("/en/"), "/en/": titled("Bakery", "/", "/contact"), "/contact": titled("Contact")}, []string{"/en/", "/contact"}},
		{"meta refresh", "/", routes{"/": ok(refresh("/start")), "/start": titled("Bakery")}, []string{"/start"}},
		{"refresh loop", "/", routes{"/": ok(refresh("/a")), "/a": ok(refresh("/"))}, []string{"/a"}},
		{"folder under a missing root", "/shop/", routes{"/shop/": titled("Bakery", "contact", "/elsewhere"), "/shop/contact": titled("Contact")}, []string{"/shop/", "/shop/contact"}},
		{"folder under a listing", "/rye/", routes{"/": titled("Index of /", "/rye/"), "/rye/": titled("Bakery", "/prices")}, []string{"/rye/"}},
		{"folder under another site", "/shop/", routes{
			"/": titled("Jo's projects", "/shop/", "/prices"), "/shop/": titled("Bakery", "contact"), "/shop/contact": titled("Contact", "/prices"),
			"/sitemap.xml": ok(urlset("/prices")), "/shop/sitemap.xml": ok(urlset("/shop/menu")), "*": anyPage,
		}, []string{"/shop/", "/shop/contact", "/shop/menu"}},
		{"section of the same site", "/shop/", routes{"/": titled("Bakery"), "/shop/": titled("Shop | Bakery", "rye"), "/shop/rye": titled("Rye")}, []string{"/", "/shop/", "/shop/rye"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var homes []string
			s := serve(t, test.routes)
			got := s.crawl(t.Context(), t, test.typed, Options{OnHome: func(home *url.URL) { homes = append(homes, home.String()) }})
			got.wantPaths(t, test.want...)
			if want := s.URL + test.want[0]; got.Home != want || len(homes) != 1 || homes[0] != want || got.Pages[0].Topic != evidence.TopicHome {
				t.Errorf("home %s, OnHome %q, want %s", got.Home, homes, want)
			}
		})
	}
}

func TestHomeOnAnotherOrigin(t *testing.T) {
	moved := serve(t, routes{"/": titled("Bakery"), "/sitemap.xml": ok(urlset("/contact")), "/contact": titled("Contact")})
	old := serve(t, routes{"/": redirect(moved.URL), "/.well-known/tdmrep.json": ok(`[{"location":"/","tdm-reservation":1}]`)})
	got := old.crawl(t.Context(), t, "/", Options{}, moved.URL)
	got.wantPaths(t, moved.URL+"/", moved.URL+"/contact")
	if files := got.bundle.FilesOf(evidence.FileTDMRep); len(files) > 0 {
		t.Errorf("the old origin's file was kept: %v", files)
	}
}

func TestHomeBarredByRobots(t *testing.T) {
	s := serve(t, routes{"/robots.txt": ok("User-agent: *\nDisallow: /"), "*": anyPage})
	got := s.crawl(t.Context(), t, "/", Options{})
	if problem, _ := got.problemAt("/"); !strings.Contains(problem.Message, "--ignore-robots") || s.count("/") > 0 || got.Pages[0].Status != evidence.PageBlocked {
		t.Errorf("pages %v, problems %v", got.Pages, got.bundle.Problems)
	}
}

func TestUnreachableHome(t *testing.T) {
	s := serve(t, routes{})
	s.Close()
	got := s.crawl(t.Context(), t, "/", Options{OnHome: func(*url.URL) { t.Error("OnHome was called") }})
	if _, found := got.problemAt("/"); !found || got.Exhausted || got.Pages[0].Status != evidence.PageFailed {
		t.Errorf("pages %v, problems %v", got.Pages, got.bundle.Problems)
	}
}
