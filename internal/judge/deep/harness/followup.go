package harness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/diff"
	"github.com/doorknock/doorknock/internal/report"
)

const newBaseline = "Write a new baseline with 'doorknock deep --sandbox --format json'."

func judgeFollowUp(in *check.Input, f *check.Finding) {
	for _, trial := range f.Trials(in, "earlier-report") {
		for _, path := range trial.Attachments {
			earlier, err := diff.Read(in.Attachments[path])
			if err != nil {
				f.Gap(fmt.Sprintf("The baseline cannot be used: %v.", err), newBaseline)
				continue
			}
			pairWith(in, f, earlier)
		}
	}
}

func pairWith(in *check.Input, f *check.Finding, earlier *diff.Run) {
	now := *in.Assessment
	now.Checks, now.Readable = in.Results, true
	f.Metric("rubric_version", now.RubricVersion)
	f.Metric("profile", now.Profile)
	f.Metric("task_set", now.TaskSet.ID)
	compared, err := diff.Compare(earlier, diff.OfDeep(&now))
	if err != nil {
		f.Summarise("The baseline cannot be compared with this run.")
		f.Violation(report.Failure{URL: in.Target, Expected: "a baseline of the same task set, profile and rubric version", Observed: err.Error()})
		return
	}
	site := compared.Sites[0]
	if len(compared.Sites) > 1 || site.Old == nil || !site.Old.Readable || earlier.CheckBaseline("deep") != nil {
		f.Gap("The baseline is not one assessment in which something was verified.", newBaseline)
		return
	}
	if in.Plan.TaskSet == nil {
		f.NeedsPlan("There is no task set to measure again.", taskLines)
	}

	before := map[string]string{}
	var lapsed []string
	for _, change := range slices.Concat(site.Fixed, site.Regressed, site.Open, site.Unknown, site.Excused) {
		before[change.ID] = change.Old
		was, reason := report.Result(change.Old), in.Plan.NotApplicable[change.ID]
		switch {
		case was == report.Fail && reason != "":
			f.Violation(report.Failure{URL: in.Target, Expected: change.ID + ", which failed, is measured again", Observed: "the plan now puts it out of scope: " + reason})
			f.Fix = "Take the failed checks out of not_applicable, so that they stay in view until they pass."
		case (was == report.Pass || was == report.Fail) && report.Result(change.New) == report.Unknown:
			lapsed = append(lapsed, change.ID)
		}
	}
	if len(lapsed) > 0 {
		f.Gap("What the baseline measured was not measured again: "+strings.Join(lapsed, ", ")+".", "Take the next step of each of those checks, and run again.")
	}
	recordPairs(in, f, before)
}

// recordPairs reports each check beside its earlier result. One that before lacks is unchanged.
func recordPairs(in *check.Input, f *check.Finding, before map[string]string) {
	paired, fixed, regressed := 0, 0, 0
	var failing, tasks []string
	for _, result := range in.Results {
		was := report.Result(cmp.Or(before[result.ID], string(result.Result)))
		if result.Result == report.Fail {
			failing = append(failing, result.ID)
		}
		switch [2]report.Result{was, result.Result} {
		case [2]report.Result{report.Fail, report.Pass}:
			paired, fixed = paired+1, fixed+1
		case [2]report.Result{report.Pass, report.Fail}:
			paired, regressed = paired+1, regressed+1
		case [2]report.Result{report.Pass, report.Pass}, [2]report.Result{report.Fail, report.Fail}:
			paired++
		}
	}
	for _, task := range sandboxTasks(in) {
		tasks = append(tasks, fmt.Sprintf("%s: %s, now %s", task.Name, cmp.Or(before[task.Check], string(task.result.Result)), task.result.Result))
	}
	f.Ratio("paired_checks", paired, "checks", len(in.Results))
	f.Metric("fixed", fixed)
	f.Metric("regressed", regressed)
	f.Metric("still_failing", len(failing))
	f.Metric("still_failing_checks", strings.Join(failing, ", "))
	f.Metric("task_outcomes", strings.Join(tasks, "; "))
	f.Summarise("Of %d checks measured in both runs, %d were fixed and %d regressed; %d fail now.", paired, fixed, regressed, len(failing))
	if paired == 0 {
		f.Gap("No check was measured in both runs.", newBaseline)
	}
}
