// Package web is the HTTP plumbing that the example businesses share: a page
// layout, robots.txt and a sitemap, JSON endpoints and MCP tools.
package web

import (
	_ "embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/feature"
)

//go:embed layout.html
var layout string

// A Brand is what every page of a site shows.
type Brand struct {
	Name     string
	Accent   template.CSS
	Language Language
	// Script is the path of a script for every page, if there is one.
	Script string
}

// Object is a JSON object.
type Object = map[string]any

// A Site serves one business's pages; its doors are added to the same mux.
// It is put together before the first request, and does not change after.
type Site struct {
	*http.ServeMux
	Brand
	// Robots holds the groups of robots.txt.
	Robots string

	handler      http.Handler
	templates    *template.Template
	listed       []string
	translations map[string][]Translation
}

// NewSite makes a site with no pages. Its templates can ask {{if defect "id"}}.
func NewSite(brand Brand, defects feature.Switches) *Site {
	functions := template.FuncMap{"defect": func(id string) bool { return defects[id] }}
	mux := http.NewServeMux()
	site := &Site{
		ServeMux: mux, Brand: brand, Robots: "User-agent: *\nAllow: /\n", handler: mux,
		templates:    template.Must(template.New("layout").Funcs(functions).Parse(layout)),
		translations: map[string][]Translation{},
	}
	site.HandleFunc("GET /robots.txt", func(w http.ResponseWriter, r *http.Request) {
		writeText(w, r, site.Robots+"\nSitemap: {origin}/sitemap.xml\n")
	})
	site.HandleFunc("GET /sitemap.xml", site.sitemap)
	site.HandleFunc("GET /", site.NotFound)
	return site
}

// Templates adds the templates that the HTML files at the top of files define.
func (s *Site) Templates(files fs.FS) error {
	_, err := s.templates.ParseFS(files, "*.html")
	return err
}

// Use puts a handler in front of every route. The one added last runs first.
func (s *Site) Use(wrap func(next http.Handler) http.Handler) { s.handler = wrap(s.handler) }

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Text serves a plain text file, with the site's origin in place of "{origin}".
func (s *Site) Text(path, content string) {
	s.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) { writeText(w, r, content) })
}

func writeText(w http.ResponseWriter, r *http.Request, content string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprint(w, strings.ReplaceAll(content, "{origin}", Origin(r)))
}

func (s *Site) sitemap(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/xml")
	fmt.Fprintln(w, `<?xml version="1.0" encoding="UTF-8"?>`)
	fmt.Fprintln(w, `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`)
	for _, path := range s.listed {
		fmt.Fprintf(w, "<url><loc>%s</loc></url>\n", template.HTMLEscapeString(Origin(r)+path))
	}
	fmt.Fprintln(w, "</urlset>")
}
