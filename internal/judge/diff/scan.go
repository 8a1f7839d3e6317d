package diff

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

var scanKind = kind{
	name: "scan",
	marks: func(fields map[string]json.RawMessage) bool {
		return has(fields, "target", "score", "capabilities") || has(fields, "input", "error")
	},
	decode:  decodeScan,
	outcome: scanOutcome,
}

// OfScans makes a run of one or more scans.
func OfScans(scans ...*report.Scan) *Run {
	run := &Run{kind: &scanKind}
	for _, scan := range scans {
		run.entries = append(run.entries, scanEntry(scan))
	}
	return run
}

func decodeScan(encoded json.RawMessage) (entry, error) {
	var row struct {
		report.Scan
		Input string `json:"input"`
		Error string `json:"error"`
	}
	if err := json.Unmarshal(encoded, &row); err != nil {
		return entry{}, err
	}
	for _, id := range capability.All {
		if verdict, stated := row.Capabilities[id]; stated && verdict.State != report.No && verdict.State.Halves() == 0 {
			return entry{}, fmt.Errorf("%s has the state %q", id, verdict.State)
		}
	}
	e := scanEntry(&row.Scan)
	e.input, e.Target, e.cause = row.Input, cmp.Or(e.Target, row.Input), cmp.Or(row.Error, e.cause)
	return e, nil
}

func scanEntry(scan *report.Scan) entry {
	e := entry{Side: report.Side{Target: scan.Target, At: scan.CheckedAt, Readable: scan.Score != nil, Complete: scan.Complete}}
	if !e.Readable {
		e.cause = causeOf(scan.Target, scan.Problems)
		return e
	}
	e.Score, e.tested = &scan.Score.Value, true
	e.terms = []Term{RulesVersion(scan.Score.RulesVersion), Profile(scan.Business.Profile)}
	for _, id := range capability.All {
		now := item{Change: report.Change{ID: id, New: string(cmp.Or(scan.Capabilities[id].State, report.No))}}
		// A step with no fix does not apply, or is covered by one that counts in its place.
		if at := slices.IndexFunc(scan.Score.Fixes, func(fix report.Fix) bool { return slices.Contains(fix.Capabilities, id) }); at >= 0 {
			now.wanted, now.NextStep = true, scan.Score.Fixes[at].Title
		}
		e.items = append(e.items, now)
	}
	return e
}

func scanOutcome(now item, complete bool) outcome {
	switch was, is := report.State(now.Old), report.State(now.New); {
	case is.Halves() < was.Halves():
		return regressed
	case is.Halves() > was.Halves() && was != absent:
		return fixed
	case is == report.Yes || !now.wanted:
		return nil
	case complete:
		return open
	default:
		return unknown
	}
}
