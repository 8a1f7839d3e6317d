package exports_test

import (
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

func TestTwoRunsAreReproducibleAndHaveOneContract(t *testing.T) {
	run := demotest.Run{Only: []string{"AUTH-04", "OPS-04", "EVAL-02"}}
	first, _ := run.Assess(t)
	second, _ := run.Assess(t)
	if first.ContractHash == "" || first.ContractHash != second.ContractHash {
		t.Errorf("%s has the contract %q, and %s has %q", first.Target, first.ContractHash, second.Target, second.ContractHash)
	}
	if got := deeptest.Result(first, "EVAL-02"); got.Result != report.Pass || got.Metrics["reproducible_results"] != 2 {
		t.Errorf("got %+v", got)
	}
	if got := deeptest.Result(first, "AUTH-04"); got.Metrics["sandbox_answers"] == nil {
		t.Errorf("the sandbox's answers were not searched: %+v", got)
	}
}
