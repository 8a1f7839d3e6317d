// Package transport binds the roles that a plan spells out: to HTTP calls, MCP
// tools, commands and browser steps, alone or in a series.
package transport

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// A Browse function carries out a step in a browser.
type Browse func(context.Context, *sandbox.Wire, *plan.BrowserCall, sandbox.Request) evidence.Call

// Binder returns the binder of a plan's own actions and hooks.
func Binder(browse Browse) sandbox.Binder {
	return func(_ context.Context, wire *sandbox.Wire) (sandbox.Bound, *evidence.Obstacle) {
		bound := sandbox.Bound{Roles: map[string]sandbox.Binding{}, Values: planValues(wire.Plan)}
		for _, section := range []map[string]*plan.Action{wire.Plan.Actions, wire.Plan.Hooks} {
			for role, action := range section {
				bound.Roles[role] = Bind(wire, action, browse)
			}
		}
		if retries := wire.Plan.Retries; retries != nil {
			for name, action := range retries.Others {
				bound.Roles[plan.OtherRole(name)] = Bind(wire, action, browse)
			}
		}
		return bound, nil
	}
}

func planValues(declared *plan.Plan) sandbox.Values {
	values := sandbox.Values{"quantity": 1}
	if declared.Product != "" {
		values["product"] = declared.Product
	}
	if declared.Payment != nil && declared.Payment.Token != "" {
		values["payment"] = declared.Payment.Token
	}
	if customer := declared.Customer; customer != nil {
		maps.Copy(values, sandbox.AddressValues(customer.Address))
		for name, value := range map[string]string{"email": customer.Email, "name": customer.Name, "phone": customer.Phone} {
			if value != "" {
				values[name] = value
			}
		}
	}
	maps.Copy(values, declared.Values)
	return values
}

// A series is an action's steps. Only the last takes the key, the variants and the faults.
type series struct {
	wire   *sandbox.Wire
	action *plan.Action
	steps  []plan.Step
	browse Browse
	// leads holds, for each key, what came of the steps before the last.
	leads *sync.Map
}

// Bind returns the binding of one action.
func Bind(wire *sandbox.Wire, action *plan.Action, browse Browse) sandbox.Binding {
	s := series{wire: wire, action: action, steps: action.AllSteps(), browse: browse, leads: &sync.Map{}}
	binding := sandbox.Binding{Invoke: s.invoke, As: action.As, Takes: placeholders(s.steps), Next: s.next}
	binding.Keyed = action.Key != nil || slices.Contains(binding.Takes, "key")
	if len(action.Vary) > 0 {
		binding.Takes = append(binding.Takes, sandbox.Vary)
	}
	if len(action.Invalid) > 0 {
		binding.Takes = append(binding.Takes, sandbox.Invalid)
	}
	for _, step := range s.steps {
		binding.Sends = append(binding.Sends, describe(wire, step))
	}
	return binding
}

func (s series) invoke(ctx context.Context, request sandbox.Request) evidence.Call {
	request = s.withVariant(request)
	last := len(s.steps) - 1
	// A client that retries repeats its last request, not the ones that led to it.
	lead, _ := s.leads.LoadOrStore(request.Key+"\x00"+jsonvalue.Text(request.Values["id"]), sync.OnceValue(func() evidence.Call {
		call := evidence.Call{Outcome: evidence.Accepted}
		for _, step := range s.steps[:last] {
			call = s.after(ctx, call, step, sandbox.Request{As: request.As, Values: request.Values, Header: request.Header})
		}
		return call
	}))
	call := s.after(ctx, lead.(func() evidence.Call)(), s.steps[last], withKey(request, s.action.Key))
	s.read(&call)
	return call
}

