package limits

import (
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

func judgeJob(in *check.Input, f *check.Finding) {
	for _, trial := range f.Trials(in, "worker-restart") {
		started, before, reads := trial.Call("start_job"), trial.Call("before"), trial.Labelled("after")
		if started == nil || before == nil || len(reads) == 0 {
			f.Decided(nil)
			continue
		}
		last := reads[len(reads)-1]
		added, counted := f.Added(trial, "job")
		const survives = "a job survives a restart of its worker"
		finished := 0
		switch ending, within := trial.Notes["ending"], declared(in).JobWithin; {
		case added > 1:
			f.Broke(last, "a job has one effect", "across a restart it had %d", added)
		case before.ID == started.ID && last.ID != "" && last.ID != started.ID && last.Outcome == evidence.Accepted:
			f.Broke(last, "a job keeps its id", "it began as %.80q and became %.80q", started.ID, last.ID)
		case ending == "failed":
			f.Broke(last, survives, "it ended as %.60q", last.State)
		case ending == "succeeded" && counted && added == 0:
			f.Broke(last, "a job has one effect", "it ended as %.60q and had none", last.State)
		case ending == "succeeded" && !outlivedRestart(f, trial):
		case ending == "succeeded":
			finished = 1
		case !f.Decided(last):
		case last.Outcome == evidence.Refused:
			f.Broke(last, survives, "afterwards, reading it was %s", last.Describe())
		case within != "" && (last.State == before.State || added == 0):
			f.Broke(last, "a job ends within "+within, "it was still %.60q", last.State)
		default:
			f.NeedsPlan("The job was not seen to end. Say how long it may take, and what its last state is called.", "limits:\n  job_within: 60s\n  job_done: ready")
		}
		f.Ratio("jobs_finished", finished, "jobs_started", 1)
		if counted {
			f.Metric("effects", added)
		}
		f.Summarise("A job that was %.60q when its worker restarted was last seen as %.60q.", before.State, last.State)
	}
}

// outlivedRestart reports whether a job that ended was still running once the worker
// had been restarted. Otherwise the old worker may have finished it, which is a gap.
func outlivedRestart(f *check.Finding, trial *evidence.Trial) bool {
	const notYetActed = 202
	reads := trial.Labelled("after")
	switch hook := trial.Call("restart_worker"); {
	case hook != nil && hook.Status == notYetActed:
		f.Gap("The hook restart_worker answered 202, so the job may have ended before it acted.", "Make the hook answer only once the old worker has stopped.")
	case !slices.ContainsFunc(reads[:len(reads)-1], func(read *evidence.Call) bool { return read.Outcome == evidence.Accepted && read.State != "" }):
		f.Gap("The job was not seen running after the restart, so it may have ended before the hook acted.", "Bind start_job to a job that runs for longer than the restart takes.")
	default:
		return true
	}
	return false
}
