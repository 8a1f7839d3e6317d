// Package retries holds the experiments on what a repeated, colliding or lost request does.
package retries

import (
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/plan"
)

// Reconcile is the role that looks a commit up without its id.
const Reconcile = "reconcile"

var needsCommit = []string{sandbox.Commit}

// Experiments lists the experiments of this package, in the order in which they run.
var Experiments = []sandbox.Experiment{
	{Name: "replay", Needs: needsCommit, Run: replay},
	{Name: "key-collision", Needs: needsCommit, Uses: []string{sandbox.Cart}, Run: collide},
	{Name: "concurrent-duplicates", Needs: needsCommit, Uses: []string{sandbox.Cart}, Run: race},
	{Name: "lost-answer", Needs: needsCommit, Uses: []string{Reconcile, sandbox.Review, sandbox.Status}, Run: loseAnswer},
	{Name: "other-replays", Needs: needsCommit, Uses: []string{sandbox.Cart, sandbox.Update, sandbox.Abandon, sandbox.Cancel}, Declared: otherRoles, Run: replayOthers},
}

// Roles describes the roles and hooks that they add.
var Roles = []sandbox.Role{
	{Name: Reconcile, About: "finds what a commit made when its answer was lost", Example: "http: {url: \"/orders/by-key/{key}\"}\nid: $.id"},
}

// replay sends the run's first commit again. It needs no second fixture, so it works for any plan.
func replay(l *sandbox.Lab) {
	request, _ := l.Baseline()
	request.Label = "again"
	l.Trial("commit", func(t *sandbox.Trial) { t.Count("again", sandbox.Effects, func() { t.Call(request) }) })
}

// replayOthers sends each other changing call twice with one key.
func replayOthers(l *sandbox.Lab) {
	twice := func(role string, prepare func(*sandbox.Trial) (sandbox.Values, bool)) {
		if !l.Bound(role) {
			return
		}
		l.Trial(role, func(t *sandbox.Trial) {
			values, ok := prepare(t)
			request := sandbox.Request{Role: role, Label: "first", Values: values, Key: sandbox.NewKey()}
			if ok {
				_, ok = t.Must(request)
			}
			if request.Label = "again"; ok {
				t.Count("again", sandbox.Effects, func() { t.Call(request) })
			}
		})
	}
	nothing := func(*sandbox.Trial) (sandbox.Values, bool) { return nil, true }
	fixture := func(t *sandbox.Trial) (sandbox.Values, bool) { return t.Fixture(nil) }

	twice(sandbox.Cart, nothing)
	if l.Bound(sandbox.Setup) {
		twice(sandbox.Update, fixture)
		twice(sandbox.Abandon, fixture)
	}
	twice(sandbox.Cancel, func(t *sandbox.Trial) (sandbox.Values, bool) {
		_, values, ok := t.Purchase(nil)
		return values, ok
	})
	for _, role := range otherRoles(l.Plan) {
		twice(role, func(t *sandbox.Trial) (sandbox.Values, bool) {
			if !t.Takes(role, "id") {
				return nil, true
			}
			_, values, ok := t.Purchase(nil)
			return values, ok
		})
	}
}

func otherRoles(declared *plan.Plan) []string {
	var roles []string
	if declared.Retries != nil {
		for _, name := range slices.Sorted(maps.Keys(declared.Retries.Others)) {
			roles = append(roles, plan.OtherRole(name))
		}
	}
	return roles
}
