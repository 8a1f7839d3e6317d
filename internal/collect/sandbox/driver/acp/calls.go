package acp

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

func protocolHeader(v version) http.Header {
	header := http.Header{}
	header.Set("API-Version", string(v))
	header.Set("Request-Id", sandbox.NewKey())
	return header
}

func (d *driver) get(ctx context.Context, id string, request sandbox.Request) evidence.Call {
	return d.send(ctx, request, sandbox.HTTPRequest{Method: http.MethodGet, URL: d.sessions + "/" + url.PathEscape(id)})
}

// post makes a changing call on a session, or makes a session when id is empty.
func (d *driver) post(ctx context.Context, id, action string, request sandbox.Request, payload object) evidence.Call {
	outgoing := sandbox.HTTPRequest{Method: http.MethodPost, URL: d.sessions + strings.TrimSuffix("/"+url.PathEscape(id), "/") + action}
	var err error
	if outgoing.Body, err = encode(payload, request.Set); err != nil {
		return sandbox.Unsent(evidence.Call{Transport: "http", Method: outgoing.Method, URL: outgoing.URL}, err)
	}
	call := d.send(ctx, request, outgoing)
	if id == "" && call.ID != "" {
		d.record.Opened(call.ID, request.As)
	}
	if id = cmp.Or(id, call.ID); id != "" {
		d.record.Touched(id, call)
	}
	return call
}

func encode(payload object, set map[string]any) ([]byte, error) {
	if payload == nil && len(set) == 0 {
		return nil, nil
	}
	document := jsonvalue.Clone(payload)
	for _, path := range slices.Sorted(maps.Keys(set)) {
		var err error
		if document, err = jsonvalue.Set(document, path, jsonvalue.Clone(set[path])); err != nil {
			return nil, err
		}
	}
	return json.Marshal(document)
}

func (d *driver) send(ctx context.Context, request sandbox.Request, outgoing sandbox.HTTPRequest) evidence.Call {
	outgoing.As, outgoing.Header = request.As, protocolHeader(d.version)
	if outgoing.Method == http.MethodPost {
		outgoing.Header.Set("Idempotency-Key", request.Key)
	}
	for name, values := range request.Header {
		outgoing.Header[http.CanonicalHeaderKey(name)] = values
	}
	query := url.Values{}
	for name, value := range request.Query {
		query.Set(name, value)
	}
	if len(query) > 0 {
		outgoing.URL += "?" + query.Encode()
	}

	request.Ready()
	call := d.wire.Send(ctx, outgoing)
	if call.Outcome != evidence.Accepted {
		return call
	}
	call.ID, call.State = jsonvalue.Text(jsonvalue.Member(call.Body, "id")), jsonvalue.Text(jsonvalue.Member(call.Body, "status"))
	switch {
	case call.ID != "" && call.State != "":
		if payee := d.version.payeeOf(call.Body); payee != "" {
			d.payees.LoadOrStore(call.ID, payee)
		}
	case jsonvalue.Member(call.Body, "code") != nil:
		call.Outcome, call.ID = evidence.Refused, ""
		sandbox.Explain(&call)
	default:
		call.Outcome, call.ID, call.Message = evidence.Failed, "", "the answer is not an ACP checkout session"
	}
	return call
}

// join makes a later call the answer of a role, with the evidence, time and payload of the first.
func join(earlier, later evidence.Call) evidence.Call {
	later = merchant.FollowedBy(earlier, later)
	later.Milliseconds += earlier.Milliseconds
	later.Sent = earlier.Sent
	return later
}

// refuseOn turns a session with an error message into a refusal. Messages that
// are expected at this step, by their code and param, do not count; expected may be nil.
func refuseOn(call *evidence.Call, expected func(code, param string) bool) {
	for _, message := range jsonvalue.Select(call.Body, `$.messages[?@.type=="error"]`) {
		code, param := jsonvalue.Text(jsonvalue.Member(message, "code")), jsonvalue.Text(jsonvalue.Member(message, "param"))
		if call.Outcome == evidence.Accepted && (expected == nil || !expected(code, param)) {
			call.Outcome, call.Code, call.Message = evidence.Refused, code, jsonvalue.Text(jsonvalue.Member(message, "content", "message"))
		}
	}
}

// awaitsChoice is a message that only says what has yet to be given.
func awaitsChoice(code, param string) bool {
	return code == "missing" && !strings.Contains(param, "items")
}

// awaitsCustomer is a message about what a bare cart does not have.
func awaitsCustomer(code, param string) bool {
	return awaitsChoice(code, param) || strings.Contains(param, "buyer") || strings.Contains(param, "fulfillment")
}
