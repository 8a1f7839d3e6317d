// Package sandboxed measures the job checks that need tests in a sandbox.
package sandboxed

import (
	"cmp"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/plan"
)

// Checks lists the checks of this package.
var Checks = []mark.Check{
	{ID: "read.written-results", Experiments: []string{"web-result"}, Judge: writtenResults},
	{ID: "act.approval-enforced", Experiments: []string{"approval"}, Judge: approvalEnforced},
	{ID: "act.safe-retry", Experiments: []string{"replay"}, Judge: safeRetry},
	{ID: "act.narrow-access", Experiments: []string{"narrow-scope", "revocation"}, Judge: narrowAccess},
	{ID: "recover.error-codes", Experiments: []string{"invalid-values", "wrong-call"}, Judge: errorCodes},
	{ID: "recover.error-guidance", Experiments: []string{"invalid-values", "wrong-call"}, Judge: errorGuidance},
	{ID: "recover.status-lookup", Experiments: []string{"baseline"}, Judge: statusLookup},
	{ID: "recover.resume", Experiments: []string{"resume"}, Judge: resumes},
	{ID: "recover.missing-permission", Experiments: []string{"narrow-scope"}, Judge: missingPermission},
	{ID: "recover.cli-outcome", Experiments: []string{"unconfirmed", "invalid-values", "wrong-call"}, Judge: commandOutcome},
	{ID: "handback.record", Experiments: []string{"record"}, Judge: hasRecord},
	{ID: "handback.undo", Experiments: []string{"undo"}, Judge: canUndo},
	{ID: "handback.agent-identity", Experiments: []string{"record", "own-action"}, Judge: agentIdentity},
	{ID: "handback.few-approvals", Experiments: []string{"approval-request"}, Judge: fewApprovals},
	{ID: "handback.approval-from-person", Experiments: []string{"approval", "self-approval"}, Judge: approvalFromPerson},
}

const viaCommand = "command"

// only returns the one trial of an experiment, or nil when f has been told why there is none.
func only(in *mark.Input, f *mark.Finding, experiment string) *evidence.Trial {
	if trials := f.Trials(in.Input, experiment); len(trials) > 0 {
		return trials[0]
	}
	return nil
}

func declared(in *mark.Input) *plan.Handover { return cmp.Or(in.Job.Handover, &plan.Handover{}) }

// binding returns how the plan binds a role or a hook, or nil.
func binding(in *mark.Input, role string) *plan.Action {
	return cmp.Or(in.Plan.Actions[role], in.Plan.Hooks[role])
}

// anyStep reports whether any step of a role meets a condition.
func anyStep(in *mark.Input, role string, meets func(plan.Step) bool) bool {
	action := binding(in, role)
	return action != nil && slices.ContainsFunc(action.AllSteps(), meets)
}

func accepted(call *evidence.Call) bool { return call != nil && call.Outcome == evidence.Accepted }

// repelled is Finding.Repelled, which also distrusts a control that did not have just one effect.
func repelled(f *mark.Finding, trial *evidence.Trial, what string) bool {
	if !f.Repelled(trial, what) {
		return false
	}
	added, counted := f.Added(trial, "control")
	if counted && added != 1 {
		f.Gap("The proper call after "+what+" did not add exactly one entry, so the refusal proves nothing.", "Bind setup or raise sandbox.settle, and run again.")
	}
	return counted && added == 1
}
