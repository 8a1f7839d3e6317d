package pages_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/directory/work"
)

func TestEveryPageHasTheFrame(t *testing.T) {
	s := start(t, work.Config{})
	s.populate()
	titles := map[string]bool{}
	for path, text := range map[string]string{
		"/": `action="/check"`, "/search": `name="q"`, "/b/fern.example": "Let agents track an order",
		"/leaderboard": "Fern and Pot", "/leaderboard?profile=stay": "Nobody is named here yet",
		"/rubrics": "Deep Agentic Rubric", "/rubrics/score": "Version 3, in force", "/rubrics/score/4": "stricter evidence",
		"/rubrics/deep": "Agent Friendly", "/rubrics/job": "CC BY 4.0",
		"/crawler": "User-agent: Doorknock", "/owners": s.URL + "/v1/businesses/example.com/claims", "/developers": `href="/openapi.json"`,
	} {
		page := s.get(path).is(http.StatusOK, `<html lang="en">`, `rel="canonical" href="`+s.URL+path+`"`, "<nav", "<main>", text, "not a certification")
		title := regexp.MustCompile("<title>.+</title>").FindString(page.body)
		policy := page.header.Get("Content-Security-Policy")
		if titles[title] || strings.Count(page.body, "<h1") != 1 || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: %s, with the policy %q", path, title, policy)
		}
		titles[title] = true
	}
	for _, path := range []string{"/nothing", "/rubrics/score/0", "/rubrics/score/99", "/scans/nothing", "/sitemaps/2.xml", "/badge/fern.example"} {
		s.get(path).is(http.StatusNotFound, "Page not found", "not a certification").indexable(false)
	}
	for _, path := range []string{"/robots.txt", "/llms.txt", "/sitemap.xml"} {
		s.get(path).is(http.StatusOK, s.URL).lacks("$ORIGIN")
	}
}

func TestTheGuidesAgreeWithTheAPI(t *testing.T) {
	s := start(t, work.Config{})
	var contract struct{ Info struct{ Version string } }
	must(t, json.Unmarshal([]byte(s.get("/openapi.json").body), &contract))
	for _, path := range []string{"/developers", "/llms.txt"} {
		s.get(path).is(http.StatusOK, "API version "+contract.Info.Version+". ")
	}
}

func TestOnlyTheNamedAreListedIndexedOrGivenABadge(t *testing.T) {
	s := start(t, work.Config{})
	s.populate()
	unnamed := []string{"unready.example", "optedout.example", "unlisted.example", "hidden.example"}
	for _, path := range []string{"/leaderboard", "/leaderboard?profile=shop", "/search?q=example", "/sitemaps/1.xml"} {
		s.get(path).is(http.StatusOK, "/b/fern.example").lacks(unnamed...)
	}
	s.get("/b/fern.example").is(http.StatusOK, "<b>3 of 4</b>", "<b>3 of 3</b>", "went from 35 on 1 Mar 2026 to 84 on 22 Mar 2026", "/badge/fern.example.svg").indexable(true)
	s.get("/b/software.example").is(http.StatusOK, "<b>1 of 1</b>", "software companies")
	s.get("/badge/fern.example.svg").is(http.StatusOK, "A · 84")
	for key, why := range map[string]string{"unready.example": "It is named once", "optedout.example": "Its site opts out", "unlisted.example": "Not ranked"} {
		s.get("/b/"+key).is(http.StatusOK, why).lacks("/badge/").indexable(false)
	}
	unknown := s.get("/b/unknown.example").is(http.StatusNotFound)
	if s.get("/b/hidden.example").is(http.StatusNotFound).body != unknown.body {
		t.Error("a hidden business can be told from an unknown one")
	}
	s.hide("fern.example")
	s.get("/sitemaps/1.xml").is(http.StatusOK, "bakery.example").lacks("fern.example")
	for _, key := range append(unnamed, "fern.example") {
		s.get("/badge/" + key + ".svg").is(http.StatusNotFound)
	}
}

