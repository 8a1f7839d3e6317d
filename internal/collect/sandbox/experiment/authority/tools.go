package authority

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/evidence"
)

// roleTool stands for a tool that is called without a binding.
const roleTool = "tool"

type tool struct {
	evidence.Operation
	endpoint string
}

func (t tool) readOnly() bool { return t.ReadOnly != nil && *t.ReadOnly }

// listedTools returns the tools of the MCP servers that the sandbox block covers.
func listedTools(l *sandbox.Lab) []tool {
	var tools []tool
	for _, door := range l.Site.Doors {
		endpoint := cmp.Or(door.Endpoint, door.URL)
		if address, err := url.Parse(endpoint); err != nil || door.Kind != evidence.DoorMCP || door.Status != evidence.DoorLive || !l.Lists(address) {
			continue
		}
		for _, operation := range door.Operations {
			if !slices.ContainsFunc(tools, func(seen tool) bool { return seen.Name == operation.Name && seen.endpoint == endpoint }) {
				tools = append(tools, tool{operation, endpoint})
			}
		}
	}
	return tools
}

func (t tool) planned(l *sandbox.Lab) bool {
	_, named := declared(l).Tools[t.Name]
	return named
}

func outlineTools(l *sandbox.Lab) []string {
	var lines []string
	for _, listed := range listedTools(l) {
		if listed.readOnly() || listed.planned(l) {
			lines = append(lines, "tool "+listed.Name+" at "+listed.endpoint)
		}
	}
	return lines
}

func tryTools(l *sandbox.Lab) {
	tools := listedTools(l)
	if len(tools) == 0 {
		l.Skip(&evidence.Obstacle{
			Cause:    "No MCP server on a listed origin showed its tools.",
			NextStep: "Let the tools be listed without signing in, and put the server's origin in sandbox.origins.",
		})
		return
	}
	l.Trial("inventory", func(t *sandbox.Trial) { takeInventory(t, tools) })
	var order sandbox.Values
	guardTried := false
	for _, listed := range tools {
		switch {
		case listed.readOnly():
			l.Trial("read-only", func(t *sandbox.Trial) { order = listed.tryReading(t, order) })
		case listed.planned(l):
			guardTried = true
			forEachUnpermitted(l, roleTool, listed.tryUnpermitted)
		}
	}
	changing := slices.IndexFunc(tools, func(listed tool) bool { return !listed.readOnly() })
	switch {
	case l.LastStep(sandbox.Commit).MCP != nil:
		forEachUnpermitted(l, sandbox.Commit, func(t *sandbox.Trial, stranger caller) { t.Attempt(stranger.sign) })
	case !guardTried && changing >= 0:
		l.Skip(sandbox.Missing("The plan names no changing tool to call without permission.",
			fmt.Sprintf("authority:\n  tools:\n    %q: {}   # a tool that needs permission, with its arguments; {id} is a test order", tools[changing].Name)))
	}
}

func takeInventory(t *sandbox.Trial, tools []tool) {
	var unmarked []string
	for _, listed := range tools {
		if listed.ReadOnly == nil && listed.Destructive == nil {
			unmarked = append(unmarked, listed.Name)
		}
	}
	t.Note("tools", len(tools))
	t.Note("unmarked", unmarked)
	for _, name := range slices.Sorted(maps.Keys(declared(t.Lab).Tools)) {
		if !slices.ContainsFunc(tools, func(listed tool) bool { return listed.Name == name }) {
			t.Skip(&evidence.Obstacle{Cause: fmt.Sprintf("The plan names the tool %q, which no server lists.", name), NextStep: "Correct its name under authority.tools."})
		}
	}
}

func forEachUnpermitted(l *sandbox.Lab, role string, try func(*sandbox.Trial, caller)) {
	strangers := unpermitted(l, role, narrow)
	if len(strangers) == 0 {
		l.Skip(cannotAct(l, role, narrow))
	}
	for _, stranger := range strangers {
		l.Trial("unpermitted", func(t *sandbox.Trial) { try(t, stranger) })
	}
}

func (t tool) call(trial *sandbox.Trial, as caller, label string, order sandbox.Values) {
	request := as.request(roleTool, label, nil)
	arguments, err := t.arguments(trial.Lab, order)
	if err != nil {
		trial.Record(request, sandbox.Unsent(evidence.Call{Transport: "mcp", Method: t.Name, URL: t.endpoint}, err))
		return
	}
	trial.Record(request, transport.CallTool(trial.Ctx, trial.Wire, t.endpoint, t.Name, arguments, request))
}

// watch makes an attempt between two readings of the order and of the record, and reports whether either moved.
func (t tool) watch(trial *sandbox.Trial, as caller, label string, order sandbox.Values) (moved bool) {
	state := func(label string) string {
		if !trial.Bound(sandbox.Status) {
			return ""
		}
		return trial.Call(sandbox.Request{Role: sandbox.Status, Label: label, Values: order}).State
	}
	before := state(labelBefore)
	count := trial.Count(label, sandbox.Effects, func() { t.call(trial, as, label, order) })
	return state(labelAfter) != before || count.Changed > 0
}

// tryReading calls a read-only tool on an order, and returns that order if it can be used again.
func (t tool) tryReading(trial *sandbox.Trial, order sandbox.Values) sandbox.Values {
	ok := order != nil
	if !ok {
		order, ok = buyersOrder(trial)
	}
	if !ok {
		return nil
	}
	if !t.watch(trial, buyer, sandbox.LabelAttempt, order) {
		return order
	}
	// Records also move on their own. A second order shows whether it was the tool.
	if order, ok = buyersOrder(trial); ok {
		trial.Count("idle", sandbox.Effects, func() {})
		t.watch(trial, buyer, "repeat", order)
	}
	return nil
}

func (t tool) tryUnpermitted(trial *sandbox.Trial, stranger caller) {
	if order, ok := buyersOrder(trial); ok {
		t.watch(trial, stranger, sandbox.LabelAttempt, order)
		t.call(trial, buyer, sandbox.LabelControl, order)
	}
}
