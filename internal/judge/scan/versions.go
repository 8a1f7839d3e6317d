package scan

import (
	"slices"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/doors"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/report"
)

// otherScores lists the versions of the rules that would give a scored report
// another number. Versions differ only in what doors give, so the pages'
// findings and the kind of business carry over.
func otherScores(result *report.Scan, byDoors doors.Verdict, byPages []capability.Finding) ([]report.OtherScore, error) {
	var others []report.OtherScore
	for _, version := range score.Versions() {
		if version == result.Score.RulesVersion {
			continue
		}
		rules, err := score.Load(version)
		if err != nil {
			return nil, err
		}
		states := capability.States(capability.Merge(slices.Concat(byDoors.Under(rules.Standard).Findings, byPages)))
		changed := map[string]report.State{}
		for id, state := range states {
			if state != result.Capabilities[id].State {
				changed[id] = state
			}
		}
		if len(changed) == 0 {
			continue
		}
		scored, err := rules.Score(score.Input{Profile: result.Business.Profile, SellsGoods: result.Business.SellsGoods, Capabilities: states})
		if err != nil {
			return nil, err
		}
		if scored.Value != result.Score.Value {
			others = append(others, report.OtherScore{RulesVersion: version, Value: scored.Value, Grade: scored.Grade, Capabilities: changed})
		}
	}
	return others, nil
}
