// Package web is the HTTP plumbing that the example businesses share: a page
// layout, robots.txt and a sitemap, JSON endpoints and MCP tools.
package web

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
)

//go:embed layout.html
var layout string

// A Link is one entry in a site's navigation.
type Link struct{ Path, Label string }

// A Brand is what every page of a site shows.
type Brand struct {
	Origin, Name, Footer string
	Accent               template.CSS
	Navigation           []Link
}

// A Page is one of a site's templates with what it shows.
type Page struct {
	Template, Title, Description string
	Content                      any
	// Markup is written as JSON-LD.
	Markup any
	// Private pages ask not to be indexed.
	Private bool
}

// Object is a JSON object.
type Object = map[string]any

// A Site serves one business's pages; its doors are added to the same mux.
type Site struct {
	*http.ServeMux
	Brand
	templates *template.Template
	listed    []string
}

// NewSite makes a site from the templates that the HTML files in pages define.
func NewSite(brand Brand, pages fs.FS) (*Site, error) {
	templates, err := template.Must(template.New("layout").Parse(layout)).ParseFS(pages, "*.html")
	if err != nil {
		return nil, err
	}
	site := &Site{ServeMux: http.NewServeMux(), Brand: brand, templates: templates}
	site.Text("/robots.txt", "User-agent: *\nAllow: /\n\nSitemap: {origin}/sitemap.xml\n")
	site.HandleFunc("GET /sitemap.xml", site.sitemap)
	site.HandleFunc("GET /", site.NotFound)
	return site, nil
}

// Page serves a public page and lists it in the sitemap.
func (s *Site) Page(path string, build func(*http.Request) Page) {
	s.listed = append(s.listed, path)
	if path == "/" {
		path = "/{$}"
	}
	s.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) { s.Render(w, r, http.StatusOK, build(r)) })
}

// Fixed serves a public page that never changes.
func (s *Site) Fixed(path string, page Page) {
	s.Page(path, func(*http.Request) Page { return page })
}

// Text serves a plain text file, with the site's origin in place of "{origin}".
func (s *Site) Text(path, content string) {
	content = strings.ReplaceAll(content, "{origin}", s.Origin)
	s.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		fmt.Fprint(w, content)
	})
}

// NotFound answers with the site's 404 page.
func (s *Site) NotFound(w http.ResponseWriter, r *http.Request) {
	s.Notice(w, r, http.StatusNotFound, "Page not found", "There is nothing at this address.")
}

// Notice answers with a page that says one thing.
func (s *Site) Notice(w http.ResponseWriter, r *http.Request, status int, title, text string) {
	s.Render(w, r, status, Page{Template: "notice", Title: title, Description: text, Content: text, Private: true})
}

// Render writes a page within the layout.
func (s *Site) Render(w http.ResponseWriter, r *http.Request, status int, page Page) {
	var body, whole bytes.Buffer
	err := s.templates.ExecuteTemplate(&body, page.Template, page.Content)
	if err == nil {
		// The body has just been escaped by its own template.
		err = s.templates.Execute(&whole, Object{"Brand": s.Brand, "Page": page, "Path": r.URL.Path, "Body": template.HTML(body.String())})
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = whole.WriteTo(w) // A visitor who has left needs no answer.
}

func (s *Site) sitemap(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/xml")
	fmt.Fprintln(w, `<?xml version="1.0" encoding="UTF-8"?>`)
	fmt.Fprintln(w, `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`)
	for _, path := range s.listed {
		fmt.Fprintf(w, "<url><loc>%s</loc></url>\n", template.HTMLEscapeString(s.Origin+path))
	}
	fmt.Fprintln(w, "</urlset>")
}
