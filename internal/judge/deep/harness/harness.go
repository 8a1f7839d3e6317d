// Package harness judges the assessment itself: whether its tasks were measured, and its runs can be compared.
package harness

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks are EVAL-03, EVAL-04 and FDBK-04.
var Checks = []check.Check{
	{ID: "EVAL-03", Last: true, Judge: judgeTasks},
	{ID: "EVAL-04", Experiments: []string{"repeated-runs"}, Judge: judgeRepeats},
	{ID: "FDBK-04", Last: true, Experiments: []string{"earlier-report"}, Judge: judgeFollowUp},
}

const taskLines = `task_set:
  tasks:
    - {name: Retry an order safely, check: IDEM-02}`
