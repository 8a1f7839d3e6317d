package audit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

// A business is a server that logs what it is asked.
type business struct {
	URL   string
	mutex sync.Mutex
	log   []loggedRequest
}

type loggedRequest struct {
	Method, URI, Body string
	Header            http.Header
}

func open(t *testing.T, handler http.Handler) *business {
	t.Helper()
	b := &business{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		b.mutex.Lock()
		b.log = append(b.log, loggedRequest{r.Method, r.URL.RequestURI(), string(body), r.Header.Clone()})
		b.mutex.Unlock()
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	b.URL = server.URL
	return b
}

func (b *business) requests() []loggedRequest {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.log)
}

func (b *business) wasAsked(uri string) bool {
	return slices.ContainsFunc(b.requests(), func(r loggedRequest) bool { return r.URI == uri })
}

// files serves text by path, with {origin} filled in. A value may also be a handler, and "*" matches any other path.
type files map[string]any

func (f files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	entry, found := f[r.URL.Path]
	if !found {
		entry = f["*"]
	}
	switch entry := entry.(type) {
	case string:
		if json.Valid([]byte(entry)) {
			w.Header().Set("Content-Type", "application/json")
		}
		fmt.Fprint(w, strings.ReplaceAll(entry, "{origin}", "http://"+r.Host))
	case http.Handler:
		entry.ServeHTTP(w, r)
	case func(http.ResponseWriter, *http.Request):
		entry(w, r)
	default:
		http.NotFound(w, r)
	}
}

func htmlPage(head, body string) string {
	return `<!doctype html><html lang="en"><head><title>Mill Lane</title>` + head +
		`</head><body><main><h1>Mill Lane</h1><p>We have been on the corner of Mill Lane for many years, and are glad to see you.</p>` + body + `</main></body></html>`
}

func scanOf(t *testing.T, address string, options Options) (*report.Scan, *evidence.Bundle) {
	t.Helper()
	options.TrustTarget = true
	result, collected, err := Scan(t.Context(), address, options)
	if err != nil {
		t.Fatal(err)
	}
	return result, collected
}

func hasProblem(result *report.Scan, code, urlPart string) bool {
	return slices.ContainsFunc(result.Problems, func(p report.Problem) bool { return p.Code == code && strings.Contains(p.URL, urlPart) })
}

func asJSON(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

func reopened(t *testing.T, collected *evidence.Bundle) *evidence.Bundle {
	t.Helper()
	var saved bytes.Buffer
	if err := bundle.Write(&saved, collected); err != nil {
		t.Fatal(err)
	}
	opened, err := bundle.Read(saved.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

func requireSameWhenRejudged(t *testing.T, result *report.Scan, collected *evidence.Bundle) {
	t.Helper()
	again, err := Rejudge(reopened(t, collected), Options{})
	if err != nil || asJSON(again) != asJSON(result) {
		t.Errorf("the saved evidence judges differently (%v):\n%s\n%s", err, asJSON(result), asJSON(again))
	}
}
