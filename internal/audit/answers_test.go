package audit

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

const (
	listingTool = `{"name":"list_services","description":"List our treatments with prices."}`
	bookingTool = `{"name":"create_booking","description":"Book an appointment at the café.","inputSchema":{"type":"object","properties":{"start":{}}}}`
	bookingAPI  = `{"openapi":"3.1.0","info":{"title":"Café"},"paths":{"/bookings":{"post":{"operationId":"create_booking","summary":"Book an appointment"}}}}`
	bookingCard = `{"name":"Café","url":"{origin}/agent","skills":[{"id":"create_booking","description":"Book an appointment."}]}`
	unknownTask = `{"jsonrpc":"2.0","id":1,"error":{"code":-32001,"message":"Task not found"}}`
	loafMarkup  = `<script type="application/ld+json">{"@context":"https://schema.org","@type":"Product","name":"Rye loaf","offers":{"@type":"Offer","price":"4.20","priceCurrency":"EUR"}}</script>`
)

// answer serves one body, with {origin} filled in and header fields given as name, value.
func answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], strings.ReplaceAll(header[i+1], "{origin}", "http://"+r.Host))
		}
		w.WriteHeader(status)
		fmt.Fprint(w, strings.ReplaceAll(body, "{origin}", "http://"+r.Host))
	}
}

// A toolServer is an MCP server that gives a tools/list result for each cursor, and for "first".
type toolServer map[string]string

func serverOf(tools ...string) toolServer {
	return toolServer{"first": `{"tools":[` + strings.Join(tools, ",") + `]}`}
}

// reply is empty for a notification.
func (s toolServer) reply(r *http.Request) string {
	var call struct {
		ID     json.RawMessage
		Method string
		Params struct{ Cursor string }
	}
	call.Params.Cursor = "first"
	if json.NewDecoder(r.Body).Decode(&call) != nil || call.ID == nil {
		return ""
	}
	outcome := `"error":{"code":-32601,"message":"Method not found"}`
	switch call.Method {
	case "initialize":
		outcome = `"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"mill"}}`
	case "tools/list":
		if page, found := s[call.Params.Cursor]; found {
			outcome = `"result":` + page
		}
	}
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,%s}`, call.ID, outcome)
}

func (s toolServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.WriteHeader(http.StatusMethodNotAllowed)
	} else if reply := s.reply(r); reply == "" {
		w.WriteHeader(http.StatusAccepted)
	} else {
		answer(http.StatusOK, reply, "Content-Type", "application/json")(w, r)
	}
}

// withHome gives a site a plain home page, unless it has one.
func withHome(site files) files {
	if site["/"] == nil {
		site["/"] = htmlPage("", "")
	}
	return site
}

func scanFiles(t *testing.T, site files) (*report.Scan, *business) {
	t.Helper()
	served := open(t, withHome(site))
	result, _ := scanOf(t, served.URL, Options{})
	return result, served
}

func linksTo(paths ...string) string {
	var links strings.Builder
	for _, path := range paths {
		fmt.Fprintf(&links, `<a href="%s">More</a> `, path)
	}
	return htmlPage("", links.String())
}

// wantDoors compares each door's kind, status and operations, as in "mcp live a b; a2a broken".
func wantDoors(t *testing.T, result *report.Scan, want string) {
	t.Helper()
	var doors []string
	for _, door := range result.Doors {
		words := []string{door.Kind, door.Status}
		for _, operation := range door.Operations {
			words = append(words, operation.Name)
		}
		doors = append(doors, strings.Join(words, " "))
	}
	if got := strings.Join(doors, "; "); got != want {
		t.Errorf("got doors %q, want %q: %.400s %+v", got, want, asJSON(result.Doors), result.Problems)
	}
}

// wantProblems compares the distinct codes, in alphabetical order.
func wantProblems(t *testing.T, result *report.Scan, want ...string) {
	t.Helper()
	var codes []string
	for _, problem := range result.Problems {
		codes = append(codes, problem.Code)
	}
	if slices.Sort(codes); !slices.Equal(slices.Compact(codes), want) {
		t.Errorf("got problems %+v, want %v", result.Problems, want)
	}
}

func wantState(t *testing.T, result *report.Scan, capability string, want report.State) {
	t.Helper()
	if got := result.Capabilities[capability]; got.State != want {
		t.Errorf("%s is %+v, want %s; problems %+v", capability, got, want, result.Problems)
	}
}

func wantWords(t *testing.T, value any, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(asJSON(value), word) {
			t.Errorf("%s does not say %q", asJSON(value), word)
		}
	}
}
