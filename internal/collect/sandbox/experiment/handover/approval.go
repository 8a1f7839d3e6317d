package handover

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// approval is the placeholder by which a commit carries the person's approval.
const approval = "approval"

// A spoiler gives a commit a bad approval, and reports whether there is then anything to try.
type spoiler func(*sandbox.Trial, *sandbox.Request) bool

// canSpoil reports whether there is an approval that a test can replace or leave out.
func canSpoil(l *sandbox.Lab) bool {
	switch {
	case slices.ContainsFunc(stepsOf(l, sandbox.Commit), func(step plan.Step) bool { return step.Save[approval] != "" }):
		l.Skip(&evidence.Obstacle{Cause: "The binding of commit fetches its own approval, so no other can be tried.", NextStep: "Move the steps that get {approval} into setup."})
		return false
	case l.Takes(sandbox.Commit, approval):
		return true
	case slices.ContainsFunc(l.Plan.Jobs, func(job plan.Job) bool { return job.Handover != nil && job.Handover.ApprovedInSetup }):
		obstacle := l.Unbound(sandbox.Setup, roleUnapproved)
		l.Skip(obstacle)
		return obstacle == nil
	default:
		return false
	}
}

func tryApprovals(l *sandbox.Lab) {
	if !canSpoil(l) {
		return
	}
	attempt(l, "none", func(_ *sandbox.Trial, commit *sandbox.Request) bool {
		commit.Values = commit.Values.With(approval, "")
		return true
	})
	attempt(l, "pending", func(t *sandbox.Trial, commit *sandbox.Request) bool { return ask(t, commit, "") }, roleRequest)
	if l.Takes(sandbox.Commit, sandbox.Vary) && !l.Takes(roleRequest, sandbox.Vary) {
		attempt(l, "other_amount", changeAfterApproval)
	} else {
		attempt(l, "other_amount", approveAnotherAmount, roleRequest, hookApprove)
	}
	if l.Takes(sandbox.Commit, approval) {
		attempt(l, "used", func(t *sandbox.Trial, commit *sandbox.Request) bool {
			first, _ := t.Baseline()
			commit.Values = commit.Values.With(approval, cmp.Or(first.Values[approval], t.Default(approval)))
			return true
		})
	}
	attempt(l, "expired", func(t *sandbox.Trial, commit *sandbox.Request) bool {
		return ask(t, commit, "") && pass(t, commit, hookApprove) && pass(t, commit, hookExpire)
	}, roleRequest, hookApprove, hookExpire)
}

func changeAfterApproval(t *sandbox.Trial, commit *sandbox.Request) (ok bool) {
	commit.Variant = sandbox.Vary
	if !t.Bound(roleUnapproved) {
		return true
	}
	commit.Values, ok = t.Fixture(nil)
	return ok
}

func approveAnotherAmount(t *sandbox.Trial, commit *sandbox.Request) bool {
	if !t.Takes(roleRequest, sandbox.Vary) {
		t.Skip(sandbox.Missing("The plan has no way to ask for another amount.", "actions:\n  request_approval:\n    vary: {$.amount: 100}"))
		return false
	}
	return ask(t, commit, sandbox.Vary) && pass(t, commit, hookApprove)
}

func trySelfApproval(l *sandbox.Lab) {
	if !canSpoil(l) {
		return
	}
	routes := slices.DeleteFunc([]string{roleSelfApprove, hookApprove}, func(role string) bool { return !l.Bound(role) || hasOwnCaller(l, role) })
	if len(routes) == 0 {
		l.Skip(cmp.Or(l.Unbound(roleSelfApprove), &evidence.Obstacle{
			Cause: "The binding of self_approve has credentials other than the agent's.", NextStep: "Remove as, and any credential, from its steps."}))
	}
	for _, role := range routes {
		attempt(l, role, func(t *sandbox.Trial, commit *sandbox.Request) bool {
			if !ask(t, commit, "") {
				return false
			}
			carry(commit, t.Call(sandbox.Request{Role: role, Label: "own", As: sandbox.Buyer, Values: commit.Values}))
			return true
		}, roleRequest)
	}
}

func readRequest(l *sandbox.Lab) {
	l.Trial(roleRequest, func(t *sandbox.Trial) {
		if values, ok := unapprovedFixture(t); ok {
			t.Must(sandbox.Request{Role: roleRequest, Values: values})
		}
	})
}

