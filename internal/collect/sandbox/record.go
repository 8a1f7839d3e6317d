package sandbox

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	maxRecordPages = 100
	// defaultSettle is how long a record must stand still, unless the plan or the first commit shows otherwise.
	defaultSettle = 250 * time.Millisecond
	// defaultVigil is how long a late effect is watched for, the first time that a kind of call seems to have none.
	defaultVigil = time.Second
	// longestLag is how long a first commit has to appear in the record.
	longestLag = 5 * time.Second
	pollPause  = 100 * time.Millisecond
)

// A listing is every page of a record at one moment.
type listing struct {
	items     []any
	artifacts []string
}

// Pages calls a role that lists, and goes on to its last page or the given number of them.
// It fails when there are more pages than it could read.
func (t *Trial) Pages(request Request, most int) ([]evidence.Call, *evidence.Obstacle) {
	return t.pages(request, most, t.Call)
}

func (l *Lab) pages(request Request, most int, call func(Request) evidence.Call) ([]evidence.Call, *evidence.Obstacle) {
	var calls []evidence.Call
	for next := &request; next != nil; {
		if len(calls) == most {
			return calls, &evidence.Obstacle{Cause: fmt.Sprintf("The list of %s runs past %d pages.", request.Role, most), NextStep: "Ask for larger pages or a narrower list in its binding."}
		}
		page := call(*next)
		if calls = append(calls, page); page.Outcome != evidence.Accepted {
			return calls, Broken(page)
		}
		following := l.roles[request.Role].Next
		if following == nil {
			break
		}
		var err error
		if next, err = following(*next, page); err != nil {
			return calls, Missing(fmt.Sprintf("The list of %s cannot be read to its end: %v.", request.Role, err),
				fmt.Sprintf("actions:\n  %s:\n    next: $.next_cursor   # a cursor, or the next page's address\n    cursor: cursor        # the parameter that takes a cursor", request.Role))
		}
	}
	return calls, nil
}

func (l *Lab) list(role string) (listing, *evidence.Obstacle) {
	if obstacle := l.Unbound(role); obstacle != nil {
		return listing{}, obstacle
	}
	calls, obstacle := l.pages(Request{Role: role}, maxRecordPages, l.invoke)
	var all listing
	for _, call := range calls {
		all.artifacts = append(all.artifacts, call.Artifacts...)
		for _, item := range call.Items {
			// A record may also list the attempts that came to nothing.
			if !isFailed(item) {
				all.items = append(all.items, item)
			}
		}
	}
	return all, obstacle
}

// Count reads a record, such as Effects, before and after act, and keeps how it
// grew once it has settled. Act runs even when there is no record to count.
func (t *Trial) Count(label, role string, act func()) evidence.Count {
	return t.count(label, role, act, new(time.Duration))
}

// count also waits up to patience, which act may lower, for a first new entry, and learns from that how slow the record is.
func (t *Trial) count(label, role string, act func(), patience *time.Duration) evidence.Count {
	count := evidence.Count{Label: label, Role: role}
	before, obstacle := t.list(role)
	earlier := len(t.record.Calls)
	act()
	calls := t.record.Calls[earlier:]
	kind := kindOf(label, role, calls)
	started, changedAt, previous := time.Now(), time.Now(), 0
	var lastAsked time.Time
	for polls := 0; obstacle == nil; polls++ {
		asked := time.Now()
		var after listing
		if after, obstacle = t.list(role); obstacle != nil {
			break
		}
		count.Added, count.Changed = growth(before.items, after.items)
		count.Artifacts = append(before.artifacts[:len(before.artifacts):len(before.artifacts)], after.artifacts...)
		if len(count.Added) != previous && polls > 0 {
			changedAt = asked
			t.learnLag(lastAsked.Sub(started), asked.Sub(started))
		}
		previous, lastAsked = len(count.Added), asked

		awaited := previous == 0 && time.Since(started) < *patience
		watching := previous < len(calls) && !t.watched[kind] && asked.Sub(started) < t.vigil
		still := asked.Sub(changedAt)
		if !awaited && !watching && (t.settle == 0 || (polls > 0 && still >= t.settle)) {
			t.watched[kind] = t.watched[kind] || previous < len(calls)
			break
		}
		if time.Since(started) > 4*longestLag {
			obstacle = &evidence.Obstacle{Cause: "The record of " + role + " kept growing, so effects could not be counted.", NextStep: "Bind it to a test account that nothing else uses."}
		}
		switch {
		case awaited:
			t.Sleep(pollPause)
		case watching:
			t.Sleep(defaultSettle)
		default:
			t.Sleep(t.settle - time.Since(changedAt))
		}
	}
	if count.Obstacle = cmp.Or(t.interruption(), obstacle); count.Obstacle != nil {
		count.Added, count.Changed = nil, 0
	}
	t.record.Counts = append(t.record.Counts, count)
	return count
}

// learnLag makes room for an entry that was absent at one time after its call and present at a later one.
// Only a lag that was seen is doubled, or each long pause would breed a longer one.
func (l *Lab) learnLag(absent, present time.Duration) {
	l.settle = min(max(l.settle, present, 2*min(present, absent+pollPause)), longestLag)
}

// kindOf tells apart calls that are likely to take different paths through the business's code.
func kindOf(label, record string, calls []evidence.Call) string {
	if len(calls) == 0 {
		return ""
	}
	call := calls[0]
	return fmt.Sprintf("%q %d", []string{label, record, call.Role, call.Principal, string(call.Outcome), call.Code}, call.Status)
}

// growth compares two readings of a record. Entries are matched by id, so that
// a record which shows only its latest entries still counts right, and a second
// entry with an id that was seen before is new.
func growth(before, after []any) (added []any, changed int) {
	encode := func(item any) string {
		encoded, _ := json.Marshal(item)
		return string(encoded)
	}
	identify := func(item any) string { return jsonvalue.Text(jsonvalue.Member(item, "id", "uuid")) }

	unchanged, known := map[string]int{}, map[string]int{}
	for _, item := range before {
		unchanged[encode(item)]++
		known[identify(item)]++
	}
	var others []any
	for _, item := range after {
		if content := encode(item); unchanged[content] > 0 {
			unchanged[content]--
			known[identify(item)]--
		} else {
			others = append(others, item)
		}
	}
	changed = len(before) - (len(after) - len(others))
	for _, item := range others {
		if id := identify(item); known[id] > 0 {
			known[id]--
		} else {
			added = append(added, item)
		}
	}
	return added, changed
}
