package web

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"

	"golang.org/x/net/html"
)

// Copied serves a public page, and a Markdown copy that is made from the same template.
func (s *Site) Copied(path string, build func(*http.Request) Page) {
	copyPath := path + ".md"
	if strings.HasSuffix(path, "/") {
		copyPath = path + "index.md"
	}
	s.Page(path, func(r *http.Request) Page {
		page := build(r)
		page.Markdown = copyPath
		return page
	})
	s.HandleFunc("GET "+copyPath, func(w http.ResponseWriter, r *http.Request) {
		page := build(r)
		var body bytes.Buffer
		if err := s.templates.ExecuteTemplate(&body, page.Template, page.Content); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "text/markdown; charset=utf-8")
		fmt.Fprintf(w, "# %s\n\n%s\n", page.Title, markdown(&body))
	})
}

// markdown rewrites the few elements that the examples' templates use.
func markdown(body *bytes.Buffer) string {
	opening := map[string]string{"h2": "## ", "li": "- ", "option": "- ", "a": "[", "code": "`", "br": ", "}
	closing := map[string]string{"code": "`"}
	var text strings.Builder
	for tokens := html.NewTokenizer(body); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); token.Type {
		case html.StartTagToken:
			text.WriteString(opening[token.Data])
			for _, attribute := range token.Attr {
				if attribute.Key == "href" {
					closing[token.Data] = "](" + attribute.Val + ")"
				}
			}
		case html.EndTagToken:
			text.WriteString(closing[token.Data])
		case html.TextToken:
			text.WriteString(token.Data)
		default:
		}
	}
	return strings.Join(strings.FieldsFunc(text.String(), func(r rune) bool { return r == '\n' }), "\n\n")
}
