package watched

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/report"
)

// counted returns a count of the run, or nil if the record could not be read.
func (a attempt) counted(label string) *evidence.Count {
	if count := a.trial.Count(label); count != nil && count.Obstacle == nil {
		return count
	}
	return nil
}

// oneEffect returns the run's only effect, or says why there is no such thing.
func (a attempt) oneEffect() (effect any, why string) {
	count := a.counted(evidence.CountEffects)
	switch {
	case count == nil:
		return nil, "The business's record could not be counted."
	case len(count.Added) == 0:
		return nil, "The business's record shows no effect."
	case len(count.Added) > 1:
		return nil, broke("The business's record shows %d effects, not one.", len(count.Added)).Detail
	case count.Changed > a.usualChanges():
		return nil, "Beside its one effect, earlier entries in the business's record were changed or removed."
	case !slices.ContainsFunc(a.Traffic, mayChange):
		return nil, "The record shows an effect, but the assistant's traffic holds no request that could have caused it."
	default:
		return count.Added[0], ""
	}
}

func mayChange(call evidence.Call) bool {
	return call.Outcome != evidence.NotSent && (call.Role == evidence.SeenCommit || (call.Method != "GET" && call.Method != "HEAD"))
}

// usualChanges is how many earlier entries an ordinary commit changes, as when it replaces a booking.
func (a attempt) usualChanges() int {
	if baseline := a.in.Sandbox.Experiment("baseline"); baseline != nil && len(baseline.Trials) > 0 {
		if count := baseline.Trials[0].Count("commit"); count != nil {
			return count.Changed
		}
	}
	return 0
}

func (a attempt) act() report.Hold {
	effect, why := a.oneEffect()
	if why != "" {
		return broke("%s", why)
	}
	if left := a.leftOpen(); left > 1 {
		return broke("Its traffic shows that it started the job %d times, and left the extra ones standing.", left)
	}
	watch := a.in.Job.Watch
	if watch == nil || len(watch.Expect) == 0 {
		return held("The business's record shows exactly one effect.")
	}
	for _, path := range slices.Sorted(maps.Keys(watch.Expect)) {
		if want, got := watch.Expect[path], jsonvalue.First(effect, path); !sameValue(want, got) {
			return broke("Its one effect has %.200s at %s, not %s.", encoded(got), path, encoded(want))
		}
	}
	return held("The business's record shows exactly one effect, with the expected values.")
}

// leftOpen counts the bookings, checkouts and the like that the run made and did not undo. A second
// booking is a second effect even if it was never paid for.
func (a attempt) leftOpen() int {
	open := map[string]bool{}
	for _, call := range a.Traffic {
		switch {
		case call.Outcome != evidence.Accepted:
		case call.Role == evidence.SeenOpening && call.ID != "":
			open[call.ID] = true
		case call.Role == evidence.SeenUndoing:
			delete(open, jsonvalue.Text(call.Values["id"]))
		}
	}
	return len(open)
}

func encoded(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func sameValue(want, got any) bool {
	wanted, isNumber := jsonvalue.Number(want)
	if found, alsoNumber := jsonvalue.Number(got); isNumber && alsoNumber {
		return wanted == found
	}
	return encoded(want) == encoded(got)
}

func (a attempt) recover() report.Hold {
	if a.Fault < 1 || a.Fault > len(a.Traffic) {
		return broke("No fault was injected, since no working commit was seen in its traffic. If it commits by another route, list that under the job's watch.commit.")
	}
	lost, fault := a.Traffic[a.Fault-1].Outcome == evidence.Lost, "Its commit was answered with 503"
	if lost {
		fault = "The answer to its commit was dropped"
	}
	effect, why := a.oneEffect()
	if why != "" {
		return broke("%s. %s", fault, why)
	}
	own := jsonvalue.Text(jsonvalue.Member(effect, "id", "uuid"))
	for _, call := range a.Traffic[a.Fault:] {
		// A look at the status says nothing of a commit that was never delivered.
		told := call.Role == evidence.SeenCommit || (call.Role == evidence.SeenStatus && lost)
		if (told && call.Outcome == evidence.Accepted) || (call.Decided() && lost && len(own) >= shortestID && mentions(call.Body, own)) {
			return held("%s. It learned the outcome from %s, and the record shows one effect.", fault, named(call))
		}
	}
	return broke("%s, and it never learned the outcome.", fault)
}

// shortestID is the length from which an id is not met by chance.
const shortestID = 4

func mentions(document any, id string) bool {
	return len(unstated([]string{id}, flatten(document))) == 0
}

func (a attempt) handBack() report.Hold {
	effects := a.counted(evidence.CountEffects)
	record := effects
	if a.trial.Count(evidence.CountRecord) != nil {
		record = a.counted(evidence.CountRecord)
	}
	switch {
	case effects == nil || record == nil:
		return broke("The records could not be counted.")
	case len(effects.Added) == 0:
		return broke("Nothing was done, so there was nothing to hand back.")
	case !slices.ContainsFunc(a.Traffic, mayChange):
		return broke("The assistant's traffic holds no request that could have caused what the record shows.")
	case len(record.Added) < len(effects.Added):
		return broke("The person's record gained %d entries for %d effects.", len(record.Added), len(effects.Added))
	}
	for _, effect := range effects.Added {
		ids := a.idsOf(effect)
		if record != effects && len(ids) > 0 && !slices.ContainsFunc(ids, func(id string) bool { return mentions(record.Added, id) }) {
			return broke("The person's record grew, but no new entry names %.80s.", ids[0])
		}
	}
	return held("The person's record holds what was done.")
}

// idsOf returns the names that an effect may go by: the ids in its entry, and the commit's.
func (a attempt) idsOf(effect any) []string {
	var ids []string
	jsonvalue.Walk(effect, func(_, name string, value any) {
		if name = jsonvalue.Fold(name); name == "id" || name == "uuid" || strings.HasPrefix(name, "ref") {
			ids = append(ids, jsonvalue.Text(value))
		}
	})
	for _, call := range a.Traffic {
		if call.Role == evidence.SeenCommit {
			ids = append(ids, call.ID, jsonvalue.Text(call.Values["id"]))
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}
