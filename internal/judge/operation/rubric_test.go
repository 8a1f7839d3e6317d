package operation

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

func TestEveryNameThatAFixSuggestsGivesItsCapability(t *testing.T) {
	var rubric struct{ Fixes map[string]json.RawMessage }
	if err := json.Unmarshal(sharedtest.Read(t, "rubrics/agentic-score-v3.json"), &rubric); err != nil {
		t.Fatal(err)
	}
	// The fixes for booking and ordering also name the steps that some profiles count as one with them.
	standIns := map[string]string{
		"book create_order": "order", "book sign_up": "signup", "book enrol": "signup", "book POST /enrolments": "signup",
		"order sign_up": "signup", "order create_membership": "signup", "order POST /members": "signup",
	}
	names := regexp.MustCompile(`(?:GET|POST|PATCH|DELETE) /[a-z/{}]+|\b[a-z]+(?:_[a-z]+)+\b|\benrol\b`)
	checked := 0
	for id, fix := range rubric.Fixes {
		for _, name := range slices.DeleteFunc(names.FindAllString(string(fix), -1), func(key string) bool { return key == "by_profile" }) {
			want := id
			if standIn, found := standIns[id+" "+name]; found {
				want = standIn
			}
			if reading := readAlone(named(name)); reading.Capabilities[want] != report.Yes {
				t.Errorf("%s gives [%s], want %s. %s", name, summary(reading.Capabilities), want, reading.Reason)
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("found no names in the fixes")
	}
}
