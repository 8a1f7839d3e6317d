package pages_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/owner"
	"github.com/doorknock/doorknock/internal/directory/server"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}

// A service is the whole directory on SQLite. Its workers wait for Start.
type service struct {
	*work.Directory
	t   *testing.T
	URL string
}

func start(t *testing.T, config work.Config) service {
	t.Helper()
	config.AllowPrivate = loopback
	opened := storetest.Open(t, storetest.SQLite(t))
	d, err := work.New(t.Context(), opened, config)
	must(t, err)
	listener := httptest.NewServer(server.Handler(d, owner.New(opened, d, owner.Config{}), server.Config{}))
	t.Cleanup(listener.Close)
	return service{d, t, listener.URL}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// add stores a named shop, unless change makes it something else. Each score is one check, a week after the last.
func (s service) add(key, name string, change func(*report.Business), scores ...int) {
	s.t.Helper()
	// The address is the test server's own, so that following a link never leaves it.
	home := s.URL + "/"
	for week, value := range scores {
		result := &report.Scan{
			Target: home, Home: home, Complete: true, CheckedAt: time.Date(2026, 3, 1+7*week, 9, 0, 0, 0, time.UTC),
			Business: report.Business{Name: name, Profile: "shop", Listed: true, Readiness: report.Orderable},
			Capabilities: map[string]report.Capability{
				"order": {State: report.Yes, Evidence: report.Declared, Sources: []report.Source{{URL: home, Detail: "An operation places an order."}}},
				"track": {State: report.No},
			},
			Score: &report.Score{
				RulesVersion: 3, Value: value, Grade: string("EDCBAA"[value/20]), CanTransact: report.Yes, Applicable: []string{"order", "track"},
				Fixes: []report.Fix{{Capabilities: []string{"track"}, Points: 8, Title: "Let agents track an order", How: "Add an operation that returns its state."}},
			},
		}
		if change != nil {
			change(&result.Business)
		}
		s.record(key, result)
	}
}

func (s service) record(key string, result *report.Scan) {
	s.t.Helper()
	must(s.t, s.Write(s.t.Context(), func(tx store.Tx) error {
		_, err := store.Record(s.t.Context(), tx, key, result, []byte("evidence"))
		return err
	}))
}

func (s service) hide(key string) {
	s.t.Helper()
	must(s.t, s.Write(s.t.Context(), func(tx store.Tx) error {
		return store.SetSettings(s.t.Context(), tx, key, directory.OwnerSettings{Hidden: true})
	}))
}

// populate stores one business of each standing.
func (s service) populate() {
	s.add("fern.example", "Fern and Pot", nil, 35, 52, 48, 84)
	s.add("bakery.example", "Almond Bakery", func(b *report.Business) { b.Profile = "food" }, 55)
	s.add("software.example", "Tern Software", func(b *report.Business) { b.Profile, b.Group = "general", directory.SoftwareGroup }, 70)
	s.add("unready.example", "Unready", func(b *report.Business) { b.Readiness = report.Readable }, 90)
	s.add("optedout.example", "Optedout", func(b *report.Business) { b.AIOptOut = true }, 91)
	s.add("unlisted.example", "Unlisted", func(b *report.Business) { b.Listed = false }, 92)
	s.add("hidden.example", "Hidden", nil, 93)
	s.hide("hidden.example")
}

type answer struct {
	t          *testing.T
	path, body string
	status     int
	header     http.Header
}

func (s service) get(path string) answer { return s.send(http.MethodGet, path, "") }

func (s service) check(address string) answer {
	return s.send(http.MethodPost, "/check", url.Values{"url": {address}}.Encode())
}

// send follows no redirect.
func (s service) send(method, path, form string) answer {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(form))
	must(s.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultTransport.RoundTrip(request)
	must(s.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(s.t, err)
	return answer{s.t, path, string(body), response.StatusCode, response.Header}
}

// is expects a status, and some texts in the given order.
func (a answer) is(status int, texts ...string) answer {
	a.t.Helper()
	if a.status != status {
		a.t.Errorf("%s answered %d, want %d", a.path, a.status, status)
	}
	rest := a.body
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			a.t.Errorf("%s lacks %q, or has it out of order", a.path, text)
			break
		}
	}
	return a
}

func (a answer) lacks(texts ...string) answer {
	a.t.Helper()
	for _, text := range texts {
		if strings.Contains(a.body, text) {
			a.t.Errorf("%s holds %q", a.path, text)
		}
	}
	return a
}

func (a answer) indexable(want bool) {
	a.t.Helper()
	byMeta, byHeader := strings.Contains(a.body, `<meta name="robots" content="noindex">`), a.header.Get("X-Robots-Tag") == "noindex"
	if byMeta == want || byHeader == want {
		a.t.Errorf("%s: noindex by meta %v, by header %v", a.path, byMeta, byHeader)
	}
}
