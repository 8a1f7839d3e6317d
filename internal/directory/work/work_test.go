package work_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

// A shop counts its visits, and can be made to fail.
type shop struct {
	URL, key          string
	requests, visits  atomic.Int32
	open, mostAtOnce  atomic.Int32
	failing, halfDown atomic.Bool
}

func newShop(t *testing.T) *shop {
	s := &shop{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.requests.Add(1)
		switch {
		case s.failing.Load(), s.halfDown.Load() && r.URL.Path == "/contact":
			w.WriteHeader(http.StatusBadGateway)
		case r.URL.Path == "/robots.txt":
			// Each scan asks for this once, so two in here together are two scans at once.
			s.visits.Add(1)
			s.mostAtOnce.Store(max(s.mostAtOnce.Load(), s.open.Add(1)))
			time.Sleep(50 * time.Millisecond)
			s.open.Add(-1)
		case r.URL.Path == "/" || r.URL.Path == "/contact" || strings.HasPrefix(r.URL.Path, "/menu"):
			fmt.Fprintf(w, `<title>Mill Cafe</title><h1>Mill Cafe</h1><p>Coffee and cake at %s.</p><a href="/contact">Contact</a>`, r.URL.Path)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	s.URL, s.key = server.URL, strings.TrimPrefix(server.URL, "http://")
	return s
}

func start(t *testing.T, dsn string, config work.Config) *work.Directory {
	t.Helper()
	config.AllowPrivate = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	d, err := work.New(t.Context(), storetest.Open(t, dsn), config)
	if err = errors.Join(err, d.Start(t.Context())); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = d.Stop(t.Context()) })
	return d
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never %s", what)
		}
	}
}

func submit(t *testing.T, d *work.Directory, address string) directory.Scan {
	t.Helper()
	scan, err := d.Submit(t.Context(), address, "test")
	if err != nil {
		t.Fatal(err)
	}
	return scan
}

func finished(t *testing.T, d *work.Directory, scan directory.Scan) directory.Scan {
	t.Helper()
	eventually(t, "finished", func() bool {
		scan, _ = d.Scan(t.Context(), scan.ID)
		return scan.Status == directory.Done || scan.Status == directory.Failed
	})
	return scan
}

func TestOnlyAGoodScanOfTheHomePageStands(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		d, site := start(t, dsn, work.Config{Workers: 2, Reuse: time.Nanosecond}), newShop(t)
		if scan := finished(t, d, submit(t, d, site.URL+"/menu")); scan.Status != directory.Done || scan.Stands {
			t.Errorf("a sub-page: %+v", scan)
		}
		good := finished(t, d, submit(t, d, site.key))
		site.halfDown.Store(true)
		incomplete := finished(t, d, submit(t, d, site.URL))
		site.failing.Store(true)
		failed := finished(t, d, submit(t, d, site.URL))
		business, err := d.Business(t.Context(), good.Business)
		if !good.Stands || incomplete.Stands || incomplete.Result.Complete || failed.Status != directory.Failed || !strings.Contains(failed.Error, "502") ||
			err != nil || !business.Result.Complete || len(business.History) != 1 {
			t.Errorf("good %v, incomplete %v, failed %q; history %v, %v", good.Stands, incomplete.Stands, failed.Error, business.History, err)
		}
	})
}

func TestOneDomainIsScannedByOneWorkerAtATimeAndRecentResultsAreReused(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		d, site := start(t, dsn, work.Config{Workers: 3}), newShop(t)
		start(t, dsn, work.Config{Workers: 3})
		scans := []directory.Scan{submit(t, d, site.URL), submit(t, d, site.URL+"/menu-1"), submit(t, d, site.URL+"/menu-2"), submit(t, d, site.key)}
		for _, scan := range scans {
			finished(t, d, scan)
		}
		if again := submit(t, d, site.URL+"/"); again.ID != scans[0].ID || scans[3].ID != scans[0].ID || site.visits.Load() != 3 || site.mostAtOnce.Load() != 1 {
			t.Errorf("%d scans ran, %d at once", site.visits.Load(), site.mostAtOnce.Load())
		}
	})
}

func TestNewRulesScoreStoredEvidenceAgainWithNoCrawl(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		d, site := start(t, dsn, work.Config{Workers: 1}), newShop(t)
		finished(t, d, submit(t, d, site.URL))
		requests := site.requests.Load()
		start(t, dsn, work.Config{RulesVersion: 4})
		eventually(t, "scored under version 4", func() bool {
			business, _ := d.Business(t.Context(), site.key)
			return business.Result.Score.RulesVersion == 4 && len(business.History) == 1
		})
		if site.requests.Load() != requests || d.RulesVersion() != 4 {
			t.Errorf("%d more requests; version %d", site.requests.Load()-requests, d.RulesVersion())
		}
	})
}

func TestImportedBusinessesAreCheckedAgainOnSchedule(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		d, site := start(t, dsn, work.Config{Workers: 2, Recheck: time.Second}), newShop(t)
		if queued, skipped, err := d.Import(t.Context(), slices.Values([]string{site.URL, site.key, "not a domain"})); queued != 1 || skipped != 2 || err != nil {
			t.Fatalf("queued %d, skipped %d: %v", queued, skipped, err)
		}
		eventually(t, "checked again", func() bool {
			business, _ := d.Business(t.Context(), site.key)
			return len(business.History) > 1
		})
	})
}

func TestSubmissionsAreRefusedWithACode(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		// With no workers, nothing is dialled.
		d := start(t, dsn, work.Config{MaxQueued: 1, PerMinute: 5})
		var codes []string
		for _, address := range []string{"ftp://127.0.0.1", "http://127.0.0.2/", "127.0.0.1:1", "127.0.0.1:2", "127.0.0.1:1", "127.0.0.1:1"} {
			_, err := d.Submit(t.Context(), address, "one client")
			refusal, _ := errors.AsType[*directory.Error](err)
			if codes = append(codes, fmt.Sprint(err)); refusal != nil {
				codes[len(codes)-1] = refusal.Code
			}
		}
		if got := strings.Join(codes, " "); got != "url_refused url_refused <nil> queue_full <nil> rate_limited" {
			t.Error(got)
		}
		if _, err := d.Submit(t.Context(), "127.0.0.1:1", "another client"); err != nil {
			t.Error(err)
		}
	})
}
