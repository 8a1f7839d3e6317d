package html

import (
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

var jobTemplate = lazyTemplate("job.html")

// ladder is the levels that a track climbs.
var ladder = []report.TrackLevel{report.NotYet, report.Partly, report.Dependable, report.Shown}

type jobsView struct {
	Jobs                                  []jobView
	NotCertificate, Credit, RunsAreRecord string
}

type jobView struct {
	*report.Job
	// Anchor starts the id of each of the job's parts.
	Anchor, Verdict string
	Notices         []notice
	Rows            []trackView
	Facts           []fact
	Open            []openGroup
	ScopeNotes      []string
	Watched         []runView
}

// A trackView is one row of the picture, and the checks behind it.
type trackView struct {
	report.Track
	Anchor, Gap string
	State       badge
	Rungs       []rung
	Checks      []jobCheckView
}

// A rung is one level in a track's row.
type rung struct{ Reached, Target bool }

type jobCheckView struct {
	report.JobCheck
	Standing, Overruled string
	State               badge
	FirstArtifacts      []string
}

// An openGroup is the unchecked checks that one step would settle.
type openGroup struct {
	IDs, Step string
	Plan      *snippet
}

type runView struct{ Name, End string }

// Jobs writes the profiles of one or more jobs as one page.
func Jobs(w io.Writer, jobs ...*report.Job) error {
	view := jobsView{NotCertificate: wording.JobNotCertificate, Credit: wording.JobCredit, RunsAreRecord: wording.RunsAreRecord}
	content := page{Kind: "Job profile"}
	var names []string
	for i, rated := range jobs {
		view.Jobs = append(view.Jobs, newJobView(rated, fmt.Sprintf("job-%d", i+1)))
		names, content.Date = append(names, rated.Job.Name), rated.CheckedAt
	}
	content.Title, content.Body = strings.Join(names, ", "), view
	return render(w, jobTemplate(), content)
}

func newJobView(rated *report.Job, anchor string) jobView {
	view := jobView{Job: rated, Anchor: anchor, Verdict: wording.JobVerdict(rated), ScopeNotes: wording.ScopeNotes(rated)}
	for _, stopper := range rated.Stoppers {
		view.Notices = append(view.Notices, notice{bad, "Stopper: " + stopper.Check, stopper.Message})
	}
	if !rated.Readable {
		view.Notices = append(view.Notices, notice{bad, "Not readable", wording.JobCause(rated)})
	} else if !rated.Complete {
		view.Notices = append(view.Notices, notice{partly, "Incomplete", wording.JobIncomplete})
	}
	for _, id := range report.TrackIDs {
		view.Rows = append(view.Rows, newTrackView(rated, id, anchor))
	}
	for _, known := range wording.JobFacts(rated) {
		view.Facts = append(view.Facts, fact{Label: known.Label, Value: known.Value})
	}
	for _, group := range wording.UncheckedGroups(rated) {
		view.Open = append(view.Open, openGroup{wording.JobIDs(group), group[0].NextStep, newSnippet("Lines to add to the plan", group[0].PlanLines)})
	}
	for _, run := range rated.Runs {
		view.Watched = append(view.Watched, runView{wording.RunName(run), wording.RunEnd(rated, run)})
	}
	return view
}

func newTrackView(rated *report.Job, id, anchor string) trackView {
	track := rated.Tracks[id]
	tones := map[report.TrackLevel]tone{report.NotYet: bad, report.Partly: partly, report.Dependable: good, report.Shown: good, report.NoTrack: excused}
	view := trackView{Track: track, Anchor: anchor + "-" + id, Gap: wording.Gap(track), State: badge{tones[track.Level], capitalise(track.Level.Label())}}
	for _, level := range ladder {
		view.Rungs = append(view.Rungs, rung{Reached: level.Order() <= track.Level.Order(), Target: level == track.Target})
	}
	for _, check := range wording.Applying(rated, id) {
		view.Checks = append(view.Checks, jobCheckView{
			JobCheck: check, Standing: wording.Standing(check), Overruled: wording.Conflict(check), State: markBadge(check.Mark),
			FirstArtifacts: check.Artifacts[:min(len(check.Artifacts), maxArtifacts)],
		})
	}
	return view
}

func markBadge(mark report.Mark) badge {
	tones := map[report.Mark]tone{report.Met: good, report.PartlyMet: partly, report.NotMet: bad, report.NotChecked: open, report.OutOfScope: excused}
	return badge{tones[mark], capitalise(wording.Mark(mark))}
}
