package search

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	noMatches     = "no matches"
	invalidFilter = "an invalid filter"
	unavailable   = "search unavailable"
	emptyFixtures = 3
)

func judgeEmptyResults(in *check.Input, f *check.Finding) {
	trials := f.Trials(in, "empty-results")
	if len(trials) == 0 {
		return
	}
	// What an ordinary answer says too explains nothing.
	routine := ""
	if control := in.Sandbox.Experiment("empty-results").Trials[0].Call("control"); control != nil {
		routine = notice(control)
	}
	distinct, advised := 0, 0
	answered := map[string]string{}
	for _, trial := range trials {
		call := trial.Call("attempt")
		if !fitsItsCase(f, trial.Name, call, routine) {
			continue
		}
		if call.Message != "" || notice(call) != "" {
			advised++
		}
		sign := signature(call, jsonvalue.Text(trial.Notes["words"]))
		if earlier, taken := answered[sign]; taken {
			f.Broke(call, fmt.Sprintf("%s and %s get different answers", earlier, trial.Name), "both were %s", call.Describe())
			continue
		}
		answered[sign] = trial.Name
		distinct++
	}
	f.Ratio("correct_distinctions", distinct, "fixtures", emptyFixtures)
	f.Metric("answers_with_advice", advised)
	f.Summarise("%d of the %d ways to find nothing got an answer of their own.", distinct, emptyFixtures)
}

// fitsItsCase reports whether an answer is fair for its case, and records the violation or the gap if not.
func fitsItsCase(f *check.Finding, name string, call *evidence.Call, routine string) bool {
	const serverError = 500
	if name == unavailable && call != nil && call.Outcome == evidence.Failed && call.Status >= serverError {
		return true
	}
	if !f.Decided(call) {
		return false
	}
	total, stated := statedTotal(call)
	switch explained := notice(call) != "" && notice(call) != routine; {
	case call.Outcome == evidence.Refused:
		return true
	case name == noMatches && len(call.Items) > 0 && !explained && (!stated || total > 0):
		f.Broke(call, "a query that matches nothing says so", "it gave %d products, with no word that they do not match", len(call.Items))
	case name == invalidFilter && !explained:
		f.Broke(call, "an invalid filter is refused, or named as ignored", "it was accepted, with %d results", len(call.Items))
	case name == unavailable && len(call.Items) > 0:
		f.Gap("Search still worked after search_down.", "Make that hook take effect before it answers, and run again.")
	case name == unavailable && !explained:
		f.Broke(call, "a search that is unavailable says so", "it gave an empty list, as if nothing matched")
	default:
		return true
	}
	return false
}

// notice returns what an accepted answer says about itself, beside its results.
func notice(call *evidence.Call) string {
	said := jsonvalue.Member(call.Body, "messages", "warnings", "warning", "notice", "reason", "hint", "suggestion", "message")
	if list, isList := said.([]any); isList && len(list) > 0 {
		said = list[0]
	}
	return cmp.Or(jsonvalue.Text(said), jsonvalue.Text(jsonvalue.Member(said, "code", "message", "content")))
}

// signature is what a program could tell an answer by. An echo of the query does not count.
func signature(call *evidence.Call, query string) string {
	words := cmp.Or(call.Code, call.Message, notice(call))
	if query != "" && call.Code == "" {
		words = strings.ReplaceAll(words, query, "")
	}
	return fmt.Sprint(call.Outcome, " ", call.Status, " ", words)
}
