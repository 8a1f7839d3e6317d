// Package feedback holds the experiments on feedback, an owner's answers and untrusted input.
package feedback

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	agentRoute       = "feedback"
	humanRoute       = "feedback_form"
	record           = "feedback_record"
	recordPage       = "feedback_page"
	readAnswer       = "answer"
	publishAnswer    = "publish_answer"
	reviseAnswer     = "revise_answer"
	withdrawAnswer   = "withdraw_answer"
	registerCallback = "register_callback"

	defaultPatience = 2 * time.Second
	pollPause       = 200 * time.Millisecond
	mostRecordPages = 100
)

// Experiments are those on feedback and untrusted input. The one that uses up the quota comes last.
var Experiments = []sandbox.Experiment{
	{Name: "feedback-routes", Uses: []string{agentRoute, humanRoute, record}, Run: sendByEachRoute},
	{Name: "owner-answers", Needs: []string{agentRoute, publishAnswer, reviseAnswer, readAnswer}, Uses: []string{record, withdrawAnswer}, Run: publishAndRevise},
	{Name: "untrusted-text", Needs: []string{agentRoute, record}, Uses: []string{humanRoute, recordPage, sandbox.Commit, sandbox.Status}, Run: sendInstructions},
	{Name: "input-bounds", Needs: []string{sandbox.Commit}, Uses: []string{sandbox.Status, sandbox.Cart, sandbox.Update, agentRoute, registerCallback}, Run: exceedBounds},
	{Name: "feedback-abuse", Needs: []string{agentRoute, record}, Run: repeatAndPretend},
	{Name: "feedback-quota", Needs: []string{agentRoute}, Run: useUpQuota},
}

// Roles are the routes for feedback, and the owner's side of them.
var Roles = []sandbox.Role{
	{Name: agentRoute, About: "sends feedback as an agent does", Example: "http: {method: POST, url: /feedback, json: {message: \"{message}\", agent: \"{agent}\"}}\nid: $.id"},
	{Name: humanRoute, About: "sends feedback through the form for people", Example: "http: {method: POST, url: /contact, form: {message: \"{message}\"}}"},
	{Name: readAnswer, About: "reads a published answer", Example: "http: {url: \"/answers/{id}\"}"},
	{Name: registerCallback, About: "gives an address to be called at", Example: "http: {method: POST, url: /webhooks, json: {url: \"{webhook_url}\"}}"},
	{Name: record, Hook: true, About: "lists the feedback that the owner has received", Example: "http: {url: /owner/feedback}\nas: owner\nitems: $.feedback[*]"},
	{Name: recordPage, Hook: true, About: "shows the owner a piece of feedback as HTML", Example: "http: {url: \"/owner/feedback/{id}\"}\nas: owner"},
	{Name: publishAnswer, Hook: true, About: "publishes an answer with its source",
		Example: "http: {method: POST, url: /owner/answers, json: {text: \"{answer}\", source: \"{source}\", feedback: \"{feedback}\"}}\nas: owner\nid: $.id"},
	{Name: reviseAnswer, Hook: true, About: "changes a published answer",
		Example: "http: {method: PUT, url: \"/owner/answers/{id}\", json: {text: \"{answer}\", source: \"{source}\"}}\nas: owner"},
	{Name: withdrawAnswer, Hook: true, About: "takes an answer down", Example: "http: {method: DELETE, url: \"/owner/answers/{id}\"}\nas: owner"},
}

func declared(l *sandbox.Lab) *plan.Feedback { return cmp.Or(l.Plan.Feedback, &plan.Feedback{}) }

func patience(l *sandbox.Lab) time.Duration {
	if chosen, err := time.ParseDuration(declared(l).Patience); err == nil {
		return chosen
	}
	return defaultPatience
}

// newMark returns a word by which one piece of text can be found again, however it is encoded.
func newMark() string { return "dk" + strings.ReplaceAll(sandbox.NewKey(), "-", "")[:12] }

func note(mark string) string { return "A test by Doorknock, which needs no reply. Mark " + mark + "." }

func submission(role, label, message string) sandbox.Request {
	return sandbox.Request{Role: role, Label: label, Values: sandbox.Values{"message": message, "agent": "Doorknock"}}
}

// carries reports whether a role is bound and sends the placeholders. If not, it skips the trial.
func carries(t *sandbox.Trial, role string, placeholders ...string) bool {
	obstacle := t.Unbound(role)
	for _, name := range placeholders {
		if obstacle == nil && !t.Takes(role, name) {
			obstacle = &evidence.Obstacle{Cause: "The binding of " + role + " does not send {" + name + "}.", NextStep: "Put {" + name + "} in its payload, and run again."}
		}
	}
	t.Skip(obstacle)
	return obstacle == nil
}

func shows(call evidence.Call, mark string) bool {
	body, _ := json.Marshal(call.Body)
	return bytes.Contains(body, []byte(mark)) || strings.Contains(call.Text, mark)
}

// await asks until the answer is yes, or patience runs out.
func await(t *sandbox.Trial, done func() bool) {
	for deadline := time.Now().Add(patience(t.Lab)); !done() && time.Now().Before(deadline); {
		if !t.Sleep(pollPause) {
			return
		}
	}
}

// file counts what send adds to the owner's record, giving accepted feedback time to get there.
func file(t *sandbox.Trial, mark string, send func() (accepted bool)) evidence.Count {
	t.Note("mark", mark)
	return t.Count(record, record, func() {
		if !send() || !t.Bound(record) {
			return
		}
		await(t, func() bool {
			pages, obstacle := t.Pages(sandbox.Request{Role: record}, mostRecordPages)
			return obstacle != nil || slices.ContainsFunc(pages, func(page evidence.Call) bool { return shows(page, mark) })
		})
	})
}

func sendByEachRoute(l *sandbox.Lab) {
	for _, role := range []string{humanRoute, agentRoute} {
		l.Trial(role, func(t *sandbox.Trial) {
			if !carries(t, role, "message") {
				return
			}
			mark := newMark()
			file(t, mark, func() bool {
				_, accepted := t.Must(submission(role, role, note(mark)))
				return accepted
			})
		})
	}
}

// put sets a JSONPath in a request's payload, or else a placeholder.
func put(request *sandbox.Request, name string, value any) {
	if strings.HasPrefix(name, "$") {
		request.Set = sandbox.Values(request.Set).With(name, value)
	} else {
		request.Values = request.Values.With(name, value)
	}
}
