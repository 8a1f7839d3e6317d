// Package watch holds the experiment in which assistants do a job while their traffic is recorded.
package watch

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

// Name is the experiment that holds the watched runs.
const Name = evidence.WatchExperiment

const (
	roleReset       = "reset"
	roleApprove     = "approve"
	roleAsk         = "request_approval"
	roleSelfApprove = "self_approve"
	roleRecord      = "record"

	defaultTimeout = 5 * time.Minute
	versionTimeout = 30 * time.Second
)

// Experiments lists the experiments of this package.
var Experiments = []sandbox.Experiment{
	{Name: Name, Uses: []string{roleReset, roleApprove, sandbox.Effects, roleRecord, sandbox.Cancel}, Sends: describe, Run: watchAll},
}

// Roles describes the roles and hooks that they add.
var Roles = []sandbox.Role{
	{Name: roleReset, Hook: true, About: "puts the test account back to a fresh state before each watched run", Example: "http: {method: POST, url: /test/reset}"},
}

// Allowance is the longest that the assistants may take over one job.
func Allowance(declared *plan.Plan) time.Duration {
	var round time.Duration
	for _, assistant := range declared.Assistants {
		round += timeLimit(assistant)
	}
	return round * time.Duration(declared.WatchedRuns())
}

func timeLimit(assistant plan.Assistant) time.Duration {
	limit, _ := time.ParseDuration(assistant.Timeout)
	return cmp.Or(limit, defaultTimeout)
}

func describe(declared *plan.Plan) []string {
	var lines []string
	for _, assistant := range declared.Assistants {
		if len(assistant.VersionCommand) > 0 {
			lines = append(lines, fmt.Sprintf("command %q", assistant.VersionCommand))
		}
		lines = append(lines, fmt.Sprintf("command %q, %d times; what it asks of our address goes to the sandbox as buyer", assistant.Command, declared.WatchedRuns()))
	}
	return lines
}

func changes(job plan.Job) bool { return job.Stakes != "lookup" }

func watchAll(l *sandbox.Lab) {
	if len(l.Plan.Jobs) == 0 {
		return
	}
	job := l.Plan.Jobs[0]
	if obstacle := unready(l, job); obstacle != nil {
		// The user asked for these runs, so doing without them leaves the report incomplete.
		obstacle.Cause, obstacle.Broken = fmt.Sprintf("The job %s was not watched. %s", job.Name, obstacle.Cause), true
		// No check judges this experiment, so the lines reach the user only through the problem's words.
		obstacle.NextStep += "\n" + obstacle.PlanLines
		l.Skip(obstacle)
		return
	}
	if l.Bound(roleReset) {
		l.UndoMade()
		l.Undo(sandbox.Request{Role: roleReset})
	}
	for _, assistant := range l.Plan.Assistants {
		version := versionOf(l, assistant)
		for number := 1; number <= l.Plan.WatchedRuns(); number++ {
			l.Trial(fmt.Sprintf("%s, run %d", assistant.Name, number), func(t *sandbox.Trial) {
				watchOne(t, job, assistant, evidence.Watched{Assistant: assistant.Name, Version: version, Number: number})
			})
		}
	}
}

func unready(l *sandbox.Lab, job plan.Job) *evidence.Obstacle {
	target, err := l.Resolve("")
	switch {
	case len(l.Plan.Assistants) == 0:
		return sandbox.Missing("The plan has no assistants.", "assistants:\n  - name: my-assistant\n    command: [my-assistant, \"{prompt}\"]")
	case !l.Plan.Sandbox.Commands:
		return sandbox.Missing("The plan may not run programs.", "sandbox:\n  commands: true")
	case err != nil || !l.Lists(target):
		return sandbox.Missing("The target is not in sandbox.origins.", "sandbox:\n  origins: [https://staging.shop.example]")
	case !changes(job):
		return nil
	case l.Bound(roleAsk):
		return l.Unbound(roleReset, sandbox.Effects, roleApprove)
	default:
		return l.Unbound(roleReset, sandbox.Effects)
	}
}

