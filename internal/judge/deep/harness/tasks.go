package harness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// A task is a declared sandbox task, with its check's result and the trials behind that.
type task struct {
	plan.Task
	result report.Check
	trials []evidence.Trial
}

func sandboxTasks(in *check.Input) []task {
	var tasks []task
	for _, declared := range cmp.Or(in.Plan.TaskSet, &plan.TaskSet{}).Tasks {
		at := slices.IndexFunc(in.Results, func(result report.Check) bool { return result.ID == declared.Check })
		if at < 0 || in.Results[at].Access != "sandbox" {
			continue
		}
		found := task{Task: declared, result: in.Results[at]}
		for _, c := range in.Checks {
			for _, name := range c.Experiments {
				if experiment := in.Sandbox.Experiment(name); c.ID == declared.Check && experiment != nil {
					found.trials = append(found.trials, experiment.Trials...)
				}
			}
		}
		tasks = append(tasks, found)
	}
	return tasks
}

func judgeTasks(in *check.Input, f *check.Finding) {
	if closed := in.Sandbox.Closed; closed != nil {
		f.Gaps = append(f.Gaps, check.Gap{Cause: closed.Cause, NextStep: closed.NextStep, PlanLines: closed.PlanLines, Untried: !closed.Broken})
		return
	}
	tasks := sandboxTasks(in)
	if len(tasks) == 0 {
		f.NeedsPlan("The task set has no task that runs in the sandbox.", taskLines)
		return
	}
	var spent cost
	attempts, successes := 0, 0
	for _, task := range tasks {
		settled := task.result.Result == report.Pass || task.result.Result == report.Fail
		switch undecided := task.undecided(); {
		case settled && len(task.trials) > 0:
		case undecided != nil:
			f.Broke(undecided, fmt.Sprintf("the task %q gets an answer that decides it", task.Name), "a call of %s was %s", undecided.Role, undecided.Describe())
			f.Fix = "Make the sandbox accept or refuse each call that the task needs."
		default:
			f.Gaps = append(f.Gaps, check.Gap{
				Cause:     fmt.Sprintf("The task %q was not measured, as no test settled %s.", task.Name, task.Check),
				NextStep:  cmp.Or(task.result.NextStep, "Let that check run, or take the task out of the task set."),
				PlanLines: task.result.PlanLines,
			})
			continue
		}
		attempts++
		if task.result.Result == report.Pass {
			successes++
		}
		spent.add(task.trials)
		f.Attach(task.result.Artifacts...)
	}
	f.Ratio("sandbox_tasks", len(tasks), "tasks_declared", len(in.Plan.TaskSet.Tasks))
	f.Ratio("successes", successes, "attempts", attempts)
	if attempts > 0 {
		spent.record(f)
		f.Summarise("%d of %d attempted sandbox tasks succeeded, in %d requests; a call took %d ms at p50 and %d ms at p95.",
			successes, attempts, spent.requests, percentile(spent.callTimes, 50), percentile(spent.callTimes, 95))
	}
}

// undecided returns the call whose failure on the server left the task's check unknown, or nil.
// A broken binding, a quota and a fault that was injected are not the system's doing.
func (t task) undecided() *evidence.Call {
	for _, trial := range t.trials {
		for i, call := range trial.Calls {
			unanswered := call.Outcome == evidence.Failed || call.Outcome == evidence.Lost
			if unanswered && trial.Obstacle == nil && strings.Contains(t.result.Detail, "A call of "+call.Role+" was "+call.Describe()) {
				return &trial.Calls[i]
			}
		}
	}
	return nil
}

// cost is what tasks took. The reads that only count effects are not part of it.
type cost struct {
	taskTimes, callTimes     []int64
	requests, retries, bytes int
}

func (c *cost) add(trials []evidence.Trial) {
	var total int64
	for _, trial := range trials {
		keys := map[string]bool{}
		for _, call := range trial.Calls {
			if call.Outcome == evidence.NotSent {
				continue
			}
			if call.Key != "" && keys[call.Key] {
				c.retries++
			}
			keys[call.Key] = true
			c.requests, c.bytes = c.requests+max(len(call.Artifacts), 1), c.bytes+call.Bytes
			if call.Outcome != evidence.Lost {
				c.callTimes, total = append(c.callTimes, call.Milliseconds), total+call.Milliseconds
			}
		}
	}
	c.taskTimes = append(c.taskTimes, total)
}

func (c *cost) record(f *check.Finding) {
	f.Ratio("retries", c.retries, "requests", c.requests)
	f.Metric("response_bytes", c.bytes)
	f.Metric("calls_timed", len(c.callTimes))
	for _, rank := range []int{50, 95} {
		f.Metric(fmt.Sprintf("call_p%d_ms", rank), percentile(c.callTimes, rank))
		f.Metric(fmt.Sprintf("task_p%d_ms", rank), percentile(c.taskTimes, rank))
	}
}

// percentile is by nearest rank.
func percentile(times []int64, rank int) int64 {
	if len(times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(times))[(len(times)*rank+99)/100-1]
}
