package policy_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/measure/policy"
)

func TestInText(t *testing.T) {
	for text, want := range map[string]string{
		"Search engines may index this site, but AI training is not allowed.": "search allowed, training refused",
		"AI agents may not use these pages to train models.":                  "training refused, assistant conditional",
		"AI assistants may order only with the buyer's approval.":             "assistant conditional",
		"No AI training is allowed.":                                          "training conditional",
		"Suchmaschinen sind willkommen. KI-Training ist untersagt.":           "search allowed, training refused",
		"We may share your data with search engines.":                         "",
		"Staff training can be booked online.":                                "",
		"Can AI agents order here?":                                           "",
	} {
		var got []string
		for _, statement := range policy.InText(text, "") {
			got = append(got, fmt.Sprint(statement.Purpose, " ", statement.Stance))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
