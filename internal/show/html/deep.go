package html

import (
	"cmp"
	"fmt"
	"io"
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
	Findings, Setting       []fact
	NotCertification        string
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
			Sentence: wording.DeepVerdict(assessment),
			Caveat:   unknownCaveat(assessment),
			Tallies:  tallies(assessment.Summary),
		},
		Notices:          deepNotices(assessment),
		Setting:          setting(assessment),
		Dimensions:       dimensions(assessment.Checks),
		NotCertification: wording.DeepNotCertification,
	}
	for _, check := range wording.WithFinding(assessment.Checks) {
		view.Findings = append(view.Findings, fact{check.ID, wording.Finding(check), check.Finding.Note})
	}
	pictures := &album{attachments: attachments, room: maxPictureTotal}
	var unknown []checkView
	for _, check := range assessment.Checks {
		shown := newCheckView(check, pictures)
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

func dimensions(checks []report.Check) []dimension {
	var rows []dimension
	for _, group := range wording.Dimensions(checks) {
		row := dimension{Title: group[0].Dimension}
		for _, check := range group {
			row.Stops = append(row.Stops, stop{checkAnchor(check), check.ID + " " + check.Title, resultBadge(check.Result)})
		}
		rows = append(rows, row)
	}
	return rows
}

// unknownCaveat keeps a few passes from reading as a clean bill of health.
func unknownCaveat(assessment *report.Deep) string {
	if !assessment.Readable || assessment.Summary.Unknown == 0 {
		return ""
	}
	caveat := wording.Count(assessment.Summary.Unknown, "check") + " could not be settled"
	beyondPublic := 0
	for _, check := range wording.WithResult(assessment.Checks, report.Unknown) {
		if check.Access != "public_read" {
			beyondPublic++
		}
	}
	if beyondPublic > 0 {
		caveat += fmt.Sprintf(", %d of them for want of a sandbox or the owner's records", beyondPublic)
	}
	return caveat + "."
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
		return []notice{{bad, "Not readable", wording.DeepCause(assessment)}}
	}
	var notices []notice
	if !assessment.Complete {
		notices = append(notices, notice{partly, "Incomplete", wording.DeepIncomplete})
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
		tasks.Value = wording.Tasks(outcomes)
		tasks.Remark = fmt.Sprintf("Set %s: %s", assessment.TaskSet.ID, wording.List(assessment.TaskSet.Tasks, "and"))
	}
	return []fact{
		{"Profile", capitalise(assessment.Profile), capitalise(assessment.ProfileReason)},
		tasks,
		{Label: "Protocols", Value: cmp.Or(wording.Protocols(assessment.ProtocolVersions), "No version was stated")},
		{Label: "Contract", Value: cmp.Or(assessment.ContractHash, "Not read")},
		{Label: "Browser", Value: cmp.Or(assessment.Browser, "None")},
	}
}