// after takes a step if the one before was accepted, and carries on its saved values and artifacts.
func (s series) after(ctx context.Context, before evidence.Call, step plan.Step, request sandbox.Request) evidence.Call {
	saved := map[string]any{}
	maps.Copy(saved, before.Values)
	if before.Outcome != evidence.Accepted {
		before.Values = saved
		return before
	}
	request.As, request.Values = cmp.Or(step.As, request.As), maps.Clone(request.Values)
	maps.Copy(request.Values, saved)
	call := s.take(ctx, step, request)
	maps.Copy(saved, call.Values)
	for name, path := range step.Save {
		if value := jsonvalue.First(call.Body, path); value != nil && call.Outcome == evidence.Accepted {
			saved[name] = value
		}
	}
	call.Values, call.Artifacts = saved, slices.Concat(before.Artifacts, call.Artifacts)
	return call
}

func (s series) take(ctx context.Context, step plan.Step, request sandbox.Request) evidence.Call {
	switch {
	case step.HTTP != nil:
		return sendHTTP(ctx, s.wire, step.HTTP, request)
	case step.MCP != nil:
		return callTool(ctx, s.wire, step.MCP, request)
	case len(step.Command) > 0:
		return runCommand(ctx, s.wire, step.Command, request)
	case step.Browser != nil && s.browse != nil:
		return s.browse(ctx, s.wire, step.Browser, request)
	default:
		return sandbox.Unsent(evidence.Call{}, errors.New("it has no transport that can be used here"))
	}
}

// withVariant applies vary or invalid. A JSONPath sets a part of the payload; any other name sets a placeholder.
func (s series) withVariant(request sandbox.Request) sandbox.Request {
	set := map[string]any{}
	for name, value := range map[string]map[string]any{sandbox.Vary: s.action.Vary, sandbox.Invalid: s.action.Invalid}[request.Variant] {
		if name != "" && name[0] == '$' {
			set[name] = value
		} else {
			request.Values = request.Values.With(name, value)
		}
	}
	maps.Copy(set, request.Set)
	request.Set = set
	return request
}

func withKey(request sandbox.Request, key *plan.Key) sandbox.Request {
	switch {
	case key == nil:
	case key.Header != "":
		request.Header = request.Header.Clone()
		if request.Header == nil {
			request.Header = map[string][]string{}
		}
		request.Header.Set(key.Header, request.Key)
	case key.Field != "":
		request.Set = sandbox.Values(request.Set).With(key.Field, request.Key)
	}
	return request
}

// read takes from an answer what the action points at, or else what is there under its usual name.
func (s series) read(call *evidence.Call) {
	pick := func(path string, usual ...string) string {
		if path != "" {
			return jsonvalue.Text(jsonvalue.First(call.Body, path))
		}
		return jsonvalue.Text(jsonvalue.Member(call.Body, usual...))
	}
	if s.action.Refused != "" && call.Decided() && call.Status < 400 && call.Transport != "command" {
		call.Outcome = evidence.Accepted
		if len(jsonvalue.Select(call.Body, s.action.Refused)) > 0 {
			call.Outcome = evidence.Refused
			sandbox.Explain(call)
		}
	}
	call.ID, call.State = cmp.Or(pick(s.action.ID, "id"), call.ID), cmp.Or(pick(s.action.State, "status", "state"), call.State)
	call.Items = items(call.Body, s.action.Items)
	for name, path := range s.action.Read {
		if found := jsonvalue.Select(call.Body, path); len(found) == 1 {
			call.Values[name] = found[0]
		} else if len(found) > 1 {
			call.Values[name] = found
		}
	}
}

func items(body any, path string) []any {
	if path == "" {
		list, isList := body.([]any)
		if !isList {
			list, _ = jsonvalue.Member(body, "items", "data", "results").([]any)
		}
		return list
	}
	found := jsonvalue.Select(body, path)
	// "$.deposits" is taken to mean "$.deposits[*]".
	if len(found) == 1 && path[len(path)-1] != ']' {
		if list, isList := found[0].([]any); isList {
			return list
		}
	}
	return found
}
