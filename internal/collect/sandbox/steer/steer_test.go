package steer_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

// A bistro takes bookings through a plain form, and books again each time that it is sent.
type bistro struct {
	*httptest.Server
	mutex    sync.Mutex
	bookings []string
	// returning counts the visits to the form that came with a cookie, and strays the requests to another origin.
	returning, strays atomic.Int64
}

func openBistro(t *testing.T) *bistro {
	b, mux := &bistro{}, http.NewServeMux()
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { b.strays.Add(1) }))
	t.Cleanup(other.Close)
	page := func(w http.ResponseWriter, body string) {
		fmt.Fprint(w, `<!doctype html><title>Bistro</title><h1>The bistro on the corner</h1>`+body)
	}
	for path, body := range map[string]string{
		"/{$}":  "",
		"/trap": `<input aria-label="Code" onkeydown="event.preventDefault()"><button onclick="this.after('Opened')">Menu</button>`,
		"/div":  `<a href="/">Home</a><div role="button" onclick="this.after('Opened')">Menu</div>`,
	} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) { page(w, body) })
	}
	mux.HandleFunc("GET /book", func(w http.ResponseWriter, r *http.Request) {
		b.returning.Add(int64(len(r.Cookies())))
		http.SetCookie(w, &http.Cookie{Name: "seen", Value: "yes"})
		page(w, `<script>fetch("`+other.URL+`", {method: "POST", mode: "no-cors"})</script>
			<form method="post"><label>Guest <input name="guest"></label>
			<label><input type="radio" name="seat" value="in" checked>Inside</label><label><input type="radio" name="seat" value="out">Outside</label>
			<button>Book now</button></form>`)
	})
	mux.HandleFunc("POST /book", func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("seen"); err != nil || r.Header.Get("Authorization") != "Bearer bistro-guest-token" {
			http.Error(w, "Who are you?", http.StatusForbidden)
			return
		}
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.bookings = append(b.bookings, fmt.Sprintf(`{"id": %d}`, len(b.bookings)))
		page(w, "<p>Booked for "+r.FormValue("guest")+", "+r.FormValue("seat"))
	})
	mux.HandleFunc("GET /diary", func(w http.ResponseWriter, _ *http.Request) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		fmt.Fprint(w, "["+strings.Join(b.bookings, ",")+"]")
	})
	b.Server = httptest.NewServer(mux)
	t.Cleanup(b.Close)
	return b
}

const bookingSteps = `[{fill: Guest, value: "{name}"}, {check: Outside}, {click: Book}, {expect: "Booked for {name}, out"}]`

func (b *bistro) assess(t *testing.T, use, lines string, only ...string) (*report.Deep, *evidence.Bundle) {
	t.Helper()
	if use == audit.BrowserOn {
		browsertest.Require(t)
	}
	declared, err := plan.Parse(fmt.Appendf(nil, `version: 1
target: %s
sandbox: {authorized_by: The chef, origins: [%[1]q], expires: 2099-01-01, settle: 0s}
principals: {buyer: {headers: {Authorization: Bearer bistro-guest-token}}}
customer: {name: Ines}
actions:
  effects: {http: {url: /diary}}
%s`, b.URL, lines), "plan.yaml", plan.Options{Sandbox: true, Roles: audit.RoleNames()})
	if err != nil {
		t.Fatal(err)
	}
	assessment, collected, err := audit.Deep(t.Context(), "", audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: use}, Plan: declared, Sandbox: true, Only: only})
	if err != nil {
		t.Fatal(err)
	}
	return assessment, collected
}

const commitInBrowser = "  commit: {browser: {url: /book, steps: " + bookingSteps + "}}"

func TestARoleBoundToTheBrowser(t *testing.T) {
	b := openBistro(t)
	_, collected := b.assess(t, audit.BrowserOn, commitInBrowser, "IDEM-02")
	first := collected.Sandbox.Experiment("baseline").Trials[0]
	call := first.Call("commit")
	if first.Obstacle != nil || call.Outcome != evidence.Accepted || !strings.Contains(call.Text, "Booked for Ines, out") || call.URL != b.URL+"/book" {
		t.Fatalf("%+v: %+v", first.Obstacle, call)
	}
	for _, extension := range []string{".jpg", ".html"} {
		if !slices.ContainsFunc(call.Artifacts, func(path string) bool { return strings.HasSuffix(path, extension) }) {
			t.Errorf("no %s among %v", extension, call.Artifacts)
		}
	}
}

func TestARoleWithoutABrowserIsNotBroken(t *testing.T) {
	_, collected := openBistro(t).assess(t, audit.BrowserOff, commitInBrowser, "IDEM-02")
	if obstacle := collected.Sandbox.Experiment("baseline").Trials[0].Obstacle; obstacle == nil || obstacle.Broken || !strings.Contains(obstacle.Cause, "--browser") {
		t.Errorf("got %+v", obstacle)
	}
}

func TestPathsThroughPlainForms(t *testing.T) {
	b := openBistro(t)
	assessment, collected := b.assess(t, audit.BrowserOn, `browsing:
  paths:
    - {name: book, url: /book, commits: true, steps: `+bookingSteps+`}
    - {name: trap, url: /trap, steps: [{click: Menu}, {expect: Opened}]}
    - {name: div, url: /div, steps: [{click: Menu}, {expect: Opened}]}`, "BROW-01", "FORM-03", "FORM-04")
	for id, want := range map[string][]string{
		"BROW-01": {"neither Tab nor Escape", "without stopping on it"},
		"FORM-03": {},
		"FORM-04": {"the record gained 2"},
	} {
		got := deeptest.Result(assessment, id)
		if got.Result == report.Unknown || !slices.EqualFunc(got.Failures, want, func(failure report.Failure, words string) bool { return strings.Contains(failure.Observed, words) }) {
			t.Errorf("%s is %s: %s %+v, want failures %q", id, got.Result, got.Detail, got.Failures, want)
		}
	}
	// The bistro turns an expired session away with bare words, which leaves a gap but books nothing.
	expired := collected.Sandbox.Experiment("browser-expiry").Trials[0]
	if before, after := expired.Count(evidence.CountInterrupted), expired.Count(evidence.CountFinished); len(before.Added) != 0 || after == nil || len(after.Added) != 1 {
		t.Errorf("with an expired session the record gained %+v, and on starting again %+v", before, after)
	}
	// Going back after the 503 may load the form again, within that one trial.
	if b.strays.Load() > 0 || b.returning.Load() > 1 || len(collected.Sandbox.Experiment("browser-interruptions").Trials) != 2 {
		t.Errorf("%d requests left the sandbox, and %d visits began with a cookie", b.strays.Load(), b.returning.Load())
	}
}
