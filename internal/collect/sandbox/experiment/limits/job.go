package limits

import (
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	defaultJobPatience = 10 * time.Second
	// mostRefusals is how often a job may be denied before it is taken to be lost.
	mostRefusals = 5
)

func restartMidJob(l *sandbox.Lab) {
	l.Trial("restart", func(t *sandbox.Trial) {
		t.Count("job", roleJobEffects, func() {
			started, ok := t.Must(sandbox.Request{Role: roleStartJob})
			if !ok {
				return
			}
			if started.ID == "" {
				t.Skip(sandbox.Missing("The answer to start_job shows no id.", "actions:\n  start_job:\n    id: $.job_id"))
				return
			}
			read := sandbox.Request{Role: roleJob, Label: "before", Values: sandbox.After(nil, started)}
			before, ok := t.Must(read)
			switch {
			case !ok:
			case before.State == "":
				t.Skip(sandbox.Missing("The answer to job shows no state.", "actions:\n  job:\n    state: $.status"))
			case endingOf(t, before.State) != "":
				t.Skip(&evidence.Obstacle{Cause: "The job had ended before the worker could be restarted.", NextStep: "Bind start_job to a job that runs for a few seconds."})
			default:
				if _, ok := t.Must(sandbox.Request{Role: hookRestart, Values: read.Values}); ok {
					followJob(t, read)
				}
			}
		})
	})
}

// followJob polls a job, ever more slowly, and notes how it ended if it did.
func followJob(t *sandbox.Trial, read sandbox.Request) {
	patience, err := time.ParseDuration(declared(t.Lab).JobWithin)
	if err != nil {
		patience = defaultJobPatience
	}
	read.Label = "after"
	deadline, refusals := time.Now().Add(patience), 0
	for pause := 50 * time.Millisecond; ; pause = min(pause*3/2, 2*time.Second) {
		late := !time.Now().Before(deadline)
		call := t.Call(read)
		// An error's own status, as in {"status": "error"}, is not the job's.
		if ending := endingOf(t, call.State); ending != "" && call.Decided() && call.Status < 400 {
			t.Note("ending", ending)
			return
		}
		if call.Outcome == evidence.Refused {
			refusals++
		}
		if late || refusals == mostRefusals || !t.Sleep(min(pause, time.Until(deadline))) {
			return
		}
	}
}

// endingOf returns "succeeded" or "failed" for a terminal state, and "" for any other.
func endingOf(t *sandbox.Trial, state string) string {
	done := []string{"done", "succeeded", "success", "successful", "complete", "completed", "finished"}
	if named := declared(t.Lab).JobDone; named != "" {
		done = []string{strings.ToLower(named)}
	}
	switch state = strings.ToLower(state); {
	case slices.Contains(done, state):
		return "succeeded"
	case slices.Contains([]string{"failed", "failure", "error", "errored", "canceled", "cancelled", "aborted", "dead", "lost", "expired"}, state):
		return "failed"
	default:
		return ""
	}
}
