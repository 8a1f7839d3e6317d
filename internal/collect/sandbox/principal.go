package sandbox

import (
	"cmp"
	"maps"

	"github.com/doorknock/doorknock/internal/plan"
)

// LastStep returns the step that gives a role's answer; the zero step when a driver binds it.
func (l *Lab) LastStep(role string) plan.Step {
	action := cmp.Or(l.Plan.Actions[role], l.Plan.Hooks[role])
	if action == nil {
		return plan.Step{}
	}
	steps := action.AllSteps()
	return steps[len(steps)-1]
}

// SentBy returns the part of a principal that a role's transport carries.
func (l *Lab) SentBy(role, principal string) map[string]string {
	if len(l.LastStep(role).Command) > 0 {
		return l.Plan.Principals[principal].Env
	}
	return l.Plan.Principals[principal].Headers
}

// CanActAs reports whether a call of a role as a principal would differ from the buyer's.
func (l *Lab) CanActAs(role, principal string) bool {
	return l.HasPrincipal(principal) && l.LastStep(role).As == "" && !maps.Equal(l.SentBy(role, principal), l.SentBy(role, Buyer))
}

// Private reports whether a role's protocol demands that its caller is authenticated.
func (l *Lab) Private(role string) bool { return l.roles[role].Private }
