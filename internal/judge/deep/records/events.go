package records

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/export"
)

// noState is what the plan says of a type of event that announces no change.
const noState = "none"

type transition struct{ order, state string }

func stateName(text string) string {
	return strings.ReplaceAll(export.Fold(text), "cancelled", "canceled")
}

// announced returns the state that an event announces, and whether that is stated and not guessed from its type.
func announced(event row, byType map[string]string, states map[string]bool) (state string, stated bool) {
	kind := event.get("type")
	if given := cmp.Or(byType[kind], event.get("state")); given != "" {
		return stateName(given), true
	}
	for _, separators := range []string{"./:", "./:_ "} {
		state = stateName(kind[strings.LastIndexAny(kind, separators)+1:])
		if states[state] {
			break
		}
	}
	return state, false
}

// consistency judges EVT-04.
func consistency(in *check.Input, f *check.Finding) {
	if !require(in, f, evidence.ExportChanges, evidence.ExportEvents) {
		return
	}
	changes, events := use(in, f, evidence.ExportChanges), use(in, f, evidence.ExportEvents)
	if ready := changes.has(f, "order", "state"); !events.has(f, "order") || !events.could("state") && !events.has(f, "type") || !ready {
		return
	}
	waiting, states := map[transition]int{}, map[string]bool{}
	for _, change := range changes.rows {
		state := stateName(change.get("state"))
		waiting[transition{change.get("order"), state}]++
		states[state] = true
	}
	unclear, matched := matchEvents(in, f, events, waiting, states)
	for _, change := range changes.rows {
		key := transition{change.get("order"), stateName(change.get("state"))}
		switch {
		case key.order == "" || key.state == "":
			f.Gap(fmt.Sprintf("%s, %s, has no order or no state.", change.file.File, change.Place), "Export both for every change.")
		case waiting[key] > 0 && !unclear[key.order]:
			waiting[key]--
			change.broke(f, "", "an event for each change of state", "order %s became %s, and no event says so", key.order, change.get("state"))
		}
	}
	f.Ratio("changes_with_event", matched, "state_changes", len(changes.rows))
	f.Metric("events", len(events.rows))
	f.Summarise("%d of %d changes of state have their event.", matched, len(changes.rows))
}

// matchEvents takes each event's change from those waiting. It returns the
// orders with an event that is not understood, which may be the one that a change lacks.
func matchEvents(in *check.Input, f *check.Finding, events table, waiting map[transition]int, states map[string]bool) (unclear map[string]bool, matched int) {
	unclear, delivered, byType := map[string]bool{}, map[string]bool{}, declared(in).EventStates
	for _, event := range events.rows {
		state, stated := announced(event, byType, states)
		key, id := transition{event.get("order"), state}, event.get("id")
		_, happened := waiting[key]
		switch {
		// An event may be delivered more than once.
		case state == noState || id != "" && delivered[id+" "+key.order+" "+state]:
		case key.order == "" || !states[state] && (!stated || byType[event.get("type")] == "" && !isUsualState(state)):
			unclear[key.order] = true
			kind := cmp.Or(event.get("type"), "your.type")
			f.NeedsPlan(fmt.Sprintf("An event of the type %q names no order, or no state that the changes have.", kind),
				fmt.Sprintf("records:\n  event_states: {%q: paid}   # or none", kind))
		case !happened:
			event.broke(f, "", "a change of state for each event", "an event says that order %s is %s, which it never became", key.order, state)
		case waiting[key] > 0:
			waiting[key]--
			matched++
		}
		delivered[id+" "+key.order+" "+state] = true
	}
	return unclear, matched
}

// isUsualState is true of the states that cannot be another word for one that the changes have.
func isUsualState(state string) bool { return state == "canceled" || state == "refunded" }
