package browser_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/fetch/fetchtest"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

// A testSite serves files on loopback and logs what it is asked. /endless never answers.
type testSite struct {
	*httptest.Server
	session *fetch.Session

	mutex sync.Mutex
	log   []string
}

func serve(t *testing.T, files map[string]string) *testSite {
	t.Helper()
	browsertest.Require(t)
	s := &testSite{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		s.log = append(s.log, r.Method+" "+r.URL.Path)
		s.mutex.Unlock()
		content, found := files[r.URL.Path]
		switch {
		case r.URL.Path == "/endless":
			<-r.Context().Done()
		case !found:
			http.NotFound(w, r)
		case content[0] == '/':
			http.Redirect(w, r, content, http.StatusFound)
		case content[0] == '<':
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			_, _ = io.WriteString(w, "<!doctype html>"+content)
		default:
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, content)
		}
	}))
	t.Cleanup(s.Close)
	s.session = fetchtest.New(t, s.URL)
	return s
}

func (s *testSite) requests() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Sorted(slices.Values(s.log))
}

func (s *testSite) crawl(t *testing.T, paths ...string) *site.Site {
	t.Helper()
	var pages []evidence.Page
	for _, path := range paths {
		exchange, err := s.session.Get(t.Context(), fetch.Request{URL: s.URL + path})
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, evidence.Page{URL: exchange.URL, Status: evidence.PageRead, Exchange: exchange.ID})
	}
	bundle := s.session.Evidence()
	bundle.Pages = pages
	return site.Read(bundle, nil)
}

// render renders pages that must all succeed.
func (s *testSite) render(t *testing.T, options browser.Options, paths ...string) ([]evidence.Render, evidence.Attachments) {
	t.Helper()
	crawled := s.crawl(t, paths...)
	seen, err := browser.Render(t.Context(), s.session, crawled, options)
	if err != nil || len(seen.Renders) != len(paths) || seen.Product == "" {
		t.Fatalf("got %+v, %v", seen, err)
	}
	for _, render := range seen.Renders {
		if render.Error != "" {
			t.Fatalf("%s: %s", render.URL, render.Error)
		}
	}
	return seen.Renders, crawled.Attachments
}
