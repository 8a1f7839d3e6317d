package mcpserver

import (
	"time"

	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

const (
	fixesShown    = 3
	doorsShown    = 5
	failuresShown = 5
)

// A scanSummary is what an agent needs of a scan to choose its next step.
type scanSummary struct {
	Verdict      string           `json:"verdict"`
	Score        int              `json:"score"`
	Grade        string           `json:"grade"`
	RulesVersion int              `json:"rules_version"`
	Profile      string           `json:"profile"`
	Readiness    report.Readiness `json:"readiness"`
	CanTransact  report.State     `json:"can_transact"`
	AIOptOut     bool             `json:"ai_opt_out"`
	Complete     bool             `json:"complete"`
	CheckedAt    time.Time        `json:"checked_at"`
	// Capabilities holds those that apply to this kind of business.
	Capabilities map[string]report.State `json:"capabilities"`
	Fixes        []fix                   `json:"top_fixes"`
	marked[scanQuotes]
}

type fix struct {
	Capability string `json:"capability"`
	Points     int    `json:"points"`
	Title      string `json:"title"`
}

// scanQuotes has the first fix's advice too, since that is worded from the site's own names and addresses.
type scanQuotes struct {
	Name     string   `json:"name"`
	URL      string   `json:"url"`
	Doors    []string `json:"doors,omitempty"`
	Problems []string `json:"problems,omitempty"`
	FirstFix *remedy  `json:"first_fix,omitempty"`
}

type remedy struct {
	How     string `json:"how"`
	Example string `json:"example,omitempty"`
}

func remedyOf(advised report.Fix) *remedy {
	return &remedy{line(advised.How, adviceLength), block(advised.Example)}
}

// summariseScan needs a scan that has a score.
func summariseScan(scan *report.Scan) *scanSummary {
	quotes := scanQuotes{
		Name: line(scan.Business.Name, nameLength), URL: line(scan.Target, sentenceLength), Problems: problemLines(scan.Problems),
		Doors: firstOf(scan.Doors, doorsShown, func(door report.Door) string {
			return line(door.Kind+" "+door.Status+" "+door.URL, sentenceLength)
		}),
	}
	if len(scan.Score.Fixes) > 0 {
		quotes.FirstFix = remedyOf(scan.Score.Fixes[0])
	}
	states := map[string]report.State{}
	for _, id := range scan.Score.Applicable {
		states[id] = scan.Capabilities[id].State
	}
	return &scanSummary{
		Verdict: wording.Verdict(scan), Score: scan.Score.Value, Grade: scan.Score.Grade, RulesVersion: scan.Score.RulesVersion,
		Profile: scan.Business.Profile, Readiness: scan.Business.Readiness, CanTransact: scan.Score.CanTransact,
		AIOptOut: scan.Business.AIOptOut, Complete: scan.Complete, CheckedAt: scan.CheckedAt, Capabilities: states,
		Fixes: firstOf(scan.Score.Fixes, fixesShown, func(advised report.Fix) fix {
			return fix{advised.Capabilities[0], advised.Points, advised.Title}
		}),
		marked: mark(quotes),
	}
}

// A deepSummary is the same for a deep assessment.
type deepSummary struct {
	Verdict  string `json:"verdict"`
	Counts   string `json:"counts"`
	Profile  string `json:"profile"`
	Complete bool   `json:"complete"`
	Browser  bool   `json:"used_browser"`
	// Results lists the ids of the public checks by their result.
	Results map[report.Result][]string `json:"public_checks"`
	Fixes   []deepFix                  `json:"top_fixes"`
	marked[deepQuotes]
}

type deepFix struct {
	Check string `json:"check"`
	Title string `json:"title"`
	Fix   string `json:"fix"`
}

type deepQuotes struct {
	URL string `json:"url"`
	// Findings says what was found, by the id of each check among the fixes.
	Findings map[string]string `json:"findings,omitempty"`
	Problems []string          `json:"problems,omitempty"`
}

func summariseDeep(assessment *report.Deep) deepSummary {
	results := map[report.Result][]string{}
	for _, check := range assessment.Checks {
		if check.Access == deep.PublicRead || check.Result == report.Fail {
			results[check.Result] = append(results[check.Result], check.ID)
		}
	}
	quotes := deepQuotes{line(assessment.Target, sentenceLength), map[string]string{}, problemLines(assessment.Problems)}
	fixes := firstOf(wording.WithResult(assessment.Checks, report.Fail), failuresShown, func(check report.Check) deepFix {
		quotes.Findings[check.ID] = line(check.Detail, sentenceLength)
		described, _ := describeDeepCheck(check.ID)
		return deepFix{check.ID, check.Title, described.Fix}
	})
	return deepSummary{
		Verdict: wording.DeepVerdict(assessment), Counts: wording.DeepCounts(assessment.Summary), Profile: assessment.Profile,
		Complete: assessment.Complete, Browser: assessment.Browser != "", Results: results, Fixes: fixes, marked: mark(quotes),
	}
}
