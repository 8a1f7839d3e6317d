package owner

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

// A bench is a desk, with the only TXT records that it can see.
type bench struct {
	*Desk
	t       *testing.T
	records map[string][]string
}

func onEach(t *testing.T, test func(*testing.T, bench)) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		loopback := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
		opened, records := storetest.Open(t, dsn), map[string][]string{}
		service, err := work.New(t.Context(), opened, work.Config{Workers: 1, AllowPrivate: loopback})
		check(t, err)
		lookup := func(_ context.Context, name string) ([]string, error) { return records[name], nil }
		test(t, bench{New(opened, service, Config{AllowPrivate: loopback, LookupTXT: lookup}), t, records})
	})
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	if refused, ok := errors.AsType[*directory.Error](err); !ok || refused.Code != code {
		t.Errorf("got %v, want %s", err, code)
	}
}

// A site is a cafe whose verification file a test can set.
type site struct {
	url, key string
	file     atomic.Pointer[http.HandlerFunc]
}

func openSite(t *testing.T) *site {
	s := &site{}
	s.serve(http.NotFound)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case filePath:
			(*s.file.Load())(w, r)
		case "/":
			_, _ = io.WriteString(w, `<title>Mill Cafe</title><h1>Mill Cafe</h1><p>Coffee and cake.</p>`)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	s.url, s.key = server.URL, strings.TrimPrefix(server.URL, "http://")
	return s
}

func (s *site) serve(file http.HandlerFunc) { s.file.Store(&file) }

func text(content string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, content) }
}

func (b bench) claim(key string) directory.Claim {
	b.t.Helper()
	claim, err := b.Claim(b.t.Context(), key, key)
	check(b.t, err)
	return claim
}

func (b bench) prove(key string, claim directory.Claim) error {
	_, err := b.Prove(b.t.Context(), key, claim.ID, claim.ID)
	return err
}

func (b bench) own(s *site) (ownerToken string) {
	b.t.Helper()
	claim := b.claim(s.key)
	s.serve(text(claim.Token))
	grant, err := b.Prove(b.t.Context(), s.key, claim.ID, s.key)
	check(b.t, err)
	return grant.OwnerToken
}

func (b bench) expire(table string) {
	check(b.t, b.store.Write(b.t.Context(), func(tx store.Tx) error {
		_, err := tx.Exec(b.t.Context(), "UPDATE "+table+" SET expires_at = $1", now())
		return err
	}))
}

func (b bench) rows(table string) (count int) {
	check(b.t, b.store.Read(b.t.Context(), func(tx store.Tx) error {
		return tx.QueryRow(b.t.Context(), "SELECT count(*) FROM "+table).Scan(&count)
	}))
	return count
}

func (b bench) scan(s *site) {
	b.t.Helper()
	scan, err := b.directory.Submit(b.t.Context(), s.url, "test")
	for deadline := time.Now().Add(time.Minute); scan.Status != directory.Done; time.Sleep(20 * time.Millisecond) {
		if err != nil || time.Now().After(deadline) {
			b.t.Fatalf("got %+v, %v", scan, err)
		}
		scan, err = b.directory.Scan(b.t.Context(), scan.ID)
	}
}

func (b bench) export(key, ownerToken string) fs.FS {
	b.t.Helper()
	var written bytes.Buffer
	check(b.t, b.Export(b.t.Context(), key, ownerToken, &written))
	archive, err := zip.NewReader(bytes.NewReader(written.Bytes()), int64(written.Len()))
	check(b.t, err)
	return archive
}

func TestAnOwnerCorrectsHidesExportsAndDeletes(t *testing.T) {
	onEach(t, func(t *testing.T, b bench) {
		ctx, cafe, neighbour := t.Context(), openSite(t), openSite(t)
		check(t, b.directory.Start(ctx))
		defer func() { _ = b.directory.Stop(ctx) }()
		token := b.own(cafe)
		check(t, b.Change(ctx, cafe.key, token, directory.OwnerSettings{Profile: "trades"}))
		b.scan(cafe)
		b.scan(neighbour)

		detected, err := b.directory.Business(ctx, neighbour.key)
		check(t, err)
		for _, step := range [][2]string{{"stay", "stay"}, {"", detected.Result.Business.Profile}} {
			check(t, b.Change(ctx, cafe.key, token, directory.OwnerSettings{Profile: step[0]}))
			found, err := b.directory.Business(ctx, cafe.key)
			if check(t, err); found.Result.Business.Profile != step[1] {
				t.Errorf("profile %q gives %q", step[0], found.Result.Business.Profile)
			}
		}

		check(t, b.Change(ctx, cafe.key, token, directory.OwnerSettings{Hidden: true}))
		wantCode(t, b.Change(ctx, cafe.key, token, directory.OwnerSettings{Profile: "circus"}), directory.CodeInvalid)
		_, err = b.directory.Business(ctx, cafe.key)
		wantCode(t, err, directory.CodeNotFound)

		exported := b.export(cafe.key, token)
		for name, want := range map[string]string{"settings.json": `"hidden": true`, "history.json": "score", "scans.json": cafe.url, "result.json": "Mill Cafe"} {
			if content, err := fs.ReadFile(exported, name); err != nil || !strings.Contains(string(content), want) {
				t.Errorf("%s: %s, %v", name, content, err)
			}
		}
		saved, _ := fs.ReadFile(exported, "evidence.zip")
		_, err = bundle.Read(saved)
		check(t, err)

		check(t, b.Delete(ctx, cafe.key, token))
		for _, table := range []string{"businesses", "results", "history", "evidence", "scans"} {
			if left := b.rows(table); left != 1 {
				t.Errorf("%s has %d rows, want the neighbour's alone", table, left)
			}
		}
		if _, err := fs.Stat(b.export(cafe.key, token), "result.json"); err == nil {
			t.Error("the result outlived its deletion")
		}
		if settings, err := b.Settings(ctx, cafe.key, token); err != nil || !settings.Hidden {
			t.Errorf("got %+v, %v", settings, err)
		}
	})
}

func TestOnlyTheDomainsCurrentTokenIsAdmitted(t *testing.T) {
	onEach(t, func(t *testing.T, b bench) {
		ctx, cafe, neighbour := t.Context(), openSite(t), openSite(t)
		refused := func(token string) {
			t.Helper()
			var written bytes.Buffer
			_, err := b.Settings(ctx, cafe.key, token)
			for _, err := range []error{err, b.Change(ctx, cafe.key, token, directory.OwnerSettings{Hidden: true}), b.Export(ctx, cafe.key, token, &written), b.Delete(ctx, cafe.key, token)} {
				wantCode(t, err, directory.CodeUnauthorized)
			}
			if written.Len() > 0 {
				t.Error("a refused export wrote something")
			}
		}
		refused("")
		replaced, current, claim := b.own(cafe), b.own(cafe), b.claim(cafe.key)
		for _, token := range []string{"", replaced, claim.ID, claim.Token, b.own(neighbour)} {
			refused(token)
		}
		if settings, err := b.Settings(ctx, cafe.key, current); err != nil || settings.Hidden {
			t.Errorf("got %+v, %v", settings, err)
		}
		b.expire("grants")
		refused(current)
		if b.own(neighbour); b.rows("grants") != 1 {
			t.Error("an expired grant was kept")
		}
	})
}
