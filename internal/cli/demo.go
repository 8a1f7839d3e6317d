package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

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
	serve   bool
	port    int
}

func newDemoCommand(console Console) *cobra.Command {
	c := &demoCommand{console: console}
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Scan the example businesses that come with Doorknock",
		Long: `Start the example businesses on this machine's loopback address and scan them.
With --serve they stay up, for you to try the other commands on.`,
		Example: `  doorknock demo
  doorknock demo --serve --port 8400`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	cmd.Flags().SortFlags = false
	c.output.register(cmd, scanFormats()...)
	cmd.Flags().BoolVar(&c.serve, "serve", false, "print their addresses and keep them up until Ctrl-C")
	cmd.Flags().IntVar(&c.port, "port", 0, "use consecutive ports from `N`, not any free ones")
	return cmd
}

func (c *demoCommand) run(cmd *cobra.Command, args []string) error {
	if err := firstError(c.check(cmd, args), c.output.prepare(cmd)); err != nil {
		return err
	}
	running, err := demo.Start(cmd.Context(), demo.Options{Port: c.port})
	if err != nil {
		return err
	}
	defer running.Close()
	if c.serve {
		return c.keepUp(cmd.Context(), running.Businesses)
	}
	return c.scan(cmd.Context(), running.Businesses)
}

func (c *demoCommand) check(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) > 0:
		return errors.New("demo takes no arguments; to scan your own site, run 'doorknock scan URL'")
	case c.port < 0 || c.port > 65535:
		return errors.New("--port must be from 1 to 65535")
	case c.serve && c.output.name == "csv":
		return errors.New("--serve prints addresses as text or json; drop --format csv")
	case c.serve:
		return refuseFlags(cmd, "cannot go with --serve, which scans nothing; drop one of them", "output")
	}
	return nil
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
Keep these examples up:   doorknock demo --serve
`)
	return err
}

func (c *demoCommand) keepUp(ctx context.Context, businesses []demo.Business) error {
	for _, business := range businesses {
		if err := c.announce(business); err != nil {
			return err
		}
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
