package markdown

import (
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// Job writes the profile of one job.
func Job(w io.Writer, rated *report.Job) error {
	d := &document{}
	d.add("# Doorknock job: " + text(rated.Job.Name))
	d.add("**" + text(wording.JobVerdict(rated)) + "**")
	var stoppers, facts []string
	for _, stopper := range rated.Stoppers {
		stoppers = append(stoppers, text(stopper.Message)+" ("+code(stopper.Check)+")")
	}
	d.list(stoppers...)
	if rated.Readable && !rated.Complete {
		d.add("> " + wording.JobIncomplete)
	}
	d.profile(rated)
	for _, fact := range wording.JobFacts(rated) {
		facts = append(facts, labelled(fact.Label, text(fact.Value)))
	}
	d.list(facts...)
	d.add(quotesAreData)
	d.unchecked(rated)
	d.jobFixes("First fixes", rated.FirstFixes, 1)
	d.jobFixes("Also worth doing", rated.OtherFixes, len(rated.FirstFixes)+1)
	d.jobChecks(rated)
	d.runs(rated)
	d.problems(rated.Problems)
	d.add(wording.JobNotCertificate + " " + wording.JobCredit)
	return d.flush(w)
}

// titledList adds a heading and its list, or nothing when there are no items.
func (d *document) titledList(heading string, items []string) {
	if len(items) > 0 {
		d.add(heading)
		d.list(items...)
	}
}

func (d *document) profile(rated *report.Job) {
	var rows [][]string
	for _, id := range report.TrackIDs {
		track := rated.Tracks[id]
		rows = append(rows, []string{text(track.Title), track.Level.Label(), track.Target.Label(), wording.Gap(track)})
	}
	d.add("## Profile")
	d.table([]string{"Track", "Level", "Target", "Standing"}, rows)
	d.add(labelled("In one line", text(rated.Profile)))
}

func (d *document) unchecked(rated *report.Job) {
	groups := wording.UncheckedGroups(rated)
	if len(groups) == 0 {
		return
	}
	d.add("## Not checked")
	for _, group := range groups {
		d.add(labelled(text(wording.JobIDs(group)), text(group[0].NextStep)))
		if group[0].PlanLines != "" {
			d.add(fenced("yaml", group[0].PlanLines))
		}
	}
}

func (d *document) jobFixes(title string, fixes []report.JobFix, first int) {
	if len(fixes) == 0 {
		return
	}
	lines := make([]string, len(fixes))
	for i, fix := range fixes {
		lines[i] = fmt.Sprintf("%d. %s (%s)", first+i, text(fix.Text), code(strings.Join(fix.Checks, ", ")))
	}
	d.add("## " + title)
	d.add(strings.Join(lines, "\n"))
}

func (d *document) jobChecks(rated *report.Job) {
	d.add("## Checks")
	for _, id := range report.TrackIDs {
		checks := wording.Applying(rated, id)
		if len(checks) > 0 {
			d.add("### " + text(rated.Tracks[id].Title))
		}
		for _, check := range checks {
			d.add(fmt.Sprintf("**%s: %s** (%s, %s). %s", text(check.Title), wording.Mark(check.Mark), code(check.ID),
				text(wording.Standing(check)), text(check.Detail+" "+wording.Conflict(check))))
			d.failures(check.Failures, len(check.Failures))
		}
	}
	var notes []string
	for _, note := range wording.ScopeNotes(rated) {
		notes = append(notes, text(note))
	}
	d.titledList("### Not applicable", notes)
}

func (d *document) runs(rated *report.Job) {
	var items []string
	for _, run := range rated.Runs {
		items = append(items, labelled(text(wording.RunName(run)), text(wording.RunEnd(rated, run))))
	}
	d.titledList("## Watched runs\n\n"+wording.RunsAreRecord, items)
}
