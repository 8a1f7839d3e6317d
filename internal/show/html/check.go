package html

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// leadingFailures is how many of a check's failures show before the rest unfold.
const leadingFailures = 2

type checkView struct {
	report.Check
	Anchor                       string
	State                        badge
	FirstFailures, LaterFailures []report.Failure
	Pictures                     []picture
	Plan                         *snippet
	Measures                     []fact
}

func newCheckView(check report.Check, pictures *album) checkView {
	first := min(len(check.Failures), leadingFailures)
	view := checkView{
		Check:         check,
		Anchor:        "check-" + check.ID,
		State:         resultBadge(check.Result),
		FirstFailures: check.Failures[:first],
		LaterFailures: check.Failures[first:],
		Pictures:      pictures.of(check.Failures),
		Plan:          newSnippet("Lines to add to the plan", check.PlanLines),
	}
	for _, name := range slices.Sorted(maps.Keys(check.Metrics)) {
		view.Measures = append(view.Measures, fact{Label: strings.ReplaceAll(name, "_", " "), Value: metricText(check.Metrics[name])})
	}
	return view
}

func resultBadge(result report.Result) badge {
	switch result {
	case report.Pass:
		return badge{good, "Pass"}
	case report.Fail:
		return badge{bad, "Fail"}
	case report.NotApplicable:
		return badge{excused, "Not applicable"}
	default:
		return badge{open, "Unknown"}
	}
}

// metricText writes a value as JSON does, so a report that was read back looks the same.
func metricText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case bool:
		if value {
			return "yes"
		}
		return "no"
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return fmt.Sprint(value)
	}
	return string(encoded)
}
