package retries

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/report"
)

// A change is an operation that is not safe to repeat by its nature, with the door that lists it.
type change struct {
	api.Change
	door evidence.Door
}

type changesKey struct{}

func changes(in *check.Input) []change {
	return check.Shared(in, changesKey{}, func(in *check.Input) []change {
		var all []change
		for _, door := range in.Doors {
			for _, listed := range changesOf(in, door) {
				if !listed.Repeatable && (in.Plan.Retries == nil || in.Plan.Retries.Harmless[listed.Name] == "") {
					all = append(all, change{listed, door})
				}
			}
		}
		return all
	})
}

func changesOf(in *check.Input, door evidence.Door) []api.Change {
	if door.Status != evidence.DoorLive || len(door.Exchanges) == 0 {
		return nil
	}
	switch document := in.Exchange(door.Exchanges[0]); {
	case door.Kind == evidence.DoorMCP && door.NamedBy != "" && strings.Contains(door.NamedBy, "/.well-known/ucp"):
		// The protocol, not the tool list, says how these take their keys.
	case door.Kind == evidence.DoorMCP:
		return api.ToolChanges(door.Operations)
	case door.Kind == evidence.DoorOpenAPI && document != nil:
		if description := api.Parse(textenc.Body(document)); description != nil {
			return description.Changes()
		}
	}
	return nil
}

var everyChangeIsCovered = check.Check{ID: "IDEM-01", Experiments: []string{"replay", "other-replays"}, Judge: func(in *check.Input, f *check.Finding) {
	first := CommitReplay(in, f)
	if first == nil {
		return
	}
	replays := []*Replay{first}
	for _, trial := range f.Trials(in, "other-replays") {
		// A call that takes no key makes no promise; the contract says below whether it needed one.
		if call := trial.Call("first"); call.Key != "" {
			replays = append(replays, replayOf(call, trial, f))
		}
	}
	enforced := 0
	for _, replay := range replays {
		if replay.judge(f) {
			enforced++
		}
	}
	f.Ratio("replays_with_one_effect", enforced, "operations_replayed", len(replays))
	f.Summarise("%d of %d changing operations were shown to be safe to repeat.", enforced, len(replays))
	judgeInventory(in, f, replays)
}}

// judgeInventory holds the contracts' changing operations against those that were replayed.
func judgeInventory(in *check.Input, f *check.Finding, replays []*Replay) {
	inventory, documented := changes(in), 0
	var untried []string
	for _, c := range inventory {
		f.Saw(in.Exchange(c.door.Exchanges[0]))
		replayed := slices.ContainsFunc(replays, func(replay *Replay) bool { return check.Uses(replay.First, c.Name) && replay.First.Key != "" })
		switch {
		case c.Key != "":
			if documented++; !replayed {
				untried = append(untried, c.Name)
			}
		case replayed:
			// Its key has a name of its own, which only the plan could tell.
			documented++
		default:
			f.Violation(report.Failure{URL: c.door.URL, Expected: "an idempotency key on " + c.Name, Observed: "the contract documents none"})
			f.Fix = "Accept and document an idempotency key on each changing operation. List one that changes nothing under retries.harmless in the plan, with the reason."
		}
	}
	f.Ratio("operations_with_a_key", documented, "changing_operations", len(inventory))
	if keyless := len(inventory) - documented; keyless > 0 {
		f.Summary += fmt.Sprintf(" %d of the %d in the contracts document no key.", keyless, len(inventory))
	}
	switch {
	case len(untried) > 0:
		f.NeedsPlan(fmt.Sprintf("%d changing operations were not replayed: %s.", len(untried), strings.Join(untried[:min(len(untried), 10)], ", ")),
			"retries:\n  others:\n    message:\n      http: {method: POST, url: /messages, json: {text: Hello}}\n      key: {header: Idempotency-Key}")
	case len(inventory) == 0 && in.Sandbox.Protocol == "":
		f.Gap("No contract lists the changing operations, so others may exist.", "Publish an OpenAPI document or an MCP tool list.")
	}
}
