package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/demo"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/jsonl"
	"github.com/doorknock/doorknock/internal/show/text"
)

type demoCommand struct {
	console Console
	output  output[*report.Scan]
	// deepOutput takes the place of output under --deep.
	deepOutput output[*report.Deep]
	sources    deepSources
	// jobOutput takes its place under --jobs.
	jobOutput output[*report.Job]

	serve, deep, jobs, sandbox, listing bool
	port                                int
	defects                             []string
	browser, plans                      string
}

func newDemoCommand(console Console) *cobra.Command {
	c := &demoCommand{console: console}
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Scan the example businesses that come with Doorknock",
		Long: `Start the example businesses on this machine's loopback address and scan them.
With --serve they stay up, for you to try the other commands on.
With --deep the shop is assessed with its plan; --defect breaks something first.
With --jobs the bike workshop's jobs are rated in its sandbox, with the faults
of the rubric's worked example, or those that --defect names.`,
		Example: `  doorknock demo
  doorknock demo --deep --output shop.html
  doorknock demo --jobs
  doorknock demo --serve --port 8400 --plans plans`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	cmd.Flags().SortFlags = false
	c.output.register(cmd, scanFormats()...)
	cmd.Flags().BoolVar(&c.serve, "serve", false, "print their addresses and keep them up until Ctrl-C")
	cmd.Flags().IntVar(&c.port, "port", 0, "use consecutive ports from `N`, not any free ones")
	cmd.Flags().StringVar(&c.plans, "plans", "", "with --serve: write their plans into `DIR`")
	cmd.Flags().BoolVar(&c.deep, "deep", false, "assess the shop under the Deep Agentic Rubric")
	cmd.Flags().BoolVar(&c.sandbox, "sandbox", false, "with --deep: also try its checkout")
	cmd.Flags().BoolVar(&c.jobs, "jobs", false, "rate the workshop's jobs")
	registerBrowser(cmd, &c.browser, audit.BrowserAuto)
	cmd.Flags().StringSliceVar(&c.defects, "defect", nil, "switch on the defect `ID`")
	completeWith(cmd, "defect", defectIDs)
	cmd.Flags().BoolVar(&c.listing, "defects", false, "list the defects, and start nothing")
	cmd.AddCommand(newDemoTools(console)...)
	return cmd
}

func (c *demoCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.prepare(cmd, args); err != nil {
		return err
	}
	if c.listing {
		return c.listDefects()
	}
	running, err := demo.Start(cmd.Context(), demo.Options{Port: c.port, Defects: c.defects})
	if err != nil {
		return err
	}
	defer running.Close()
	switch {
	case c.serve:
		return c.keepUp(cmd.Context(), running.Businesses)
	case c.jobs:
		return c.rateJobs(cmd.Context(), running.Businesses)
	case c.deep:
		return c.assess(cmd.Context(), running.Businesses)
	default:
		return c.scan(cmd.Context(), running.Businesses)
	}
}

func (c *demoCommand) prepare(cmd *cobra.Command, args []string) error {
	if err := c.check(cmd, args); err != nil {
		return err
	}
	if c.jobs {
		if len(c.defects) == 0 {
			c.defects = demo.WorkedExample()
		}
		c.jobOutput = output[*report.Job]{formats: jobFormats(new(string)), name: c.output.name, path: c.output.path}
		return c.jobOutput.prepare(cmd)
	}
	if c.deep {
		c.deepOutput = output[*report.Deep]{formats: c.sources.formats(), name: c.output.name, path: c.output.path}
		return c.deepOutput.prepare(cmd)
	}
	if err := firstError(refuseFlags(cmd, "needs --deep; add it", "browser", "sandbox"), c.output.prepare(cmd)); err != nil {
		return err
	}
	switch name := c.output.chosen.name; {
	case (c.serve || c.listing) && name != "text" && name != "json":
		return fmt.Errorf("--serve and --defects print text or json; drop --format %s", name)
	case c.output.chosen.single:
		return fmt.Errorf("--format %s holds one site; add --deep, or use --serve and scan one of them", name)
	}
	return makeDirectory("plans", c.plans)
}

func (c *demoCommand) check(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) > 0:
		return errors.New("demo takes no arguments; to scan your own site, run 'doorknock scan URL'")
	case c.port < 0 || c.port > 65535:
		return errors.New("--port must be from 1 to 65535")
	case c.jobs:
		return refuseFlags(cmd, "cannot go with --jobs; drop one of them", "deep", "serve", "defects", "plans")
	case c.listing:
		return refuseFlags(cmd, "cannot go with --defects, which only lists them; drop one of them", "output", "serve", "deep", "defect", "plans")
	case c.serve:
		return refuseFlags(cmd, "cannot go with --serve, which scans nothing; drop one of them", "output", "deep")
	}
	return refuseFlags(cmd, "needs --serve, since a plan holds its business's address; add it", "plans")
}

func (c *demoCommand) scan(ctx context.Context, businesses []demo.Business) error {
	urls := make([]string, len(businesses))
	for i, business := range businesses {
		urls[i] = business.URL
	}
	scans, _, err := scanTyped(ctx, c.console, urls, audit.Options{}, len(urls))
	if err != nil {
		return err
	}
	if err := firstError(c.output.write(c.console, scans...), checkRead(scans)); err != nil {
		return err
	}
	if c.output.chosen.name != "text" || c.output.path != "" {
		return nil
	}
	return c.sumUp(scans)
}

// sumUp ends the long reports with what fits on one screen.
func (c *demoCommand) sumUp(scans []*report.Scan) error {
	out := c.console.Out
	fmt.Fprint(out, c.output.chosen.between)
	for _, scan := range scans {
		if err := text.Row(out, rowOf(scan), c.console.style(out)); err != nil {
			return err
		}
	}
	_, err := io.WriteString(out, `
Scan your own site:       doorknock scan your-site.example
See a deep assessment:    doorknock demo --deep
Keep these examples up:   doorknock demo --serve
`)
	return err
}

func (c *demoCommand) keepUp(ctx context.Context, businesses []demo.Business) error {
	for _, business := range businesses {
		if c.plans != "" {
			if err := writePlan(c.plans, business); err != nil {
				return err
			}
		}
		if err := c.announce(business); err != nil {
			return err
		}
	}
	if c.plans != "" {
		c.console.tell("Try 'doorknock deep %s'.", filepath.Join(c.plans, planName(businesses[0])))
	}
	c.console.tell("Try 'doorknock scan %s'. Ctrl-C stops them.", businesses[0].URL)
	<-ctx.Done()
	return nil
}

func (c *demoCommand) announce(business demo.Business) error {
	out := c.console.Out
	if c.output.chosen.name == "json" {
		return jsonl.Write(out, map[string]string{"id": business.ID, "name": business.Name, "about": business.About, "url": business.URL})
	}
	return text.Entry(out, business.URL+" "+business.Name, business.About, c.console.style(out))
}
