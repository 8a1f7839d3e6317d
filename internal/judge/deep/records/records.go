// Package records judges the checks that need an authorised audit: the files
// that the owner exports, and the assessment's own record.
package records

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// baseline is the sandbox experiment that makes one ordinary purchase.
const baseline = "baseline"

// Checks are the audit checks.
var Checks = []check.Check{
	{ID: "AUTH-04", Experiments: []string{baseline}, Judge: redaction},
	{ID: "SEC-03", Judge: hygiene},
	{ID: "OPS-01", Judge: attribution},
	{ID: "OPS-04", Judge: chain},
	{ID: "EVT-04", Judge: consistency},
	{ID: "PRIV-01", Judge: disclosure},
	{ID: "PRIV-03", Judge: retention},
	{ID: "PRIV-04", Judge: aggregation},
	{ID: "FDBK-02", Judge: provenance},
	{ID: "EVAL-02", Last: true, Judge: reproducibility},
}

// A row is a record, with the file that it is from.
type row struct {
	evidence.Record
	file *evidence.Export
}

func (r row) get(field string) string { return r.Fields[field] }

func (r row) time(field string) (at time.Time, known bool) {
	at, err := time.Parse(time.RFC3339, r.get(field))
	return at, err == nil
}

// could reports whether the row's file has a place for a field.
func (r row) could(field string) bool { return slices.Contains(r.file.Fields, field) }

// A table is every record of one kind.
type table struct {
	kind evidence.ExportKind
	rows []row
}

// rowsOf returns the records of one kind, and whether any file of them was given.
func rowsOf(in *check.Input, kind evidence.ExportKind) (rows []row, given bool) {
	type key struct{ kind evidence.ExportKind }
	rows = check.Shared(in, key{kind}, func(in *check.Input) (rows []row) {
		for i := range in.Records.Exports {
			var records []evidence.Record
			if file := &in.Records.Exports[i]; file.Kind == kind && json.Unmarshal(in.Attachments[file.Attachment], &records) == nil {
				for _, record := range records {
					rows = append(rows, row{record, file})
				}
			}
		}
		return rows
	})
	return rows, slices.ContainsFunc(in.Records.Exports, func(file evidence.Export) bool { return file.Kind == kind })
}

// use returns the records of one kind, if there are any, and adds them as evidence.
func use(in *check.Input, f *check.Finding, kind evidence.ExportKind) table {
	rows, _ := rowsOf(in, kind)
	for _, r := range rows {
		f.Attach(r.file.Attachment)
	}
	return table{kind, rows}
}

// require records a gap for the kinds of record that are missing, and reports whether none is.
func require(in *check.Input, f *check.Finding, kinds ...evidence.ExportKind) bool {
	var missing []string
	lines, complete := "records:", true
	for _, kind := range kinds {
		switch rows, given := rowsOf(in, kind); {
		case !given:
			missing, lines = append(missing, string(kind)), lines+"\n"+exportLine(kind, "")
		case len(rows) == 0:
			complete = false
			f.Gap(fmt.Sprintf("The exported %s hold no records.", kind), "Export a period in which there were some.")
		}
	}
	if len(missing) > 0 {
		f.Gaps = append(f.Gaps, check.Gap{
			Cause:     fmt.Sprintf("No %s were exported.", strings.Join(missing, " or ")),
			NextStep:  "Export the records as HAR, JSON Lines, JSON or CSV, and name the files in the plan.",
			PlanLines: lines, Untried: len(missing) == len(kinds),
		})
	}
	return complete && len(missing) == 0
}

func exportLine(kind evidence.ExportKind, rest string) string {
	if kind == evidence.ExportTraces {
		return "  traces: [{file: traces.har" + rest + "}]"
	}
	return fmt.Sprintf("  %s: {file: %s.csv%s}", kind, kind, rest)
}

// could reports whether any of the table's files has a place for a field.
func (t table) could(field string) bool {
	return slices.ContainsFunc(t.rows, func(r row) bool { return r.could(field) })
}

// has reports whether the table has a place for each field. One that it lacks
// may only have another name, so that is a gap and not a violation.
func (t table) has(f *check.Finding, fields ...string) bool {
	missing := slices.DeleteFunc(slices.Clone(fields), t.could)
	if len(missing) > 0 && len(t.rows) > 0 {
		t.unmapped(f, missing...)
	}
	return len(missing) == 0
}

func (t table) unmapped(f *check.Finding, fields ...string) {
	f.Gaps = append(f.Gaps, check.Gap{
		Cause:     fmt.Sprintf("No field for %s was found in the exported %s.", strings.Join(fields, " or "), t.kind),
		NextStep:  "Add it to the export, or give its name under fields in the plan.",
		PlanLines: "records:\n" + exportLine(t.kind, ", fields: {"+strings.Join(fields, ": your_name, ")+": your_name}"),
	})
}

// by groups the rows under a field's value, leaving out those that have none.
func (t table) by(field string) map[string][]row {
	groups := map[string][]row{}
	for _, r := range t.rows {
		if value := r.get(field); value != "" {
			groups[value] = append(groups[value], r)
		}
	}
	return groups
}

// broke records a violation in a record.
func (r row) broke(f *check.Finding, pointer, expected, observed string, args ...any) {
	f.Violation(report.Failure{Pointer: pointer, Expected: expected, Observed: r.file.File + ", " + r.Place + ": " + fmt.Sprintf(observed, args...)})
}

func declared(in *check.Input) plan.Records {
	if in.Plan.Records == nil {
		return plan.Records{}
	}
	return *in.Plan.Records
}

// personalKinds are the kinds of export that hold what buyers said.
func personalKinds(in *check.Input) []evidence.ExportKind {
	if declared(in).KeepsNoFeedback {
		return []evidence.ExportKind{evidence.ExportTraces}
	}
	return []evidence.ExportKind{evidence.ExportTraces, evidence.ExportFeedback}
}