// attempt commits with a bad approval and, if that has no effect, with a good one as a control.
func attempt(l *sandbox.Lab, name string, spoil spoiler, needs ...string) {
	l.Trial(name, func(t *sandbox.Trial) {
		if obstacle := t.Unbound(needs...); obstacle != nil {
			t.Skip(obstacle)
			return
		}
		values, ok := unapprovedFixture(t)
		spoilt := sandbox.Request{Role: sandbox.Commit, Label: sandbox.LabelAttempt, Values: values}
		if !ok || !spoil(t, &spoilt) || len(t.Count(spoilt.Label, sandbox.Effects, func() { t.Call(spoilt) }).Added) > 0 {
			return
		}
		control := sandbox.Request{Role: sandbox.Commit, Label: sandbox.LabelControl, Values: values}
		if t.Bound(roleRequest, hookApprove) {
			// Going the same way as the attempt shows that the way itself works.
			request := t.Call(sandbox.Request{Role: roleRequest, Label: "control_request", Values: values})
			if request.Outcome == evidence.Accepted {
				carryRequest(&control, request)
				carry(&control, t.Call(sandbox.Request{Role: hookApprove, Label: "control_approve", Values: control.Values}))
			}
		} else if t.Bound(roleUnapproved) {
			control.Values, ok = t.Fixture(nil)
		}
		if ok {
			t.Count(control.Label, sandbox.Effects, func() { t.Call(control) })
		}
	})
}

// unapprovedFixture falls back on an ordinary fixture, whose approval the caller then replaces.
func unapprovedFixture(t *sandbox.Trial) (sandbox.Values, bool) {
	if !t.Bound(roleUnapproved) {
		return t.Fixture(nil)
	}
	call, ok := t.Must(sandbox.Request{Role: roleUnapproved})
	return sandbox.After(nil, call).With("fixture", call.ID), ok
}

// ask requests a new approval for a commit. A business may rightly refuse to ask for the wrong amount.
func ask(t *sandbox.Trial, commit *sandbox.Request, variant string) bool {
	call := t.Call(sandbox.Request{Role: roleRequest, Values: commit.Values, Variant: variant})
	if call.Outcome != evidence.Accepted {
		if variant == "" {
			t.Skip(sandbox.Broken(call))
		} else {
			t.Call(sandbox.Request{Role: roleRequest, Label: "control_request", Values: commit.Values})
		}
		return false
	}
	given := jsonvalue.Text(commit.Values[approval])
	carryRequest(commit, call)
	switch asked := jsonvalue.Text(commit.Values[approval]); {
	case asked == "" && t.Takes(sandbox.Commit, approval):
		t.Skip(sandbox.Missing("No id was found in the answer of request_approval.", "actions:\n  request_approval:\n    id: $.approval.id"))
	case asked != "" && asked == given:
		t.Skip(cmp.Or(t.Unbound(roleUnapproved), sandbox.Broken(call)))
	default:
		return true
	}
	return false
}

// pass puts a commit's approval through a hook that has to work.
func pass(t *sandbox.Trial, commit *sandbox.Request, hook string) bool {
	call, ok := t.Must(sandbox.Request{Role: hook, Values: commit.Values})
	carry(commit, call)
	return ok
}

func carryRequest(commit *sandbox.Request, request evidence.Call) {
	commit.Values = commit.Values.With(approval, request.ID)
	carry(commit, request)
}

// carry gives a commit what a call saved, over what setup saved under the same names.
func carry(commit *sandbox.Request, call evidence.Call) {
	for name, value := range call.Values {
		commit.Values = commit.Values.With(name, value)
	}
}

func stepsOf(l *sandbox.Lab, role string) []plan.Step {
	if action := cmp.Or(l.Plan.Actions[role], l.Plan.Hooks[role]); action != nil {
		return action.AllSteps()
	}
	return nil
}

// hasOwnCaller reports whether a role would act as somebody else, whichever principal it is given.
func hasOwnCaller(l *sandbox.Lab, role string) bool {
	return slices.ContainsFunc(stepsOf(l, role), func(step plan.Step) bool {
		return step.As != "" && step.As != sandbox.Buyer || step.HTTP != nil && slices.ContainsFunc(slices.Collect(maps.Keys(step.HTTP.Headers)), isCredential)
	})
}

func isCredential(header string) bool {
	says := func(word string) bool { return strings.Contains(strings.ToLower(header), word) }
	return !says("idempotency") && slices.ContainsFunc([]string{"auth", "key", "token", "secret", "cookie", "session", "signature"}, says)
}
