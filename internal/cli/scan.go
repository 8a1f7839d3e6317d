package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/diff"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/html"
	"github.com/doorknock/doorknock/internal/show/markdown"
	"github.com/doorknock/doorknock/internal/show/sarif"
	"github.com/doorknock/doorknock/internal/show/sheet"
	"github.com/doorknock/doorknock/internal/show/text"
	"github.com/doorknock/doorknock/internal/show/wording"
)

const (
	defaultConcurrency = 16
	maxConcurrency     = 512
)

type scanCommand struct {
	console Console
	output  output[*report.Scan]
	network network
	scoring scoring
	gate    gate
	failOn  failOn

	maxPages, concurrency           int
	save, evidence, from, outputDir string
	browser                         string
	resume                          bool
}

func newScanCommand(console Console) *cobra.Command {
	c := &scanCommand{console: console}
	cmd := &cobra.Command{
		Use:   "scan URL...",
		Short: "Give a business its agentic score and fixes",
		Long: `Read a business's site and doors, changing nothing, and give its agentic score,
the customer's journey and the fixes that gain most. A URL may be a bare domain.

The address that you type may be private, such as localhost. Any other private
address, and every one in a --from list, needs --allow-private.`,
		Example: `  doorknock scan shop.example
  doorknock scan localhost:3000 --profile appointments --fail-under 60
  doorknock scan shop.example --save shop.zip
  doorknock scan --evidence shop.zip --format json
  doorknock scan --from sites.csv --output results.csv --resume`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	c.output.register(cmd, scanFormats()...)
	c.scoring.register(cmd, "score as the kind of business `ID`, such as shop")
	c.gate.register(cmd)
	c.failOn.register(cmd, onRegression)
	c.failOn.registerBaseline(cmd)
	c.network.register(cmd)
	flags.IntVar(&c.maxPages, "max-pages", audit.ScanMaxPages, "read at most `N` pages a site")
	registerBrowser(cmd, &c.browser, audit.BrowserOff)
	flags.StringVar(&c.save, "save", "", "write the evidence to `FILE`, a zip")
	flags.StringVar(&c.evidence, "evidence", "", "judge the saved `FILE`, with no network")
	flags.StringVar(&c.from, "from", "", "scan the list in `FILE` (text or CSV; - for stdin)")
	flags.StringVar(&c.outputDir, "output-dir", "", "with --from: keep reports and evidence in `DIR`")
	flags.BoolVar(&c.resume, "resume", false, "with --from: skip the sites that are done")
	flags.IntVar(&c.concurrency, "concurrency", defaultConcurrency, "scan `N` sites at once")
	// Marking fails only for a flag that does not exist.
	_ = cmd.MarkFlagDirname("output-dir")
	return cmd
}

func scanFormats() []format[*report.Scan] {
	reports := textFormat(text.Scan)
	reports.between = "\n" + strings.Repeat("-", 40) + "\n\n"
	return []format[*report.Scan]{
		reports,
		jsonFormat(func(scan *report.Scan) any { return scan }),
		{name: "csv", extensions: []string{".csv"}, header: sheet.Header(),
			draw: func(w io.Writer, scan *report.Scan, _ text.Style) error { return sheet.Write(w, rowOf(scan)) }},
		htmlFormat(html.Scan),
		markdownFormat(markdown.Scan),
		sarifFormat(sarif.Scans),
	}
}

func rowOf(scan *report.Scan) show.Row {
	row := show.Row{Input: scan.Target, Scan: scan}
	if row.Failed() {
		row.Error = wording.Cause(scan)
	}
	return row
}

func (c *scanCommand) run(cmd *cobra.Command, urls []string) error {
	options := audit.Options{MaxPages: c.maxPages, Browser: strings.ToLower(c.browser)}
	if err := firstError(
		c.checkSource(cmd, urls), c.checkBounds(), c.network.apply(&options), c.scoring.apply(cmd, &options),
		c.gate.prepare(cmd), c.failOn.prepare(cmd), c.output.prepare(cmd), checkWritable("save", c.save),
		checkDistinct("--output and --save", c.output.path, c.save),
		checkDistinct("--output and --evidence", c.output.path, c.evidence),
		checkDistinct("--output and --from", c.output.path, c.from),
		checkDistinct("--output and --baseline", c.output.path, c.failOn.baselinePath),
		checkDistinct("--save and --baseline", c.save, c.failOn.baselinePath),
		options.Validate(),
	); err != nil {
		return err
	}
	if c.output.chosen.single && len(urls) > 1 {
		return fmt.Errorf("--format %s holds one site; give one URL", c.output.chosen.name)
	}
	if err := c.failOn.loadBaseline(cmd.Context(), c.console, "scan", c.knownTerms(options)...); err != nil {
		return err
	}
	switch {
	case c.from != "":
		return c.scanList(cmd.Context(), options)
	case c.evidence != "":
		return c.rejudge(options)
	}
	scans, bundles, err := scanTyped(cmd.Context(), c.console, urls, options, c.concurrency)
	if err != nil {
		return err
	}
	var saveErr error
	if c.save != "" {
		saveErr = bundle.Save(c.save, bundles[0])
	}
	// The report is worth showing even when the evidence could not be saved.
	return firstError(saveErr, c.finish(scans...))
}

// knownTerms are those terms of a scan that are known before it is made.
func (c *scanCommand) knownTerms(options audit.Options) []diff.Term {
	var terms []diff.Term
	if c.evidence == "" {
		terms = append(terms, diff.RulesVersion(c.scoring.version))
	}
	if options.Profile != "" {
		terms = append(terms, diff.Profile(options.Profile))
	}
	return terms
}

// checkSource makes sure of one source of sites, with only the flags that suit it.
func (c *scanCommand) checkSource(cmd *cobra.Command, urls []string) error {
	if c.from == "" {
		if err := refuseFlags(cmd, "needs a list; add --from FILE", "output-dir", "resume"); err != nil {
			return err
		}
	}
	switch {
	case c.from != "" && len(urls) > 0:
		return errors.New("give URLs or --from, not both")
	case c.evidence != "" && len(urls) > 0:
		return errors.New("give a URL or --evidence, not both")
	case c.evidence != "":
		return refuseFlags(cmd, "cannot go with --evidence, which judges what was read before; drop one of them",
			"from", "save", "header", "ignore-robots", "max-pages")
	case c.from != "" && c.resume && c.outputDir == "" && (c.output.path == "" || c.output.path == standardStream):
		return errors.New("--resume needs the earlier results; add --output FILE or --output-dir DIR")
	case c.from != "":
		return firstError(
			refuseFlags(cmd, "cannot go with --from, as every site in the list would get it; scan that site by itself", "header"),
			refuseFlags(cmd, "cannot go with --from; compare two runs with 'doorknock diff OLD NEW --fail-on regression'", "fail-on", "baseline"),
			refuseFlags(cmd, "holds one site; with --from, use --output-dir DIR", "save"))
	case len(urls) == 0:
		return errors.New("nothing to scan; give a URL, as in 'doorknock scan shop.example', or --from FILE")
	case len(urls) > 1 && c.save != "":
		return errors.New("--save holds one site; give one URL, or use --from FILE with --output-dir DIR")
	}
	return nil
}

func (c *scanCommand) checkBounds() error {
	if c.concurrency < 1 || c.concurrency > maxConcurrency {
		return fmt.Errorf("--concurrency must be from 1 to %d", maxConcurrency)
	}
	return checkReadBounds(c.maxPages, c.save)
}

func (c *scanCommand) rejudge(options audit.Options) error {
	saved, err := bundle.Open(c.evidence)
	if err != nil {
		return fmt.Errorf("--evidence: %w", err)
	}
	scan, err := audit.Rejudge(saved, options)
	if err != nil {
		return fmt.Errorf("--evidence: %w", err)
	}
	return c.finish(scan)
}

// finish prints the reports, and then settles the exit status.
func (c *scanCommand) finish(scans ...*report.Scan) error {
	if err := c.output.write(c.console, scans...); err != nil {
		return err
	}
	if err := checkRead(scans); err != nil {
		return err
	}
	for _, scan := range scans {
		c.gate.check(scan.Target, scan.Score.Value, scan.Complete)
	}
	return firstError(c.failOn.checkBaseline(diff.OfScans(scans...)), c.gate.verdict())
}

func checkRead(scans []*report.Scan) error {
	for _, scan := range scans {
		if scan.Score == nil {
			return failWith(exitUnreadable, "could not read %s: %s", scan.Target, wording.Cause(scan))
		}
	}
	return nil
}

// scanTyped scans addresses that the user typed, which may therefore be
// private. The results are in the same order.
func scanTyped(ctx context.Context, console Console, urls []string, options audit.Options, concurrency int) ([]*report.Scan, []*evidence.Bundle, error) {
	for _, url := range urls {
		if err := checkTyped(url, options); err != nil {
			return nil, nil, err
		}
	}
	progress := console.progress()
	defer progress.Clear()
	options.TrustTarget = true
	options.Progress = showRequests(progress)
	progress.Show("Knocking...")

	scans, bundles := make([]*report.Scan, len(urls)), make([]*evidence.Bundle, len(urls))
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(concurrency)
	for i, url := range urls {
		workers.Go(func() (err error) {
			scans[i], bundles[i], err = audit.Scan(ctx, url, options)
			return err
		})
	}
	return scans, bundles, workers.Wait()
}

func checkTyped(url string, options audit.Options) error {
	if isRegularFile(url) && !looksLikeURL(url) {
		return fmt.Errorf("%s is a file; for a list use --from %[1]s, and for saved evidence --evidence %[1]s", url)
	}
	_, err := audit.Target(url)
	if len(options.Header) > 0 && (err != nil || !looksLikeURL(url)) && !strings.Contains(url, "://") {
		// A header that was not quoted leaves its secret among the arguments.
		return errors.New("an argument is not a URL; put each --header in quotes, and start each URL with https://")
	}
	return err
}

func showRequests(progress *text.Progress) func(audit.Progress) {
	return func(at audit.Progress) {
		progress.Show(wording.Count(at.Requests, "request") + ": " + at.URL)
	}
}
