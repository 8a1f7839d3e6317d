// Package sandbox runs experiments against a system that its owner has
// authorised for it. An experiment is written once, against roles; a transport
// or a protocol driver binds each role to real calls. What an experiment sees
// becomes plain evidence, and judging it is left to the rubrics.
package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

// An Experiment answers one question about a sandbox.
type Experiment struct {
	Name string
	// Needs are the roles without which it is not run. One that needs Commit runs
	// only after a first commit has been shown to work.
	Needs []string
	// Uses are further roles that it calls when they are bound, for a dry run to list.
	Uses []string
	// Direct describes what it sends without a binding, for a dry run. It may be nil.
	Direct func(*Lab) []string
	// Declared returns further roles that it takes from the plan. It may be nil.
	Declared func(*plan.Plan) []string
	// Sends describes what it does other than through roles, for a dry run. It may be nil.
	Sends func(*plan.Plan) []string
	Run   func(*Lab)
}

// A Role describes a role or a hook for the plan's author.
type Role struct {
	Name string
	// About completes "It needs the role that ...".
	About string
	// Example is the YAML of a binding, without the role's name or indentation.
	Example string
	// Hook is true for what only the owner can do, which the plan lists under hooks.
	Hook bool
}

// A Lab is what an experiment works with.
type Lab struct {
	*Wire
	// Ctx ends when the run is interrupted or out of time.
	Ctx context.Context

	roles      map[string]Binding
	described  []Role
	defaults   Values
	protocol   string
	experiment *evidence.Experiment
	baseline   baseline
	made       []made
	undo       []Request
	// settle is how long the record must stand still before it is believed.
	settle time.Duration
	// vigil is the longer watch that each kind of call gets once; watched holds the kinds that have had it.
	vigil   time.Duration
	watched map[string]bool
}

// Protocol returns "ucp" or "acp" when a driver binds the roles, else "".
func (l *Lab) Protocol() string { return l.protocol }

// Bound reports whether all the roles are bound.
func (l *Lab) Bound(roles ...string) bool {
	return !slices.ContainsFunc(roles, func(role string) bool { return l.roles[role].Invoke == nil })
}

// Keyed reports whether a role has a place for an idempotency key.
func (l *Lab) Keyed(role string) bool { return l.roles[role].Keyed }

// Takes reports whether a role uses a placeholder, or offers a variant such as Vary.
func (l *Lab) Takes(role, name string) bool { return slices.Contains(l.roles[role].Takes, name) }

// Default returns the value that a placeholder has when an experiment gives none.
func (l *Lab) Default(name string) any { return l.defaults[name] }

// Defaults returns every placeholder that has a default. The caller only reads it.
func (l *Lab) Defaults() Values { return l.defaults }

// HasPrincipal reports whether the plan has credentials of that name.
func (l *Lab) HasPrincipal(name string) bool {
	_, declared := l.Plan.Principals[name]
	return declared
}

// Unbound returns the obstacle for the roles that are not bound, with the lines to add; nil if all are.
func (l *Lab) Unbound(roles ...string) *evidence.Obstacle {
	var names []string
	sections := map[bool]string{}
	for _, name := range roles {
		if l.Bound(name) {
			continue
		}
		role := Role{Name: name, Example: "http: {url: /" + name + "}"}
		if at := slices.IndexFunc(l.described, func(role Role) bool { return role.Name == name }); at >= 0 {
			role = l.described[at]
		}
		names = append(names, fmt.Sprintf("%s, which %s", name, cmp.Or(role.About, "is missing")))
		sections[role.Hook] += "\n  " + name + ":\n    " + strings.ReplaceAll(strings.TrimSpace(role.Example), "\n", "\n    ")
	}
	if len(names) == 0 {
		return nil
	}
	var lines []string
	if sections[false] != "" {
		lines = append(lines, "actions:"+sections[false])
	}
	if sections[true] != "" {
		lines = append(lines, "hooks:"+sections[true])
	}
	return Missing("The plan does not bind "+strings.Join(names, "; nor ")+".", strings.Join(lines, "\n"))
}

// Missing is the obstacle of something that the plan does not declare.
func Missing(cause, planLines string) *evidence.Obstacle {
	return &evidence.Obstacle{Cause: cause, NextStep: "Add these lines to the plan, with your own values, and run again.", PlanLines: planLines}
}

// MissingPrincipal is the obstacle of credentials that the plan does not have.
func MissingPrincipal(name, about string) *evidence.Obstacle {
	return Missing(fmt.Sprintf("The plan has no principal %s: %s.", name, about),
		fmt.Sprintf("principals:\n  %s: {headers: {Authorization: \"Bearer ${%s_TOKEN}\"}}", name, strings.ToUpper(name)))
}

// CodeNoBrowser marks a call that was not sent for want of a browser, which is no fault of the plan.
const CodeNoBrowser = "no_browser"

// NoBrowser is the obstacle of a test that needs a browser. The reason says how to get one.
func NoBrowser(reason string) *evidence.Obstacle {
	return &evidence.Obstacle{Cause: "The test needs a browser, but " + reason + ".", NextStep: "Run again with a browser."}
}

// Broken is the obstacle of an ordinary call that should have worked and did not.
func Broken(call evidence.Call) *evidence.Obstacle {
	if call.Outcome == evidence.NotSent && call.Code == CodeNoBrowser {
		return NoBrowser(call.Message)
	}
	return &evidence.Obstacle{
		Cause:    fmt.Sprintf("The binding of %s does not work: its ordinary call was %s.", call.Role, call.Describe()),
		NextStep: fmt.Sprintf("Correct %s in the plan, or the sandbox, until that call succeeds.", call.Role),
		Broken:   true,
	}
}

// Skip ends the experiment's chance of a verdict, and says why.
func (l *Lab) Skip(obstacle *evidence.Obstacle) { l.experiment.Obstacle = obstacle }

// Trial runs one case of the experiment, and keeps what it observed.
func (l *Lab) Trial(name string, run func(*Trial)) {
	trial := &Trial{Lab: l, record: evidence.Trial{Name: name}}
	if l.interruption() == nil {
		run(trial)
	}
	if obstacle := l.interruption(); obstacle != nil {
		trial.record.Obstacle = obstacle
	}
	l.experiment.Trials = append(l.experiment.Trials, trial.record)
}

// Undo asks for a call to be made when the run cleans up, even after an interrupt.
func (l *Lab) Undo(request Request) { l.undo = append(l.undo, request) }

// Sleep waits, and reports whether the run is still going.
func (l *Lab) Sleep(duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-l.Ctx.Done():
		return false
	}
}

func (l *Lab) stopReason() string {
	switch reason := l.stoppedBy(); {
	case reason != "":
		return reason
	case l.Ctx.Err() == context.DeadlineExceeded:
		return "the run's time ran out; allow more with --timeout"
	case l.Ctx.Err() != nil:
		return "the run was interrupted"
	default:
		return ""
	}
}

func (l *Lab) interruption() *evidence.Obstacle {
	if reason := l.stopReason(); reason != "" {
		return &evidence.Obstacle{Cause: "The test was not finished: " + reason + ".", NextStep: "Run again once that is put right.", Broken: true}
	}
	return nil
}
