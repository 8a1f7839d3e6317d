package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// WithFinding picks the checks on which the plan records a person's finding.
func WithFinding(checks []report.Check) []report.Check {
	return slices.DeleteFunc(slices.Clone(checks), func(check report.Check) bool { return check.Finding == nil })
}

// Finding says who recorded what about a check and when, and what came of it.
func Finding(check report.Check) string {
	finding := check.Finding
	who := "by " + cmp.Or(finding.Reviewer, "an unnamed reviewer")
	if finding.Date != "" {
		who += " on " + finding.Date
	}
	result := cmp.Or(string(finding.Result), "finding")
	switch finding.Standing {
	case report.Settles:
		return fmt.Sprintf("Settled as a %s %s, not measured. Method: %s.", result, who, strings.TrimSuffix(finding.Method, "."))
	case report.Confirmed:
		return fmt.Sprintf("The measurement agrees with the %s recorded %s.", result, who)
	case report.Overruled:
		return fmt.Sprintf("Conflict: a %s was recorded %s, but a %s was measured. The measurement counts.", result, who, check.Result)
	default:
		return fmt.Sprintf("The %s recorded %s is only claimed. %s", result, who, finding.Reason)
	}
}
