package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
)

const tools = `{"tools": [
  {"name": "create_booking", "description": "Book an appointment.", "inputSchema": {"type": "object"}},
  {"name": "restart_server", "description": "Restart the server.", "inputSchema": {"type": "object"}}]}`

func TestExplain(t *testing.T) {
	explained, _ := run(t, exitDone, tools, "explain", "-")
	wantIn(t, explained, "create_booking\n  Gives  book\n  Why", "restart_server\n  Gives  nothing")
	door, _ := run(t, exitDone, tools, "explain", "-", "--format", "json")
	wantValid(t, "door", door, 1)
}

func TestExplainURL(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"openapi": "3.1.0", "info": {"title": "Salon", "version": "1"},
		  "paths": {"/bookings": {"post": {"operationId": "createBooking", "summary": "Book an appointment"}}}}`)
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	explained, _ := run(t, exitDone, "", "explain", server.URL+"/openapi.json")
	wantIn(t, explained, "POST /bookings createBooking\n  Gives  book")
	run(t, exitUnreadable, "", "explain", server.URL+"/missing")
}

func TestScore(t *testing.T) {
	const salon = `{"profile":"appointments","capabilities":{"availability":"yes","book":"yes","cancel":"yes","catalogue":"yes","find":"yes"}}` + "\n"
	scores, _ := run(t, exitDone, salon+`{"profile":"shop"}`, "score", "-", "--format", "json")
	wantValid(t, "score", scores, 2)
	wantIn(t, scores, `"value":51,"grade":"C"`, `"value":0,"grade":"E"`)

	run(t, exitDone, salon, "score", "-", "--fail-under", "51")
	shown, _ := run(t, exitGateFailed, salon, "score", "-", "--fail-under", "52")
	wantIn(t, shown, "Grade C, 51/100")

	for _, bad := range []string{`{"profile":"castle"}`, `{}`, `{"profile":"shop","capabilities":{"ordr":"yes"}}`} {
		if stdout, stderr := run(t, exitBadUsage, salon+bad, "score", "-"); stdout != "" || !strings.Contains(stderr, "line 2: ") {
			t.Errorf("%s gave %q and %q", bad, stdout, stderr)
		}
	}
}

func TestDemo(t *testing.T) {
	shown, stderr := run(t, exitDone, "", "demo")
	wantIn(t, shown, "The customer's journey", "tested: ", "What to fix first", "not a certification")
	for line := range strings.SplitSeq(shown, "\n") {
		if uniseg.StringWidth(line) > 80 || strings.Contains(line, "\x1b") {
			t.Errorf("not fit for a pipe of 80 columns: %q", line)
		}
	}
	if stderr != "" {
		t.Errorf("progress went to a pipe: %q", stderr)
	}
	reports, _ := run(t, exitDone, "", "demo", "--format", "json")
	wantValid(t, "scan", reports, strings.Count(shown, "not a certification"))
}

func TestDemoServesUntilInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	addresses, out := io.Pipe()
	status := make(chan int)
	go func() {
		exited := Run(ctx, []string{"demo", "--serve", "--format", "json"}, Console{nil, out, io.Discard, noEnvironment})
		out.Close()
		status <- exited
	}()
	var business struct{ Name, URL string }
	if err := json.NewDecoder(bufio.NewReader(addresses)).Decode(&business); err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.Copy(io.Discard, addresses) }()
	shown, _ := run(t, exitDone, "", "scan", business.URL)
	wantIn(t, shown, business.Name)
	interrupt()
	if got := <-status; got != exitDone {
		t.Errorf("exited %d", got)
	}
}
