// Package shop is the site that the benchmark reads: 20 pages of about 100 KB,
// built the way hosted shop themes build them, with an MCP door.
package shop

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Chain is the longest run of requests here that must wait for each other:
// robots.txt, then MCP's initialize, initialized and tools/list.
const Chain = 4

// A Shop answers each request after a delay, and keeps a log of them.
type Shop struct {
	latency  time.Duration
	files    map[string]file
	notFound file
	door     http.Handler

	mutex sync.Mutex
	log   []Request
}

// A Request is one that the shop received.
type Request struct {
	Method, Path string
	At           time.Time
}

// A file is compressed ahead of time, so that serving takes little CPU from what is measured.
type file struct {
	mediaType      string
	plain, gzipped []byte
}

func newFile(mediaType string, content []byte) file {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(content)
	_ = packer.Close()
	return file{mediaType: mediaType, plain: content, gzipped: packed.Bytes()}
}

// New builds the shop. Its pages link by path, so it can stand at many addresses at once.
func New(latency time.Duration) (*Shop, error) {
	s := &Shop{latency: latency, files: assets(), door: newDoor()}
	for _, p := range append(pages(), missingPage) {
		content, err := render(p)
		if err != nil {
			return nil, err
		}
		if built := newFile("text/html; charset=utf-8", content); p.Path == "" {
			s.notFound = built
		} else {
			s.files[p.Path] = built
		}
	}
	return s, nil
}

// Paths lists the pages, the home page first.
func Paths() []string {
	var paths []string
	for _, p := range pages() {
		paths = append(paths, p.Path)
	}
	return paths
}

// Page returns the HTML at a path.
func (s *Shop) Page(path string) []byte { return s.files[path].plain }

// TakeLog returns the requests since it was last called.
func (s *Shop) TakeLog() []Request {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	taken := s.log
	s.log = nil
	return taken
}

// ServeHTTP implements http.Handler.
func (s *Shop) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	s.log = append(s.log, Request{Method: r.Method, Path: r.URL.RequestURI(), At: time.Now()})
	s.mutex.Unlock()
	time.Sleep(s.latency)

	if r.URL.Path == "/mcp" {
		s.door.ServeHTTP(w, r)
	} else if listing := listingAt("http://"+r.Host, r.URL.Path); listing != nil {
		send(w, r, http.StatusOK, *listing)
	} else if found, exists := s.files[r.URL.Path]; exists {
		send(w, r, http.StatusOK, found)
	} else {
		send(w, r, http.StatusNotFound, s.notFound)
	}
}

func send(w http.ResponseWriter, r *http.Request, status int, f file) {
	body := f.plain
	if f.gzipped != nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		body = f.gzipped
	}
	w.Header().Set("Content-Type", f.mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.Header().Set("Vary", "Accept-Encoding")
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// listingAt returns one of the files that hold absolute addresses, or nil.
func listingAt(origin, path string) *file {
	var text bytes.Buffer
	mediaType := "text/plain; charset=utf-8"
	switch path {
	case "/robots.txt":
		fmt.Fprintf(&text, "User-agent: *\nDisallow: /cart\nDisallow: /checkout\nDisallow: /account\nDisallow: /search\n\nSitemap: %s/sitemap.xml\n", origin)
	case "/sitemap.xml":
		mediaType = "application/xml"
		text.WriteString(`<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`)
		for _, p := range pages() {
			fmt.Fprintf(&text, "<url><loc>%s%s</loc><lastmod>2026-11-02</lastmod></url>\n", origin, p.Path)
		}
		text.WriteString("</urlset>")
	case "/llms.txt":
		fmt.Fprintf(&text, "# Fell & Ford\n\n> Outdoor clothing and kit, sent from Kendal.\n\n## Agents\n\n- [Our MCP server](%s/mcp): search, order and track\n\n## Pages\n\n", origin)
		for _, p := range pages() {
			fmt.Fprintf(&text, "- [%s](%s%s)\n", p.Title, origin, p.Path)
		}
	default:
		return nil
	}
	return &file{mediaType: mediaType, plain: text.Bytes()}
}
