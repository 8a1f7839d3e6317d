package pages

import (
	"bytes"
	"net/http"

	"github.com/doorknock/doorknock/internal/directory/request"
	"github.com/doorknock/doorknock/internal/version"
)

// guideBody holds the few facts that the guides cannot state in advance.
type guideBody struct{ Origin, Release, UserAgent, Token string }

// guide serves a page of running text.
func guide(name, title string) handler {
	as := kind(name)
	return func(w http.ResponseWriter, r *http.Request) error {
		body := guideBody{request.Origin(r), version.String(), version.UserAgent(), version.ProductToken}
		return page{Title: title, Path: "/" + name, Body: body}.send(w, r, as)
	}
}

// plainText serves a text file, with the service's origin in place of $ORIGIN.
func plainText(name string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		text, err := templates.ReadFile("templates/" + name)
		if err != nil {
			return err
		}
		return write(w, http.StatusOK, "text/plain", bytes.ReplaceAll(text, []byte("$ORIGIN"), []byte(request.Origin(r))))
	}
}
