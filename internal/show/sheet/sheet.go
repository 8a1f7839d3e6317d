// Package sheet writes scan results as CSV for a spreadsheet, one site a line.
package sheet

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// Header is the first line of a sheet, with its line end.
func Header() string {
	return strings.Join(columns(), ",") + "\n"
}

func columns() []string {
	return append([]string{
		"input", "target", "name", "profile", "score", "grade", "can_transact", "readiness", "complete",
		"ai_opt_out", "doors", "top_fix", "top_fix_points", "rules_version", "checked_at", "error",
	}, wording.StepIDs()...)
}

// Write writes one row as one line.
func Write(w io.Writer, row show.Row) error {
	values := valuesOf(row)
	cells := columns()
	for i, name := range cells {
		cells[i] = defuse(values[name])
	}
	return csv.NewWriter(w).WriteAll([][]string{cells})
}

// ReadRow recovers the input, the score's value and completeness from a line
// that Write wrote. ok is false for any other line.
func ReadRow(line string) (row show.Row, ok bool) {
	cells, err := csv.NewReader(strings.NewReader(line)).Read()
	names := columns()
	if err != nil || len(cells) != len(names) {
		return row, false
	}
	cell := func(name string) string { return cells[slices.Index(names, name)] }
	row.Input = strings.TrimPrefix(cell("input"), "'")
	value, err := strconv.Atoi(cell("score"))
	if err != nil {
		return row, cell("error") != "" && cell("score") == ""
	}
	row.Scan = &report.Scan{Complete: cell("complete") == "true", Score: &report.Score{Value: value}}
	return row, true
}

func valuesOf(row show.Row) map[string]string {
	values := map[string]string{"input": row.Input, "error": row.Error}
	if row.Scan == nil {
		return values
	}
	values["target"] = row.Target
	values["checked_at"] = row.CheckedAt.UTC().Format(time.RFC3339)
	values["complete"] = strconv.FormatBool(row.Complete)
	if row.Score == nil {
		// Nothing was read, so a "no" in any other column would be a guess.
		return values
	}
	values["name"] = row.Business.Name
	values["profile"] = row.Business.Profile
	values["readiness"] = string(row.Business.Readiness)
	values["ai_opt_out"] = strconv.FormatBool(row.Business.AIOptOut)
	values["score"] = strconv.Itoa(row.Score.Value)
	values["grade"] = row.Score.Grade
	values["can_transact"] = string(row.Score.CanTransact)
	values["rules_version"] = strconv.Itoa(row.Score.RulesVersion)
	if len(row.Score.Fixes) > 0 {
		values["top_fix"] = row.Score.Fixes[0].Title
		values["top_fix_points"] = strconv.Itoa(row.Score.Fixes[0].Points)
	}
	doors := make([]string, len(row.Doors))
	for i, door := range row.Doors {
		doors[i] = door.Kind + ":" + door.Status
	}
	values["doors"] = strings.Join(doors, " ")
	for _, id := range wording.StepIDs() {
		values[id] = string(row.Capabilities[id].State)
	}
	return values
}

// defuse keeps a spreadsheet from running a cell as a formula.
func defuse(cell string) string {
	cell = inert.Line(cell)
	if first, _ := utf8.DecodeRuneInString(cell); strings.ContainsRune("=+-@＝＋－＠", first) {
		return "'" + cell
	}
	return cell
}
