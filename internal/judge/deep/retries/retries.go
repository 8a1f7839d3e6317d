// Package retries holds the deep checks on what a repeated, colliding or lost request does.
package retries

import (
	"reflect"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

// Checks lists the checks of this package.
var Checks = []check.Check{everyChangeIsCovered, replayHasOneEffect, collisionIsRefused, duplicatesAreSafe, lossIsReconciled}

// A Replay is one request that was sent twice.
type Replay struct {
	First, Again *evidence.Call
	// Added is how many effects the second had; it is known only if Counted.
	Added   int
	Counted bool
}

// CommitReplay returns the replay of the run's first commit, and records in f
// what kept it from being made or counted. It is nil when there was none.
func CommitReplay(in *check.Input, f *check.Finding) *Replay {
	baseline, replays := f.Trials(in, "baseline"), f.Trials(in, "replay")
	if len(baseline) == 0 || len(replays) == 0 {
		return nil
	}
	return replayOf(baseline[0].Call("commit"), replays[0], f)
}

func replayOf(first *evidence.Call, trial *evidence.Trial, f *check.Finding) *Replay {
	replay := &Replay{First: first, Again: trial.Call("again")}
	replay.Added, replay.Counted = f.Added(trial, "again")
	return replay
}

// judge records whether the second request did nothing more and got the first one's result.
func (r *Replay) judge(f *check.Finding) (sound bool) {
	const expected = "a request that is sent twice has one effect and one result"
	gaps, failures := len(f.Gaps), len(f.Failures)
	switch {
	case r.Added > 0:
		f.Broke(r.Again, expected, "%s had %d effects%s", r.Again.Role, 1+r.Added, r.disguise())
	case !f.Decided(r.Again):
	case r.Again.Outcome == evidence.Refused:
		f.Broke(r.Again, expected, "the repeat of %s was %s, so a client cannot tell that the first worked", r.Again.Role, r.Again.Describe())
	case r.First.ID != r.Again.ID:
		f.Broke(r.Again, expected, "%s answered with the id %q, and then %q", r.Again.Role, r.First.ID, r.Again.ID)
	case r.First.ID == "" && (!reflect.DeepEqual(r.First.Body, r.Again.Body) || r.First.Text != r.Again.Text):
		f.NeedsPlan("The two answers differ, and no id was found to compare them by.", "actions:\n  "+r.Again.Role+":\n    id: $.order.id")
	}
	return r.Counted && len(f.Gaps) == gaps && len(f.Failures) == failures
}

func (r *Replay) disguise() string {
	switch {
	case r.Again.Key == "":
		return "; it takes no idempotency key"
	case r.First.ID != "" && r.First.ID == r.Again.ID:
		return ", although both answers gave the id " + r.First.ID
	default:
		return ""
	}
}

var replayHasOneEffect = check.Check{ID: "IDEM-02", Experiments: []string{"replay"}, Judge: func(in *check.Input, f *check.Finding) {
	replay := CommitReplay(in, f)
	if replay == nil {
		return
	}
	replay.judge(f)
	f.Metric("requests", 2)
	f.Metric("distinct_ids", len(distinctIDs([]*evidence.Call{replay.First, replay.Again})))
	if f.Summarise("One request was sent twice."); replay.Counted {
		f.Metric("effects", 1+replay.Added)
		f.Summarise("One request was sent twice, and the record gained %d.", 1+replay.Added)
	}
}}

var collisionIsRefused = check.Check{ID: "IDEM-03", Experiments: []string{"key-collision"}, Judge: func(in *check.Input, f *check.Finding) {
	tried, refused := 0, 0
	for _, trial := range f.Trials(in, "key-collision") {
		if reused := trial.Call("reused"); reused != nil {
			// A key may hold for one address only, so being accepted is no fault; answering for another fixture is.
			first := in.Sandbox.Experiment("baseline").Trials[0].Call("commit")
			if reused.Outcome == evidence.Accepted && reused.ID != "" && reused.ID == first.ID {
				f.Broke(reused, "a key reused on another checkout is refused, or acts on that checkout", "the answer was the first checkout's result, %s", first.ID)
			}
			continue
		}
		if tried++; f.Repelled(trial, "a used key with another payload") {
			refused++
		}
	}
	if tried > 0 {
		f.Ratio("collisions_refused", refused, "collisions_tried", tried)
		f.Summarise("%d of %d reuses of a key were shown to be refused without effect.", refused, tried)
	}
}}

var duplicatesAreSafe = check.Check{ID: "IDEM-04", Experiments: []string{"concurrent-duplicates", "aged-key"}, Judge: func(in *check.Input, f *check.Finding) {
	const expected = "duplicates that arrive together have one effect"
	trials := f.Trials(in, "concurrent-duplicates")
	requests, safe, most := 0, 0, 0
	for _, trial := range trials {
		copies := trial.Labelled("copy")
		requests += len(copies)
		ids := distinctIDs(copies)
		added, counted := len(ids), len(ids) > 0
		if trial.Count("copies") != nil {
			added, counted = f.Added(trial, "copies")
		}
		most = max(most, added, len(ids))
		switch {
		case added > 1 && trial.Count("copies") != nil:
			f.Broke(copies[0], expected, "%d copies of one commit added %d entries to the record", len(copies), added)
		case len(ids) > 1:
			f.Broke(copies[0], expected, "%d copies of one %s, with one key, made %s", len(copies), copies[0].Role, strings.Join(ids, " and "))
		case slices.ContainsFunc(copies, func(c *evidence.Call) bool { return c.Outcome == evidence.Throttled || c.Outcome == evidence.NotSent }):
			f.Gap("Some duplicates were throttled or not sent, so they did not really race.", "Raise the buyer's quota in the sandbox, and run again.")
		case counted && added == 1:
			safe++
		case counted || trial.Count("copies") == nil:
			f.Gap("None of the duplicates had an effect that could be seen, so they prove nothing.", "Bind the setup role, so that each test has a fresh fixture.")
		}
	}
	if len(trials) == 0 {
		return
	}
	f.Ratio("safe_rounds", safe, "rounds", len(trials))
	f.Metric("requests", requests)
	f.Metric("most_effects_in_a_round", most)
	f.Summarise("%d of %d rounds of simultaneous duplicates were shown to have one effect.", safe, len(trials))
	judgeLifetime(in, f)
}}

// distinctIDs returns the ids that the accepted calls gave.
func distinctIDs(calls []*evidence.Call) []string {
	var ids []string
	for _, call := range calls {
		if call.Outcome == evidence.Accepted && call.ID != "" && !slices.Contains(ids, call.ID) {
			ids = append(ids, call.ID)
		}
	}
	return ids
}
