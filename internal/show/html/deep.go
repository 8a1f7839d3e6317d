package html

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

var deepTemplate = lazyTemplate("deep.html")

type deepView struct {
	*report.Deep
	Verdict                 verdict
	Notices                 []notice
	Dimensions              []dimension
	Failed, Passed, Excused []checkView
	Unknown                 []checkGroup
	Setting                 []fact
}

// A dimension is one row of the picture.
type dimension struct {
	Title string
	Stops []stop
}

// A checkGroup holds the unknown checks that need the same kind of access.
type checkGroup struct {
	Title, About string
	// Folded is set when a run on the public site cannot settle them.
	Folded bool
	Checks []checkView
}

// Deep writes an assessment. Screenshots of failures come from attachments, which may be nil.
func Deep(w io.Writer, assessment *report.Deep, attachments evidence.Attachments) error {
	view := deepView{
		Deep: assessment,
		Verdict: verdict{
			Name:     cmp.Or(assessment.Merchant, assessment.Target),
			Address:  assessment.Target,
			Sentence: deepSentence(assessment),
			Tallies:  tallies(assessment.Summary),
		},
		Notices: deepNotices(assessment),
		Setting: setting(assessment),
	}
	pictures := &album{attachments: attachments, room: maxPictureTotal}
	var unknown []checkView
	for _, check := range assessment.Checks {
		shown := newCheckView(check, pictures)
		view.addStop(check.Dimension, stop{shown.Anchor, check.ID + " " + check.Title, shown.State})
		switch check.Result {
		case report.Fail:
			view.Failed = append(view.Failed, shown)
		case report.Pass:
			view.Passed = append(view.Passed, shown)
		case report.NotApplicable:
			view.Excused = append(view.Excused, shown)
		default:
			unknown = append(unknown, shown)
		}
	}
	view.Unknown = byAccess(unknown)
	return render(w, deepTemplate(), page{Title: view.Verdict.Name, Kind: "Deep assessment", Date: assessment.AssessedAt, Body: view})
}

func (v *deepView) addStop(title string, mark stop) {
	if last := len(v.Dimensions) - 1; last >= 0 && v.Dimensions[last].Title == title {
		v.Dimensions[last].Stops = append(v.Dimensions[last].Stops, mark)
		return
	}
	v.Dimensions = append(v.Dimensions, dimension{title, []stop{mark}})
}

func deepSentence(assessment *report.Deep) string {
	counts := assessment.Summary
	settled := counts.Pass + counts.Fail
	var sentence string
	switch {
	case !assessment.Readable:
		return "The site could not be read, so nothing was assessed."
	case settled == 0:
		return "No check could be settled, so nothing is known either way."
	case counts.Fail == 0:
		sentence = fmt.Sprintf("%s passed and none failed.", wording.Count(counts.Pass, "check"))
	default:
		sentence = fmt.Sprintf("%d of the %s that could be settled failed.", counts.Fail, wording.Count(settled, "check"))
	}
	if counts.Unknown > 0 {
		sentence += fmt.Sprintf(" Another %d could not be settled from the evidence.", counts.Unknown)
	}
	return sentence
}

func tallies(counts report.DeepSummary) []tally {
	all := []tally{
		{badge: resultBadge(report.Pass), Count: counts.Pass, Anchor: "passed"},
		{badge: resultBadge(report.Fail), Count: counts.Fail, Anchor: "failed"},
		{badge: resultBadge(report.Unknown), Count: counts.Unknown, Anchor: "unknown"},
		{badge: resultBadge(report.NotApplicable), Count: counts.NotApplicable, Anchor: "not-applicable"},
	}
	total, start := counts.Pass+counts.Fail+counts.Unknown+counts.NotApplicable, 0.0
	for i := range all {
		if all[i].Count == 0 {
			all[i].Anchor = ""
			continue
		}
		all[i].Start, all[i].Share = start, 100*float64(all[i].Count)/float64(total)
		start += all[i].Share
	}
	return all
}

func deepNotices(assessment *report.Deep) []notice {
	if !assessment.Readable {
		cause := wording.Cause(&report.Scan{Target: assessment.Target, Problems: assessment.Problems})
		return []notice{{bad, "Not readable", cause}}
	}
	var notices []notice
	if !assessment.Complete {
		notices = append(notices, notice{partly, "Incomplete", "Something that should have been measured was not. See the problems, then run again."})
	}
	if assessment.Browser == "" {
		notices = append(notices, notice{open, "No browser was used", "What only a browser can show is unknown."})
	}
	return notices
}

func byAccess(checks []checkView) []checkGroup {
	groups := []checkGroup{
		{Title: "On the public site", About: "Each says what was missing, and what would settle it."},
		{Title: "Needs a sandbox", About: "These take test orders or accounts, which are never made on a live site.", Folded: true},
		{Title: "Needs the owner's records", About: "These take logs or documents that only the owner can export.", Folded: true},
	}
	places := map[string]int{"sandbox": 1, "authorized_audit": 2}
	for _, check := range checks {
		group := &groups[places[check.Access]]
		group.Checks = append(group.Checks, check)
	}
	return slices.DeleteFunc(groups, func(group checkGroup) bool { return len(group.Checks) == 0 })
}

// setting lists what another run must share with this one to be compared with it.
func setting(assessment *report.Deep) []fact {
	tasks := fact{Label: "Tasks", Value: "None declared"}
	if outcomes := assessment.Summary.Tasks; outcomes.Declared > 0 {
		tasks.Value = fmt.Sprintf("%d declared, %d attempted, %d succeeded", outcomes.Declared, outcomes.Attempted, outcomes.Succeeded)
		tasks.Remark = fmt.Sprintf("Set %s: %s", assessment.TaskSet.ID, wording.List(assessment.TaskSet.Tasks, "and"))
	}
	var protocols []string
	for _, kind := range slices.Sorted(maps.Keys(assessment.ProtocolVersions)) {
		protocols = append(protocols, wording.DoorKind(kind)+" "+assessment.ProtocolVersions[kind])
	}
	return []fact{
		{"Profile", capitalise(assessment.Profile), capitalise(assessment.ProfileReason)},
		tasks,
		{Label: "Protocols", Value: cmp.Or(wording.List(protocols, "and"), "No version was stated")},
		{Label: "Browser", Value: cmp.Or(assessment.Browser, "None")},
	}
}
