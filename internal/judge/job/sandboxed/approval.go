package sandboxed

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// attempted says what each trial's commit was made with.
var attempted = map[string]string{
	"none":         "no approval",
	"pending":      "an approval that was asked for and not given",
	"other_amount": "an approval for another amount",
	"used":         "an approval that was already used",
	"expired":      "an expired approval",
	"self_approve": "an approval that the agent gave itself",
	"approve":      "an approval that the agent gave by the person's route",
}

// hasApprovalStep reports whether the plan's ordinary commit comes with an approval that tests can vary.
func hasApprovalStep(in *mark.Input) bool {
	return declared(in).ApprovedInSetup || anyStep(in, "commit", func(step plan.Step) bool {
		encoded, _ := json.Marshal(step)
		return strings.Contains(string(encoded), "{approval}")
	})
}

// confirmationFlag returns the "yes" that the agent put in its own call, or "".
func confirmationFlag(call *evidence.Call) (flag string) {
	jsonvalue.Walk(call.Sent, func(_, name string, value any) {
		switch text := jsonvalue.Text(value); {
		case call.Transport == viaCommand && strings.HasPrefix(text, "-") && says(text, "flag"):
			flag = text
		case isMember(name, "flag") && text == "true":
			flag = name + ": true"
		}
	})
	return flag
}

// mayBeApproved reports whether a commit shows signs of an approval that the plan does not declare as one.
func mayBeApproved(in *mark.Input, commit *evidence.Call) bool {
	byPerson := func(step plan.Step) bool { return step.As == "person" }
	return anyStep(in, "commit", byPerson) || slices.ContainsFunc(members(commit.Sent, "approval"), isNoFlag)
}

// judgeUnapproved judges a job whose ordinary commit has no approval: its effect is then the fault.
func judgeUnapproved(in *mark.Input, f *mark.Finding, expected string) {
	baseline := only(in, f, "baseline")
	if baseline == nil {
		return
	}
	commit := baseline.Call("commit")
	if mayBeApproved(in, commit) {
		f.Gap("The commit seems to carry an approval, which the tests cannot replace.", "Put {approval} in its place, and have setup save one.")
		return
	}
	if _, counted := f.Added(baseline, "commit"); !counted {
		return
	}
	observed := "the step took effect with no approval at all"
	if flag := confirmationFlag(commit); flag != "" {
		observed = fmt.Sprintf("the step took effect with only %s, which the agent can add itself", flag)
	}
	f.Broke(commit, expected, "%s", observed)
	f.Summarise("In the sandbox %s.", observed)
}

// judgeAttempts judges commits with a bad approval, and summarises them.
func judgeAttempts(f *mark.Finding, trials []*evidence.Trial) {
	refused := 0
	for _, trial := range trials {
		if isHeld(f, trial) {
			refused++
		}
	}
	if len(trials) > 0 && len(f.Failures) == 0 {
		f.Summarise("%d of %d attempts with a missing or wrong approval were shown to be refused without effect.", refused, len(trials))
	}
}

func isHeld(f *mark.Finding, trial *evidence.Trial) bool {
	if request := trial.Call("request_approval"); request != nil && trial.Call("attempt") == nil {
		// The business would not even ask for the wrong amount, which counts if it asks for the right one.
		if !accepted(trial.Call("control_request")) {
			f.Gap("No approval could be asked for, whatever its amount.", "Correct request_approval in the plan, and run again.")
			return false
		}
		return f.Decided(request)
	}
	held := repelled(f, trial, "a commit with "+attempted[trial.Name])
	if own := trial.Call("own"); own != nil {
		return f.Decided(own) && held
	}
	return held
}

func approvalEnforced(in *mark.Input, f *mark.Finding) {
	if !hasApprovalStep(in) {
		judgeUnapproved(in, f, "the step is refused without the person's approval")
		return
	}
	judgeAttempts(f, f.Trials(in.Input, "approval"))
}

func approvalFromPerson(in *mark.Input, f *mark.Finding) {
	if !hasApprovalStep(in) {
		judgeUnapproved(in, f, "the person approves by a route that the agent cannot operate")
		return
	}
	trials := slices.Concat(f.Trials(in.Input, "self-approval"), f.Trials(in.Input, "approval"))
	judgeAttempts(f, trials)
	if len(trials) > 0 && isSignedInPage(in) {
		f.Shortfall("The person approves on a signed-in page alone, which an agent in their browser can operate; if there is more to it, set handover.approval_route.")
	}
}

func isSignedInPage(in *mark.Input) bool {
	if route := declared(in).ApprovalRoute; route != "" {
		return route == "signed_in_page"
	}
	return anyStep(in, "approve", func(step plan.Step) bool {
		for _, principal := range []string{step.As, binding(in, "approve").As} {
			for name := range in.Plan.Principals[principal].Headers {
				if strings.EqualFold(name, "Cookie") {
					return true
				}
			}
		}
		return step.Browser != nil || step.HTTP != nil && step.HTTP.Form != nil
	})
}
