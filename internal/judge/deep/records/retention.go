package records

import (
	"fmt"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

const day = 24 * time.Hour

// retention judges PRIV-03.
func retention(in *check.Input, f *check.Finding) {
	require(in, f, append(personalKinds(in), evidence.ExportDeletions)...)
	var stored []table
	var records, overdue int
	for _, kind := range personalKinds(in) {
		if kept := use(in, f, kind); len(kept.rows) > 0 {
			stored = append(stored, kept)
			records, overdue = records+len(kept.rows), overdue+ages(in, f, kept)
		}
	}
	if records == 0 {
		return
	}
	deleted, retained := deletions(f, use(in, f, evidence.ExportDeletions), stored)
	f.Ratio("overdue_records", overdue, "sampled_records", records)
	f.Ratio("retained_identifiers", retained, "deletions", deleted)
	f.Summarise("%d of %d records are past their retention, and %d remain after %d deletions.", overdue, records, retained, deleted)
}

// ages counts the records that are older than their retention.
func ages(in *check.Input, f *check.Finding, kept table) (overdue int) {
	days := 0
	if rule := declared(in).Retention; rule != nil {
		days = map[evidence.ExportKind]int{evidence.ExportTraces: rule.TracesDays, evidence.ExportFeedback: rule.FeedbackDays}[kept.kind]
	}
	if days <= 0 {
		f.NeedsPlan(fmt.Sprintf("The plan does not say for how long %s may be kept.", kept.kind), "records:\n  retention: {traces_days: 30, feedback_days: 365}")
		return 0
	}
	if !kept.has(f, "at") {
		return 0
	}
	// The export was made between its newest record and this run, unless the plan says when.
	earliest, latest := kept.newest(), in.CheckedAt
	if exported, err := time.Parse(time.DateOnly, declared(in).ExportedOn); err == nil {
		if exported.After(earliest) {
			earliest = exported
		}
		latest = earliest
	}
	if earliest.After(in.CheckedAt) {
		earliest = in.CheckedAt
	}
	for _, record := range kept.rows {
		// Counting whole days leaves time for a nightly clean-up.
		switch at, dated := record.time("at"); {
		case !dated:
			f.Gap(fmt.Sprintf("Some of the exported %s have no time.", kept.kind), "Export the time of every record.")
		case int(earliest.Sub(at)/day) > days:
			overdue++
			record.broke(f, "", fmt.Sprintf("%s are kept for at most %d days", kept.kind, days), "it was %d days old", int(earliest.Sub(at)/day))
		case int(latest.Sub(at)/day) > days:
			f.NeedsPlan("Some records are past their retention today, but may not have been when they were exported.",
				"records:\n  exported_on: "+in.CheckedAt.Format(time.DateOnly))
		}
	}
	return overdue
}

func (t table) newest() (newest time.Time) {
	for _, record := range t.rows {
		if at, _ := record.time("at"); at.After(newest) {
			newest = at
		}
	}
	return newest
}

// deletions counts the completed deletions, and the records that outlived them.
func deletions(f *check.Finding, requests table, stored []table) (completed, retained int) {
	if len(requests.rows) == 0 || !requests.has(f, "deleted", "exported") || !requests.could("record") && !requests.has(f, "person") {
		return 0, 0
	}
	gone := map[string]time.Time{}
	var slowest time.Duration
	byPerson, exported := false, false
	for _, request := range requests.rows {
		exported = exported || request.get("exported") != ""
		at, done := request.time("deleted")
		// A request that names a record is for that one alone.
		subject := "record " + request.get("record")
		if request.get("record") == "" {
			subject = request.get("person")
		}
		if !done || subject == "" {
			continue
		}
		completed, byPerson = completed+1, byPerson || request.get("record") == ""
		if at.After(gone[subject]) {
			gone[subject] = at
		}
		if asked, known := request.time("requested"); known {
			slowest = max(slowest, at.Sub(asked))
			f.Metric("slowest_deletion_seconds", int(slowest.Seconds()))
		}
	}
	if completed == 0 || !exported {
		f.Gap("The deletions do not show both a completed export and a completed deletion.", "Export and delete a test customer's records, and export the files again.")
	}
	for _, kept := range stored {
		if byPerson {
			kept.has(f, "person")
		} else if kept.kind == evidence.ExportFeedback {
			kept.has(f, "id")
		}
		retained += kept.outlived(f, gone)
	}
	return completed, retained
}

// outlived counts the records that are still there after their deletion. A person may come back later.
func (t table) outlived(f *check.Finding, gone map[string]time.Time) (count int) {
	for _, record := range t.rows {
		at, _ := record.time("at")
		for _, subject := range []string{record.get("person"), "record " + record.get("id"), "record " + record.get("request")} {
			if deleted, found := gone[subject]; found && !at.After(deleted) {
				count++
				record.broke(f, "", "deleted records are gone", "it is still stored after its deletion on %s", deleted.Format(time.DateOnly))
				break
			}
		}
	}
	return count
}
