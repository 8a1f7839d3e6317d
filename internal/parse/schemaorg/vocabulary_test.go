package schemaorg

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/sharedtest"
)

func TestHierarchy(t *testing.T) {
	if got := fmt.Sprint(Ancestors("Bakery"), Ancestors("Unheard")); got != "[Bakery FoodEstablishment LocalBusiness Organization Place Thing] [Unheard]" {
		t.Errorf("got %s", got)
	}
	museum := &Thing{Types: []string{"Museum"}}
	if !museum.Is("Place") || !museum.Is("Museum") || museum.Is("LocalBusiness") {
		t.Error("a museum is a place, and not a local business")
	}
	for parent := range pairs(typeData) {
		if vocabulary().lineage[parent] == nil {
			t.Errorf("%s has no parent", parent)
		}
	}
}

func TestVocabularyMatchesTheRelease(t *testing.T) {
	read := func(name string) (table map[string][]string) {
		if err := json.Unmarshal(sharedtest.Read(t, "specs/schema-org/"+name), &table); err != nil {
			t.Fatal(err)
		}
		return table
	}
	parents := read("type-parents.json")
	var lineage func(string) []string
	lineage = func(name string) []string {
		all := []string{name}
		for _, parent := range parents[name] {
			all = append(all, lineage(parent)...)
		}
		slices.Sort(all)
		return slices.Compact(all)
	}
	covered := []string{"Organization", "Place", "Product", "Service", "Offer", "Event", "Action", "Menu", "Course", "Trip", "SoftwareApplication"}
	for name := range parents {
		want := lineage(name)
		needed := slices.ContainsFunc(want, func(ancestor string) bool { return slices.Contains(covered, ancestor) })
		if got := slices.Sorted(slices.Values(Ancestors(name))); (needed || len(got) > 1) && !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	superseded := read("superseded.json")
	for earlier, got := range vocabulary().renamed {
		want := earlier
		for superseded[want] != nil {
			want = superseded[want][0]
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", earlier, got, want)
		}
	}
}
