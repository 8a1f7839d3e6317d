package deep

import (
	"fmt"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/report"
)

// recorded returns the plan's finding on a check, with what it lacks, or nil.
func recorded(id string, in *check.Input) *report.Finding {
	written, found := in.Plan.Findings[id]
	if !found || !chosen(in.Settings.Only, id) {
		return nil
	}
	files := in.Records.Findings[id]
	finding := &report.Finding{
		Result: report.Result(written.Result), Reviewer: strings.TrimSpace(written.Reviewer), Date: written.Date,
		Method: strings.TrimSpace(written.Method), Contract: strings.TrimSpace(written.Contract), Note: written.Note, Artifacts: files.Attached,
	}
	for _, part := range [][2]string{
		{"result", written.Result}, {"reviewer", finding.Reviewer}, {"date", finding.Date}, {"method", finding.Method}, {"contract", finding.Contract},
	} {
		if part[1] == "" {
			finding.Lacks = append(finding.Lacks, part[0])
		}
	}
	// It is already tomorrow in some places.
	if finding.Date > in.CheckedAt.AddDate(0, 0, 1).Format(time.DateOnly) {
		finding.Lacks = append(finding.Lacks, "a date that is not in the future")
	}
	if len(files.Unread) > 0 {
		finding.Lacks = append(finding.Lacks, "readable artifacts ("+strings.Join(files.Unread, "; ")+")")
	} else if len(files.Attached) == 0 {
		finding.Lacks = append(finding.Lacks, "artifacts")
	}
	return finding
}

// findingLines returns the plan lines with which a person settles a check.
func findingLines(id string, in *check.Input) string {
	return fmt.Sprintf(`findings:
  %s:   # if a person reviewed it
    result: pass
    reviewer: Their name
    date: %s
    method: What they did
    artifacts: [review.txt]
    contract: %s`, id, in.CheckedAt.Format(time.DateOnly), contractHash(in))
}
