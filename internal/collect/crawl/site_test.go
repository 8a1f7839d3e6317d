package crawl

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/fetch/fetchtest"
	"github.com/doorknock/doorknock/internal/evidence"
)

// routes maps a request's path and query to its answer; "*" answers the rest.
type routes map[string]http.HandlerFunc

type testSite struct {
	*httptest.Server
	mu    sync.Mutex
	asked map[string]int
}

func serve(t *testing.T, r routes) *testSite {
	t.Helper()
	s := &testSite{asked: map[string]int{}}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		s.mu.Lock()
		s.asked[request.RequestURI]++
		s.mu.Unlock()
		for _, handler := range []http.HandlerFunc{r[request.RequestURI], r["*"], http.NotFound} {
			if handler != nil {
				handler(w, request)
				return
			}
		}
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *testSite) count(path string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.asked[path]
}

// answer sends a body in which ORIGIN stands for the server's address.
func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, strings.ReplaceAll(body, "ORIGIN", "http://"+r.Host))
	}
}

func ok(body string) http.HandlerFunc { return answer(http.StatusOK, body) }

func redirect(to string) http.HandlerFunc {
	return http.RedirectHandler(to, http.StatusFound).ServeHTTP
}

func document(title string, links ...string) string {
	body := fmt.Sprintf("<!doctype html><html lang=en><title>%s</title><h1>%s</h1><p>We bake bread every morning.</p>", title, title)
	for _, link := range links {
		body += fmt.Sprintf(`<a href="%s">More</a>`, link)
	}
	return body
}

func titled(title string, links ...string) http.HandlerFunc { return ok(document(title, links...)) }

// anyPage gives every path a page of its own.
func anyPage(w http.ResponseWriter, r *http.Request) { titled("Page "+r.RequestURI)(w, r) }

func urlset(paths ...string) string {
	return "<urlset><url><loc>ORIGIN" + strings.Join(paths, "</loc></url><url><loc>ORIGIN") + "</loc></url></urlset>"
}

type outcome struct {
	Result
	bundle *evidence.Bundle
	origin string
}

func (s *testSite) crawl(ctx context.Context, t *testing.T, path string, options Options, others ...string) outcome {
	t.Helper()
	session := fetchtest.New(t, append(others, s.URL)...)
	result := Run(ctx, session, mustParse(t, s.URL+path), options)
	return outcome{result, session.Evidence(), s.URL}
}

func mustParse(t *testing.T, address string) *url.URL {
	t.Helper()
	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func (o outcome) paths() []string {
	var paths []string
	for _, p := range o.Pages {
		paths = append(paths, strings.TrimPrefix(p.URL, o.origin))
	}
	return paths
}

func (o outcome) wantPaths(t *testing.T, want ...string) {
	t.Helper()
	if got := o.paths(); !slices.Equal(got, want) {
		t.Errorf("pages = %q, want %q", got, want)
	}
}

func (o outcome) problemAt(path string) (evidence.Problem, bool) {
	for _, problem := range o.bundle.Problems {
		if problem.URL == o.origin+path {
			return problem, true
		}
	}
	return evidence.Problem{}, false
}
