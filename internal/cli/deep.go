package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/judge/diff"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/html"
	"github.com/doorknock/doorknock/internal/show/markdown"
	"github.com/doorknock/doorknock/internal/show/sarif"
	"github.com/doorknock/doorknock/internal/show/text"
	"github.com/doorknock/doorknock/internal/show/wording"
)

type deepCommand struct {
	console Console
	output  output[*report.Deep]
	network network
	failOn  failOn
	sources deepSources
	sandbox sandboxFlags
	only    []string

	profile string
	gathering
}

// deepSources is what some formats show beside an assessment.
type deepSources struct {
	planPath    string
	attachments evidence.Attachments
}

func (s *deepSources) formats() []format[*report.Deep] {
	return []format[*report.Deep]{
		textFormat(text.Deep),
		jsonFormat(func(assessment *report.Deep) any { return assessment }),
		htmlFormat(func(w io.Writer, assessment *report.Deep) error { return html.Deep(w, assessment, s.attachments) }),
		markdownFormat(func(w io.Writer, assessment *report.Deep) error {
			return markdown.Deep(w, assessment, sharedPath(s.planPath))
		}),
		sarifFormat(func(w io.Writer, only ...*report.Deep) error { return sarif.Deep(w, only[0], sharedPath(s.planPath)) }),
	}
}

// sharedPath is the plan's path for others to read: from the working directory, where it can be.
func sharedPath(planPath string) string {
	if planPath == "" || planPath == standardStream {
		return ""
	}
	if relative, err := filepath.Rel(absolute("."), absolute(planPath)); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return planPath
}

