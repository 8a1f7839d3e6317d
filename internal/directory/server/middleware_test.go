package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
)

// A database is a Service that only answers probes.
type database struct {
	Service
	failure error
}

func (d *database) Ping(context.Context) error           { return d.failure }
func (d *database) Waiting(context.Context) (int, error) { return 7, d.failure }

func wrapped(service Service, config Config) http.Handler {
	config = config.withDefaults()
	mux := probes(service, config)
	mux.HandleFunc("/who/{secret}", func(w http.ResponseWriter, r *http.Request) {
		if _, err := io.ReadAll(r.Body); err != nil {
			w.WriteHeader(http.StatusBadRequest)
		}
		fmt.Fprint(w, request.Client(r), " ", request.Origin(r))
	})
	mux.HandleFunc("GET /panic", func(http.ResponseWriter, *http.Request) { panic("the cause") })
	return wrap(mux, config)
}

// send makes a request, with fields given as "Name: value".
func send(handler http.Handler, r *http.Request, fields ...string) *httptest.ResponseRecorder {
	for _, field := range fields {
		name, value, _ := strings.Cut(field, ": ")
		r.Header.Add(name, value)
	}
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, r)
	return answer
}

func get(handler http.Handler, path string) *httptest.ResponseRecorder {
	return send(handler, httptest.NewRequest(http.MethodGet, path, nil))
}

func wantProblem(t *testing.T, answer *httptest.ResponseRecorder, status int, code string) {
	t.Helper()
	if answer.Code != status || answer.Header().Get("Content-Type") != "application/problem+json" || !strings.Contains(answer.Body.String(), `"code":"`+code+`"`) {
		t.Errorf("got %d %s, want %d %s", answer.Code, answer.Body, status, code)
	}
}

func TestOnlyATrustedProxyNamesTheCaller(t *testing.T) {
	handler := wrapped(&database{}, Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}})
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.9", "192.0.2.1 http://example.com"},
		{"[2001:db8:1:2:3:4:5:6]:5", "", "2001:db8:1:2::/64 http://example.com"},
		{"10.0.0.1:5", "203.0.113.1, 198.51.100.9, 10.0.0.2", "198.51.100.9 https://example.com"},
		{"[::ffff:10.0.0.1]:5", "198.51.100.9:77", "198.51.100.9 https://example.com"},
		{"10.0.0.1:5", "198.51.100.9, unknown", "10.0.0.1 https://example.com"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/who/x", nil)
		r.RemoteAddr = c.peer
		if got := send(handler, r, "X-Forwarded-For: "+c.forwarded, "X-Forwarded-Proto: https").Body.String(); got != c.want {
			t.Errorf("%+v gave %q", c, got)
		}
	}
}

func TestChangesFromOtherSitesAreRefused(t *testing.T) {
	handler := wrapped(&database{}, Config{PublicOrigin: "https://directory.example"})
	post := func(fields ...string) *httptest.ResponseRecorder {
		return send(handler, httptest.NewRequest(http.MethodPost, "/who/x", nil), fields...)
	}
	wantProblem(t, post("Origin: https://other.example"), http.StatusForbidden, codeCrossOrigin)
	wantProblem(t, post("Sec-Fetch-Site: cross-site"), http.StatusForbidden, codeCrossOrigin)
	for _, allowed := range []string{"Accept: application/json", "Origin: https://directory.example", "Sec-Fetch-Site: same-origin"} {
		if got := post(allowed).Body.String(); got != "192.0.2.1 https://directory.example" {
			t.Errorf("%s gave %s", allowed, got)
		}
	}
}

func TestBodiesAreBounded(t *testing.T) {
	handler, large := wrapped(&database{}, Config{}), strings.Repeat("x", largestBody+1)
	post := func(body io.Reader) *httptest.ResponseRecorder {
		return send(handler, httptest.NewRequest(http.MethodPost, "/who/x", body))
	}
	wantProblem(t, post(strings.NewReader(large)), http.StatusRequestEntityTooLarge, codeTooLarge)
	if post(io.MultiReader(strings.NewReader(large))).Code == http.StatusOK {
		t.Error("a large body of unstated length was read")
	}
	if post(strings.NewReader(large[1:])).Code != http.StatusOK {
		t.Error("a body at the limit was refused")
	}
}

func TestEveryAnswerIsGuardedAndCountedByRoute(t *testing.T) {
	var log strings.Builder
	handler := wrapped(&database{}, Config{Logger: slog.New(slog.NewJSONHandler(&log, nil))})
	wantProblem(t, get(handler, "/panic"), http.StatusInternalServerError, codeInternal)
	for _, path := range []string{"/who/hunter2?token=hunter2", "/hunter2"} {
		if fields := get(handler, path).Header(); fields.Get("Content-Security-Policy") != strictPolicy || fields.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has the fields %v", path, fields)
		}
	}
	seen := get(handler, "/metrics").Body.String() + log.String()
	for _, want := range []string{
		`{route="/who/{secret}",status="200"} 1`, `{route="unmatched",status="404"} 1`, `{route="GET /panic",status="500"} 1`,
		"doorknock_scans_waiting 7", `"panic":"the cause"`, `"route":"/who/{secret}","status":200`,
	} {
		if !strings.Contains(seen, want) {
			t.Errorf("no %s in the metrics or the log", want)
		}
	}
	if strings.Contains(seen, "hunter2") {
		t.Error("a path or a query was recorded")
	}
}

func TestProbesWhileTheDatabaseIsAway(t *testing.T) {
	away := &database{failure: errors.New("connection refused")}
	handler := wrapped(away, Config{})
	wantProblem(t, get(handler, "/healthz"), http.StatusServiceUnavailable, directory.CodeUnavailable)
	if answer := get(handler, "/metrics"); answer.Code != http.StatusOK || strings.Contains(answer.Body.String(), "scans_waiting") {
		t.Errorf("the metrics gave %d, or a backlog that is not known", answer.Code)
	}
	if away.failure = nil; get(handler, "/healthz").Code != http.StatusOK {
		t.Error("not healthy once the database is back")
	}
}
