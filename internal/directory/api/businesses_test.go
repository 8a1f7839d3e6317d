package api_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/report"
)

func keysOf(entries []directory.Entry) (keys []string) {
	for _, entry := range entries {
		keys = append(keys, entry.Business)
	}
	return keys
}

func TestOnlyNamedBusinessesAreListedOrIndexed(t *testing.T) {
	s := start(t, work.Config{})
	s.record("a.example", 10)
	s.record("b.example:8443", 20)
	s.record("saas.example", 30, func(b *report.Business) { b.Profile, b.Group = "general", directory.SoftwareGroup })
	s.record("unready.example", 90, func(b *report.Business) { b.Readiness = report.Readable })
	s.record("opted-out.example", 90, func(b *report.Business) { b.AIOptOut = true })
	s.record("unlisted.example", 90, func(b *report.Business) { b.Listed = false })
	s.record("hidden.example", 90)
	s.write(func(tx store.Tx) error {
		return store.SetSettings(t.Context(), tx, "hidden.example", directory.OwnerSettings{Hidden: true})
	})

	for path, want := range map[string][]string{
		"/v1/leaderboard":                         {"b.example:8443", "a.example"},
		"/v1/leaderboard?profile=&group=&cursor=": {"b.example:8443", "a.example"},
		"/v1/leaderboard?profile=shop":            {"b.example:8443", "a.example"},
		"/v1/leaderboard?profile=appointments":    nil,
		"/v1/leaderboard?group=software-ai":       {"saas.example"},
		"/v1/businesses?q=shop":                   {"a.example", "b.example:8443", "saas.example"},
		"/v1/businesses?q=hidden":                 nil,
	} {
		entries := decode[directory.Board](t, s.call("GET "+path, ""), http.StatusOK).Entries
		if entries == nil || !slices.Equal(keysOf(entries), want) {
			t.Errorf("%s lists %#v, want %v", path, entries, want)
		}
	}
	for key, named := range map[string]bool{
		"WWW.A.example": true, "b.example:8443": true, "b.example%3A8443": true,
		"unready.example": false, "opted-out.example": false, "unlisted.example": false,
	} {
		w := s.call("GET /v1/businesses/"+key, "")
		if decode[directory.Business](t, w, http.StatusOK).Named != named || (w.Header().Get("X-Robots-Tag") == "noindex") == named {
			t.Errorf("%s: want named %v, got %v %s", key, named, w.Header(), w.Body)
		}
	}
	hidden, absent := s.call("GET /v1/businesses/hidden.example", ""), s.call("GET /v1/businesses/absent.example", "")
	wantProblem(t, hidden, http.StatusNotFound, "not_found", "")
	if hidden.Body.String() != absent.Body.String() {
		t.Errorf("a hidden business can be told from an absent one: %s", hidden.Body)
	}
}

func TestALeaderboardIsReadByCursor(t *testing.T) {
	s := start(t, work.Config{})
	s.record("a.example", 10)
	s.record("b.example", 30)
	s.record("c.example", 20)
	first := decode[directory.Board](t, s.call("GET /v1/leaderboard?limit=2", ""), http.StatusOK)
	last := decode[directory.Board](t, s.call("GET /v1/leaderboard?limit=2&cursor="+first.NextCursor, ""), http.StatusOK)
	got := keysOf(append(first.Entries, last.Entries...))
	if !slices.Equal(got, []string{"b.example", "c.example", "a.example"}) || last.Entries[0].Position != 3 || last.Checked != 3 || last.NextCursor != "" {
		t.Errorf("got %+v, then %+v", first, last)
	}
}
