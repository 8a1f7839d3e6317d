package doorknock_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/doorknock/doorknock"
	"github.com/doorknock/doorknock/internal/testmain"
)

var allowLoopback = doorknock.WithAllowPrivate(netip.MustParsePrefix("127.0.0.0/8"))

func TestMain(m *testing.M) { testmain.Run(m) }

func TestAPrivateTargetIsRefusedUnlessAllowed(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer server.Close()
	report, err := doorknock.Scan(t.Context(), server.URL)
	if !errors.Is(err, doorknock.ErrUnreadable) || report == nil || report.Score != nil || len(report.Problems) == 0 || requests.Load() != 0 {
		t.Errorf("got %+v and %v after %d requests", report, err, requests.Load())
	}
}

func TestOptionsReachTheScan(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("X-Staging") != "open":
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Path == "/robots.txt":
			_, _ = io.WriteString(w, "User-agent: *\nDisallow: /\n")
		case r.URL.Path == "/" || r.URL.Path == "/contact":
			_, _ = io.WriteString(w, salonPage+`<a href="/contact">Contact</a>`+r.URL.Path)
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	report, err := doorknock.Scan(t.Context(), server.URL, allowLoopback, doorknock.WithHeader("X-Staging", "open"),
		doorknock.WithIgnoreRobots(), doorknock.WithProfile("shop"), doorknock.WithRules(3),
		doorknock.WithMaxPages(1), doorknock.WithTimeout(time.Minute))
	if err != nil || report.Business.Profile != "shop" || len(report.Pages) != 1 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestBadCallsGiveNoReport(t *testing.T) {
	salon := serveSalon()
	defer salon.Close()
	for name, option := range map[string]doorknock.Option{"profile": doorknock.WithProfile("castle"), "rules": doorknock.WithRules(99)} {
		if report, err := doorknock.Scan(t.Context(), salon.URL, allowLoopback, option); report != nil || err == nil || errors.Is(err, doorknock.ErrUnreadable) {
			t.Errorf("bad %s: got %+v, %v", name, report, err)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if report, err := doorknock.Scan(ended, salon.URL, allowLoopback); report != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %+v, %v", report, err)
	}
}

func TestDeep(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, salonPage)
	}))
	defer server.Close()
	path := t.TempDir() + "/plan.yaml"
	if err := os.WriteFile(path, []byte("version: 1\ntarget: "+server.URL+"\nnot_applicable: {LOC-03: One language.}\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	withPlan, noBrowser := doorknock.WithPlanFile(path), doorknock.WithBrowser("off")

	assessment, err := doorknock.Deep(t.Context(), "", withPlan, noBrowser, allowLoopback, doorknock.WithProfile("content"))
	if err != nil || assessment.Profile != "content" || assessment.Summary.NotApplicable != 1 || assessment.Browser != "" {
		t.Errorf("got %+v and %v", assessment, err)
	}
	if refused, err := doorknock.Deep(t.Context(), "", withPlan, noBrowser); !errors.Is(err, doorknock.ErrUnreadable) || refused.Readable {
		t.Errorf("a plan's private target gave %v", err)
	}
	for _, bad := range []doorknock.Option{doorknock.WithBrowser("maybe"), doorknock.WithProfile("shop"), doorknock.WithPlanFile(path + ".missing")} {
		if assessment, err := doorknock.Deep(t.Context(), server.URL, allowLoopback, bad); err == nil || assessment != nil {
			t.Errorf("a bad option gave %v", err)
		}
	}
}
