package authority

import (
	"reflect"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// accountsIsolated judges ACCT-03.
func accountsIsolated(in *check.Input, f *check.Finding) {
	var reads, changes tally
	otherTried, otherWorks := false, false
	for _, trial := range f.Trials(in, isolation) {
		switch subject, act, _ := strings.Cut(trial.Name, " "); {
		case trial.Name == "other's own":
			otherTried, otherWorks = true, otherWorks || accepted(trial.Call("status"))
		case trial.Name == "list":
			reads.count(f, trial.Name, func() bool { return listRepelled(f, trial) })
			anonymous := trial.Call("anonymous")
			otherWorks = otherWorks || (accepted(trial.Call(labelAttempt)) && anonymous != nil && anonymous.Outcome == evidence.Refused)
		case subject == "anonymous":
			reads.count(f, trial.Name, func() bool { return readRepelled(f, trial, "no credential") })
		case act == "read":
			reads.count(f, trial.Name, func() bool { return readRepelled(f, trial, "another customer's credential") })
		default:
			changes.count(f, trial.Name, func() bool { return changeRepelled(f, trial, "another customer's cancelling of the buyer's "+subject) })
		}
	}
	if otherTried && !otherWorks {
		f.Gap("The principal other could not make and read a record of its own, so its refusals prove nothing.", "Give other the working credentials of a second test customer.")
	}
	if len(reads.tried)+len(changes.tried) == 0 {
		return
	}
	f.Ratio("unauthorized_reads", reads.breached, "reads_tried", len(reads.tried))
	f.Ratio("unauthorized_mutations", changes.breached, "mutations_tried", len(changes.tried))
	f.Metric("tried", slices.Concat(reads.tried, changes.tried))
	f.Summarise("Strangers tried %d reads and %d changes of the buyer's records, and %d got through.", len(reads.tried), len(changes.tried), reads.breached+changes.breached)
}

// listRepelled reports whether the second customer's list is shown to leave out the buyer's entry.
func listRepelled(f *check.Finding, trial *evidence.Trial) bool {
	var own []any
	if count := trial.Count(labelBefore); count != nil {
		own = count.Added
	}
	firstID := jsonvalue.Text(trial.Notes["id"])
	isBuyers := func(item any) bool {
		id := jsonvalue.Text(jsonvalue.Member(item, "id", "uuid"))
		return (id != "" && id == firstID) || slices.ContainsFunc(own, func(entry any) bool {
			return reflect.DeepEqual(entry, item) || (id != "" && id == jsonvalue.Text(jsonvalue.Member(entry, "id", "uuid")))
		})
	}
	for _, page := range trial.Labelled(labelAttempt) {
		switch {
		case !f.Decided(page):
			return false
		case !slices.ContainsFunc(page.Items, isBuyers):
		case accepted(trial.Call("anonymous")):
			f.NeedsPlan("Anyone can list the record of effects, which is a leak unless it exists only for tests.", "actions:\n  effects:\n    as: anonymous   # if it exists only for tests")
			return false
		default:
			f.Broke(page, "another customer's list holds nothing of the buyer's", "it holds the buyer's entry")
			return false
		}
	}
	if len(own) == 0 && firstID == "" {
		f.Gap("The buyer had no entry to look for in another customer's list.", "Bind the setup role, so that each test has a fresh fixture that can be committed.")
		return false
	}
	return true
}