func newDeepCommand(console Console) *cobra.Command {
	c := &deepCommand{console: console}
	cmd := &cobra.Command{
		Use:   "deep URL|PLAN",
		Short: "Assess a site under the Deep Agentic Rubric",
		Long: `Assess a site under the 88 checks of the Deep Agentic Rubric.
A check passes or fails only on what was observed. Any other is unknown, with
the step that would settle it. There is no score.

A plan declares what cannot be found out alone; 'doorknock init URL' drafts one.
Nothing is changed unless the plan has a sandbox block and you add --sandbox.`,
		Example: `  doorknock deep shop.example
  doorknock deep plan.yaml --output report.html
  doorknock deep plan.yaml --sandbox --dry-run
  doorknock deep plan.yaml --sandbox --fail-on fail
  doorknock deep localhost:3000 --plan plan.yaml --fail-on fail
  doorknock deep plan.yaml --fail-on regression --baseline last.json`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	c.output.register(cmd, c.sources.formats()...)
	flags.StringVar(&c.sources.planPath, "plan", "", "use the plan in `FILE`; a URL replaces its target")
	flags.StringVar(&c.profile, "profile", "", "`ID`: "+wording.List(deep.Profiles, "or"))
	completeWith(cmd, "profile", func() []string { return deep.Profiles })
	c.sandbox.register(cmd)
	flags.StringSliceVar(&c.only, "only", nil, "run only the checks `IDS`, such as IDEM,CHK-03")
	completeWith(cmd, "only", func() []string { return deep.Load().IDs() })
	c.failOn.register(cmd, onFail, onRegression)
	c.failOn.registerBaseline(cmd)
	c.network.registerWithTimeout(cmd, audit.DeepTimeout)
	c.registerGathering(cmd)
	return cmd
}

func (c *deepCommand) run(cmd *cobra.Command, args []string) error {
	url, err := c.chooseSource(cmd, args)
	if err != nil {
		return err
	}
	options, err := c.prepare(cmd)
	if err != nil {
		return err
	}
	if c.sandbox.dryRun {
		options.TrustTarget = true
		outlines, err := audit.DryRun(cmd.Context(), url, options)
		if err != nil {
			return err
		}
		return c.console.writeOutlines(outlines, c.output.chosen.name, c.output.path)
	}
	assessment, collected, err := c.assess(cmd.Context(), url, options)
	if err != nil {
		return err
	}
	c.sources.attachments = collected.Attachments
	// The report is worth showing even when the evidence could not be kept.
	keepErr := keepEvidence(collected, c.save, c.artifacts, citedPaths(assessment))
	if err := firstError(keepErr, c.output.write(c.console, assessment), cmd.Context().Err(), checkAssessed(assessment)); err != nil {
		return err
	}
	return firstError(c.failOn.checkBaseline(diff.OfDeep(assessment)), c.failOn.checkFailures(assessment))
}

// chooseSource tells a plan from a URL. The URL is empty when the plan or the evidence names the site.
func (c *deepCommand) chooseSource(cmd *cobra.Command, args []string) (url string, err error) {
	switch {
	case len(args) > 1:
		return "", errors.New("deep takes one URL or one plan; for both, write 'doorknock deep URL --plan FILE', and put each --header in quotes")
	case c.evidence != "" && len(args) > 0:
		return "", errors.New("give a URL, a plan or --evidence, not two of them; saved evidence holds its own plan")
	case c.evidence != "":
		c.sources.planPath = c.savedPlan
		return "", refuseFlags(cmd, "cannot go with --evidence, which judges what was read before; drop one of them",
			"plan", "sandbox", "dry-run", "only", "save", "header", "ignore-robots", "max-pages")
	case len(args) == 0 && c.sources.planPath == "":
		return "", errors.New("nothing to assess; give a URL, as in 'doorknock deep shop.example', or a plan file")
	case len(args) == 0:
		return "", nil
	case !namesPlan(args[0]):
		return args[0], nil
	case c.sources.planPath != "":
		return "", fmt.Errorf("%s is a plan, and so is --plan; give one of them", args[0])
	}
	c.sources.planPath = args[0]
	return "", nil
}

// prepare finds every mistake that can be found before the first request.
func (c *deepCommand) prepare(cmd *cobra.Command) (options audit.DeepOptions, err error) {
	options.MaxPages, options.Browser = c.maxPages, strings.ToLower(c.browser)
	options.Sandbox = c.sandbox.on
	for _, name := range c.only {
		options.Only = append(options.Only, strings.ToUpper(strings.TrimSpace(name)))
	}
	planPath := c.sources.planPath
	if err := firstError(
		c.checkGathering(cmd), c.network.apply(&options.Options), options.Validate(),
		c.sandbox.prepare(cmd, planPath), deep.CheckChoice(options.Only),
		c.failOn.prepare(cmd), c.output.prepare(cmd),
		checkRunFiles(c.output.path, c.save, c.evidence, planPath, c.failOn.baselinePath),
	); err != nil {
		return options, err
	}
	if options.Profile = strings.ToLower(strings.TrimSpace(c.profile)); options.Profile != "" {
		if err := deep.CheckProfile(options.Profile); err != nil {
			return options, fmt.Errorf("--profile: %w", err)
		}
	}
	if planPath != "" && c.evidence == "" {
		options.PlanFolder = filepath.Dir(planPath)
		if options.Plan, err = c.console.readPlan(cmd.Context(), planPath, plan.Options{Sandbox: c.sandbox.on}); err != nil {
			return options, err
		}
	}
	if err := c.failOn.loadBaseline(cmd.Context(), c.console, "deep", c.knownTerms(options)...); err != nil {
		return options, err
	}
	return options, makeDirectory("artifacts", c.artifacts)
}

// knownTerms are those terms of an assessment that are known before it is made.
func (c *deepCommand) knownTerms(options audit.DeepOptions) []diff.Term {
	terms, declared := []diff.Term{diff.RubricVersion(deep.Load().Version)}, cmp.Or(options.Plan, &plan.Plan{})
	if c.evidence == "" {
		terms = append(terms, diff.TaskSet(deep.TaskSet(declared).ID))
	}
	if profile := cmp.Or(options.Profile, declared.Profile); profile != "" {
		terms = append(terms, diff.Profile(profile))
	}
	return terms
}

func (c *deepCommand) assess(ctx context.Context, url string, options audit.DeepOptions) (*report.Deep, *evidence.Bundle, error) {
	if c.evidence == "" {
		return assessTyped(ctx, c.console, url, options)
	}
	saved, err := bundle.Open(c.evidence)
	if err != nil {
		return nil, nil, fmt.Errorf("--evidence: %w", err)
	}
	assessment, err := audit.RejudgeDeep(saved, options.Profile)
	if err != nil {
		return nil, nil, fmt.Errorf("--evidence: %w", err)
	}
	return assessment, saved, nil
}

// assessTyped assesses an address that the user typed or put in a plan, which may therefore be private.
func assessTyped(ctx context.Context, console Console, url string, options audit.DeepOptions) (*report.Deep, *evidence.Bundle, error) {
	if url != "" || options.Plan == nil {
		if err := checkTyped(url, options.Options); err != nil {
			return nil, nil, err
		}
	}
	progress := console.progress()
	defer progress.Clear()
	options.TrustTarget = true
	options.Progress = showRequests(progress)
	progress.Show("Knocking...")
	return audit.Deep(ctx, url, options)
}

func citedPaths(assessment *report.Deep) []string {
	var cited []string
	for _, check := range assessment.Checks {
		cited = append(cited, citedBy(check.Artifacts, check.Failures)...)
	}
	return cited
}

func checkAssessed(assessment *report.Deep) error {
	if !assessment.Readable {
		return failWith(exitUnreadable, "could not read %s: %s", assessment.Target, wording.DeepCause(assessment))
	}
	return nil
}
