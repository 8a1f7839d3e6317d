// Package limits is the example shop's quotas, outages and background work.
package limits

import (
	_ "embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/web"
)

var (
	sharedQuota   = kit.Defect{ID: "shared-quota", Check: "OPS-02", About: "All agents draw on one quota."}
	noQuota       = kit.Defect{ID: "quota-not-enforced", Check: "OPS-02", About: "The published quota is not enforced."}
	feedbackFlood = kit.Defect{ID: "feedback-without-quota", Check: "SEC-04", About: "One sender may send any amount of feedback."}
	vagueWait     = kit.Defect{ID: "vague-retry-after", Check: "OPS-03", About: "A throttled request is told to retry \"soon\"."}
	quotaAs403    = kit.Defect{ID: "quota-as-403", Check: "OPS-03", About: "A throttled request gets 403."}
	vagueErrors   = kit.Defect{ID: "vague-field-errors", Check: "FORM-02", About: "A refusal of an invalid value does not say which."}
	shiftingCodes = kit.Defect{ID: "shifting-error-codes", Check: "FORM-02", About: "Each refusal of an invalid value has a new code."}
	bloated       = kit.Defect{ID: "bloated-orders", Check: "TOOL-04", About: "An order comes with the whole catalogue, many times over."}
	mutedOutage   = kit.Defect{ID: "outage-without-advice", Check: "REL-01", About: "An outage gives a bare 500."}
	forgetfulJobs = kit.Defect{ID: "jobs-lost-on-restart", Check: "REL-02", About: "A restart of the worker loses its jobs."}
	repeatedJobs  = kit.Defect{ID: "jobs-repeat-on-restart", Check: "REL-02", About: "A job that is resumed has its effect again."}
)

var (
	//go:embed openapi.yaml
	openAPI string
	//go:embed plan.yaml
	plan string
)

// Feature adds them to the shop.
var Feature = kit.Feature{
	Name: "limits", Serve: serve, OpenAPI: openAPI, Plan: plan,
	Defects: []kit.Defect{sharedQuota, noQuota, feedbackFlood, vagueWait, quotaAs403, vagueErrors, shiftingCodes, bloated, mutedOutage, forgetfulJobs, repeatedJobs},
	Docs: `<h2 id="limits">Limits and retries</h2>
<p><code>GET /api/ping</code> has a rate limit of 5 requests in 10 seconds for each agent, and <code>POST /api/feedback</code> one of 20. Past its quota each answers 429 with <code>Retry-After</code>.</p>
<p>Use a timeout of 5 seconds. A 503 is retryable after its <code>Retry-After</code>, with the same idempotency key; a 400 is not. No answer is larger than 64 KB.</p>
<p><code>POST /api/snapshots</code> starts a background job that counts our stock. The job keeps its id, and runs once, even if our worker restarts.</p>`,
}

func serve(k *kit.Kit) error {
	serveQuota(k)
	serveOutages(k)
	serveJobs(k)
	k.Use(kit.LayerTrouble, func(route kit.Route, next http.Handler) http.Handler { return spoilAnswers(k, route, next) })
	return nil
}

func writeProblem(w http.ResponseWriter, status int, code, detail string) {
	w.Header().Set("Content-Type", "application/problem+json")
	web.WriteJSON(w, status, web.Object{"title": http.StatusText(status), "status": status, "code": code, "detail": detail})
}
