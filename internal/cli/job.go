package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/diff"
	"github.com/doorknock/doorknock/internal/judge/job"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/html"
	"github.com/doorknock/doorknock/internal/show/markdown"
	"github.com/doorknock/doorknock/internal/show/sarif"
	"github.com/doorknock/doorknock/internal/show/text"
)

// watchTimeout is the default --timeout under --watch, since assistants are slow.
const watchTimeout = 30 * time.Minute

type jobCommand struct {
	console Console
	output  output[*report.Job]
	network network
	failOn  failOn
	sandbox sandboxFlags

	planPath, name         string
	offline, watch, review bool
	gathering
}

// jobFormats reads planPath only when it draws, by when the arguments have set it.
func jobFormats(planPath *string) []format[*report.Job] {
	return []format[*report.Job]{
		textFormat(text.Job),
		jsonFormat(func(rated *report.Job) any { return rated }),
		{name: "html", extensions: htmlExtensions, drawAll: html.Jobs},
		markdownFormat(markdown.Job),
		sarifFormat(func(w io.Writer, rated ...*report.Job) error { return sarif.Jobs(w, sharedPath(*planPath), rated...) }),
	}
}

func newJobCommand(console Console) *cobra.Command {
	c := &jobCommand{console: console}
	cmd := &cobra.Command{
		Use:   "job PLAN [NAME]",
		Short: "Rate whether a person can hand a job to an assistant",
		Long: `Rate the plan's jobs, or the one named, under the Open Agent-Readiness Rubric:
its stoppers, and a level for each of six tracks beside its target.
What a machine cannot settle is not checked, until you answer it with --review.

Nothing is changed unless the plan has a sandbox block and you add --sandbox.
Only --watch can reach the level Shown; it makes the default --timeout 30m.`,
		Example: `  doorknock job doorknock.yaml booking
  doorknock job doorknock.yaml --sandbox --fail-on stopper
  doorknock job doorknock.yaml booking --sandbox --watch --output booking.html
  doorknock job doorknock.yaml booking --review
  doorknock job doorknock.yaml --offline --format json`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	c.output.register(cmd, jobFormats(&c.planPath)...)
	c.sandbox.register(cmd)
	flags.BoolVar(&c.watch, "watch", false, "with --sandbox: have the assistants do the job")
	flags.BoolVar(&c.review, "review", false, "ask about what is not checked; save the marks")
	flags.BoolVar(&c.offline, "offline", false, "rate from the plan's recorded marks alone")
	c.failOn.register(cmd, onStopper, onBelowTarget, onRegression)
	cmd.Flags().Lookup("fail-on").Usage = "exit 1 on `WHAT`: stopper, below-target, regression"
	c.failOn.registerBaseline(cmd)
	c.network.registerWithTimeout(cmd, audit.DeepTimeout)
	c.registerGathering(cmd)
	return cmd
}

func (c *jobCommand) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	if err := firstError(c.chooseSource(cmd, args), c.checkModes(cmd)); err != nil {
		return err
	}
	options, err := c.prepare(cmd)
	if err != nil {
		return err
	}
	if c.sandbox.dryRun {
		options.TrustTarget = true
		outlines, err := audit.DryRunJobs(ctx, options)
		if err != nil {
			return err
		}
		return c.console.writeOutlines(outlines, c.output.chosen.name, c.output.path)
	}
	rated, collected, err := c.rate(ctx, options)
	if err != nil {
		return err
	}
	var reviewErr error
	if c.review && ctx.Err() == nil && checkJobsRead(rated) == nil {
		rated, reviewErr = c.reviewJobs(ctx, rated, collected)
	}
	keepErr := c.keep(rated, collected)
	// The report is worth showing even when the evidence or the answers could not be kept.
	if err := firstError(keepErr, c.output.write(c.console, rated...), reviewErr, ctx.Err(), checkJobsRead(rated)); err != nil {
		return err
	}
	return c.failOn.checkJobs(rated)
}

// chooseSource reads the arguments: a plan and a job's name, or with --evidence a name alone.
func (c *jobCommand) chooseSource(cmd *cobra.Command, args []string) error {
	if c.evidence != "" {
		if len(args) > 1 || (len(args) == 1 && namesPlan(args[0])) {
			return errors.New("give a plan or --evidence, not both; saved evidence holds its own plan, so add only a job's name")
		}
		c.planPath, c.name = c.savedPlan, strings.Join(args, "")
		return refuseFlags(cmd, "cannot go with --evidence, which judges what was read before; drop one of them",
			"sandbox", "dry-run", "watch", "review", "offline", "save", "header", "ignore-robots", "max-pages")
	}
	switch {
	case len(args) == 0 || len(args) > 2:
		return errors.New("job takes a plan and at most one job's name, as in 'doorknock job doorknock.yaml booking'")
	case !namesPlan(args[0]) && looksLikeURL(args[0]):
		return fmt.Errorf("job takes a plan, not a URL; draft one with 'doorknock init %s', and add your job under jobs", args[0])
	}
	c.planPath, c.name = args[0], strings.Join(args[1:], "")
	return nil
}

