package pages_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func canonical(title, address, body string) string {
	head := "<title>" + title + "</title>"
	if address != "" {
		head += `<link rel=canonical href="` + address + `">`
	}
	return document("lang=en", head, "<h1>"+title+"</h1><p>Mugs thrown by hand.</p>"+body)
}

func TestCanonicals(t *testing.T) {
	elsewhere := httptest.NewServer(http.NotFoundHandler())
	defer elsewhere.Close()
	for _, c := range []markupCase{
		{"itself", "{origin}/story", "pass"},
		{"a page beyond the crawl", "/history", "pass"},
		{"none", "", "no canonical link"},
		{"two", `/story"><link rel=canonical href="/history`, "several"},
		{"dead", "/gone", "answers 404"},
		{"redirecting", "/moved", "redirects to"},
		{"chained", "/chained", "yet another"},
		{"session", "/story?PHPSESSID=4f2a", "PHPSESSID"},
		{"home page", "/", "is the home page"},
		{"another host", elsewhere.URL + "/story", "unknown"},
	} {
		t.Run(c.name, func(t *testing.T) {
			expect(t, pages{
				"/":        canonical("Pottery", "/", "<nav><a href=/story>Story</a></nav>"),
				"/story":   canonical("Story", c.markup, ""),
				"/history": canonical("Story", "/history", ""),
				"/chained": canonical("Story", "/history", ""),
				"/moved":   "-> /history",
			}.result(t, "DISC-01"), c.want)
		})
	}
}

func TestImportantPagesHaveAWayIn(t *testing.T) {
	site := pages{
		"/":        canonical("Pottery", "/", "<nav><a href=/story>Story</a></nav>"),
		"/story":   canonical("Story", "/story", "<a href=/contact>Contact</a>"),
		"/contact": canonical("Contact", "/contact", ""),
	}
	expect(t, site.result(t, "DISC-01"), "a link to the contact page")
	site["/sitemap.xml"] = `<?xml version="1.0"?><urlset><url><loc>{origin}/contact</loc></url></urlset>`
	expect(t, site.result(t, "DISC-01"), "pass")
}
