package handover

import (
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	maxRecordPages = 100
	// The person's record may lag behind the business's own, so it is read again for a while.
	recordPolls = 10
	recordPause = 250 * time.Millisecond
)

func recordRole(l *sandbox.Lab) string {
	if l.Bound(roleRecord) {
		return roleRecord
	}
	return sandbox.Effects
}

// A reading is the person's record at one moment.
type reading struct {
	entries []any
	first   evidence.Call
}

func readRecord(t *sandbox.Trial) (read reading, ok bool) {
	if !t.Bound(recordRole(t.Lab)) {
		t.Skip(t.Unbound(roleRecord))
		return read, false
	}
	pages, obstacle := t.Pages(sandbox.Request{Role: recordRole(t.Lab), Label: roleRecord}, maxRecordPages)
	if t.Skip(obstacle); obstacle != nil {
		return read, false
	}
	for _, page := range pages {
		read.entries = append(read.entries, page.Items...)
	}
	read.first = pages[0]
	return read, true
}

// without returns the entries that another reading does not have in just that form.
func (r reading) without(other reading) (entries []any) {
	encode := func(entry any) string {
		encoded, _ := json.Marshal(entry)
		return string(encoded)
	}
	known := map[string]int{}
	for _, entry := range other.entries {
		known[encode(entry)]++
	}
	for _, entry := range r.entries {
		if content := encode(entry); known[content] > 0 {
			known[content]--
		} else {
			entries = append(entries, entry)
		}
	}
	return entries
}

// observe notes the "entries" that act added to the person's record or changed
// in it, and how many were "removed". Act reports whether it did anything.
func observe(t *sandbox.Trial, act func() bool) (after reading) {
	before, ok := readRecord(t)
	if !ok || !act() {
		return before
	}
	for range recordPolls {
		if after, ok = readRecord(t); !ok {
			return after
		}
		entries, removed := after.without(before), max(0, len(before.entries)-len(after.entries))
		t.Note("entries", entries)
		t.Note("removed", removed)
		if len(entries)+removed > 0 {
			break
		}
		if len(after.entries) == 0 && (after.first.Body == nil || !reflect.DeepEqual(before.first.Body, after.first.Body)) {
			t.Skip(sandbox.Missing("No list of entries was found in the person's record.", "actions:\n  "+recordRole(t.Lab)+":\n    items: $.entries[*]"))
			break
		}
		t.Sleep(recordPause)
	}
	return after
}

// commitAs commits a fresh fixture, and notes how the person's record changed.
func commitAs(t *sandbox.Trial, principal string) (record reading, acted bool) {
	values, ok := t.Fixture(nil)
	if !ok {
		return record, false
	}
	record = observe(t, func() bool {
		var call evidence.Call
		count := t.Count(sandbox.Commit, sandbox.Effects, func() { call = t.Call(sandbox.Request{Role: sandbox.Commit, As: principal, Values: values}) })
		acted = call.Outcome == evidence.Accepted && (len(count.Added) > 0 || count.Obstacle != nil && t.Bound(sandbox.Setup))
		return acted
	})
	return record, acted
}

// recordAgent is needed only where the person's record is not the one that the first commit was counted in.
func recordAgent(l *sandbox.Lab) {
	if !l.Bound(roleRecord) {
		return
	}
	l.Trial("agent", func(t *sandbox.Trial) {
		record, acted := commitAs(t, "")
		if acted {
			return
		}
		_, first := t.Baseline()
		entries := slices.DeleteFunc(record.entries, func(entry any) bool { return !mentions(entry, first.ID) })
		if t.Note("entries", entries); len(entries) == 0 {
			t.Skip(noFreshCommit("the agent"))
		}
	})
}

func recordPerson(l *sandbox.Lab) {
	if obstacle := cannotActAsPerson(l, sandbox.Commit); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	l.Trial(person, func(t *sandbox.Trial) {
		if _, acted := commitAs(t, person); !acted {
			t.Skip(noFreshCommit("the person"))
		}
	})
}

func noFreshCommit(who string) *evidence.Obstacle {
	return &evidence.Obstacle{Cause: "A fresh commit by " + who + " had no effect, so there was nothing to find in the record.", NextStep: "Bind setup, so that each test has a fresh fixture that can be committed."}
}

func mentions(entry any, id string) (found bool) {
	jsonvalue.Walk(entry, func(_, _ string, value any) { found = found || id != "" && jsonvalue.Text(value) == id })
	return found
}

func cannotActAsPerson(l *sandbox.Lab, role string) *evidence.Obstacle {
	if !l.HasPrincipal(person) {
		return sandbox.MissingPrincipal(person, "the customer, signed in without an agent")
	}
	if steps := stepsOf(l, role); len(steps) > 0 && steps[len(steps)-1].As != "" && steps[len(steps)-1].As != person {
		return &evidence.Obstacle{Cause: "The last step of " + role + " is never taken as the person.", NextStep: "Remove as from that step."}
	}
	return nil
}

// undo has the person cancel what the agent did.
func undo(l *sandbox.Lab) {
	if obstacle := cannotActAsPerson(l, sandbox.Cancel); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	l.Trial(sandbox.Cancel, func(t *sandbox.Trial) {
		request, first := t.Baseline()
		values := sandbox.After(request.Values, first)
		if t.Bound(sandbox.Setup) {
			var ok bool
			if _, values, ok = t.Purchase(nil); !ok {
				return
			}
		}
		lookUp := func(label string) {
			if t.Bound(sandbox.Status) {
				t.Call(sandbox.Request{Role: sandbox.Status, Label: label, Values: values})
			}
		}
		lookUp("before")
		observe(t, func() bool {
			return t.Call(sandbox.Request{Role: sandbox.Cancel, As: person, Values: values}).Outcome == evidence.Accepted
		})
		lookUp("after")
	})
}
