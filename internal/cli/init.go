package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/wholefile"
	"github.com/doorknock/doorknock/schemas"
)

type initCommand struct {
	console Console
	network network

	output, evidence string
	force, schema    bool
}

func newInitCommand(console Console) *cobra.Command {
	c := &initCommand{console: console}
	cmd := &cobra.Command{
		Use:   "init URL",
		Short: "Draft a plan file from a scan",
		Long: `Scan a site, changing nothing, and draft a commented plan for 'doorknock deep'.
The plan runs as it is. What only you can know is commented out, ready to edit.`,
		Example: `  doorknock init shop.example --output plan.yaml
  doorknock init --evidence shop.zip
  doorknock init --schema --output plan.schema.json`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&c.output, "output", "o", standardStream, "write to `FILE`, or - for stdout")
	flags.BoolVar(&c.force, "force", false, "replace the --output file if it exists")
	flags.StringVar(&c.evidence, "evidence", "", "draft from the saved `FILE`, with no network")
	flags.BoolVar(&c.schema, "schema", false, "give the plan's JSON Schema, for editors")
	c.network.register(cmd)
	return cmd
}

func (c *initCommand) run(cmd *cobra.Command, urls []string) error {
	var options audit.Options
	if err := firstError(c.checkSource(cmd, urls), c.network.apply(&options), c.checkOutput()); err != nil {
		return err
	}
	if c.schema {
		return c.write([]byte(schemas.Plan))
	}
	scan, saved, err := c.read(cmd.Context(), urls, options)
	if err != nil {
		return err
	}
	if err := checkRead([]*report.Scan{scan}); err != nil {
		return err
	}
	drafted, err := audit.DraftPlan(saved)
	if err != nil {
		return err
	}
	if err := c.write(drafted); err != nil {
		return err
	}
	if c.toFile() {
		c.console.tell("Wrote %s. Edit it, then run: doorknock deep --plan %[1]s", c.output)
	}
	return nil
}

func (c *initCommand) checkSource(cmd *cobra.Command, urls []string) error {
	networkFlags := []string{"header", "allow-private", "ignore-robots", "timeout"}
	switch {
	case c.schema && len(urls) > 0:
		return errors.New("give a URL or --schema, not both")
	case c.schema:
		return refuseFlags(cmd, "cannot go with --schema, which reads no site; drop one of them", append(networkFlags, "evidence")...)
	case c.evidence != "" && len(urls) > 0:
		return errors.New("give a URL or --evidence, not both")
	case c.evidence != "":
		return refuseFlags(cmd, "cannot go with --evidence, which uses what was read before; drop one of them", networkFlags...)
	case len(urls) != 1:
		return errors.New("init takes one URL, as in 'doorknock init shop.example', or --evidence FILE")
	}
	return nil
}

func (c *initCommand) toFile() bool { return cmp.Or(c.output, standardStream) != standardStream }

func (c *initCommand) checkOutput() error {
	if !c.toFile() {
		return nil
	}
	return firstError(checkDistinct("--output and --evidence", c.output, c.evidence), c.checkUnused(), checkWritable("output", c.output))
}

func (c *initCommand) checkUnused() error {
	if !c.force && isRegularFile(c.output) {
		return fmt.Errorf("%s exists; name another file, or add --force to replace it", c.output)
	}
	return nil
}

func (c *initCommand) read(ctx context.Context, urls []string, options audit.Options) (*report.Scan, *evidence.Bundle, error) {
	if c.evidence == "" {
		scans, bundles, err := scanTyped(ctx, c.console, urls, options, 1)
		if err != nil {
			return nil, nil, err
		}
		return scans[0], bundles[0], nil
	}
	saved, err := bundle.Open(c.evidence)
	if err != nil {
		return nil, nil, fmt.Errorf("--evidence: %w", err)
	}
	scan, err := audit.Rejudge(saved, options)
	return scan, saved, err
}

func (c *initCommand) write(content []byte) error {
	put := func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}
	if !c.toFile() {
		return put(c.console.Out)
	}
	// The file may have appeared during the scan.
	if err := c.checkUnused(); err != nil {
		return err
	}
	return wholefile.Write(c.output, put)
}
