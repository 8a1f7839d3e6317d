package discover

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/fetch/fetchtest"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/site"
)

const (
	spec = `{"openapi":"3.1.0","info":{"title":"Bikes"},"paths":{"/bookings":{"post":{"operationId":"book"}}}}`
	card = `{"name":"Bikes","url":"SELF/a2a","skills":[{"id":"book"}]}`
)

// routes maps a path, or "*" for all others, to its handler.
type routes map[string]http.Handler

func serve(t *testing.T, paths routes) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, handler := range []http.Handler{paths[r.URL.Path], paths["*"], http.NotFoundHandler()} {
			if handler != nil {
				handler.ServeHTTP(w, r)
				return
			}
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// reply puts the server's own origin in place of SELF. Header names and values alternate.
func reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		self := strings.NewReplacer("SELF", "http://"+r.Host)
		if strings.HasPrefix(body, "{") {
			w.Header().Set("Content-Type", "application/json")
		}
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], self.Replace(header[i+1]))
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, self.Replace(body))
	}
}

func text(body string) http.HandlerFunc { return reply(http.StatusOK, body) }

// rpc answers by method, or by "method:cursor", with a result. Any other call gets the error code.
func rpc(code int, results map[string]string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var call struct {
			ID     json.RawMessage
			Method string
			Params struct{ Cursor *string }
		}
		if err := json.NewDecoder(r.Body).Decode(&call); err != nil {
			w.WriteHeader(http.StatusMethodNotAllowed)
			return
		}
		if call.Params.Cursor != nil {
			call.Method += ":" + *call.Params.Cursor
		}
		if result, known := results[call.Method]; known {
			text(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":%s}`, call.ID, result))(w, r)
		} else if call.ID != nil {
			text(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":"no"}}`, call.ID, code))(w, r)
		}
	}
}

func mcpServer(pages map[string]string) http.HandlerFunc {
	pages["initialize"] = `{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"bikes"}}`
	return rpc(-32601, pages)
}

func bookingServer() http.HandlerFunc {
	return mcpServer(map[string]string{"tools/list": `{"tools":[{"name":"book"}]}`})
}

// search finds the doors of the first origin, and may also read the others.
func search(t *testing.T, origins ...string) ([]evidence.Door, *evidence.Bundle) {
	t.Helper()
	session := fetchtest.New(t, origins...)
	finder := Start(t.Context(), session)
	finder.Probe(parseURL(t, origins[0]))
	if home, err := session.Get(t.Context(), fetch.Request{URL: origins[0]}); err == nil && home.OK() {
		if document, err := page.Parse(home); err == nil {
			finder.Notice(site.Page{Page: document, Topic: evidence.TopicHome, Exchange: home})
		}
	}
	return finder.Wait(), session.Evidence()
}

func parseURL(t *testing.T, written string) *url.URL {
	t.Helper()
	address, err := url.Parse(written)
	if err != nil {
		t.Fatal(err)
	}
	return address
}

// outline gives each door, then each problem's code, with "!" when it hides something.
func outline(doors []evidence.Door, problems []evidence.Problem) string {
	var lines []string
	for _, door := range doors {
		address, _ := url.Parse(door.URL)
		line := fmt.Sprint(door.Kind, " ", address.Path, " ", door.Status)
		for _, operation := range door.Operations {
			line += " " + operation.Name
		}
		lines = append(lines, line)
	}
	for _, problem := range problems {
		if problem.Hides {
			problem.Code += "!"
		}
		lines = append(lines, problem.Code)
	}
	return strings.Join(lines, "; ")
}