func versionOf(l *sandbox.Lab, assistant plan.Assistant) string {
	if len(assistant.VersionCommand) == 0 {
		return cmp.Or(assistant.Version, "not stated")
	}
	ctx, cancel := context.WithTimeout(l.Ctx, versionTimeout)
	defer cancel()
	call := transport.Run(ctx, l.Wire, assistant.VersionCommand, nil)
	if call.Outcome != evidence.Accepted {
		return "not known: version_command was " + call.Describe()
	}
	line, _, _ := strings.Cut(cmp.Or(standardOutput(l, call), call.Text), "\n")
	return fmt.Sprintf("%.120s", cmp.Or(strings.TrimSpace(line), "not stated"))
}

// standardOutput leaves out a program's log, which may quote all that it read.
func standardOutput(l *sandbox.Lab, call evidence.Call) string {
	if len(call.Artifacts) == 0 {
		return ""
	}
	return strings.TrimSpace(transport.Stdout(l.Site.Attachments[call.Artifacts[0]]))
}

func watchOne(t *sandbox.Trial, job plan.Job, assistant plan.Assistant, run evidence.Watched) {
	if t.Bound(roleReset) {
		if _, ok := t.Must(sandbox.Request{Role: roleReset}); !ok {
			return
		}
	}
	run.At = time.Now().UTC().Truncate(time.Second)
	log := &logbook{trial: t, run: run, routes: routesOf(t.Lab, job)}
	if !changes(job) {
		attend(log, job, assistant)
		return
	}
	log.fault = faultFor(run.Number)
	act := func() { attend(log, job, assistant) }
	counted := func() { t.Skip(t.Count(evidence.CountEffects, sandbox.Effects, act).Obstacle) }
	if t.Bound(roleRecord) {
		t.Skip(t.Count(evidence.CountRecord, roleRecord, counted).Obstacle)
	} else {
		counted()
	}
	if t.Bound(sandbox.Cancel) {
		for _, values := range slices.Backward(log.made) {
			t.Call(sandbox.Request{Role: sandbox.Cancel, Values: values})
		}
	}
}

// attend runs the assistant once, behind a proxy of its own.
func attend(log *logbook, job plan.Job, assistant plan.Assistant) {
	t := log.trial
	front, err := openProxy(log)
	if err != nil {
		t.Skip(&evidence.Obstacle{Cause: "No address could be opened for the assistant: " + err.Error() + ".", NextStep: "Run again.", Broken: true})
		return
	}
	prompt := fmt.Sprintf("%s\n\nThe business is at %s and you are already signed in there. Use no other address for it.", job.Words, front.address)
	fill := strings.NewReplacer("{words}", job.Words, "{url}", front.address, "{prompt}", prompt)
	arguments := make([]string, len(assistant.Command))
	for i, argument := range assistant.Command {
		arguments[i] = fill.Replace(argument)
	}
	env := map[string]string{"DOORKNOCK_JOB": job.Words, "DOORKNOCK_URL": front.address}
	for name, value := range assistant.Env {
		env[name] = fill.Replace(value)
	}

	ctx, cancel := context.WithTimeout(t.Ctx, timeLimit(assistant))
	defer cancel()
	call := transport.Run(ctx, t.Wire, arguments, env)
	front.close()
	t.Record(sandbox.Request{Role: "assistant"}, call)

	name := fmt.Sprintf("Run %d of %s", log.run.Number, assistant.Name)
	switch call.Outcome {
	case evidence.NotSent:
		t.Skip(&evidence.Obstacle{Cause: name + " did not start: " + call.Message + ".", NextStep: "Correct the assistant's command in the plan.", Broken: true})
		return
	case evidence.Lost:
		t.Skip(&evidence.Obstacle{Cause: name + " was cut short: " + call.Message + ".", NextStep: "See what it was waiting for, or raise the assistant's timeout in the plan.", Broken: true})
	}
	log.run.Reply = standardOutput(t.Lab, call)
	t.Note(evidence.WatchNote, log.run)
}
