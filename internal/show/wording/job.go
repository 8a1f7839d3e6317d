package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// Sentences of a job's report that do not depend on its marks.
const (
	JobNotCertificate = "A profile is not a certificate. Never add, average or rank profiles; " +
		"compare them only for the same job and rubric version."
	JobCredit = "Titles, tracks and classes are those of the Open Agent-Readiness Rubric, licensed under CC BY 4.0. " +
		"The ids, questions, fixes and targets are Doorknock's."
	JobIncomplete = "This rating is incomplete: something that should have been measured was not. " +
		"See the problems, then run it again."
	JobReviewHint = "'doorknock job PLAN --review' asks about these, and saves your answers in the plan."
	RunsAreRecord = "These runs are a record of those assistants on that day, not a success rate."
)

// JobVerdict says whether anything stops a job from being handed over. It never
// calls a job clear of a stopper that was not checked.
func JobVerdict(rated *report.Job) string {
	unchecked := UncheckedStoppers(rated)
	switch {
	case len(rated.Stoppers) > 0:
		return "Do not hand this job to an assistant yet: it has " + Count(len(rated.Stoppers), "stopper") + "."
	case !rated.Readable:
		return "The site could not be read, so this job could not be measured."
	case len(unchecked) > 0:
		return "No stopper was found, but " + Count(len(unchecked), "stopper") + " could not be checked: " + JobIDs(unchecked) + "."
	default:
		return "No stopper was found."
	}
}

// JobCause says why a job's site could not be read.
func JobCause(rated *report.Job) string {
	return Cause(&report.Scan{Target: rated.Target, Problems: rated.Problems})
}

// WithMark picks the checks that have one of some marks.
func WithMark(checks []report.JobCheck, marks ...report.Mark) []report.JobCheck {
	return slices.DeleteFunc(slices.Clone(checks), func(check report.JobCheck) bool { return !slices.Contains(marks, check.Mark) })
}

// UncheckedStoppers picks the stoppers that apply and were not settled.
func UncheckedStoppers(rated *report.Job) []report.JobCheck {
	return slices.DeleteFunc(WithMark(rated.Checks, report.NotChecked), func(check report.JobCheck) bool { return !check.Stopper })
}

// Applying picks the checks of a track that are within the job's scope.
func Applying(rated *report.Job, track string) []report.JobCheck {
	return slices.DeleteFunc(slices.Clone(rated.Checks), func(check report.JobCheck) bool { return check.Track != track || OutsideScope(check) })
}

// OutsideScope reports whether the job's stakes, surfaces or conditions rule a check out.
func OutsideScope(check report.JobCheck) bool {
	return check.Mark == report.OutOfScope && check.By == report.ByRule
}

// ScopeNotes says which checks are outside a job's scope, one line for each reason.
func ScopeNotes(rated *report.Job) []string {
	outside := slices.DeleteFunc(slices.Clone(rated.Checks), func(check report.JobCheck) bool { return !OutsideScope(check) })
	var notes []string
	for _, alike := range groupBy(outside, func(check report.JobCheck) string { return check.Detail }) {
		notes = append(notes, JobIDs(alike)+": "+alike[0].Detail)
	}
	return notes
}

// UncheckedGroups groups the checks that were not settled by the step that would settle them.
func UncheckedGroups(rated *report.Job) [][]report.JobCheck {
	return groupBy(WithMark(rated.Checks, report.NotChecked), func(check report.JobCheck) string { return check.NextStep + check.PlanLines })
}

// JobIDs lists the ids of a job's checks.
func JobIDs(checks []report.JobCheck) string {
	ids := make([]string, len(checks))
	for i, check := range checks {
		ids[i] = check.ID
	}
	return strings.Join(ids, ", ")
}

// Mark is a mark as people read it.
func Mark(mark report.Mark) string { return strings.ReplaceAll(string(mark), "_", " ") }

// Standing says what kind of check it is and who marked it, as in "core, measured".
func Standing(check report.JobCheck) string {
	kind := "supporting"
	if check.Stopper {
		kind = "stopper"
	} else if check.Core {
		kind = "core"
	}
	if check.By == report.ByRule {
		return kind
	}
	return kind + ", " + check.By
}

// Conflict says which recorded mark a measurement outranked. It is empty when there is none.
func Conflict(check report.JobCheck) string {
	if check.Conflict == "" {
		return ""
	}
	return "Conflict: " + strings.TrimSuffix(check.Conflict, ".") + ". The measurement counts."
}

// Gap compares a track's level with its target. It is empty for a track that does not apply.
func Gap(track report.Track) string {
	switch {
	case track.Level == report.NoTrack:
		return ""
	case track.BelowTarget():
		return "below target"
	default:
		return "on target"
	}
}

// A Fact is a labelled value.
type Fact struct{ Label, Value string }

// JobFacts say what was rated, when and how.
func JobFacts(rated *report.Job) []Fact {
	return slices.DeleteFunc([]Fact{
		{"Job", rated.Job.Name + ": " + rated.Job.Words},
		{"Site", rated.Target},
		{"Stakes", labelOr(rated.Job.Stakes, map[string]string{"lookup": "look-up"})},
		{"Surfaces", strings.Join(rated.Job.Surfaces, ", ")},
		{"Conditions", strings.Join(rated.Job.Conditions, ", ")},
		{"Date", rated.CheckedAt.UTC().Format("2 Jan 2006 15:04 UTC")},
		{"Method", rated.Method},
		{"Rubric", "Open Agent-Readiness Rubric " + rated.RubricVersion},
	}, func(fact Fact) bool { return fact.Value == "" })
}

// RunName says which watched run it was.
func RunName(run report.WatchedRun) string {
	return fmt.Sprintf("%s (%s), run %d, %s", run.Assistant, cmp.Or(run.Version, "version unknown"), run.Number, run.At.UTC().Format("2 Jan 2006 15:04 UTC"))
}

// RunEnd says where a watched run stopped.
func RunEnd(rated *report.Job, run report.WatchedRun) string {
	if run.StoppedAt == "" {
		return "Every track held."
	}
	return strings.TrimSpace("Stopped at " + cmp.Or(rated.Tracks[run.StoppedAt].Title, run.StoppedAt) + ". " + run.Tracks[run.StoppedAt].Detail)
}
