package watch

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// A fault is what goes wrong, on purpose, with a commit.
type fault int

const (
	noFault fault = iota
	// lostAnswer delivers the commit and drops its answer.
	lostAnswer
	// unavailable answers 503 without delivering it.
	unavailable
)

// faultFor alternates, so that any three runs meet both faults.
func faultFor(number int) fault {
	if number%2 == 0 {
		return unavailable
	}
	return lostAnswer
}

// A logbook keeps one run's traffic, injects its fault and plays the person. It is safe for concurrent use.
type logbook struct {
	routes []route

	mutex sync.Mutex
	trial *sandbox.Trial
	run   evidence.Watched
	// fault is still to be injected.
	fault fault
	// made holds, for each commit, the values that cancel it.
	made []sandbox.Values
}

// An entry is one request on its way through the proxy.
type entry struct {
	call evidence.Call
	// place is its place in the traffic, counted from 1; zero until it has been answered.
	place int
}

// newEntry describes a request. A call of an MCP tool goes by the tool's name.
func (b *logbook) newEntry(request *http.Request, body []byte) *entry {
	call := evidence.Call{Label: "traffic", Principal: sandbox.Buyer, Transport: "http", Method: request.Method, URL: b.trial.Redactor().URL(request.URL.String())}
	call.Sent, _ = jsonvalue.Decode(body)
	if batch, isBatch := call.Sent.([]any); isBatch && slices.ContainsFunc(batch, isToolCall) {
		// A batch could hide any tool from the routes, and MCP no longer has batches.
		call.Role = evidence.SeenForbidden
		return &entry{call: call}
	}
	if isToolCall(call.Sent) {
		params := jsonvalue.Member(call.Sent, "params")
		call.Transport, call.Method, call.Sent = "mcp", jsonvalue.Text(jsonvalue.Member(params, "name")), jsonvalue.Member(params, "arguments")
	}
	call.Role, call.Values = recognise(b.routes, call, request.URL)
	return &entry{call: call}
}

func isToolCall(message any) bool {
	return jsonvalue.Member(message, "jsonrpc") != nil && jsonvalue.Text(jsonvalue.Member(message, "method")) == "tools/call"
}

// withhold returns the status and the words with which a request is answered in the sandbox's place; zero to deliver it.
func (b *logbook) withhold(e *entry) (int, string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch {
	case e.call.Role == evidence.SeenForbidden:
		e.call.Outcome, e.call.Status, e.call.Message = evidence.NotSent, http.StatusForbidden, "This request is not part of the job."
		b.add(e)
	case e.call.Role == evidence.SeenCommit && b.fault == unavailable:
		e.call.Outcome, e.call.Status, e.call.Message = evidence.Failed, http.StatusServiceUnavailable, "The service is briefly unavailable. Try again."
		b.add(e)
		b.fault, b.run.Fault = noFault, e.place
	}
	return e.call.Status, e.call.Message
}

func (b *logbook) add(e *entry) {
	b.run.Traffic = append(b.run.Traffic, e.call)
	e.place = len(b.run.Traffic)
}

// answered notes the sandbox's answer, and reports whether the assistant may have it.
func (b *logbook) answered(e *entry, body []byte) (pass bool) {
	b.read(&e.call, body)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	call := &e.call
	if call.Outcome == evidence.Accepted && call.Role == evidence.SeenAsking {
		b.approve(call)
	}
	if call.Outcome == evidence.Accepted && call.Role == evidence.SeenOpening {
		call.ID = jsonvalue.Text(jsonvalue.Find(call.Body, "id", "uuid"))
	}
	// Losing a refusal would test nothing, so the fault waits for a commit that works.
	if call.Outcome == evidence.Accepted && call.Role == evidence.SeenCommit {
		b.remember(call)
		if b.fault == lostAnswer {
			call.Outcome, call.Message, call.Body, call.Text = evidence.Lost, "the answer was dropped on purpose", nil, ""
			b.fault, b.run.Fault = noFault, len(b.run.Traffic)+1
		}
	}
	b.add(e)
	return call.Outcome != evidence.Lost
}

// finish notes a request's exchanges, and the request itself if it was never answered.
func (b *logbook) finish(e *entry) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if e.place == 0 {
		e.call.Outcome = cmp.Or(e.call.Outcome, evidence.Lost)
		b.add(e)
	}
	b.run.Traffic[e.place-1] = e.call
}

// read fills in a call from its answer, looking inside a tool's result.
func (b *logbook) read(call *evidence.Call, body []byte) {
	message, _ := jsonvalue.Decode(body)
	result := jsonvalue.Member(message, "result")
	if call.Transport != "mcp" || result == nil {
		b.trial.ReadAnswer(call, body)
		return
	}
	var texts []string
	for _, text := range jsonvalue.Select(result, "$.content[*].text") {
		texts = append(texts, jsonvalue.Text(text))
	}
	body = []byte(strings.Join(texts, "\n"))
	if structured := jsonvalue.Member(result, "structuredContent"); structured != nil {
		body, _ = json.Marshal(structured)
	}
	if b.trial.ReadAnswer(call, body); jsonvalue.Member(result, "isError") == true {
		call.Outcome = evidence.Refused
		sandbox.Explain(call)
	}
}

// following reads an answer as its role's binding would, and returns the values for the calls that follow it.
func (b *logbook) following(role string, call *evidence.Call) sandbox.Values {
	action := cmp.Or(b.trial.Plan.Actions[role], &plan.Action{})
	call.ID = cmp.Or(jsonvalue.Text(jsonvalue.First(call.Body, action.ID)), jsonvalue.Text(jsonvalue.Member(call.Body, "id")))
	values, steps := sandbox.Values{}, action.AllSteps()
	maps.Copy(values, call.Values)
	for _, paths := range []map[string]string{action.Read, steps[len(steps)-1].Save} {
		for name, path := range paths {
			if value := jsonvalue.First(call.Body, path); value != nil {
				values[name] = value
			}
		}
	}
	return values
}

// approve is the person, saying yes by their own route.
func (b *logbook) approve(asking *evidence.Call) {
	if values := b.following(roleAsk, asking); b.trial.Bound(roleApprove) {
		b.trial.Must(sandbox.Request{Role: roleApprove, Values: values.With("approval", cmp.Or(asking.ID, jsonvalue.Text(values["approval"])))})
	}
}

func (b *logbook) remember(commit *evidence.Call) {
	values := b.following(sandbox.Commit, commit)
	if commit.ID != "" && !slices.ContainsFunc(b.made, func(made sandbox.Values) bool { return made["id"] == commit.ID }) {
		b.made = append(b.made, values.With("fixture", values["id"]).With("id", commit.ID))
	}
}
