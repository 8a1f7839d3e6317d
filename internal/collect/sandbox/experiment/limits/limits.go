// Package limits tries a sandbox at its edges: invalid values, large answers,
// outages, a restarted worker and a used-up quota.
package limits

import (
	"cmp"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	roleMetered    = "metered"
	roleStartJob   = "start_job"
	roleJob        = "job"
	roleJobEffects = "job_effects"
	hookRestart    = "restart_worker"
	hookOutage     = "outage"
	hookEndOutage  = "end_outage"
)

// Experiments are ordered so that the most disturbing come last.
var Experiments = []sandbox.Experiment{
	{Name: "invalid-values", Needs: []string{sandbox.Commit}, Uses: append([]string{sandbox.Review}, validatedRoles...), Run: sendInvalidValues},
	{Name: "answer-sizes", Uses: []string{sandbox.Catalog, sandbox.Search, sandbox.Review, sandbox.Commit, sandbox.Status}, Run: measureAnswers},
	{Name: "outage", Needs: []string{sandbox.Commit, sandbox.Status}, Uses: []string{hookOutage, hookEndOutage}, Run: rideOutTrouble},
	{Name: "worker-restart", Needs: []string{roleStartJob, roleJob, hookRestart}, Uses: []string{roleJobEffects}, Run: restartMidJob},
	{Name: "quota", Uses: []string{roleMetered, sandbox.Catalog, sandbox.Search, sandbox.Effects}, Run: useUpQuota},
}

// Roles describes the roles and hooks that the experiments add.
var Roles = []sandbox.Role{
	{Name: roleMetered, About: "makes a cheap read that has the agreed quota", Example: "http: {url: /ping}"},
	{Name: roleStartJob, About: "starts a background job", Example: "http: {method: POST, url: /exports}\nid: $.job_id"},
	{Name: roleJob, About: "reads a background job", Example: "http: {url: \"/jobs/{id}\"}\nstate: $.status"},
	{Name: roleJobEffects, About: "lists what background jobs have produced", Example: "http: {url: /exports}\nitems: $.exports[*]"},
	{Name: hookRestart, Hook: true, About: "restarts the sandbox's worker", Example: "http: {method: POST, url: /test/worker/restart}"},
	{Name: hookOutage, Hook: true, About: "makes the sandbox fail for a moment", Example: "http: {method: POST, url: /test/outage}"},
	{Name: hookEndOutage, Hook: true, About: "ends that outage", Example: "http: {method: DELETE, url: /test/outage}"},
}

func declared(l *sandbox.Lab) *plan.Limits { return cmp.Or(l.Plan.Limits, &plan.Limits{}) }
