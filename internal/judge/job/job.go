// Package job rates one job under the Open Agent-Readiness Rubric. The
// measurements are in the packages below this one; here they become marks and levels.
package job

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// measurements is what the evidence shows of one job. The zero value shows nothing.
type measurements struct {
	// judge records what was observed of one check.
	judge         func(id string, finding *mark.Finding)
	asksForSecret bool
	// mayHideSecret is true when inputs went unread, so the condition cannot be ruled out.
	mayHideSecret bool
	// held reports whether a track held in every watched run.
	held func(track string) bool
}

// Offline rates a job from the plan's recorded marks alone.
func Offline(declared *plan.Plan, job plan.Job, at time.Time) *report.Job {
	rated := rate(job, measurements{})
	rated.Target, rated.CheckedAt, rated.Readable, rated.Complete = declared.Target, at, true, true
	rated.Method = "recorded marks only; nothing was measured"
	return rated
}

func rate(job plan.Job, measured measurements) *report.Job {
	rubric := Load()
	rated := &report.Job{
		FormatVersion: report.FormatVersion,
		RubricVersion: rubric.Version,
		Job:           report.JobSpec{Name: job.Name, Words: job.Words, Stakes: job.Stakes, Surfaces: job.Surfaces, Conditions: conditions(job, measured.asksForSecret)},
		Stoppers:      []report.Stopper{},
		Tracks:        map[string]report.Track{},
		Unchecked:     []string{},
		Problems:      []report.Problem{},
	}
	scope := rated.Job
	scope.Conditions = conditions(job, measured.asksForSecret || measured.mayHideSecret)
	rules := map[string]Rule{}
	var levels []string
	for _, track := range rubric.Tracks {
		first := len(rated.Checks)
		for _, rule := range track.Checks {
			rules[rule.ID] = rule
			result := rateCheck(track, rule, job, scope, measured)
			rated.Checks = append(rated.Checks, result)
			if result.Mark == report.NotChecked {
				rated.Unchecked = append(rated.Unchecked, rule.ID)
			}
			if result.Stopper && result.Mark == report.NotMet {
				rated.Stoppers = append(rated.Stoppers, report.Stopper{Check: rule.ID, Message: rule.Stopper + " " + result.Detail})
			}
		}
		reached := report.Track{Title: track.Title, Level: level(rated.Checks[first:], measured.held != nil && measured.held(track.ID)), Target: report.NoTrack}
		if reached.Level != report.NoTrack {
			reached.Target = cmp.Or(report.TrackLevel(job.Targets[track.ID]), rubric.Targets[job.Stakes][track.ID])
		}
		rated.Tracks[track.ID] = reached
		levels = append(levels, track.Title+" "+reached.Level.Label())
	}
	rated.Profile = strings.Join(levels, " · ")
	rated.FirstFixes, rated.OtherFixes = fixes(rated.Checks, rules)
	return rated
}

func rateCheck(track Track, rule Rule, job plan.Job, spec report.JobSpec, measured measurements) report.JobCheck {
	result := report.JobCheck{
		ID: rule.ID, Title: rule.Title, Track: track.ID, EvidenceClass: rule.Evidence, Question: rule.Question,
		Core: rule.Kind != "supporting", Stopper: rule.Stopper != "",
	}
	if reason := outOfScope(track, rule, spec); reason != "" {
		result.Mark, result.By, result.Detail = report.OutOfScope, report.ByRule, reason
		if rule.Condition == "approval" && job.ApprovalWaived != "" {
			result.Detail = "The plan waives a fresh approval: " + job.ApprovalWaived
		}
		return result
	}
	var finding mark.Finding
	if measured.judge != nil {
		measured.judge(rule.ID, &finding)
	}
	settle(&result, rule, finding, job.Marks[rule.ID])
	return result
}

// observedFor returns what was collected for a job beyond the public read.
func observedFor(bundle *evidence.Bundle, name string) evidence.Job {
	if at := slices.IndexFunc(bundle.Jobs, func(job evidence.Job) bool { return job.Name == name }); at >= 0 {
		return bundle.Jobs[at]
	}
	return evidence.Job{}
}
