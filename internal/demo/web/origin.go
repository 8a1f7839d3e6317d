package web

import (
	"net/http"

	"golang.org/x/net/http/httpguts"
)

// Origin is the site's address as the caller knows it, so that links hold under
// any name and through a reverse proxy.
func Origin(r *http.Request) string {
	scheme, host := "http://", r.Host
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https://"
	}
	if forwarded := r.Header.Get("X-Forwarded-Host"); forwarded != "" && httpguts.ValidHostHeader(forwarded) {
		host = forwarded
	}
	return scheme + host
}
