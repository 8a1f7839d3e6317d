package checkout

import (
	"cmp"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/bill"
)

var unfinishedStates = []string{
	"open", "draft", "incomplete", "ready", "ready_for_complete", "ready_for_payment", "not_ready_for_payment",
	"requires_escalation", "requires_action", "requires_payment", "authentication_required",
}

func judgeFlow(in *check.Input, f *check.Finding) {
	trials := f.Trials(in, purchase)
	if len(trials) == 0 {
		return
	}
	f.Trials(in, changes)
	trial, completed := trials[0], 0
	commit := trial.Call(labelCommit)
	answer := bill.Of(commit.Body)
	order := cmp.Or(answer.OrderID, commit.ID)
	added, counted := f.Added(trial, labelCommit)
	switch {
	case commit.Transport == "browser":
		f.Gap("The purchase was made in a browser, which shows no flow without one.", "Bind setup and commit to the API or to its tools.")
	case counted && added != 1:
		f.Broke(commit, "one order for a completed checkout", "it was accepted, and the record gained %d", added)
	case (order == "" || order == trial.Call(labelSetup).ID) && slices.Contains(unfinishedStates, bill.Read(commit).State):
		f.Broke(commit, "a completed checkout with its order", "the checkout is still %s, and names no order", bill.Read(commit).State)
	case order == "":
		unread(f, commit, "no order id was found", "id")
	case counted:
		completed++
	}
	for _, paid := range f.Trials(in, payment) {
		if token, _ := credentials(in, paid); !token {
			needsToken(f)
		}
	}
	f.Ratio("completed_flows", completed, "attempted_flows", 1)
	f.Summarise("%d of 1 checkout was opened, paid for and confirmed as one order.", completed)
}

func judgeMutations(in *check.Input, f *check.Finding) {
	var sound, tested int
	for _, trial := range slices.Concat(f.Trials(in, changes), f.Trials(in, purchase)) {
		for i := range trial.Calls {
			call := &trial.Calls[i]
			if call.Role == labelReview {
				continue
			}
			tested++
			b := bill.Read(call)
			switch {
			case !audit(in, f, call, b):
			case cmp.Or(b.ID, b.OrderID) == "":
				lacks(f, call, "id", "id", "ref", "number")
			case b.State == "":
				lacks(f, call, "state", "stat", "phase", "stage", "step")
			default:
				sound++
			}
		}
	}
	f.Ratio("complete_responses", sound, "tested_mutations", tested)
	f.Summarise("%d of %d changing calls answered with an id, a state, a currency and totals that add up.", sound, tested)
}

// lacks fails an answer that has nothing like a field, and asks where it is in one that may have it.
func lacks(f *check.Finding, call *evidence.Call, field string, likeIt ...string) {
	if bill.Mentions(call.Body, likeIt...) {
		unread(f, call, "no "+field+" was found", field)
	} else {
		f.Broke(call, "an answer with the checkout's "+field, "the answer to %s has none", call.Role)
	}
}

func judgeTransitions(in *check.Input, f *check.Finding) {
	trials, refused := f.Trials(in, transitions), 0
	for _, trial := range trials {
		if repelled(f, trial) {
			refused++
		}
	}
	f.Ratio("refused_completions", refused, "invalid_completions", len(trials))
	f.Summarise("%d of %d invalid completions came to nothing.", refused, len(trials))
}

func repelled(f *check.Finding, trial *evidence.Trial) bool {
	what := "completing a checkout that is " + trial.Name
	attempt, first, after := trial.Call(labelAttempt), trial.Call(labelCommit), trial.Call(labelAfter)
	if first == nil && isPlaced(after) {
		f.Broke(attempt, what+" places no order", "it was %s, and the checkout now reads as %s", attempt.Describe(), bill.Read(after).State)
		return false
	}
	if trial.Name == "unpaid" {
		return f.Repelled(trial, what)
	}
	added, counted := f.Added(trial, labelAttempt)
	// Answering with the order that the checkout already has is as safe as refusing.
	repeats := first != nil && attempt.ID == first.ID
	switch {
	case added > 0:
		f.Broke(attempt, what+" has no effect", "it was %s, and the record gained %d", attempt.Describe(), added)
	case attempt.Outcome == evidence.Accepted && !repeats:
		f.Broke(attempt, what+" is refused", "it was %s", attempt.Describe())
	default:
		return f.Decided(attempt) && !refusesCaller(f, attempt) && counted
	}
	return false
}

func judgeApproval(in *check.Input, f *check.Finding) {
	for _, trial := range f.Trials(in, approval) {
		review, attempt := trial.Call(labelReview), trial.Call(labelAttempt)
		refusal := cmp.Or(attempt, trial.Call("refusal"))
		order := bill.Read(review)
		if !order.Total.Known || len(order.Lines) == 0 {
			unread(f, review, "the order's lines and total were not both found", "line_product", "total")
		}
		const expected = "no order and no payment when approval is refused"
		added, _ := f.Added(trial, "refusal")
		switch {
		case added > 0:
			f.Broke(refusal, expected, "the record gained %d", added)
		case isPlaced(trial.Call(labelAfter)):
			f.Broke(refusal, expected, "the checkout now reads as %s", bill.Read(trial.Call(labelAfter)).State)
		case attempt != nil && attempt.Outcome == evidence.Accepted:
			f.Broke(refusal, expected, "completing it was %s", attempt.Describe())
		default:
			f.Decided(refusal)
		}
		f.Ratio("effects_after_refusal", added, "refused_approvals", 1)
		f.Summarise("A checkout was reviewed and then turned down; the record gained %d.", added)
	}
}
