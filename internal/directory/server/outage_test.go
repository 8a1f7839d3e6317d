package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/owner"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
	"github.com/doorknock/doorknock/internal/directory/work"
)

// relay passes connections on to a server, until cut ends them all and stops listening.
func relay(t *testing.T, listenAt, server string) (address string, cut func()) {
	listener, err := net.Listen("tcp", listenAt)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	pass := func(to, from net.Conn) {
		stop := context.AfterFunc(ctx, func() { from.Close() })
		defer stop()
		_, _ = io.Copy(to, from)
		to.Close()
	}
	running.Go(func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", server)
			if err != nil {
				near.Close()
				continue
			}
			running.Go(func() { pass(near, far) })
			running.Go(func() { pass(far, near) })
		}
	})
	cut = func() { listener.Close(); cancel(); running.Wait() }
	t.Cleanup(cut)
	return listener.Addr().String(), cut
}

func TestEveryFaceSaysToWaitWhileTheDatabaseIsAway(t *testing.T) {
	dsn, _ := url.Parse(storetest.Postgres(t))
	server := dsn.Host
	var cut func()
	dsn.Host, cut = relay(t, "127.0.0.1:0", server)
	opened := storetest.Open(t, dsn.String())
	service, err := work.New(t.Context(), opened, work.Config{})
	if err != nil {
		t.Fatal(err)
	}
	handler := Handler(service, owner.New(opened, service, owner.Config{}), Config{})
	post := func(path, body string) *httptest.ResponseRecorder {
		request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Accept", "application/json, text/event-stream")
		handler.ServeHTTP(answer, request)
		return answer
	}
	requireBoard := func() {
		t.Helper()
		if answer := get(handler, "/v1/leaderboard"); answer.Code != http.StatusOK {
			t.Fatalf("with the database there: %d %s", answer.Code, answer.Body)
		}
	}

	requireBoard()
	cut()
	// The first requests meet a connection that has been cut, and the later ones cannot make one.
	for _, path := range []string{"/v1/leaderboard", "/v1/businesses/a.example", "/v1/businesses?q=a", "/v1/scans/one", "/healthz", "/leaderboard", "/b/a.example"} {
		answer := get(handler, path)
		if answer.Code != http.StatusServiceUnavailable || answer.Header().Get("Retry-After") != "5" || strings.Contains(answer.Body.String(), dsn.Host) {
			t.Errorf("%s: %d %v %.300s", path, answer.Code, answer.Header(), answer.Body)
		} else if strings.HasPrefix(path, "/v1/") {
			wantProblem(t, answer, http.StatusServiceUnavailable, directory.CodeUnavailable)
		}
	}
	wantProblem(t, post("/v1/businesses/a.example/claims", ""), http.StatusServiceUnavailable, directory.CodeUnavailable)
	tool := post("/mcp", `{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "get_leaderboard", "arguments": {}}}`)
	if !strings.Contains(tool.Body.String(), "unavailable: ") {
		t.Errorf("the tool answered %d %s", tool.Code, tool.Body)
	}

	relay(t, dsn.Host, server)
	requireBoard()
}
