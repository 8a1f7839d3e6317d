package score

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

type states = map[string]report.State

type failer interface{ Fatal(...any) }

func mustLoad(t failer, version int) *Rules {
	rules, err := Load(version)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func mustScore(t failer, input Input) report.Score {
	score, err := mustLoad(t, DefaultVersion).Score(input)
	if err != nil {
		t.Fatal(err)
	}
	return score
}

// given reads states such as "book pay~", where "~" marks a partial one.
func given(text string) states {
	result := states{}
	for _, word := range strings.Fields(text) {
		id, partly := strings.CutSuffix(word, "~")
		result[id] = report.Yes
		if partly {
			result[id] = report.Partial
		}
	}
	return result
}

func TestScore(t *testing.T) {
	tests := []struct {
		name, profile string
		goods         bool
		states        string
		value         int
		grade         string
		canTransact   report.State
		applicable    string
	}{
		{"nothing", "stay", false, "", 0, "E", report.No, "availability message book pay change cancel policies"},
		{"a step that does not apply earns nothing", "stay", false, "order track", 0, "E", report.No, "availability message book pay change cancel policies"},
		{"booking brings availability", "trades", false, "book", 16, "E", report.Yes, "availability message negotiate book pay change cancel receipt"},
		{"alternatives count once", "memberships", false, "order~ signup~", 5, "E", report.Partial, "find catalogue message book order signup pay change cancel track receipt subscription"},
		{"goods bring returns", "general", true, "find catalogue policies message order pay", 58, "C", report.Yes, "find catalogue message book order signup pay change cancel track return receipt policies"},
		{"a meal is never returned", "food", true, "order message pay book", 42, "C", report.Yes, "find catalogue availability message book order pay change cancel track receipt"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := mustScore(t, Input{Profile: test.profile, SellsGoods: test.goods, Capabilities: given(test.states)})
			if got.Value != test.value || got.Grade != test.grade || got.CanTransact != test.canTransact {
				t.Errorf("got %d %s %s, want %d %s %s", got.Value, got.Grade, got.CanTransact, test.value, test.grade, test.canTransact)
			}
			if applicable := strings.Join(got.Applicable, " "); applicable != test.applicable {
				t.Errorf("applicable: %s", applicable)
			}
		})
	}
}

func TestGradeBoundaries(t *testing.T) {
	rules := mustLoad(t, DefaultVersion)
	for value, want := range map[int]string{0: "E", 19: "E", 20: "D", 39: "D", 40: "C", 59: "C", 60: "B", 79: "B", 80: "A", 100: "A"} {
		if got := rules.grade(value); got != want {
			t.Errorf("%d is %s, want %s", value, got, want)
		}
	}
}

func TestBadInputNamesTheChoices(t *testing.T) {
	rules := mustLoad(t, DefaultVersion)
	_, version := Load(99)
	_, profile := rules.Score(Input{Profile: "bakery"})
	_, state := rules.Score(Input{Profile: "shop", Capabilities: states{"pay": "maybe"}})
	for want, err := range map[string]error{"use 3": version, "appointments, classes": profile, "no profile": rules.CheckProfile(""), "yes, partial or no": state} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestVectors(t *testing.T) {
	for _, name := range []string{"agentic-score.jsonl", "agentic-score-publisher.jsonl"} {
		for line := range bytes.Lines(sharedtest.Read(t, "vectors/"+name)) {
			var vector struct {
				Profile      string
				SellsGoods   bool `json:"sells_goods"`
				Capabilities states
				Expect       struct {
					Value int
					Grade string
					Fixes json.RawMessage
				}
			}
			if err := json.Unmarshal(line, &vector); err != nil {
				t.Fatal(err)
			}
			got := mustScore(t, Input{Profile: vector.Profile, SellsGoods: vector.SellsGoods, Capabilities: vector.Capabilities})
			if got.Value != vector.Expect.Value || got.Grade != vector.Expect.Grade {
				t.Errorf("got %d %s for %s", got.Value, got.Grade, line)
			}
			// Comparing the text checks the order of the fixes too.
			if want := string(vector.Expect.Fixes); want != "" && fixPoints(got.Fixes) != strings.ReplaceAll(want, " ", "") {
				t.Errorf("got fixes %s for %s", fixPoints(got.Fixes), line)
			}
		}
	}
}

func TestProperties(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	profiles := mustLoad(t, DefaultVersion).ProfileIDs()
	rapid.Check(t, func(t *rapid.T) {
		input := Input{Profile: rapid.SampledFrom(profiles).Draw(t, "profile"), SellsGoods: rapid.Bool().Draw(t, "goods"), Capabilities: states{}}
		for _, id := range capability.All {
			input.Capabilities[id] = rapid.SampledFrom([]report.State{report.No, report.Partial, report.Yes}).Draw(t, id)
		}
		score := mustScore(t, input)
		if score.Value < 0 || score.Value > 100 || (score.Value == 100) != (len(score.Fixes) == 0) {
			t.Fatalf("score %d with %d fixes", score.Value, len(score.Fixes))
		}
		if !slices.IsSortedFunc(score.Fixes, func(a, b report.Fix) int { return b.Points - a.Points }) {
			t.Fatalf("fixes are not best first: %s", fixPoints(score.Fixes))
		}
		for _, fix := range score.Fixes {
			fixed := input
			fixed.Capabilities = maps.Clone(input.Capabilities)
			for _, id := range append([]string{fix.Capabilities[0]}, fix.Brings...) {
				fixed.Capabilities[id] = report.Yes
			}
			if gain := mustScore(t, fixed).Value - score.Value; gain != fix.Points || gain <= 0 {
				t.Fatalf("%v promises %d and gains %d", fix.Capabilities, fix.Points, gain)
			}
		}
	})
}
