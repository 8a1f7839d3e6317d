package sandboxed

import (
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
)

const expectedOfCommand = "a command's exit status says whether it did its work"

func commandOutcome(in *mark.Input, f *mark.Finding) {
	baseline := only(in, f, "baseline")
	if baseline == nil {
		judgeFailedBaseline(in, f)
		return
	}
	commit := baseline.Call("commit")
	if commit.Transport != viaCommand {
		f.NeedsPlan("The job's commit is not bound to a command.", "actions:\n  commit:\n    command: [shop, orders, cancel, \"{id}\", --yes]")
		return
	}
	f.Added(baseline, "commit")
	runs := 1
	if confirmationFlag(commit) != "" || binding(in, "commit_unconfirmed") != nil {
		if trial := only(in, f, "unconfirmed"); trial != nil {
			runs++
			judgeRun(in, f, trial, "commit_unconfirmed", "without its confirmation")
		}
	}
	for _, trial := range wrongCalls(in, f) {
		runs++
		judgeRun(in, f, trial, "invalid", "with a wrong value")
	}
	if len(f.Failures)+len(f.Gaps) == 0 {
		f.Summarise("In %d runs without a terminal, the exit status agreed with the record.", runs)
	}
}

// judgeFailedBaseline looks at a first commit whose exit status and record disagree, which stops every other test.
func judgeFailedBaseline(in *mark.Input, f *mark.Finding) {
	experiment := in.Sandbox.Experiment("baseline")
	if experiment == nil || len(experiment.Trials) == 0 {
		return
	}
	commit, count := experiment.Trials[0].Call("commit"), experiment.Trials[0].Count("commit")
	if commit == nil || commit.Transport != viaCommand || count == nil || count.Obstacle != nil {
		return
	}
	gaveUp := accepted(commit) && len(count.Added)+count.Changed == 0 && says(prose(commit), "abort")
	if gaveUp || commit.Status > 0 && len(count.Added) > 0 {
		f.Attach(commit.Artifacts...)
		f.Broke(commit, expectedOfCommand, "it printed %.80q and exited %d, and the record gained %d", prose(commit), commit.Status, len(count.Added))
	}
}

func judgeRun(in *mark.Input, f *mark.Finding, trial *evidence.Trial, label, how string) {
	run := trial.Call(label)
	added, counted := f.Added(trial, label)
	if run.Transport != viaCommand {
		f.Gap("The call "+how+" is not bound to a command.", "Bind "+run.Role+" to one.")
		return
	}
	if !f.Decided(run) || !counted {
		return
	}
	said := strings.TrimSpace(prose(run))
	switch {
	case run.Status != 0 && added > 0:
		f.Broke(run, expectedOfCommand, "run %s, it exited %d, yet the record gained %d", how, run.Status, added)
	case run.Status != 0 && said == "" && run.Code == "":
		f.Shortfall("Run %s, it exits %d without saying why.", how, run.Status)
	case run.Status != 0 || added+trial.Count(label).Changed > 0:
	case says(said, "no-op") && !says(said, "abort") && (label == "invalid" || binding(in, "setup") == nil):
		f.Gap("Run "+how+", the command found nothing to do, which is no failure.", "Bind setup, and make invalid a call that has to be refused.")
	default:
		f.Broke(run, expectedOfCommand, "run %s, it printed %.80q, changed nothing and exited 0", how, said)
	}
}
