package limits_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/testmain"
)

const roles = `principals:
  buyer: {headers: {X-Api-Key: buyer-key-0001}}
  other: {headers: {X-Api-Key: other-key-0002}}
hooks:
  outage: {http: {method: POST, url: /outage}}
  restart_worker: {http: {method: POST, url: /restart}}
actions:
  commit: {http: {url: /seats, json: {party: {seatCount: 2}}}, invalid: {$.party.seatCount: -1}}
  status: {http: {url: "/seats/{id}"}}
  effects: {http: {url: /ledger}}
  metered: {http: {url: /times}}
  catalog: {http: {url: /menu}}
  start_job: {http: {method: POST, url: /jobs}}
  job: {http: {url: "/jobs/{id}"}, state: $.phase}
  job_effects: {http: {url: /ledger}}
`

type reply struct {
	status           int
	retryAfter, body string
}

// A diner books seats, and gives the chosen reply when something goes wrong.
type diner struct {
	trouble reply
	// quirk is "shared" for one quota, "writes" to book an invalid request anyway, or "validates" to refuse one properly.
	// A job is seen running after a restart if it "resumes", or if the diner only "queues" the restart.
	quirk string

	mutex           sync.Mutex
	ledger          []string
	used            map[string]int
	down, restarted bool
}

func (d *diner) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	answer := d.answer(r)
	if answer.retryAfter != "" {
		w.Header().Set("Retry-After", answer.retryAfter)
	}
	w.WriteHeader(answer.status)
	fmt.Fprint(w, answer.body)
}

func (d *diner) answer(r *http.Request) reply {
	ok := func(body string) reply { return reply{http.StatusOK, "", body} }
	book := func() reply {
		d.ledger = append(d.ledger, fmt.Sprintf(`{"id":"s%d"}`, len(d.ledger)))
		return ok(d.ledger[len(d.ledger)-1])
	}
	switch path := r.URL.Path; {
	case path == "/":
		return ok("<!doctype html><title>Diner</title><h1>Book a table</h1>")
	case path == "/seats":
		var wanted struct{ Party struct{ SeatCount int } }
		_ = json.NewDecoder(r.Body).Decode(&wanted)
		switch {
		case wanted.Party.SeatCount > 0:
			return book()
		case d.quirk == "writes":
			book()
		case d.quirk == "validates":
			return reply{422, "", `{"code":"too_few"}`}
		}
		return d.trouble
	case strings.HasPrefix(path, "/seats/") && d.down:
		d.down = false
		return d.trouble
	case strings.HasPrefix(path, "/seats/"):
		return ok(`{"status":"booked"}`)
	case path == "/ledger":
		return ok("[" + strings.Join(d.ledger, ",") + "]")
	case path == "/menu":
		return ok(`[{"name":"Soup"},{"name":"Pie"},{"name":"Tart"}]`)
	case path == "/times":
		caller := r.Header.Get("X-Api-Key")
		if d.quirk == "shared" {
			caller = ""
		}
		if d.used[caller]++; d.used[caller] > 3 {
			return d.trouble
		}
		return ok("{}")
	case path == "/restart" && d.quirk == "queues":
		d.restarted = true
		return reply{http.StatusAccepted, "", "{}"}
	case path == "/outage" || path == "/restart":
		d.down, d.restarted = path == "/outage", path == "/restart"
		return ok("{}")
	case path == "/jobs":
		return book()
	case strings.HasPrefix(path, "/jobs/") && d.restarted:
		if d.used[path]++; d.used[path] == 1 && (d.quirk == "resumes" || d.quirk == "queues") {
			return ok(`{"phase":"cooking"}`)
		}
		return d.trouble
	case strings.HasPrefix(path, "/jobs/"):
		return ok(`{"phase":"cooking"}`)
	default:
		return reply{status: http.StatusNotFound}
	}
}

