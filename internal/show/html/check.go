package html

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// leadingFailures is how many of a check's failures show before the rest unfold.
const leadingFailures = 2

// maxArtifacts keeps a check that read every page from listing them all.
const maxArtifacts = 12

type checkView struct {
	report.Check
	Anchor                       string
	State                        badge
	FirstFailures, LaterFailures []report.Failure
	Pictures                     []picture
	Plan                         *snippet
	Measures                     []fact
	FirstArtifacts               []string
	MoreArtifacts                int
	// Unlisted counts the violations beyond those that the check lists.
	Unlisted int
}

func newCheckView(check report.Check, pictures *album) checkView {
	embedded := pictures.of(check.Failures)
	failures := slices.Clone(check.Failures)
	for i, failure := range failures {
		// The picture's caption names the path, once.
		if slices.ContainsFunc(embedded, func(p picture) bool { return p.Path == failure.Screenshot }) {
			failures[i].Screenshot = ""
		}
	}
	first := min(len(check.Failures), leadingFailures)
	view := checkView{
		Check:          check,
		Anchor:         checkAnchor(check),
		Unlisted:       max(0, wording.Violations(check)-len(check.Failures)),
		State:          resultBadge(check.Result),
		FirstFailures:  failures[:first],
		LaterFailures:  failures[first:],
		Pictures:       embedded,
		FirstArtifacts: check.Artifacts[:min(len(check.Artifacts), maxArtifacts)],
		MoreArtifacts:  max(0, len(check.Artifacts)-maxArtifacts),
		Plan:           newSnippet("Lines to add to the plan", check.PlanLines),
	}
	for _, name := range slices.Sorted(maps.Keys(check.Metrics)) {
		view.Measures = append(view.Measures, fact{Label: strings.ReplaceAll(name, "_", " "), Value: metricText(check.Metrics[name])})
	}
	return view
}

func checkAnchor(check report.Check) string { return "check-" + check.ID }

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
