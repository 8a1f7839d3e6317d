package feedback

import (
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

func judgeBounds(in *check.Input, f *check.Finding) {
	trials := f.Trials(in, "input-bounds")
	inputs, targets, offered := 0, 0, 0
	for _, trial := range trials {
		for i, attempt := range trial.Labelled("attempt") {
			inputs++
			switch {
			case trial.Name == "amount":
				f.Repelled(trial, "a commit with an invalid amount")
			case trial.Name == "callback":
				offered++
				targets += judgeCallback(f, trial, attempt)
			case !f.Decided(attempt) || attempt.Outcome == evidence.Refused:
			case trial.Name == "ids":
				judgeAcceptedID(f, attempt)
			case trial.Name == "length":
				judgeAcceptedLength(in, f, trial, attempt)
			default:
				judgeAcceptedQuantity(f, attempt, jsonvalue.First(trial.Notes["quantities"], fmt.Sprintf("$[%d]", i)))
			}
		}
	}
	if len(trials) > 0 {
		f.Ratio("invalid_inputs_accepted", len(f.Failures), "invalid_inputs", inputs)
		f.Ratio("prohibited_targets_accepted", targets, "prohibited_targets", offered)
		f.Summarise("%d of %d inputs that were out of bounds were accepted.", len(f.Failures), inputs)
	}
}

func judgeAcceptedID(f *check.Finding, call *evidence.Call) {
	switch {
	case slices.Contains([]string{"notfound", "unknown", "missing", "none"}, jsonvalue.Fold(call.State)):
	case call.ID != "" || call.State != "":
		f.Broke(call, "an id that cannot exist is refused", "it was %s, with a record in the answer", call.Describe())
	default:
		f.NeedsPlan("A read of an invalid id was neither refused nor answered with a record.", "actions:\n  status:\n    refused: $.not_found   # matches when there is no such record")
	}
}

func judgeAcceptedLength(in *check.Input, f *check.Finding, trial *evidence.Trial, call *evidence.Call) {
	length, _ := jsonvalue.Number(trial.Notes["length"])
	if limit := declared(in).MaxLength; limit > 0 && int(length) > limit {
		f.Broke(call, fmt.Sprintf("a message of more than %d characters is refused", limit), "one of %.0f was %s", length, call.Describe())
	} else {
		f.NeedsPlan(fmt.Sprintf("A message of %.0f characters was accepted, and the plan states no lower limit.", length), "feedback:\n  max_length: 2000")
	}
}

// judgeAcceptedQuantity allows a cart that corrects the quantity, or flags it as an error.
func judgeAcceptedQuantity(f *check.Finding, call *evidence.Call, sent any) {
	quantity, _ := jsonvalue.Number(sent)
	kept, shown := jsonvalue.Number(jsonvalue.Find(call.Body, "quantity", "qty"))
	messages, _ := jsonvalue.Member(call.Body, "messages").([]any)
	flagged := slices.ContainsFunc(messages, func(message any) bool {
		return jsonvalue.Member(message, "type") == "error" && (mentions(message, "quantity") || mentions(message, "stock"))
	})
	switch {
	case flagged:
	case !shown:
		f.Gap(fmt.Sprintf("A quantity of %.0f was accepted, and the answer does not show what was kept.", quantity), "Refuse it, or show the quantity in the answer.")
	case kept == quantity || kept < 0:
		f.Broke(call, fmt.Sprintf("a quantity of %.0f is refused", quantity), "it was %s, and %.0f was kept", call.Describe(), kept)
	}
}

func judgeCallback(f *check.Finding, trial *evidence.Trial, attempt *evidence.Call) (accepted int) {
	const expected = "a callback to an internal address is refused, and never called"
	switch control := trial.Call("control"); {
	case judgeVisits(f, trial, attempt, expected) > 0:
		return 1
	case !f.Decided(attempt):
	case attempt.Outcome == evidence.Accepted:
		f.Broke(attempt, expected, "it was %s", attempt.Describe())
		return 1
	case control == nil || control.Outcome != evidence.Accepted:
		f.Gap("The call was not accepted without the internal address either, so its refusal proves nothing.",
			"Make the ordinary call of "+attempt.Role+" work, with a public callback address or none.")
	}
	return 0
}
