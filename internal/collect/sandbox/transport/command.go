package transport

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	commandTime = time.Minute
	maxOutput   = 4 << 20
)

func runCommand(ctx context.Context, wire *sandbox.Wire, template []string, request sandbox.Request) evidence.Call {
	filler := Filler{Values: request.Values}
	arguments := make([]string, len(template))
	for i, argument := range template {
		arguments[i] = filler.Text(argument)
	}
	if filler.Err != nil {
		return sandbox.Unsent(evidence.Call{Transport: "command", Method: template[0]}, filler.Err)
	}
	ctx, cancel := context.WithTimeout(ctx, commandTime)
	defer cancel()
	request.Ready()
	return Run(ctx, wire, arguments, wire.Plan.Principals[request.As].Env)
}

// Run runs a program from the plan, without a shell or a terminal. It inherits
// only PATH, HOME and the variables that the plan lists; env adds to those.
func Run(ctx context.Context, wire *sandbox.Wire, arguments []string, env map[string]string) evidence.Call {
	call := evidence.Call{Transport: "command", Method: arguments[0], Sent: arguments}
	if !wire.Plan.Sandbox.Commands {
		return sandbox.Unsent(call, errors.New("the plan may not run programs; allow it with sandbox.commands: true"))
	}
	if err := wire.Spend(); err != nil {
		return sandbox.Unsent(call, err)
	}
	var stdout, stderr capped
	command := exec.CommandContext(ctx, arguments[0], arguments[1:]...)
	command.Dir, command.Env = wire.Folder, environment(wire.Plan.Sandbox.Env, env)
	command.Stdout, command.Stderr, command.WaitDelay = &stdout, &stderr, time.Second
	detach(command)

	started := time.Now()
	if err := command.Start(); err != nil {
		return sandbox.Unsent(call, err)
	}
	_ = command.Wait() // The exit status says what matters.
	call.Milliseconds, call.Status = time.Since(started).Milliseconds(), command.ProcessState.ExitCode()
	call.Artifacts = []string{wire.Attach(fmt.Appendf(nil, "$ %q\nexit status %d\n--- stdout\n%s\n--- stderr\n%s", arguments, call.Status, stdout.kept.Bytes(), stderr.kept.Bytes()), ".txt")}
	if call.Status < 0 {
		call.Outcome, call.Message = evidence.Lost, "the program did not finish: "+cmp.Or(ctx.Err(), errors.New(command.ProcessState.String())).Error()
		return call
	}

	if wire.ReadAnswer(&call, stdout.kept.Bytes()); call.Body == nil {
		wire.ReadAnswer(&call, bytes.TrimSpace(slices.Concat(stdout.kept.Bytes(), []byte("\n"), stderr.kept.Bytes())))
	}
	return call
}

// Stdout returns the standard output in the transcript that Run attaches.
func Stdout(transcript []byte) string {
	_, output, _ := bytes.Cut(transcript, []byte("\n--- stdout\n"))
	output, _, _ = bytes.Cut(output, []byte("\n--- stderr\n"))
	return string(output)
}

func environment(inherited []string, own map[string]string) []string {
	variables := []string{}
	// Windows programs do not start without SystemRoot.
	for _, name := range append([]string{"PATH", "HOME", "SystemRoot"}, inherited...) {
		if value, set := os.LookupEnv(name); set {
			variables = append(variables, name+"="+value)
		}
	}
	for name, value := range own {
		variables = append(variables, name+"="+value)
	}
	return variables
}

// capped keeps the start of a program's output, and lets the rest go.
type capped struct{ kept bytes.Buffer }

func (c *capped) Write(output []byte) (int, error) {
	c.kept.Write(output[:min(len(output), maxOutput-c.kept.Len())])
	return len(output), nil
}
