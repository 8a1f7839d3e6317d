package text

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// markWidth holds the longest mark and a gap.
const markWidth = 16

var (
	markInks  = map[report.Mark]ink{report.Met: green, report.PartlyMet: yellow, report.NotMet: red, report.NotChecked: faint, report.OutOfScope: faint}
	levelInks = map[report.TrackLevel]ink{report.NotYet: red, report.Partly: yellow, report.Dependable: green, report.Shown: green, report.NoTrack: faint}
)

// Job writes the profile of one job.
func Job(w io.Writer, rated *report.Job, style Style) error {
	p := &page{Style: style}
	p.say(0, bold, "Job: "+rated.Job.Name)
	p.say(0, bold, wording.JobVerdict(rated))
	for _, stopper := range rated.Stoppers {
		p.row(2, []cell{{"x", 2, bold + ";" + red}}, plain, stopper.Message+" ("+stopper.Check+")")
	}
	if rated.Readable && !rated.Complete {
		p.say(0, yellow, wording.JobIncomplete)
	}
	p.profile(rated)
	p.emit("")
	for _, fact := range wording.JobFacts(rated) {
		p.fact(2, fact.Label, fact.Value)
	}
	p.unchecked(rated)
	p.jobFixes("First fixes", rated.FirstFixes, 1)
	p.jobFixes("Also worth doing", rated.OtherFixes, len(rated.FirstFixes)+1)
	p.jobChecks(rated)
	p.runs(rated)
	p.problems(rated.Problems)
	p.emit("")
	p.say(0, faint, wording.JobNotCertificate)
	p.say(0, faint, wording.JobCredit)
	return p.flush(w)
}

func (p *page) profile(rated *report.Job) {
	const titleWidth, levelWidth, targetWidth = 12, 16, 12
	p.emit("")
	p.emit(p.cells([]cell{{"Profile", titleWidth + 2, bold}, {"Level", levelWidth, faint}, {"Target", targetWidth, faint}}))
	for _, id := range report.TrackIDs {
		track := rated.Tracks[id]
		cells := []cell{{track.Title, titleWidth, plain}, {track.Level.Label(), levelWidth, levelInks[track.Level]}}
		if track.Level != report.NoTrack {
			cells = append(cells, cell{track.Target.Label(), targetWidth, plain})
		}
		if track.BelowTarget() {
			cells = append(cells, cell{"below", 6, red})
		}
		p.emit("  " + p.cells(cells))
	}
	p.emit("")
	// The line is too long for a terminal, so it breaks between two tracks.
	levels := strings.SplitAfter(rated.Profile, "· ")
	for half := range slices.Chunk(levels, (len(levels)+1)/2) {
		p.say(2, plain, strings.Join(half, ""))
	}
}

func (p *page) unchecked(rated *report.Job) {
	groups := wording.UncheckedGroups(rated)
	if len(groups) == 0 {
		return
	}
	p.heading("Not checked")
	for _, group := range groups {
		p.say(2, yellow, wording.JobIDs(group))
		p.say(4, plain, group[0].NextStep)
		p.planLines(group[0].PlanLines)
	}
	if !slices.ContainsFunc(groups, func(group []report.JobCheck) bool { return strings.Contains(group[0].NextStep, "--review") }) {
		p.say(2, faint, wording.JobReviewHint)
	}
}

func (p *page) jobFixes(title string, fixes []report.JobFix, first int) {
	if len(fixes) > 0 {
		p.heading(title)
	}
	for i, fix := range fixes {
		p.row(2, []cell{{fmt.Sprintf("%d.", first+i), 4, bold}}, plain, fix.Text+" ("+strings.Join(fix.Checks, ", ")+")")
	}
}

func (p *page) jobChecks(rated *report.Job) {
	for _, id := range report.TrackIDs {
		checks := wording.Applying(rated, id)
		if len(checks) > 0 {
			p.heading("Checks: " + rated.Tracks[id].Title)
		}
		for _, check := range checks {
			p.row(2, []cell{{wording.Mark(check.Mark), markWidth, markInks[check.Mark]}}, plain, check.ID+" ("+wording.Standing(check)+")")
			if check.Mark != report.Met || check.By == report.ByRecord {
				p.say(2+markWidth, faint, check.Detail)
			}
			p.say(2+markWidth, yellow, wording.Conflict(check))
		}
	}
	if slices.ContainsFunc(rated.Checks, wording.OutsideScope) {
		p.say(2, faint, "The other checks do not apply; --format html or json says why.")
	}
}

func (p *page) runs(rated *report.Job) {
	if len(rated.Runs) == 0 {
		return
	}
	p.heading("Watched runs")
	for _, run := range rated.Runs {
		p.say(2, plain, wording.RunName(run))
		p.say(4, plain, wording.RunEnd(rated, run))
	}
	p.say(2, faint, wording.RunsAreRecord)
}

// Question writes what a reviewer needs to settle one check. heading says which question it is.
func Question(w io.Writer, heading string, check report.JobCheck, style Style) error {
	p := &page{Style: style}
	p.heading(heading + ": " + check.Title)
	p.say(2, faint, check.ID+" ("+wording.Standing(check)+")")
	p.say(2, cyan, check.Question)
	p.fact(2, "So far", check.Detail)
	p.fact(2, "Evidence", strings.Join(check.Artifacts[:min(len(check.Artifacts), shownFailures)], " "))
	return p.flush(w)
}
