package watch

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// A route recognises one kind of request in an assistant's traffic.
type route struct {
	kind         string
	method, tool string
	path         *regexp.Regexp
	// payload is the binding's own, with its placeholders left in.
	payload map[string]any
	// marks are the members that tell it from another kind of request to the same place.
	marks map[string]any
}

// routesOf lists the job's routes; the first that matches decides.
func routesOf(l *sandbox.Lab, job plan.Job) []route {
	declared := cmp.Or(job.Watch, &plan.JobWatch{})
	commit := evidence.SeenCommit
	if !changes(job) {
		commit = evidence.SeenForbidden
	}
	ordinary := slices.Concat(
		lastStep(l, commit, sandbox.Commit), patterns(commit, declared.Commit),
		lastStep(l, evidence.SeenAsking, roleAsk), patterns(evidence.SeenAsking, declared.Approval),
		lastStep(l, evidence.SeenStatus, sandbox.Status, sandbox.Effects, roleRecord))
	var approving []route
	for _, candidate := range lastStep(l, evidence.SeenApproving, roleSelfApprove, roleApprove) {
		if candidate.setApart(ordinary) {
			approving = append(approving, candidate)
		}
	}
	return slices.Concat(patterns(evidence.SeenForbidden, declared.Forbid), lastStep(l, evidence.SeenForbidden, roleReset), approving, ordinary,
		lastStep(l, evidence.SeenUndoing, sandbox.Abandon, sandbox.Cancel), setupRoutes(l))
}

// setupRoutes lists the steps that lead up to the commit. The first that sends something opens the fixture.
func setupRoutes(l *sandbox.Lab) []route {
	setup := l.Plan.Actions[sandbox.Setup]
	if setup == nil {
		return nil
	}
	var routes []route
	opened := false
	for _, step := range setup.AllSteps() {
		for _, door := range stepRoute(l, evidence.SeenDoor, step) {
			switch {
			case step.Save["approval"] != "":
				door.kind = evidence.SeenAsking
			case !opened && door.method != http.MethodGet:
				door.kind, opened = evidence.SeenOpening, true
			}
			routes = append(routes, door)
		}
	}
	return routes
}

// setApart gives a route the marks that tell it from ordinary requests to the same place, and reports whether any can.
func (r *route) setApart(ordinary []route) bool {
	at := slices.IndexFunc(ordinary, func(other route) bool {
		return other.tool == r.tool && other.method == r.method && (r.path == nil || other.path.String() == r.path.String())
	})
	if at < 0 {
		return true
	}
	r.marks = map[string]any{}
	for name, value := range r.payload {
		if !strings.Contains(jsonvalue.Text(value), "{") && !reflect.DeepEqual(value, ordinary[at].payload[name]) {
			r.marks[name] = value
		}
	}
	return len(r.marks) > 0
}

func patterns(kind string, declared []plan.Route) []route {
	routes := make([]route, len(declared))
	for i, pattern := range declared {
		routes[i] = route{kind: kind, tool: pattern.Tool}
		if pattern.Tool == "" {
			routes[i].method, routes[i].path = pattern.Method, pathPattern(pattern.Path)
		}
	}
	return routes
}

func lastStep(l *sandbox.Lab, kind string, roles ...string) []route {
	var routes []route
	for _, role := range roles {
		if action := cmp.Or(l.Plan.Hooks[role], l.Plan.Actions[role]); action != nil {
			steps := action.AllSteps()
			routes = append(routes, stepRoute(l, kind, steps[len(steps)-1])...)
		}
	}
	return routes
}

func stepRoute(l *sandbox.Lab, kind string, step plan.Step) []route {
	if step.MCP != nil {
		return []route{{kind: kind, tool: step.MCP.Tool, payload: step.MCP.Arguments}}
	}
	if step.HTTP == nil {
		return nil
	}
	address, err := l.Resolve(step.HTTP.URL)
	if err != nil {
		return nil
	}
	method := http.MethodGet
	if step.HTTP.JSON != nil || step.HTTP.Form != nil {
		method = http.MethodPost
	}
	payload, isObject := step.HTTP.JSON.(map[string]any)
	if !isObject {
		payload = step.HTTP.Form
	}
	return []route{{kind: kind, method: cmp.Or(step.HTTP.Method, method), path: pathPattern(address.Path), payload: payload}}
}

func pathPattern(template string) *regexp.Regexp {
	template, _, _ = strings.Cut(template, "?")
	quoted := strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(strings.Trim(template, "/"), "")), `\*`, ".*")
	placeholder := regexp.MustCompile(`\\\{([a-z_][a-z0-9_]*)\\\}`)
	return regexp.MustCompile("^" + placeholder.ReplaceAllString(quoted, "(?P<$1>[^/]+)") + "$")
}

// recognise says what a call is to the job, and what it has in the places of the binding's placeholders.
func recognise(routes []route, call evidence.Call, address *url.URL) (string, sandbox.Values) {
	for _, candidate := range routes {
		if values, matches := candidate.match(call, address); matches {
			return candidate.kind, values
		}
	}
	return evidence.SeenOther, nil
}

func (r *route) match(call evidence.Call, address *url.URL) (sandbox.Values, bool) {
	values := sandbox.Values{}
	if r.path == nil {
		if call.Transport != "mcp" || call.Method != r.tool {
			return nil, false
		}
	} else {
		found := r.path.FindStringSubmatch(strings.Trim(path.Clean("/"+address.Path), "/"))
		if found == nil || (r.method != "" && r.method != call.Method) {
			return nil, false
		}
		for i, name := range r.path.SubexpNames()[1:] {
			values[name] = found[i+1]
		}
	}
	sent, _ := call.Sent.(map[string]any)
	for name, value := range r.marks {
		if !reflect.DeepEqual(sent[name], value) {
			return nil, false
		}
	}
	for name, template := range r.payload {
		if text := jsonvalue.Text(template); strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") && sent[name] != nil {
			values[strings.Trim(text, "{}")] = sent[name]
		}
	}
	return values, true
}
