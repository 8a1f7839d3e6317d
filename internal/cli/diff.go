package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/judge/diff"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/markdown"
	"github.com/doorknock/doorknock/internal/show/text"
)

type diffCommand struct {
	console Console
	output  output[*report.Diff]
	failOn  failOn
}

func newDiffCommand(console Console) *cobra.Command {
	c := &diffCommand{console: console}
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Compare two JSON reports of one kind",
		Long: `Show what was fixed, what regressed and what is still open or unknown between
two JSON reports of scan, deep or job. Two runs of 'scan --from' are paired by
target, and jobs by name. Reports under other rules, profiles or task sets, or
of a job with other words or stakes, are not compared.`,
		Example: `  doorknock diff before.json after.json
  doorknock deep plan.yaml --format json | doorknock diff main.json -
  doorknock diff may.jsonl june.jsonl --format markdown --fail-on regression`,
		RunE: c.run,
	}
	cmd.Flags().SortFlags = false
	c.output.register(cmd, textFormat(text.Diff), jsonFormat(func(changes *report.Diff) any { return changes }), markdownFormat(markdown.Diff))
	c.failOn.register(cmd, onRegression)
	return cmd
}

func (c *diffCommand) run(cmd *cobra.Command, paths []string) error {
	if len(paths) != 2 {
		return errors.New("diff takes two JSON reports, as in 'doorknock diff before.json after.json'")
	}
	if paths[0] == standardStream && paths[1] == standardStream {
		return errors.New("only one of the reports can come from standard input; name a file for the other")
	}
	if err := firstError(
		c.failOn.prepare(cmd), c.output.prepare(cmd),
		checkDistinct("--output and OLD", c.output.path, paths[0]), checkDistinct("--output and NEW", c.output.path, paths[1]),
	); err != nil {
		return err
	}
	older, err := c.console.readRun(cmd.Context(), paths[0])
	if err != nil {
		return err
	}
	newer, err := c.console.readRun(cmd.Context(), paths[1])
	if err != nil {
		return err
	}
	changes, err := diff.Compare(older, newer)
	if err != nil {
		return fmt.Errorf("cannot compare %s with %s: %w", inputName(paths[0]), inputName(paths[1]), err)
	}
	if err := c.output.write(c.console, changes); err != nil || !c.failOn.has(onRegression) {
		return err
	}
	return checkRegressions(changes)
}
