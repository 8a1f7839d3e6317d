package sarif

import (
	"io"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// Jobs writes the checks of jobs that are not met or partly met, stoppers
// first, as one run. The rest of each profile is in the run's notifications.
func Jobs(w io.Writer, planPath string, jobs ...*report.Job) error {
	r := newRun("Doorknock job")
	for _, rated := range jobs {
		r.noteProfile(rated)
		r.noteReading(rated.Readable && rated.Complete, rated.Problems)
		open := wording.WithMark(rated.Checks, report.NotMet, report.PartlyMet)
		slices.SortStableFunc(open, func(a, b report.JobCheck) int {
			return slices.Index(levels, levelOf(a)) - slices.Index(levels, levelOf(b))
		})
		for _, check := range open {
			index := r.rule(rule{
				ID: check.ID, ShortDescription: say(check.Title), FullDescription: say(check.Question), Help: say(check.NextStep),
				DefaultConfiguration: configuration{"warning"}, Properties: properties{[]string{"agent-readiness", check.Track}},
			})
			sentence := "Job " + rated.Job.Name + ": " + check.Title + " is " + wording.Mark(check.Mark) +
				" (" + wording.Standing(check) + "). " + check.Detail + " " + check.NextStep
			r.add(index, sentence, locate(fileFor(planPath, rated.Target), rated.Target, rated.Job.Name), rated.Job.Name)
			r.Results[len(r.Results)-1].Level = levelOf(check)
		}
	}
	r.note(wording.JobNotCertificate + " " + wording.JobCredit)
	return r.write(w)
}

// levels has the gravest first.
var levels = []string{"error", "warning", "note"}

func levelOf(check report.JobCheck) string {
	switch {
	case check.Stopper && check.Mark == report.NotMet:
		return "error"
	case check.Core:
		return "warning"
	default:
		return "note"
	}
}

func (r *run) noteProfile(rated *report.Job) {
	note := func(sentence string) { r.note("Job " + rated.Job.Name + ": " + sentence) }
	note(wording.JobVerdict(rated))
	for _, stopper := range rated.Stoppers {
		note(stopper.Message)
	}
	var targets, facts []string
	for _, id := range report.TrackIDs {
		targets = append(targets, rated.Tracks[id].Title+" "+rated.Tracks[id].Target.Label())
	}
	note(rated.Profile + ". Target: " + strings.Join(targets, " · ") + ".")
	for _, fact := range wording.JobFacts(rated) {
		facts = append(facts, fact.Label+": "+fact.Value)
	}
	note(strings.Join(facts, "; "))
	if len(rated.Unchecked) > 0 {
		note("Not checked: " + strings.Join(rated.Unchecked, ", ") + ".")
	}
	for _, fix := range rated.FirstFixes {
		note("Fix first: " + fix.Text)
	}
	for _, check := range rated.Checks {
		if check.Conflict != "" {
			note(check.ID + ": " + wording.Conflict(check))
		}
	}
	for _, watched := range rated.Runs {
		note(wording.RunName(watched) + ": " + wording.RunEnd(rated, watched))
	}
}
