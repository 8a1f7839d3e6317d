package web

import (
	"bytes"
	"cmp"
	"html/template"
	"net/http"
)

// A Link is one entry in a site's navigation.
type Link struct{ Path, Label string }

// A Language is what surrounds every page in one language.
type Language struct {
	// Tag is as in "en-GB", and Name is the language's name in itself.
	Tag, Name   string
	RightToLeft bool
	// Home is the path of the home page.
	Home       string
	Navigation []Link
	// Menu and Switcher name the two navigation regions.
	Menu, Switcher, Footer, Disclaimer string
}

// English makes the surroundings of a site's English pages.
func English(footer string, navigation ...Link) Language {
	return Language{
		Tag: "en-GB", Name: "English", Home: "/", Navigation: navigation, Menu: "Main", Switcher: "Language",
		Footer: footer, Disclaimer: "An invented business, bundled with Doorknock.",
	}
}

// A Translation is a page in one language.
type Translation struct{ Tag, Name, Path string }

// A Page is one of a site's templates with what it shows.
type Page struct {
	Template, Title, Description string
	Content                      any
	// Markup is written as JSON-LD.
	Markup any
	// Private pages ask not to be indexed.
	Private bool
	// Canonical is the page's preferred path, if not the one that was asked for.
	Canonical string
	// Markdown is the path of the page's Markdown copy, if it has one.
	Markdown string
	// Language is nil for the site's own.
	Language *Language
}

// Page serves a public page and lists it in the sitemap.
func (s *Site) Page(path string, build func(*http.Request) Page) {
	s.listed = append(s.listed, path)
	if path[len(path)-1] == '/' {
		path += "{$}"
	}
	s.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) { s.Render(w, r, http.StatusOK, build(r)) })
}

// Fixed serves a public page that never changes.
func (s *Site) Fixed(path string, page Page) {
	s.Page(path, func(*http.Request) Page { return page })
}

// Relate declares that pages are translations of each other, and links them.
func (s *Site) Relate(pages []Translation) {
	for _, page := range pages {
		s.translations[page.Path] = pages
	}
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
		err = s.templates.Execute(&whole, Object{
			"Brand": s.Brand, "Language": cmp.Or(page.Language, &s.Language), "Page": page, "Translations": s.translations[r.URL.Path],
			"Origin": Origin(r), "Path": r.URL.Path, "Canonical": cmp.Or(page.Canonical, r.URL.Path),
			// The body has just been escaped by its own template.
			"Body": template.HTML(body.String()),
		})
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = whole.WriteTo(w) // A visitor who has left needs no answer.
}
