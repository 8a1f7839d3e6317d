package deep

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

func input(wholeSite bool, excuse string) *check.Input {
	return &check.Input{
		Site: &site.Site{Bundle: &evidence.Bundle{Target: "https://shop.example/", Exhausted: wholeSite}},
		Plan: &plan.Plan{NotApplicable: map[string]string{"CAT-01": excuse}},
	}
}

var (
	feed      = &evidence.Exchange{ID: 3, URL: "https://shop.example/feed"}
	violation = report.Failure{URL: feed.URL, Pointer: "/0/id", Expected: "an id", Observed: "none"}
)

func TestTheEvidenceRules(t *testing.T) {
	for name, c := range map[string]struct {
		observe   func(*check.Finding)
		wholeSite bool
		excuse    string
		want      report.Result
	}{
		"seen and sound":                  {observe: func(f *check.Finding) { f.Saw(feed) }, want: report.Pass},
		"nothing seen":                    {observe: func(*check.Finding) {}, want: report.Unknown},
		"a violation":                     {observe: func(f *check.Finding) { f.Saw(feed); f.Violation(violation) }, want: report.Fail},
		"a violation without evidence":    {observe: func(f *check.Finding) { f.Violation(violation) }, want: report.Unknown},
		"a gap":                           {observe: func(f *check.Finding) { f.Saw(feed); f.Gap("No browser.", "Install one.") }, want: report.Unknown},
		"a violation beside a gap":        {observe: func(f *check.Finding) { f.Saw(feed); f.Gap("a", "b"); f.Violation(violation) }, want: report.Fail},
		"a short sample":                  {observe: func(f *check.Finding) { f.Saw(feed); f.Sampled("variants", 4, 10) }, want: report.Unknown},
		"a short sample of the site":      {observe: func(f *check.Finding) { f.Saw(feed); f.Sampled("variants", 4, 10) }, wholeSite: true, want: report.Pass},
		"an empty sample":                 {observe: func(f *check.Finding) { f.Saw(feed); f.Sampled("variants", 0, 10) }, wholeSite: true, want: report.Unknown},
		"a written reason":                {observe: func(*check.Finding) {}, excuse: "We sell nothing.", want: report.NotApplicable},
		"a reason that is only its space": {observe: func(*check.Finding) {}, excuse: " ", want: report.Unknown},
	} {
		var finding check.Finding
		c.observe(&finding)
		if got := Settle(Load().Rules()[0], finding, input(c.wholeSite, c.excuse)); got.Result != c.want {
			t.Errorf("%s: got %s, want %s", name, got.Result, c.want)
		}
	}
}

func TestNoFindingBreaksTheFormat(t *testing.T) {
	results := rapid.Custom(func(t *rapid.T) report.Check {
		var finding check.Finding
		for _, observe := range []func(){
			func() { finding.Saw(feed) },
			func() { finding.Violation(violation) },
			func() { finding.Gap("", "") },
			func() { finding.Sampled("pages", rapid.IntRange(0, 6).Draw(t, "pages"), 5) },
		} {
			if rapid.Bool().Draw(t, "observed") {
				observe()
			}
		}
		excuse := rapid.SampledFrom([]string{"", "", "Out of scope."}).Draw(t, "excuse")
		return Settle(Load().Rules()[0], finding, input(rapid.Bool().Draw(t, "whole site"), excuse))
	})
	for seed := range 500 {
		got := results.Example(seed)
		settled := got.Result == report.Pass || got.Result == report.Fail
		if settled != (got.EvidenceLevel == report.Verified) || (settled && len(got.Artifacts) == 0) ||
			(got.NextStep != "") != (got.Result == report.Fail || got.Result == report.Unknown) ||
			(got.ScopeReason != "") != (got.Result == report.NotApplicable) ||
			got.Environment == "" || got.Method == "" || got.SourceURL == "" || got.Artifacts == nil || got.Metrics == nil {
			t.Fatalf("seed %d: %+v", seed, got)
		}
	}
}

func TestDocumentationNeverSettlesACheck(t *testing.T) {
	var documentation check.Finding
	documentation.Saw(feed)
	documentation.Summarise("The API takes a key.")
	result := Settle(Load().Rules()[0], check.Finding{}, input(true, ""))
	noteDocumentation(&result, documentation)
	if result.Result != report.Unknown || result.EvidenceLevel != report.Documented || !strings.HasPrefix(result.Detail, "The API takes a key.") {
		t.Errorf("got %+v", result)
	}
}
