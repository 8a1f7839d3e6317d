package events

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

func judgeRecovery(in *check.Input, f *check.Finding) {
	var usual event
	missed, recovered := 0, 0
	for _, trial := range trials(in, f, "delivered", "refused", "dropped") {
		deliveries := noted(trial, "deliveries")
		var again []event
		switch {
		case trial.Name == "dropped":
			again = listed(f, trial, "")
		case len(deliveries) == 0:
			continue
		case trial.Name == "delivered":
			usual = deliveries[0]
			continue
		default:
			usual = deliveries[0]
			again = afterRefusal(in, f, trial, deliveries)
		}
		missed++
		if len(again) > 0 && hasState(f, trial, again, usual) {
			recovered++
		}
	}
	if missed > 0 {
		f.Ratio("events_recovered", recovered, "events_missed", missed)
		f.Summarise("%d of %d missed events were recovered with the right state.", recovered, missed)
	}
}

// afterRefusal returns the copies of a refused event that a client could get. A hook's redelivery is not one, since only the owner has it.
func afterRefusal(in *check.Input, f *check.Finding, trial *evidence.Trial, deliveries []event) []event {
	missed := deliveries[0]
	retried := slices.DeleteFunc(slices.Clone(deliveries), func(e event) bool { return e.Repeat != "retry" })
	f.Metric("retries_seen", len(retried))
	switch {
	case len(retried) > 0:
		return retried
	case in.Plan.Events != nil && in.Plan.Events.RetryWithin != "":
		broke(f, "a failed delivery is retried within "+in.Plan.Events.RetryWithin, "%s was answered with 500 and not sent again", missed)
		return nil
	case trial.Call("events") != nil:
		return listed(f, trial, missed.ID)
	default:
		f.NeedsPlan("An event that was answered with 500 did not come again within a few seconds. Say how soon it should, or bind the list of past events.",
			"events:\n  retry_within: 30s\nactions:\n  events:\n    http: {url: \"/events?order={id}\"}\n    items: $.events[*]")
		return nil
	}
}

// listed returns the list's entries for a missed event, by its id if both have one.
func listed(f *check.Finding, trial *evidence.Trial, id string) []event {
	entries := slices.DeleteFunc(noted(trial, "listed"), func(e event) bool { return id != "" && e.ID != "" && e.ID != id })
	if len(entries) == 0 {
		broke(f, "a missed event can be fetched", "the list of events does not hold the one that was %s", trial.Name)
	}
	return entries
}

// hasState reports whether a recovered event shows the state that such an event had when delivered, or that the order has now.
func hasState(f *check.Finding, trial *evidence.Trial, again []event, delivered event) bool {
	current := ""
	if status := trial.Call("status"); status != nil && status.Outcome == evidence.Accepted {
		current = status.State
	}
	stateless := true
	for _, e := range again {
		if strings.EqualFold(e.State, delivered.State) && (e.State != "" || e.Type == delivered.Type) || e.State != "" && strings.EqualFold(e.State, current) {
			return true
		}
		stateless = stateless && e.State == ""
	}
	if stateless || delivered.State == "" {
		f.NeedsPlan("The state in the recovered event could not be compared.", "events:\n  state: $.data.status")
	} else {
		broke(f, "a recovered event shows the order's state", "it shows %.60q, where the delivered one shows %.60q", again[0].State, delivered.State)
	}
	return false
}
