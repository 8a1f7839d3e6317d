package diff

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

var jobKind = kind{
	name:    "job",
	marks:   func(fields map[string]json.RawMessage) bool { return has(fields, "rubric_version", "job", "tracks") },
	decode:  decodeJob,
	outcome: jobOutcome,
}

// OfJobs makes a run of the profiles of jobs.
func OfJobs(rated []*report.Job) *Run {
	run := &Run{kind: &jobKind}
	for _, profile := range rated {
		run.entries = append(run.entries, jobEntry(profile))
	}
	return run
}

// OnlyJob narrows a run of jobs to one, and reports whether the run has it.
func (r *Run) OnlyJob(name string) bool {
	r.entries = slices.DeleteFunc(r.entries, func(e entry) bool { return e.job != name })
	return len(r.entries) > 0
}

func decodeJob(encoded json.RawMessage) (entry, error) {
	rated := report.Job{Readable: true, Complete: true}
	if err := json.Unmarshal(encoded, &rated); err != nil {
		return entry{}, err
	}
	if rated.Job.Name == "" || len(rated.Checks) == 0 {
		return entry{}, errors.New("it has no job name or no checks")
	}
	seen := map[string]bool{}
	for _, check := range rated.Checks {
		if !slices.Contains([]report.Mark{report.Met, report.PartlyMet, report.NotMet, report.OutOfScope, report.NotChecked}, check.Mark) {
			return entry{}, fmt.Errorf("check %q has the mark %q", check.ID, check.Mark)
		}
		if seen[check.ID] {
			return entry{}, fmt.Errorf("check %q is there twice", check.ID)
		}
		seen[check.ID] = true
	}
	for _, id := range report.TrackIDs {
		if level := rated.Tracks[id].Level; level.Label() == "" {
			return entry{}, fmt.Errorf("track %q has the level %q", id, level)
		}
	}
	return jobEntry(&rated), nil
}

func jobEntry(rated *report.Job) entry {
	const remedy = "profiles are compared only for the same job, so make the older report again"
	spec := rated.Job
	e := entry{
		Side: report.Side{Target: rated.Target, At: rated.CheckedAt, Readable: rated.Readable, Complete: rated.Complete, Profile: rated.Profile},
		job:  spec.Name,
		terms: []Term{
			RubricVersion(rated.RubricVersion),
			{name: "job", value: spec.Name, remedy: remedy},
			{name: "wording of " + spec.Name, value: strings.Join(strings.Fields(spec.Words), " "), remedy: remedy},
			{name: "level of stakes of " + spec.Name, value: spec.Stakes, remedy: remedy},
		},
	}
	if !e.Readable {
		e.cause = causeOf(e.Target, rated.Problems)
		return e
	}
	for _, id := range report.TrackIDs {
		track := rated.Tracks[id]
		e.items = append(e.items, item{wanted: track.BelowTarget(), Change: report.Change{ID: id, Title: track.Title, New: string(track.Level)}})
	}
	for _, check := range rated.Checks {
		e.tested = e.tested || (check.Mark != report.NotChecked && check.Mark != report.OutOfScope)
		track, _, _ := strings.Cut(check.ID, ".")
		e.items = append(e.items, item{wanted: true, Change: report.Change{
			ID: check.ID, Title: check.Title, Track: track, New: string(check.Mark),
			Detail: check.Detail, NextStep: check.NextStep, Failures: check.Failures,
		}})
	}
	return e
}

// jobOutcome counts any lost met as a regression, and only a met as a fix. A
// check that becomes not met regresses, so every new stopper does.
func jobOutcome(now item, _ bool) outcome {
	if now.Track == "" {
		return levelOutcome(now)
	}
	switch was, is := report.Mark(now.Old), report.Mark(now.New); {
	case was == absent && (is == report.Met || is == report.OutOfScope), was == is && (is == report.Met || is == report.OutOfScope):
		return nil
	case is == report.Met:
		return fixed
	case was == report.Met, is == report.NotMet && was != is && was != absent:
		return regressed
	case is == report.NotMet, is == report.PartlyMet:
		return open
	case is == report.OutOfScope:
		return excused
	default:
		return unknown
	}
}

// levelOutcome files a track. One that rose is fixed only once it reaches its target.
func levelOutcome(now item) outcome {
	switch was, is := report.TrackLevel(now.Old), report.TrackLevel(now.New); {
	case is == report.NoTrack && was.Order() > 0:
		return excused
	case is.Order() < was.Order():
		return regressed
	case now.wanted:
		return open
	case is.Order() > was.Order() && was.Order() > 0:
		return fixed
	default:
		return nil
	}
}