func TestLimits(t *testing.T) {
	const quota, quotaChecks = "{quota: {requests: 3}}", "OPS-02 OPS-03"
	named := `{"code":"too_few","field":"party.seatCount"}`
	for name, c := range map[string]struct {
		checks, limits, quirk string
		trouble               reply
		want                  string
	}{
		"own quotas":           {quotaChecks, quota, "", reply{429, "30", "{}"}, "pass pass"},
		"a date to wait for":   {quotaChecks, quota, "", reply{429, "Fri, 01 Jan 2100 00:00:00 GMT", "{}"}, "pass pass"},
		"one quota":            {quotaChecks, quota, "shared", reply{429, "30", "{}"}, "fail pass"},
		"no wait":              {quotaChecks, quota, "", reply{429, "", "{}"}, "pass fail"},
		"throttled as 200":     {quotaChecks, quota, "", reply{200, "30", `{"error":"slow_down"}`}, "pass fail"},
		"undeclared wait":      {quotaChecks, quota, "", reply{429, "", `{"retryAfter":4}`}, "pass unknown"},
		"declared wait":        {quotaChecks, "{quota: {requests: 3}, retry_field: $.pause}", "", reply{429, "", `{"pause":4}`}, "pass pass"},
		"never throttled":      {quotaChecks, "{quota: {requests: 3, per: 24h}}", "", reply{200, "", "{}"}, "fail unknown"},
		"a crash at the quota": {quotaChecks, quota, "", reply{500, "", "{}"}, "unknown unknown"},
		"nothing declared":     {quotaChecks + " REL-01 TOOL-04", "{}", "", reply{429, "30", "{}"}, "unknown unknown unknown unknown"},

		"a field member":    {"FORM-02", "{}", "", reply{422, "", named}, "pass"},
		"a location list":   {"FORM-02", "{}", "", reply{422, "", `{"detail":[{"type":"greater_than","loc":["body","party","seat_count"]}]}`}, "pass"},
		"errors by field":   {"FORM-02", "{}", "", reply{200, "", `{"errors":{"seatCount":[{"code":"min"}]}}`}, "pass"},
		"another field":     {"FORM-02", "{}", "", reply{422, "", `{"code":"bad","field":"date"}`}, "fail"},
		"only an echo":      {"FORM-02", "{}", "", reply{422, "", `{"code":"bad","input":{"party":{"seatCount":-1}}}`}, "fail"},
		"a status for code": {"FORM-02", "{}", "", reply{400, "", `{"code":400,"message":"seat count is too low"}`}, "fail"},
		"a crash":           {"FORM-02", "{}", "", reply{500, "", named}, "fail"},
		"accepted":          {"FORM-02", "{}", "", reply{200, "", "{}"}, "fail"},
		"refused, but made": {"FORM-02", "{}", "writes", reply{422, "", named}, "fail"},
		"throttled":         {"FORM-02", "{}", "", reply{429, "", named}, "unknown"},

		"advised outage":   {"REL-01", "{timeout: 1m}", "validates", reply{503, "0", "{}"}, "pass"},
		"advice in a body": {"REL-01", "{timeout: 1m}", "validates", reply{503, "", `{"retryable":true,"retry_after":0.01}`}, "pass"},
		"no advice":        {"REL-01", "{timeout: 1m}", "validates", reply{503, "", "{}"}, "fail"},
		"wrong advice":     {"REL-01", "{timeout: 1m}", "validates", reply{503, "0", `{"retryable":false}`}, "fail"},
		"always retryable": {"REL-01", "{timeout: 1m}", "", reply{503, "0", "{}"}, "fail"},
		"no outage":        {"REL-01", "{timeout: 1m}", "validates", reply{200, "", "{}"}, "unknown"},

		"job ends":         {"REL-02", "{job_done: served}", "resumes", reply{200, "", `{"phase":"served"}`}, "pass"},
		"job ends first":   {"REL-02", "{job_done: served}", "", reply{200, "", `{"phase":"served"}`}, "unknown"},
		"restart queued":   {"REL-02", "{job_done: served}", "queues", reply{200, "", `{"phase":"served"}`}, "unknown"},
		"job fails":        {"REL-02", "{}", "", reply{200, "", `{"phase":"failed"}`}, "fail"},
		"job lost":         {"REL-02", "{}", "", reply{404, "", "{}"}, "fail"},
		"job stuck":        {"REL-02", "{job_within: 50ms}", "", reply{200, "", `{"phase":"cooking"}`}, "fail"},
		"job's end unread": {"REL-02", "{job_within: 50ms}", "", reply{200, "", `{"phase":"served"}`}, "unknown"},
		"worker stays off": {"REL-02", "{job_within: 50ms}", "", reply{503, "", "{}"}, "unknown"},

		"small answers":   {"TOOL-04", "{response_bytes: 100}", "", reply{}, "pass"},
		"a large answer":  {"TOOL-04", "{response_bytes: 30}", "", reply{}, "fail"},
		"an unpaged list": {"TOOL-04", "{response_bytes: 100, page_items: 2}", "", reply{}, "fail"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			merchant := &diner{trouble: c.trouble, quirk: c.quirk, used: map[string]int{}}
			got, _ := deeptest.AssessSandbox(t, merchant, roles+"limits: "+c.limits+"\n", strings.Fields(c.checks)...)
			deeptest.RequireResults(t, got, c.want)
			allowed := 0
			if strings.Contains(c.limits, "quota") {
				allowed = 3 + 4
			}
			if sent := merchant.used["buyer-key-0001"]; sent > allowed {
				t.Errorf("%d metered requests were sent, where %d are allowed", sent, allowed)
			}
		})
	}
}

func TestMain(m *testing.M) { testmain.Run(m) }
