package harness_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

// assess runs the example shop with a change to its plan.
func assess(t *testing.T, run demotest.Run, change func(*plan.Plan)) *report.Deep {
	t.Helper()
	_, options := run.Open(t)
	change(options.Plan)
	assessment, _, err := audit.Deep(t.Context(), "", options)
	if err != nil {
		t.Fatal(err)
	}
	return assessment
}

func withTask(id string) func(*plan.Plan) {
	return func(p *plan.Plan) { p.TaskSet.Tasks = []plan.Task{{Name: "Search", Check: id}} }
}

func TestMeasuredTasks(t *testing.T) {
	for _, test := range []struct {
		task    string
		defects []string
		want    report.Result
		words   string
	}{
		{"FIND-03", nil, report.Pass, "1 of 1 attempted sandbox tasks succeeded, in 6 requests"},
		{"FIND-03", []string{"outage-finds-nothing"}, report.Pass, "0 of 1 attempted"},
		{"FIND-03", []string{"bad-filter-crashes"}, report.Fail, "failed with 500"},
		{"IDEM-02", nil, report.Unknown, "no test settled IDEM-02"},
		{"FIND-04", nil, report.Unknown, "no task that runs in the sandbox"},
	} {
		t.Run(test.words, func(t *testing.T) {
			assessment := assess(t, demotest.Run{Only: []string{"FIND-03", "EVAL-03"}, Defects: test.defects}, withTask(test.task))
			deeptest.Require(t, assessment, "EVAL-03", test.want, test.words)
		})
	}
}

func TestRepeatedRuns(t *testing.T) {
	run := demotest.Run{Only: []string{"EVAL-04"}}
	sound, _ := run.Assess(t)
	if got := deeptest.Require(t, sound, "EVAL-04", report.Pass, "3 of 3"); got.Metrics["outcomes_retained"] != 4 {
		t.Errorf("the metrics are %v", got.Metrics)
	}
	unchanged := assess(t, run, func(p *plan.Plan) { p.Actions["commit"].Invalid = map[string]any{"unused": 1} })
	deeptest.Require(t, unchanged, "EVAL-04", report.Fail, "can be told from the others")
	uncounted := assess(t, run, func(p *plan.Plan) { delete(p.Actions, "effects") })
	deeptest.Require(t, uncounted, "EVAL-04", report.Unknown, "effects:")

	sameCaller := assess(t, run, func(p *plan.Plan) {
		p.Actions["commit"].Invalid, p.Payment.Declined, p.Principals["expired"] = nil, "", p.Principals["buyer"]
	})
	deeptest.Require(t, sameCaller, "EVAL-04", report.Unknown, "no change that should alter")

	run.Defects = []string{"flaky-orders"}
	flaky, _ := run.Assess(t)
	deeptest.Require(t, flaky, "EVAL-04", report.Fail, "commit failed")
}

func TestFollowUp(t *testing.T) {
	run := demotest.Run{Only: []string{"FIND-02", "FIND-03", "FDBK-04"}, Defects: []string{"outage-finds-nothing", "page-skips-product"}}
	before := assess(t, run, withTask("FIND-03"))
	deeptest.Require(t, before, "FDBK-04", report.Unknown, "baseline:")
	encoded, _ := json.Marshal(before)
	folder := t.TempDir()
	for name, content := range map[string][]byte{"before.json": encoded, "damaged.json": encoded[:100]} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	run.Defects = run.Defects[1:]
	for _, test := range []struct {
		change func(*plan.Plan)
		want   report.Result
		words  string
	}{
		{func(*plan.Plan) {}, report.Pass, "1 were fixed and 0 regressed; 1 fail now"},
		{withTask("FIND-02"), report.Fail, "the task set was"},
		{func(p *plan.Plan) { p.Profile = "service" }, report.Fail, "the profile was"},
		{func(p *plan.Plan) { p.NotApplicable = map[string]string{"FIND-02": "We list little."} }, report.Fail, "FIND-02, which failed"},
		{func(p *plan.Plan) { delete(p.Actions, "catalog") }, report.Unknown, "not measured again: FIND-02"},
		{func(p *plan.Plan) { p.Feedback.Baseline = filepath.Join(folder, "damaged.json") }, report.Unknown, "cannot be used"},
		{func(p *plan.Plan) { p.Feedback.Baseline = "missing.json" }, report.Unknown, "cannot be read"},
	} {
		t.Run(test.words, func(t *testing.T) {
			after := assess(t, run, func(p *plan.Plan) {
				withTask("FIND-03")(p)
				p.Feedback.Baseline = filepath.Join(folder, "before.json")
				test.change(p)
			})
			got := deeptest.Require(t, after, "FDBK-04", test.want, test.words)
			if test.want == report.Pass && (got.Metrics["task_outcomes"] != "Search: fail, now pass" || got.Metrics["still_failing_checks"] != "FIND-02") {
				t.Errorf("the metrics are %v", got.Metrics)
			}
		})
	}
}

func TestTheShopsOwnTasksAreMeasured(t *testing.T) {
	assessment, _ := demotest.Run{Only: []string{"FIND", "FDBK-01", "EVAL-03"}}.Assess(t)
	deeptest.Require(t, assessment, "EVAL-03", report.Pass, "3 of 3 attempted")
}
