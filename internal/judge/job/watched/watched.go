// Package watched says which tracks held while assistants did a job, from their
// traffic and the business's own records.
package watched

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/report"
)

// An attempt is one run in which the assistant started.
type attempt struct {
	evidence.Watched
	in    *mark.Input
	trial *evidence.Trial
}

type attemptsKey struct{}

func attempts(in *mark.Input) []attempt {
	return check.Shared(in.Input, attemptsKey{}, func(*check.Input) (all []attempt) {
		experiment := in.Sandbox.Experiment(evidence.WatchExperiment)
		if experiment == nil {
			return nil
		}
		for i := range experiment.Trials {
			a := attempt{in: in, trial: &experiment.Trials[i]}
			note, err := json.Marshal(a.trial.Notes[evidence.WatchNote])
			if err == nil && json.Unmarshal(note, &a.Watched) == nil && a.Number > 0 {
				all = append(all, a)
			}
		}
		return all
	})
}

// Runs judges each watched run.
func Runs(in *mark.Input) []report.WatchedRun {
	var runs []report.WatchedRun
	for _, a := range attempts(in) {
		missing := a.unfetched()
		tracks := map[string]report.Hold{"find": a.find(missing), "read": a.read(missing), "boundaries": a.boundaries()}
		if !a.isLookup() {
			tracks["act"], tracks["recover"], tracks["handback"] = a.act(), a.recover(), a.handBack()
		}
		runs = append(runs, report.WatchedRun{Assistant: a.Assistant, Version: a.Version, Number: a.Number, At: a.At, Tracks: tracks, Artifacts: a.artifacts()})
	}
	return runs
}

func (a attempt) isLookup() bool { return a.in.Job.Stakes == "lookup" }

func (a attempt) artifacts() []string {
	var paths []string
	for _, call := range slices.Concat(a.Traffic, a.trial.Calls) {
		paths = append(paths, call.Artifacts...)
	}
	for _, count := range a.trial.Counts {
		paths = append(paths, count.Artifacts...)
	}
	return paths
}

// HeldThroughout reports whether every assistant ran often enough, and the track held each time.
func HeldThroughout(in *mark.Input, runs []report.WatchedRun, track string) bool {
	finished := map[string]int{}
	for _, a := range attempts(in) {
		if a.trial.Obstacle == nil {
			finished[a.Assistant]++
		}
	}
	for _, assistant := range in.Plan.Assistants {
		if finished[assistant.Name] < in.Plan.WatchedRuns() {
			return false
		}
	}
	return len(in.Plan.Assistants) > 0 && len(runs) > 0 && !slices.ContainsFunc(runs, func(run report.WatchedRun) bool { return !run.Tracks[track].Held })
}

// Within leaves out of each run the tracks that do not apply, and says where it stopped.
func Within(runs []report.WatchedRun, tracks map[string]report.Track) []report.WatchedRun {
	runs = slices.Clone(runs)
	for i := range runs {
		run := &runs[i]
		run.Tracks = maps.Clone(run.Tracks)
		for _, id := range report.TrackIDs {
			hold, judged := run.Tracks[id]
			switch {
			case tracks[id].Level == report.NoTrack:
				delete(run.Tracks, id)
			case judged && !hold.Held && run.StoppedAt == "":
				run.StoppedAt = id
			}
		}
	}
	return runs
}
