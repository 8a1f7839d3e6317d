package sandboxed

import (
	"slices"

	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

func agentIdentity(in *mark.Input, f *mark.Finding) {
	const expected = "the record shows which actions an agent took"
	commit, entries := agentEntries(in, f)
	if commit == nil {
		return
	}
	if len(entries) == 0 {
		f.Broke(commit, expected, "the agent's action is not in the record")
		return
	}
	// The person's own action is needed only when the agent's entry leaves a doubt.
	var comparison mark.Finding
	var own []any
	if trial := only(in, &comparison, "own-action"); trial != nil {
		own = notedEntries(trial)
	}
	f.Attach(comparison.Artifacts...)
	actor := actorOf(in, entries)
	switch compared := len(own) > 0; {
	case compared && actor != "" && actor != actorOf(in, own):
		f.Summarise("The record gives the agent's action to %.60q, and the person's to %.60q.", actor, actorOf(in, own))
	case compared && says(textOf(entries), "agent") && !says(textOf(own), "agent"):
		f.Summarise("The agent's entry says that an agent acted, and the person's does not.")
	case actor == "":
		f.Broke(commit, expected, "the entry does not say who acted")
	case compared:
		f.Broke(commit, expected, "the agent's action and the person's are both given to %.60q", actor)
	case says(actor, "agent") || slices.ContainsFunc(members(entries, "agent"), func(value any) bool { return value != false && value != "none" }):
		f.Summarise("The record names the agent: %.60q.", actor)
	case len(comparison.Gaps) > 0:
		f.Gaps = append(f.Gaps, comparison.Gaps...)
	default:
		f.Gap("The person's own action is not in the record, so the agent's could not be compared with it.", "Check that record lists what the person does.")
	}
}

// actorOf returns who some entries say acted.
func actorOf(in *mark.Input, entries []any) string {
	var actors []string
	for _, entry := range entries {
		found := members(entry, "actor")
		if path := declared(in).Actor; path != "" {
			found = jsonvalue.Select(entry, path)
		}
		if actor := textOf(found); actor != "" {
			actors = append(actors, actor)
		}
	}
	slices.Sort(actors)
	return textOf(jsonvalue.Clone(slices.Compact(actors)))
}