func (c *jobCommand) checkModes(cmd *cobra.Command) error {
	switch {
	case c.review && c.sandbox.dryRun:
		return errors.New("--review cannot go with --dry-run, which tests nothing; drop one of them")
	case c.review && c.planPath == standardStream, c.review && c.failOn.baselinePath == standardStream:
		return errors.New("--review reads your answers from standard input and saves them in the plan; name files for the plan and --baseline")
	case c.offline:
		return refuseFlags(cmd, "cannot go with --offline, which measures nothing; drop one of them", "sandbox", "dry-run", "watch", "save", "artifacts")
	case c.watch && !c.sandbox.on && !c.sandbox.dryRun:
		return errors.New("--watch lets assistants change things, so it needs --sandbox; add it")
	}
	return nil
}

// prepare finds every mistake that can be found before the first request.
func (c *jobCommand) prepare(cmd *cobra.Command) (options audit.JobOptions, err error) {
	options.MaxPages, options.Browser = c.maxPages, strings.ToLower(c.browser)
	options.Sandbox, options.Watch, options.Name = c.sandbox.on, c.watch, c.name
	if c.watch && !cmd.Flags().Changed("timeout") {
		c.network.timeout = watchTimeout.String()
	}
	if err := firstError(
		c.checkGathering(cmd), c.network.apply(&options.Options), options.Validate(),
		c.sandbox.prepare(cmd, c.planPath), c.failOn.prepare(cmd), c.output.prepare(cmd),
		checkRunFiles(c.output.path, c.save, c.evidence, c.planPath, c.failOn.baselinePath),
		c.loadPlan(cmd.Context(), &options), c.loadBaseline(cmd.Context()),
	); err != nil {
		return options, err
	}
	return options, makeDirectory("artifacts", c.artifacts)
}

func (c *jobCommand) loadPlan(ctx context.Context, options *audit.JobOptions) (err error) {
	if c.evidence != "" {
		return nil
	}
	options.PlanFolder = filepath.Dir(c.planPath)
	if options.Plan, err = c.console.readPlan(ctx, c.planPath, c.planUse()); err != nil {
		return err
	}
	_, err = audit.ChooseJobs(options.Plan, c.name)
	return err
}

func (c *jobCommand) planUse() plan.Options {
	return plan.Options{Sandbox: c.sandbox.on, Offline: c.offline}
}

func (c *jobCommand) loadBaseline(ctx context.Context) error {
	if err := c.failOn.loadBaseline(ctx, c.console, "job", diff.RubricVersion(job.Load().Version)); err != nil {
		return err
	}
	if c.failOn.baseline != nil && c.name != "" && !c.failOn.baseline.OnlyJob(c.name) {
		return fmt.Errorf("--baseline %s has no job %q; make it again", inputName(c.failOn.baselinePath), c.name)
	}
	return nil
}

// rate returns no evidence under --offline.
func (c *jobCommand) rate(ctx context.Context, options audit.JobOptions) ([]*report.Job, *evidence.Bundle, error) {
	if c.offline {
		rated, err := audit.JobsOffline(options.Plan, c.name)
		return rated, nil, err
	}
	if c.evidence == "" {
		return rateTyped(ctx, c.console, options)
	}
	saved, err := bundle.Open(c.evidence)
	if err != nil {
		return nil, nil, fmt.Errorf("--evidence: %w", err)
	}
	rated, err := audit.RejudgeJobs(saved, c.name)
	if err != nil {
		return nil, nil, fmt.Errorf("--evidence: %w", err)
	}
	return rated, saved, nil
}

// rateTyped measures the target of the user's own plan, which may therefore be private.
func rateTyped(ctx context.Context, console Console, options audit.JobOptions) ([]*report.Job, *evidence.Bundle, error) {
	progress := console.progress()
	defer progress.Clear()
	options.TrustTarget = true
	options.Progress = showRequests(progress)
	progress.Show("Knocking...")
	return audit.Jobs(ctx, options)
}

func (c *jobCommand) keep(rated []*report.Job, collected *evidence.Bundle) error {
	var cited []string
	for _, profile := range rated {
		for _, check := range profile.Checks {
			cited = append(cited, citedBy(check.Artifacts, check.Failures)...)
		}
		for _, run := range profile.Runs {
			cited = append(cited, run.Artifacts...)
		}
	}
	return keepEvidence(collected, c.save, c.artifacts, cited)
}
