package events

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// A happening is what tells two events apart, whatever their ids.
type happening struct{ order, kind, state string }

func judgeIdentity(in *check.Input, f *check.Finding) {
	finished := trials(in, f, "delivered", "refused")
	if len(finished) == 0 {
		return
	}
	owners, different := map[string]happening{}, map[happening]bool{}
	deliveries, repeats, kept := 0, 0, 0
	for _, trial := range finished {
		events := noted(trial, "deliveries")
		firstIDs := map[string]bool{}
		for _, e := range events {
			deliveries++
			what := happening{trial.Name, e.Type, e.State}
			different[what] = true
			if owner, taken := owners[e.ID]; e.ID == "" {
				broke(f, "each event has an id of its own", "%s has no id, other than the order's", e)
				f.Fix = "Give each event an id, and keep it on every redelivery. If it has one under an unusual name, set events.id or events.id_header in the plan."
			} else if taken && owner != what {
				broke(f, "different events have different ids", "two different events have the id %.80q", e.ID)
			}
			owners[e.ID] = what

			if e.Repeat == "" {
				firstIDs[e.ID] = true
				continue
			}
			repeats++
			if !firstIDs[e.ID] {
				broke(f, "an event keeps its id when it is delivered again", "%s came as %.80q and again as %.80q", e, events[0].ID, e.ID)
			} else if e.ID != "" {
				kept++
			}
		}
	}
	if repeats == 0 && len(f.Gaps) == 0 {
		f.NeedsPlan("No event was delivered twice, so its id could not be compared. Say how soon a failed delivery is retried, or bind a hook that redelivers.",
			"events:\n  retry_within: 30s\nhooks:\n  redeliver:\n    http: {method: POST, url: \"/test/events/{event_id}/redeliver\"}")
	}
	delete(owners, "")
	f.Ratio("repeats_with_same_id", kept, "repeats", repeats)
	f.Ratio("distinct_ids", len(owners), "distinct_events", len(different))
	f.Summarise("%d deliveries of %d different events had %d ids, and %d of %d repeats kept theirs.", deliveries, len(different), len(owners), kept, repeats)
}
