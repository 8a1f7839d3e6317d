package limits

import (
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
)

// validatedRoles are those whose invalid variant is tried: the ones that a fixture can be made for.
var validatedRoles = []string{sandbox.Cart, sandbox.Setup, sandbox.Update, sandbox.Commit, sandbox.Status, sandbox.Cancel, sandbox.Catalog, sandbox.Search}

func sendInvalidValues(l *sandbox.Lab) {
	roles := slices.DeleteFunc(slices.Clone(validatedRoles), func(role string) bool { return !l.Takes(role, sandbox.Invalid) })
	if len(roles) == 0 {
		l.Skip(sandbox.Missing("No role has an invalid payload.", "actions:\n  commit:\n    invalid: {$.quantity: -1}"))
	}
	for _, role := range roles {
		l.Trial(role, func(t *sandbox.Trial) { sendInvalid(t, role) })
	}
}

// sendInvalid sends a role's invalid payload twice, and then the valid one as a control.
func sendInvalid(t *sandbox.Trial, role string) {
	values, ok := fixtureFor(t, role)
	if !ok {
		return
	}
	review := func(label string) {
		if role == sandbox.Update && t.Bound(sandbox.Review) {
			t.Call(sandbox.Request{Role: sandbox.Review, Label: label, Values: values})
		}
	}
	review("before")
	t.Count("invalid", sandbox.Effects, func() {
		// Each has its own key, so that the second is not merely a replay.
		for range 2 {
			t.Call(sandbox.Request{Role: role, Label: "invalid", Values: values, Variant: sandbox.Invalid})
		}
	})
	review("after")
	t.Call(sandbox.Request{Role: role, Label: sandbox.LabelControl, Values: values})
}

func fixtureFor(t *sandbox.Trial, role string) (sandbox.Values, bool) {
	switch {
	case role == sandbox.Update && !t.Bound(sandbox.Setup):
		call, ok := t.Must(sandbox.Request{Role: sandbox.Cart})
		return sandbox.After(nil, call), ok
	case role == sandbox.Update || role == sandbox.Commit:
		return t.Fixture(nil)
	case role == sandbox.Status:
		request, call := t.Baseline()
		return sandbox.After(request.Values, call), true
	case role == sandbox.Cancel:
		_, values, ok := t.Purchase(nil)
		return values, ok
	case role == sandbox.Search && t.Default("query") == nil:
		return sandbox.Values{"query": "gift"}, true
	default:
		return nil, true
	}
}
