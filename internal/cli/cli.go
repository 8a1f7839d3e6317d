// Package cli is the doorknock command line. Each command has its own file,
// and takes the flags that it shares from output, network, scoring, gate and failOn.
package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/version"
)

// The exit statuses.
const (
	exitDone        = 0
	exitGateFailed  = 1
	exitBadUsage    = 2
	exitUnreadable  = 3
	exitInterrupted = 130
)

// An exitError ends the program with a status other than exitBadUsage.
type exitError struct {
	status int
	error
}

func failWith(status int, format string, args ...any) error {
	return exitError{status, fmt.Errorf(format, args...)}
}

// Run runs the command that args name, and returns the exit status.
func Run(ctx context.Context, args []string, console Console) int {
	root := newRoot(console)
	root.SetArgs(append([]string{}, args...))
	err := root.ExecuteContext(ctx)
	if err == nil {
		return exitDone
	}
	if status, explained := errors.AsType[toolStatus](err); explained {
		return int(status)
	}
	var exit exitError
	switch {
	case errors.As(err, &exit):
	case ctx.Err() != nil:
		exit = exitError{exitInterrupted, errors.New("interrupted")}
	default:
		exit = exitError{exitBadUsage, err}
	}
	message := withoutTypedSecrets(exit.Error(), args)
	lines := []string{message}
	if _, several := errors.AsType[*plan.Mistakes](err); several {
		lines = strings.Split(message, "\n")
	}
	for _, line := range lines {
		console.tell("doorknock: %s", line)
	}
	return exit.status
}

// withoutTypedSecrets covers an address that was given in the wrong place, such
// as that of a file or a command, whose error repeats it.
func withoutTypedSecrets(message string, args []string) string {
	for _, typed := range args {
		if _, value, joined := strings.Cut(typed, "="); joined && strings.HasPrefix(typed, "-") {
			typed = value
		}
		safe := audit.WithoutSecrets(typed)
		message = strings.ReplaceAll(message, strconv.Quote(typed), strconv.Quote(safe))
		message = strings.ReplaceAll(message, typed, safe)
	}
	return message
}

func newRoot(console Console) *cobra.Command {
	root := &cobra.Command{
		Use:   "doorknock",
		Short: "Find out whether AI agents can do business with you, and what to fix first",
		Long: `Doorknock reads a business's site and its doors for AI agents, changing nothing.
It says how far an agent gets, why, and which fix gains most.

Exit status: 0 done, 1 a gate failed, 2 bad usage or a bad input file,
3 the target could not be read.`,
		Example: `  doorknock demo
  doorknock scan shop.example
  doorknock deep shop.example
  doorknock job doorknock.yaml booking
  doorknock explain openapi.yaml`,
		Version:                    version.String(),
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		Args:                       rejectUnknownCommand,
		RunE:                       func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.SetOut(console.Out)
	root.SetErr(console.Err)
	root.SetVersionTemplate("doorknock {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	root.AddCommand(newScanCommand(console), newDeepCommand(console), newJobCommand(console), newDiffCommand(console), newInitCommand(console), newExplainCommand(console), newScoreCommand(console), newDemoCommand(console), newMCPCommand(console))
	root.AddCommand(newServeCommand(console), newWorkerCommand(console), newImportCommand(console))
	return root
}

func rejectUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if meant := root.SuggestionsFor(args[0]); len(meant) > 0 {
		return fmt.Errorf("unknown command %q; did you mean 'doorknock %s'?", args[0], meant[0])
	}
	if looksLikeURL(args[0]) {
		return fmt.Errorf("unknown command %q; to scan a site, run 'doorknock scan %[1]s'", args[0])
	}
	return fmt.Errorf("unknown command %q; see 'doorknock --help'", args[0])
}

// refuseFlags fails when any of names was given. why ends the sentence.
func refuseFlags(cmd *cobra.Command, why string, names ...string) error {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s %s", name, why)
		}
	}
	return nil
}

// completeWith offers values for a flag. They are worked out only when a shell asks.
func completeWith(cmd *cobra.Command, flag string, values func() []string) {
	// Registering fails only for a flag that does not exist, which a test would show.
	_ = cmd.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return values(), cobra.ShellCompDirectiveNoFileComp
	})
}

// firstError returns the first of several checks that failed.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
