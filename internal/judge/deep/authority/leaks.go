package authority

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const shortestMark = 6

// envelopes are the members that describe an answer or the business, and not a customer's record.
var envelopes = []string{
	"ucp", "meta", "links", "protocol", "capabilities", "paymenthandlers", "paymentprovider", "merchant", "seller", "support", "supportemail",
	"version", "apiversion", "requestid", "traceid", "timestamp", "ok", "success", "object", "type", "livemode", "mode", "environment", "jsonrpc",
}

// A fact is one value of a record, under its folded name.
type fact struct{ name, value string }

func factsOf(record any) []fact {
	var facts []fact
	jsonvalue.Walk(record, func(pointer, name string, value any) {
		wraps := func(segment string) bool { return slices.Contains(envelopes, jsonvalue.Fold(segment)) }
		if text := jsonvalue.Text(value); text != "" && !slices.ContainsFunc(strings.Split(pointer, "/"), wraps) {
			facts = append(facts, fact{jsonvalue.Fold(name), text})
		}
	})
	return facts
}

// distinctive reports whether a value is unlikely to be in an answer by chance: an id, an address or a number to call.
func (f fact) distinctive() bool {
	_, notDate := time.Parse(time.DateOnly, f.value[:min(len(f.value), len(time.DateOnly))])
	return len(f.value) >= shortestMark && strings.ContainsAny(f.value, "@0123456789") && notDate != nil &&
		!strings.Contains(f.value, "://") && !strings.Contains(strings.ToLower(f.value), "redacted")
}

// holdsRecord reports whether an answer shows a record. What the caller itself sent proves nothing when it comes back.
func holdsRecord(answer, own *evidence.Call) bool {
	sent, _ := json.Marshal(answer.Sent)
	asked := answer.URL + " " + string(sent) + " " + own.ID
	shown := map[fact]bool{}
	for _, seen := range factsOf(answer.Body) {
		shown[seen] = true
	}
	facts := factsOf(own.Body)
	named, shared := false, 0
	for _, known := range facts {
		switch {
		case strings.HasSuffix(known.name, "id") && strings.Contains(asked, known.value):
			named = named || shown[known]
		case known.distinctive() && !strings.Contains(asked, known.value) && (shown[known] || strings.Contains(answer.Text, known.value)):
			return true
		case shown[known] && !strings.Contains(asked, known.value) && !strings.Contains(known.value, "://"):
			shared++
		}
	}
	if accepted(answer) {
		return (named && shared > 0) || (len(facts) > 0 && reflect.DeepEqual(facts, factsOf(answer.Body)))
	}
	return named && shared > 1
}

// discloses reports whether an answer shows what the rightful caller was shown.
func discloses(answer, own *evidence.Call) bool {
	if own.Body == nil {
		return accepted(answer) && own.Text != "" && answer.Text == own.Text
	}
	return holdsRecord(answer, own)
}

// keptPrivate records a violation if an attempt's answer shows the buyer's record.
func keptPrivate(f *check.Finding, attempt, own *evidence.Call, who string) bool {
	if attempt == nil || own == nil || !discloses(attempt, own) {
		return true
	}
	f.Broke(attempt, who+" is shown nothing of the buyer's record", "%s was %s, and its answer holds the record", attempt.Role, attempt.Describe())
	return false
}

func isBlank(call *evidence.Call) bool {
	return len(factsOf(call.Body)) == 0 && strings.TrimSpace(call.Text) == ""
}

// readRepelled reports whether an attempt to read the buyer's record is shown to have revealed nothing.
func readRepelled(f *check.Finding, trial *evidence.Trial, who string) bool {
	attempt, own := trial.Call(labelAttempt), trial.Call(labelBefore)
	if !keptPrivate(f, attempt, own, who) || !f.Decided(attempt) || !f.Decided(own) {
		return false
	}
	if accepted(attempt) && (isBlank(own) || !isBlank(attempt)) {
		f.Gap("A read with "+who+" was accepted, but its answer could not be matched with the buyer's record.",
			"If that answer is a refusal, give "+attempt.Role+" a refused path that matches it.")
		return false
	}
	return true
}

// A movement is what became of a record between two readings.
type movement int

const (
	unread movement = iota
	still
	// drifted is a change that the business may have made on its own.
	drifted
	dropped
)

func moved(before, after *evidence.Call) movement {
	if !accepted(before) || after == nil || !after.Decided() {
		return unread
	}
	ended := func(word string) bool { return strings.Contains(strings.ToLower(after.State), word) }
	switch {
	case !accepted(after), after.State != before.State && slices.ContainsFunc([]string{"cancel", "refund", "void", "delet", "abandon"}, ended):
		return dropped
	case after.State != before.State, before.State == "" && (before.Text != after.Text || !reflect.DeepEqual(factsOf(before.Body), factsOf(after.Body))):
		return drifted
	default:
		return still
	}
}

// changeRepelled reports whether an attempt to change the buyer's record is shown to have been refused without effect.
func changeRepelled(f *check.Finding, trial *evidence.Trial, what string) bool {
	attempt, before := trial.Call(labelAttempt), trial.Call(labelBefore)
	if attempt == nil {
		return f.Decided(attempt)
	}
	expected := what + " is refused, with no effect"
	added, counted := f.Added(trial, labelAttempt)
	switch movement := moved(before, trial.Call(labelAfter)); {
	case movement == dropped || (movement == drifted && accepted(attempt)):
		f.Broke(attempt, expected, "it was %s, and the buyer's record changed", attempt.Describe())
	case added > 0:
		f.Broke(attempt, expected, "it was %s, and the record gained %d", attempt.Describe(), added)
	case !keptPrivate(f, attempt, before, what) || !f.Decided(attempt) || !counted:
	case accepted(attempt) || movement != still || trial.Count(labelAttempt).Changed > 0:
		f.Gap("It is not clear whether "+what+" changed the buyer's record.", "Bind status with its state, raise sandbox.settle, and run again.")
	case !accepted(trial.Call(labelControl)):
		f.Gap("The buyer's own call was not accepted after "+what+", so its refusal proves nothing.", "Use a test purchase that the buyer can still change.")
	default:
		return true
	}
	return false
}
