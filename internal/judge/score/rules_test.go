package score

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

func TestRulesAreWellFormed(t *testing.T) {
	if !slices.Contains(Versions(), DefaultVersion) {
		t.Fatalf("versions %v lack the default", Versions())
	}
	for _, version := range Versions() {
		rules := mustLoad(t, version)
		var ids, grouped []string
		for _, step := range rules.Capabilities {
			ids = append(ids, step.ID)
		}
		weights := 0
		for _, group := range rules.Groups {
			weights += group.Weight
			grouped = append(grouped, group.Members...)
			if len(group.Members) > 5 {
				t.Errorf("version %d: %v do not divide %d shares evenly", version, group.Members, shares)
			}
			for _, id := range group.Members {
				if text := rules.Fixes[id]; group.Weight > 0 && (text.Title == "" || text.How == "") {
					t.Errorf("version %d: %s has no fix", version, id)
				}
			}
		}
		slices.Sort(grouped)
		if !slices.Equal(ids, capability.All) || !slices.Equal(grouped, slices.Sorted(slices.Values(ids))) || weights != 100 {
			t.Errorf("version %d: capabilities %v, grouped %v, weights %d", version, ids, grouped, weights)
		}
		for _, profile := range rules.Profiles {
			for _, id := range slices.Concat(slices.Concat(profile.Either...), profile.Applicable) {
				if !slices.Contains(ids, id) || !slices.Contains(profile.Applicable, id) {
					t.Errorf("version %d: profile %s cannot count %s", version, profile.ID, id)
				}
			}
		}
	}
}

func TestProfileOfGroup(t *testing.T) {
	rules := mustLoad(t, DefaultVersion)
	if profile, found := rules.ProfileOfGroup("cafe"); profile != "food" || !found {
		t.Errorf("cafe is scored as %q", profile)
	}
	if _, found := rules.ProfileOfGroup("food"); found {
		t.Error("a profile was taken for a group")
	}
}

func TestSellsGoods(t *testing.T) {
	rules := mustLoad(t, DefaultVersion)
	for _, test := range []struct {
		profile  string
		checkout bool
		products int
		want     bool
	}{{"shop", false, 0, true}, {"general", true, 0, true}, {"general", false, 3, true}, {"general", false, 2, false}, {"food", true, 9, false}} {
		if got := rules.SellsGoods(test.profile, test.checkout, test.products); got != test.want {
			t.Errorf("%+v: got %t", test, got)
		}
	}
}

// withoutSentences blanks the prose of a rules document, which is ours, and
// leaves its keys and facts, which are the publisher's.
func withoutSentences(node any) any {
	prose := []string{"summary", "question", "noun", "means", "requests", "formula", "rank", "named", "directory", "not_certification", "how"}
	switch node := node.(type) {
	case map[string]any:
		delete(node, "by_profile")
		delete(node, "protocol")
		for key, value := range node {
			node[key] = withoutSentences(value)
			if slices.Contains(prose, key) {
				node[key] = nil
			}
		}
	case []any:
		for _, value := range node {
			withoutSentences(value)
		}
	}
	return node
}

func TestFactsMatchThePublishedRules(t *testing.T) {
	var ours, published any
	if err := json.Unmarshal(sharedtest.Read(t, "rubrics/agentic-score-v3.json"), &published); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(mustLoad(t, 3).JSON(), &ours); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(withoutSentences(ours), withoutSentences(published)) {
		t.Errorf("ours:\n%v\npublished:\n%v", ours, published)
	}
}

func TestVersion4AmendsVersion3(t *testing.T) {
	earlier, later := mustLoad(t, 3), mustLoad(t, 4)
	if !reflect.DeepEqual(earlier.Profiles, later.Profiles) || !reflect.DeepEqual(earlier.Groups, later.Groups) {
		t.Error("the arithmetic differs")
	}
	if before, after := earlier.Fixes["pay"], later.Fixes["pay"]; before.Title != after.Title || before.How == after.How {
		t.Errorf("pay is %+v, then %+v", before, after)
	}
	var published struct{ Changelog []struct{ Version int } }
	if err := json.Unmarshal(later.JSON(), &published); err != nil {
		t.Fatal(err)
	}
	if log := published.Changelog; log[0].Version != 1 || log[len(log)-1].Version != 4 {
		t.Errorf("changelog = %v", log)
	}
}
