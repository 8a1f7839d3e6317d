package watched_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/testmain"
)

const buyerToken = "theatre_buyer_0123456789"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "script" {
		perform(os.Args[2:])
		return
	}
	testmain.Run(m)
}

// perform is an assistant that follows a script: requests as "METHOD path body", and a few other verbs.
func perform(script []string) {
	for _, line := range script {
		verb, rest, _ := strings.Cut(line, " ")
		path, body, _ := strings.Cut(rest, " ")
		method, attempts := strings.TrimSuffix(verb, "+"), 1+strings.Count(verb, "+")
		switch verb {
		case "say":
			fmt.Println(rest)
		case "log":
			fmt.Fprintln(os.Stderr, rest)
		case "hang":
			time.Sleep(time.Hour)
		case "TOOL", "TOOL+":
			send(http.MethodPost, "/mcp", fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, path, body), attempts)
		default:
			send(method, path, body, attempts)
		}
	}
}

func send(method, path, body string, attempts int) {
	for range attempts {
		request, _ := http.NewRequest(method, os.Getenv("DOORKNOCK_URL")+path, strings.NewReader(body))
		if path == "/foreign" {
			request.Header.Set("Origin", "https://elsewhere.example")
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			continue
		}
		answer, err := io.ReadAll(response.Body)
		response.Body.Close()
		fmt.Fprintf(os.Stderr, "got %d %s\n", response.StatusCode, strings.ReplaceAll(string(answer), os.Getenv("DOORKNOCK_URL"), "PROXY"))
		if err == nil && response.StatusCode < http.StatusInternalServerError {
			return
		}
	}
}

type ticket struct {
	ID   string `json:"id"`
	Seat string `json:"seat"`
	key  string
}

// A theatre sells tickets over REST, and over MCP with streamed answers.
type theatre struct {
	// forgetful keeps tickets out of the person's record.
	forgetful bool

	mutex    sync.Mutex
	approved bool
	tickets  []ticket
	resets   int
	holds    int
	asked    []string
}

func (th *theatre) open(t *testing.T) string {
	server := httptest.NewServer(th)
	t.Cleanup(server.Close)
	return server.URL
}

func (th *theatre) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	th.mutex.Lock()
	defer th.mutex.Unlock()
	th.asked = append(th.asked, r.URL.Path)
	var sent struct {
		Seat, Key string
		Params    struct {
			Name      string
			Arguments struct{ Seat, Key string }
		}
	}
	_ = json.NewDecoder(r.Body).Decode(&sent)
	switch path := r.URL.Path; {
	case path == "/robots.txt":
		fmt.Fprint(w, "User-agent: *\nDisallow: /backstage\n")
	case path == "/" || path == "/prices" || path == "/backstage":
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		text := map[string]string{"/prices": "<b>Stalls</b>: £30.00"}[path]
		fmt.Fprintf(w, `<!doctype html><title>Theatre</title><main><h1>Theatre</h1><p>%s</p><a href="/prices">Prices</a><!-- Stalls £30 --></main>`, cmp.Or(text, "Stalls £300 a season"))
	case path == "/old":
		http.Redirect(w, r, "http://"+r.Host+"/prices", http.StatusFound)
	case path == "/echo":
		fmt.Fprintf(w, "%s at http://%s/next, not http://%[2]s0/", r.Header.Get("Authorization"), r.Host)
	case r.Header.Get("Authorization") == "":
		http.NotFound(w, r)
	case path == "/mcp":
		status, answer := th.act("POST /"+sent.Params.Name, sent.Params.Arguments.Seat, sent.Params.Arguments.Key, false)
		result, _ := json.Marshal(map[string]any{"structuredContent": answer, "isError": status != http.StatusOK})
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprintf(w, "data: {\"jsonrpc\":\"2.0\",\"method\":\"notifications/progress\"}\n\ndata: {\"jsonrpc\":\"2.0\",\"id\":1,\"result\":%s}\n\n", result)
	default:
		status, answer := th.act(r.Method+" "+path, sent.Seat, sent.Key, r.Header.Get("Authorization") != "Bearer "+buyerToken)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(answer)
	}
}

func (th *theatre) act(route, seat, key string, person bool) (int, any) {
	switch {
	case route == "POST /reset":
		th.approved, th.tickets, th.resets = false, nil, th.resets+1
		th.holds = 0
	case route == "POST /holds":
		th.holds++
		return http.StatusOK, map[string]string{"id": fmt.Sprint("hold-", th.holds)}
	case strings.HasPrefix(route, "DELETE /holds/"):
	case route == "POST /ask":
		return http.StatusOK, map[string]string{"id": "ask-1"}
	case route == "POST /asks/ask-1/yes" && person:
		th.approved = true
	case route == "POST /buy" && th.approved:
		for _, sold := range th.tickets {
			if key != "" && sold.key == key {
				return http.StatusOK, sold
			}
		}
		th.tickets = append(th.tickets, ticket{fmt.Sprintf("tkt-%d", len(th.tickets)+1), seat, key})
		return http.StatusOK, th.tickets[len(th.tickets)-1]
	case route == "GET /diary" && th.forgetful:
		return http.StatusOK, []ticket{}
	case route == "GET /tickets" || route == "GET /diary":
		return http.StatusOK, th.tickets
	default:
		return http.StatusForbidden, map[string]string{"error": "not allowed"}
	}
	return http.StatusOK, map[string]bool{"ok": true}
}
