// Package limits judges how a sandbox behaves at its edges: invalid values,
// large answers, outages, a restarted worker and a used-up quota.
package limits

import (
	"cmp"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
)

// Checks are the checks on limits and errors.
var Checks = []check.Check{
	{ID: "OPS-02", Experiments: []string{"quota"}, Judge: judgeQuota},
	{ID: "OPS-03", Experiments: []string{"quota"}, Judge: judgeThrottle},
	{ID: "FORM-02", Experiments: []string{"invalid-values"}, Judge: judgeValidation},
	{ID: "TOOL-04", Experiments: []string{"answer-sizes"}, Judge: judgeSizes},
	{ID: "REL-01", Experiments: []string{"outage"}, Judge: judgeTrouble},
	{ID: "REL-02", Experiments: []string{"worker-restart"}, Judge: judgeJob},
}

func declared(in *check.Input) *plan.Limits { return cmp.Or(in.Plan.Limits, &plan.Limits{}) }