func TestBoardsGoByScoreAndSearchByName(t *testing.T) {
	s := start(t, work.Config{})
	s.populate()
	s.get("/leaderboard").is(http.StatusOK, "4 checked, only the agent-ready are named", "Fern and Pot", "Almond Bakery").lacks("Tern Software", "Next page")
	s.get("/leaderboard?profile=food").is(http.StatusOK, "1 checked", "Almond Bakery").lacks("Fern and Pot")
	s.get("/leaderboard?group=software-ai").is(http.StatusOK, "Tern Software").lacks("Fern and Pot")
	s.get("/search?q=example").is(http.StatusOK, "Almond Bakery", "Fern and Pot", "Tern Software").indexable(false)
	s.get("/search?q=zebra").is(http.StatusOK, "No named business matches")
	s.get("/leaderboard?profile=zebra").is(http.StatusBadRequest, "no such leaderboard")
	s.get("/leaderboard?cursor=zebra").is(http.StatusBadRequest, "The cursor")

	for i := range 50 {
		s.add(fmt.Sprintf("shop-%02d.example", i), "A shop", nil, 20)
	}
	next := regexp.MustCompile(`rel="next" href="([^"]+)"`).FindStringSubmatch(s.get("/leaderboard?profile=shop").body)
	if next == nil {
		t.Fatal("no link to the next page")
	}
	s.get(html.UnescapeString(next[1])).is(http.StatusOK, "Leaderboard: shop, from number 51", "shop-49.example", "First page").lacks("shop-48.example", "Next page")
	s.get("/search?q=shop").lacks("more matches")
	s.get("/search?q=example").is(http.StatusOK, "more matches")
}

func TestTextFromASiteStaysText(t *testing.T) {
	const name = `</title><b id="planted">&` + "\u202e"
	s := start(t, work.Config{})
	s.add("odd.example", name, nil, 50)
	for _, path := range []string{"/b/odd.example", "/leaderboard", "/search?q=%3Cb+id=%22planted", "/badge/odd.example.svg"} {
		s.get(path).is(http.StatusOK, "&lt;b id=").lacks("<b id=", "\u202e")
	}
	s.get("/b/odd.example").is(http.StatusOK, `href="`+s.URL+`/" rel="noreferrer nofollow ugc"`)
	var badge struct {
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(s.get("/badge/odd.example.svg").body), &badge); err != nil || !strings.HasPrefix(badge.Title, "</title><b") {
		t.Errorf("the badge's title is %q: %v", badge.Title, err)
	}
}

func TestARefusalKeepsTheInput(t *testing.T) {
	s := start(t, work.Config{PerMinute: 1})
	s.check(`ftp://127.0.0.1/"><i>`).is(http.StatusUnprocessableEntity, `role="alert"`, `value="ftp://127.0.0.1/&#34;&gt;&lt;i&gt;"`, `aria-invalid="true"`).lacks("<i>")
	if s.check("127.0.0.1:1").is(http.StatusTooManyRequests, `value="127.0.0.1:1"`).header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	s.send(http.MethodPost, "/check", "url=%zz").is(http.StatusBadRequest, "malformed")
}

func TestACheckLeadsToItsResult(t *testing.T) {
	cafe := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" && r.URL.Path != "/menu" {
			http.NotFound(w, r)
			return
		}
		fmt.Fprintf(w, `<title>Mill Cafe</title><h1>Mill Cafe</h1><p>Coffee and cake at %s.</p><a href="/">Home</a>`, r.URL.Path)
	}))
	defer cafe.Close()
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	defer down.Close()

	s := start(t, work.Config{Workers: 2})
	submit := func(address string) string { return s.check(address).is(http.StatusSeeOther).header.Get("Location") }
	home, subPage, failing := submit(cafe.URL), submit(cafe.URL+"/menu"), submit(down.URL)
	if s.get(home).is(http.StatusOK, "Waiting for its turn").header.Get("Refresh") == "" {
		t.Fatal("a waiting page does not reload")
	}
	must(t, s.Start(t.Context()))
	defer func() { _ = s.Stop(t.Context()) }()
	settled := func(path string) answer {
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
			if page := s.get(path); page.header.Get("Refresh") == "" || time.Now().After(deadline) {
				return page
			}
		}
	}
	s.get(settled(home).is(http.StatusSeeOther).header.Get("Location")).is(http.StatusOK, "Mill Cafe", "Rank and history", "What to fix first")
	settled(subPage).is(http.StatusOK, "never stands for a whole domain", "What to fix first").indexable(false)
	settled(failing).is(http.StatusOK, "The check failed", "502").indexable(false)
	s.hide(strings.TrimPrefix(cafe.URL, "http://"))
	s.get(subPage).is(http.StatusNotFound)
}
