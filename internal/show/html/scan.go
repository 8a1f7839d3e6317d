package html

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// leadingFixes is how many fixes are laid out in full; the rest unfold.
const leadingFixes = 3

var scanTemplate = lazyTemplate("scan.html")

type scanView struct {
	*report.Scan
	Verdict           verdict
	Notices           []notice
	Progress          string
	Journey           []stop
	Steps, OtherSteps []stepView
	// Remarks qualify the journey; Scoring and Openness hold the sentences on other rules and on crawlers.
	Remarks, Scoring, Openness []string
	FirstFixes, LaterFixes     []fixCard
	DoorViews                  []doorView

	NoDoors, EvidenceKey, NotCertification string
}

type stepView struct {
	stop
	Capability report.Capability
	// Fix is the rank of the fix for this step, or 0.
	Fix int
}

// Scan writes the report on one business.
func Scan(w io.Writer, scan *report.Scan) error {
	view := newScanView(scan)
	return render(w, scanTemplate(), page{Title: view.Verdict.Name, Kind: "Agent readiness report", Date: scan.CheckedAt, Body: view})
}

func newScanView(scan *report.Scan) scanView {
	view := scanView{
		Scan:             scan,
		Verdict:          verdict{Name: wording.Name(scan), Address: cmp.Or(scan.Home, scan.Target), Sentence: wording.Verdict(scan)},
		DoorViews:        doorViews(scan.Doors),
		NoDoors:          wording.NoDoors,
		EvidenceKey:      wording.EvidenceKey,
		NotCertification: wording.NotCertification,
	}
	if scan.Score == nil {
		view.Notices = []notice{{bad, "No score", wording.Cause(scan)}}
	} else {
		view.addScore()
		view.addJourney()
		view.addFixes()
	}
	return view
}

func (v *scanView) addScore() {
	v.Verdict.Dial = &dial{Tone: gradeTone(v.Score.Grade), Grade: v.Score.Grade, Value: v.Score.Value}
	rung, meaning, _ := strings.Cut(strings.TrimSuffix(wording.Rung(v.Business.Readiness), ")"), " (")
	v.Verdict.Facts = []fact{
		{"Readiness", capitalise(rung), capitalise(meaning)},
		{"Kind of business", capitalise(wording.Kind(v.Business.Profile)), capitalise(v.Business.ProfileReason)},
		doorsFact(v.Doors),
	}
	if !v.Complete {
		v.Notices = append(v.Notices, notice{partly, "Incomplete", wording.Incomplete})
	}
	for _, other := range v.OtherRules {
		v.Scoring = append(v.Scoring, wording.OtherScore(other))
	}
	for _, sentence := range []string{wording.Access(v.Scan), wording.OptOut(v.Business)} {
		if sentence != "" {
			v.Openness = append(v.Openness, sentence)
		}
	}
}

func gradeTone(grade string) tone {
	switch grade {
	case "A", "B":
		return good
	case "C", "D":
		return partly
	default:
		return bad
	}
}

func (v *scanView) addJourney() {
	applicable, others := wording.Journey(v.Scan)
	v.Steps, v.OtherSteps = stepViews(applicable, v.Score.Fixes), stepViews(others, nil)
	tones := map[tone]int{}
	for _, step := range v.Steps {
		v.Journey = append(v.Journey, step.stop)
		tones[step.State.Tone]++
	}
	v.Progress = fmt.Sprintf("An agent can do %d of %s by itself", tones[good], wording.Count(len(v.Steps), "step"))
	if tones[partly] > 0 {
		v.Progress += fmt.Sprintf(", and %d in part", tones[partly])
	}
	v.Progress += "."
	for _, either := range v.Score.Either {
		v.Remarks = append(v.Remarks, wording.Either(either))
	}
}

func stepViews(steps []wording.Step, fixes []report.Fix) []stepView {
	ranks := map[string]int{}
	for i, fix := range fixes {
		for _, id := range fix.Capabilities {
			ranks[id] = cmp.Or(ranks[id], i+1)
		}
	}
	views := make([]stepView, len(steps))
	for i, step := range steps {
		views[i] = stepView{stop{"step-" + step.ID, step.Label, stateBadge(step.State)}, step.Capability, ranks[step.ID]}
	}
	return views
}

func (v *scanView) addFixes() {
	for i, fix := range v.Score.Fixes {
		card := fixCard{
			Rank: i + 1, Title: fix.Title, How: fix.How,
			Gain:    "+" + wording.Count(fix.Points, "point"),
			Example: newSnippet(strings.TrimSpace(strings.ToUpper(fix.ExampleLanguage)+" example"), fix.Example),
		}
		if i < leadingFixes {
			v.FirstFixes = append(v.FirstFixes, card)
		} else {
			v.LaterFixes = append(v.LaterFixes, card)
		}
	}
}
