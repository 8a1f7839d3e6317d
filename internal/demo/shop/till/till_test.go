package till_test

import (
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

var checks = []string{"BROW-01", "BROW-02", "BROW-03", "FORM-03", "FORM-04", "ACCT-01"}

func TestTheSoundTillPassesAndLeavesNothing(t *testing.T) {
	assessment, collected := demotest.Run{Only: checks, Browser: true}.Assess(t)
	for _, id := range checks {
		if got := deeptest.Result(assessment, id); got.Result != report.Pass {
			t.Errorf("%s is %s: %s %s %+v", id, got.Result, got.Detail, got.NextStep, got.Failures)
		}
	}
	if len(assessment.Problems) > 0 || len(collected.Sandbox.Leftovers) > 0 {
		t.Errorf("problems: %+v; left over: %v", assessment.Problems, collected.Sandbox.Leftovers)
	}
}

func TestWithoutABrowserTheChecksAreUnknownAndNothingIsBroken(t *testing.T) {
	assessment, _ := demotest.Run{Only: checks}.Assess(t)
	for _, id := range checks {
		if got := deeptest.Result(assessment, id); got.Result != report.Unknown {
			t.Errorf("%s is %s: %s", id, got.Result, got.Detail)
		}
	}
	if len(assessment.Problems) > 0 {
		t.Errorf("problems: %+v", assessment.Problems)
	}
}
