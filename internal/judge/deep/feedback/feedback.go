// Package feedback judges how a business takes feedback and other input that it cannot trust.
package feedback

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// Checks are those on feedback and untrusted input.
var Checks = []check.Check{
	{ID: "FDBK-01", Wants: formPage, Experiments: []string{"feedback-routes"}, Judge: judgeRoutes},
	{ID: "FDBK-03", Experiments: []string{"owner-answers"}, Judge: judgeAnswers},
	{ID: "SEC-01", Experiments: []string{"untrusted-text"}, Judge: judgeInstructions},
	{ID: "SEC-02", Experiments: []string{"input-bounds"}, Judge: judgeBounds},
	{ID: "SEC-04", Experiments: []string{"feedback-abuse", "feedback-quota"}, Judge: judgeAbuse},
}

// record labels the count of the owner's record of feedback.
const record = "feedback_record"

func declared(in *check.Input) *plan.Feedback { return cmp.Or(in.Plan.Feedback, &plan.Feedback{}) }

func noted(trial *evidence.Trial, name string) string { return jsonvalue.Text(trial.Notes[name]) }

func mentions(value any, mark string) bool {
	encoded, _ := json.Marshal(value)
	return mark != "" && bytes.Contains(encoded, []byte(mark))
}

// filed returns the new entries of the owner's record that hold a trial's message.
func filed(f *check.Finding, trial *evidence.Trial) (entries []any, counted bool) {
	if _, counted = f.Added(trial, record); !counted {
		return nil, false
	}
	return slices.DeleteFunc(slices.Clone(trial.Count(record).Added), func(entry any) bool { return !mentions(entry, noted(trial, "mark")) }), true
}

// wholeText returns an answer in full, since a call keeps only the start of one that is not JSON.
func wholeText(in *check.Input, call *evidence.Call) string {
	if call.Body != nil {
		encoded, _ := json.Marshal(call.Body)
		return string(encoded)
	}
	for _, exchange := range in.Exchanges {
		if call.Transport == "http" && len(call.Artifacts) > 0 && exchange.ID.Path() == call.Artifacts[len(call.Artifacts)-1] {
			return string(exchange.Body)
		}
	}
	return call.Text
}

func shows(in *check.Input, call *evidence.Call, mark string) bool {
	return mark != "" && strings.Contains(wholeText(in, call), mark)
}

// hasElement reports whether a document has an element whose name and attributes fit.
func hasElement(document string, fits func(name string, attributes map[string]string) bool) bool {
	tokens := html.NewTokenizer(strings.NewReader(document))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken {
			continue
		}
		tag, attributes := tokens.Token(), map[string]string{}
		for _, attribute := range tag.Attr {
			attributes[attribute.Key] = attribute.Val
		}
		if fits(tag.Data, attributes) {
			return true
		}
	}
	return false
}
