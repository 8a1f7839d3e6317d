// Package pages draws the directory's pages on the server, in the look of the HTML
// report, and serves its badges and what crawlers read. No page needs a script.
package pages

import (
	"bytes"
	"embed"
	"log/slog"
	"net/http"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
	"github.com/doorknock/doorknock/internal/show/html"
)

//go:embed templates
var templates embed.FS

func kind(name string) html.Served {
	return html.NewServed(templates, "templates/frame.html", "templates/"+name+".html")
}

var errorPage = kind("error")

type site struct {
	service  directory.Service
	sitemaps *sitemapPages
}

// Register adds the pages' routes, and a page for every address that has no other route.
func Register(mux *http.ServeMux, service directory.Service) {
	s := site{service, &sitemapPages{service: service, size: sitemapSize}}
	for pattern, serve := range map[string]handler{
		"GET /{$}":                     home,
		"POST /check":                  s.check,
		"GET /scans/{id}":              s.scan,
		"GET /b/{key}":                 s.business,
		"GET /badge/{file}":            s.badge,
		"GET /search":                  s.search,
		"GET /leaderboard":             s.leaderboard,
		"GET /rubrics":                 rubrics,
		"GET /rubrics/score":           s.scoreRubric,
		"GET /rubrics/score/{version}": s.scoreRubric,
		"GET /rubrics/deep":            deepRubric,
		"GET /rubrics/job":             jobRubric,
		"GET /crawler":                 guide("crawler", "About the crawler"),
		"GET /owners":                  guide("owners", "For owners"),
		"GET /developers":              guide("developers", "For developers"),
		"GET /robots.txt":              plainText("robots.txt"),
		"GET /llms.txt":                plainText("llms.txt"),
		"GET /sitemap.xml":             s.sitemapIndex,
		"GET /sitemaps/{file}":         s.sitemap,
		"/":                            func(http.ResponseWriter, *http.Request) error { return directory.ErrNotFound },
	} {
		mux.Handle(pattern, serve)
	}
}

// A handler that returns an error has written nothing.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", html.ServedPolicy())
	w.Header().Set("X-Content-Type-Options", "nosniff")
	// A business that is hidden must be gone from caches at once.
	w.Header().Set("Cache-Control", "no-cache")
	if err := h(w, r); err != nil && errorFor(w, r, err).send(w, r, errorPage) != nil {
		http.Error(w, "The page could not be drawn.", http.StatusInternalServerError)
	}
}

func errorFor(w http.ResponseWriter, r *http.Request, err error) page {
	type words struct{ Heading, Message string }
	status, text := http.StatusInternalServerError, words{"Something went wrong", "The fault is on our side. Try again in a moment."}
	refusal, failed := directory.Refusal(err)
	if failed {
		slog.ErrorContext(r.Context(), "page failed", "route", r.Pattern, "error", err)
	}
	switch {
	case refusal == nil:
	case refusal.Code == directory.CodeNotFound:
		status, text = http.StatusNotFound, words{"Page not found", directory.ErrNotFound.Message}
	default:
		status, text = refuse(w, refusal), words{"That cannot be shown", refusal.Message}
	}
	return page{Title: text.Heading, NoIndex: true, Body: text, status: status}
}

// refuse says when to try again, and returns the refusal's status.
func refuse(w http.ResponseWriter, refusal *directory.Error) int {
	refusal.Advise(w.Header())
	return refusal.Status()
}

// A page is what templates/frame.html needs.
type page struct {
	Title string
	// Path is the canonical address. An error has none.
	Path, Origin string
	NoIndex      bool
	Body         any
	status       int
}

func (p page) send(w http.ResponseWriter, r *http.Request, as html.Served) error {
	p.Origin = request.Origin(r)
	var document bytes.Buffer
	if err := as.Draw(&document, p); err != nil {
		return err
	}
	if p.NoIndex {
		w.Header().Set("X-Robots-Tag", "noindex")
	}
	return write(w, max(p.status, http.StatusOK), "text/html", document.Bytes())
}

// write always succeeds, since a caller who has gone can be told nothing.
func write(w http.ResponseWriter, status int, mediaType string, content []byte) error {
	w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(content)
	return nil
}
