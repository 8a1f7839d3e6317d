package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/api"
	"github.com/doorknock/doorknock/internal/directory/owner"
	"github.com/doorknock/doorknock/internal/directory/request"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

// A service is the API on a real directory.
type service struct {
	t      *testing.T
	mux    *http.ServeMux
	store  *store.Store
	client string
}

func noRecords(context.Context, string) ([]string, error) { return nil, nil }

func start(t *testing.T, config work.Config) *service {
	t.Helper()
	config.AllowPrivate = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	s := &service{t: t, mux: http.NewServeMux(), store: storetest.Open(t, storetest.SQLite(t)), client: "first"}
	d, err := work.New(t.Context(), s.store, config)
	if err != nil {
		t.Fatal(err)
	}
	if err := d.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = d.Stop(t.Context()) })
	api.Register(s.mux, d, owner.New(s.store, d, owner.Config{AllowPrivate: config.AllowPrivate, LookupTXT: noRecords}))
	return s
}

// call makes a request such as "GET /v1/leaderboard". Fields are pairs of a name and a value.
func (s *service) call(route, body string, fields ...string) *httptest.ResponseRecorder {
	method, target, _ := strings.Cut(route, " ")
	r := httptest.NewRequestWithContext(s.t.Context(), method, target, strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(fields); i += 2 {
		r.Header.Set(fields[i], fields[i+1])
	}
	w := httptest.NewRecorder()
	s.mux.ServeHTTP(w, request.With(r, s.client, "https://Directory.example:443"))
	return w
}

func (s *service) write(change func(store.Tx) error) {
	s.t.Helper()
	if err := s.store.Write(s.t.Context(), change); err != nil {
		s.t.Fatal(err)
	}
}

// record stores an agent-ready shop, as the edits change it.
func (s *service) record(key string, score int, edits ...func(*report.Business)) {
	result := &report.Scan{
		Target: "https://" + key + "/", CheckedAt: time.Now(), Complete: true,
		Business: report.Business{Name: "Shop " + key, Profile: "shop", Listed: true, Readiness: report.Orderable},
		Score:    &report.Score{RulesVersion: 3, Value: score, Grade: "B", CanTransact: report.Yes},
	}
	for _, edit := range edits {
		edit(&result.Business)
	}
	s.write(func(tx store.Tx) error {
		_, err := store.Record(s.t.Context(), tx, key, result, []byte("evidence"))
		return err
	})
}

func decode[T any](t *testing.T, w *httptest.ResponseRecorder, status int) (body T) {
	t.Helper()
	if err := json.Unmarshal(w.Body.Bytes(), &body); err != nil || w.Code != status {
		t.Fatalf("got %d, want %d (%v): %.400s", w.Code, status, err, w.Body)
	}
	return body
}

func wantProblem(t *testing.T, w *httptest.ResponseRecorder, status int, code, words string) {
	t.Helper()
	p := decode[struct {
		Title, Code, Detail string
		Status              int
	}](t, w, status)
	if w.Header().Get("Content-Type") != "application/problem+json" || p.Status != status || p.Code != code || p.Title == "" || !strings.Contains(p.Detail, words) {
		t.Errorf("want a problem %s that says %q, got %v %s", code, words, w.Header(), w.Body)
	}
}

func cafe(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != "/" {
		http.NotFound(w, r)
		return
	}
	fmt.Fprint(w, `<title>Mill Cafe</title><h1>Mill Cafe</h1><p>Coffee and cake.</p>`)
}

// scan submits a site and waits for its result.
func (s *service) scan(address string) directory.Scan {
	s.t.Helper()
	accepted := s.call("POST /v1/scans", `{"url":"`+address+`"}`)
	scan := decode[directory.Scan](s.t, accepted, http.StatusAccepted)
	for deadline := time.Now().Add(time.Minute); scan.Status != directory.Done; time.Sleep(20 * time.Millisecond) {
		polled := s.call("GET "+accepted.Header().Get("Location"), "")
		scan = decode[directory.Scan](s.t, polled, http.StatusOK)
		if scan.Status == directory.Failed || time.Now().After(deadline) || polled.Header().Get("X-Robots-Tag") != "noindex" {
			s.t.Fatalf("polling gave %v %s", polled.Header(), polled.Body)
		}
	}
	return scan
}

func TestAScanBecomesABusiness(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(cafe))
	defer site.Close()
	s := start(t, work.Config{Workers: 1})

	scan := s.scan(site.URL)
	if scan.Business != site.Listener.Addr().String() || scan.Result.Business.Name != "Mill Cafe" {
		t.Errorf("got %+v", scan)
	}
	if again := s.scan(site.URL); again.ID != scan.ID {
		t.Errorf("a repeat made scan %s besides %s", again.ID, scan.ID)
	}
	business := decode[directory.Business](t, s.call("GET /v1/businesses/"+scan.Business, ""), http.StatusOK)
	if business.Rank != 1 || len(business.History) != 1 || business.Result.Score.Value != scan.Result.Score.Value {
		t.Errorf("got %+v", business)
	}

	s.write(func(tx store.Tx) error {
		return store.SetSettings(t.Context(), tx, scan.Business, directory.OwnerSettings{Hidden: true})
	})
	wantProblem(t, s.call("GET /v1/scans/"+scan.ID, ""), http.StatusNotFound, "not_found", "")
}

func TestEachClientHasItsOwnRateLimit(t *testing.T) {
	s, body := start(t, work.Config{PerMinute: 1}), `{"url":"http://127.0.0.1:1/"}`
	decode[directory.Scan](t, s.call("POST /v1/scans", body), http.StatusAccepted)
	refused := s.call("POST /v1/scans", body)
	wantProblem(t, refused, http.StatusTooManyRequests, "rate_limited", "Wait")
	if wait := refused.Header().Get("Retry-After"); wait != "61" {
		t.Errorf("Retry-After is %q", wait)
	}
	s.client = "second"
	decode[directory.Scan](t, s.call("POST /v1/scans", body), http.StatusAccepted)
}
