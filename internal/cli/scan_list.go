package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/batch"
	"github.com/doorknock/doorknock/internal/batch/list"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/jsonl"
	"github.com/doorknock/doorknock/internal/show/sheet"
	"github.com/doorknock/doorknock/internal/show/text"
	"github.com/doorknock/doorknock/internal/show/wording"
	"github.com/doorknock/doorknock/internal/wholefile"
)

// A lineFormat writes one result a line, and reads it back for --resume.
type lineFormat struct {
	header, opening string
	draw            func(io.Writer, show.Row, text.Style) error
	read            func(string) (show.Row, bool)
}

func lineFormatNamed(name string) (lineFormat, error) {
	switch name {
	case "text":
		return lineFormat{draw: text.Row, read: text.ReadRow}, nil
	case "json":
		draw := func(w io.Writer, row show.Row, _ text.Style) error { return jsonl.Write(w, row) }
		return lineFormat{opening: `{"input":`, draw: draw, read: jsonl.ReadRow}, nil
	case "csv":
		draw := func(w io.Writer, row show.Row, _ text.Style) error { return sheet.Write(w, row) }
		return lineFormat{header: sheet.Header(), draw: draw, read: sheet.ReadRow}, nil
	default:
		return lineFormat{}, fmt.Errorf("--from writes one result a line, which %s cannot; use --format text, json or csv", name)
	}
}

// scanList is scan --from. Its output file grows line by line, so that a stopped
// run keeps its results, and replaces an older one only at the end of the list.
func (c *scanCommand) scanList(ctx context.Context, options audit.Options) error {
	lines, err := lineFormatNamed(c.output.chosen.name)
	if err != nil {
		return err
	}
	source, err := c.console.open(ctx, c.from)
	if err != nil {
		return err
	}
	defer source.Close()
	entries, err := list.Open(source)
	if err != nil {
		return fmt.Errorf("%s: %w", inputName(c.from), err)
	}
	if count := len(entries.Titles); count > 0 {
		c.console.tell("Skipped %s of titles or headings, up to line %d.", wording.Count(count, "line"), entries.Titles[count-1])
	}

	run := &batch.Run{Scan: entryScanner(options), Concurrency: c.concurrency}
	if run.Directory, err = c.openDirectory(); err != nil {
		return err
	}
	if c.output.path == "" {
		tally, err := c.writeRows(ctx, run, entries, lines, c.console.Out)
		return c.concludeList(ctx, tally, err)
	}
	file, err := c.openResults(run, lines)
	if err != nil {
		return err
	}
	defer file.Close()
	tally, err := c.writeRows(ctx, run, entries, lines, file)
	if err == nil {
		err = file.Finish()
	}
	if err != nil && file.Beside() != "" {
		c.console.tell("%s is as it was; the results so far are in %s.", c.output.path, file.Beside())
	}
	return c.concludeList(ctx, tally, err)
}

func (c *scanCommand) writeRows(ctx context.Context, run *batch.Run, entries *list.Reader, lines lineFormat, out io.Writer) (batch.Tally, error) {
	if !c.resume || c.output.path == "" {
		if _, err := io.WriteString(out, lines.header); err != nil {
			return batch.Tally{}, err
		}
	}
	progress, style := c.console.progress(), c.console.style(out)
	defer progress.Clear()
	run.Emit = func(row show.Row, tally batch.Tally) error {
		progress.Clear()
		// A line goes out in one write, so that a full disk cannot tear it.
		var line bytes.Buffer
		if err := lines.draw(&line, row, style); err != nil {
			return err
		}
		if _, err := line.WriteTo(out); err != nil {
			return err
		}
		c.checkRow(row)
		progress.Show(describeTally(tally))
		return nil
	}
	progress.Show("Knocking...")
	return run.Do(ctx, entries)
}

// entryScanner scans rows, which nobody typed and so are not trusted to be private.
func entryScanner(options audit.Options) func(context.Context, list.Entry) (*report.Scan, *evidence.Bundle, error) {
	return func(ctx context.Context, entry list.Entry) (*report.Scan, *evidence.Bundle, error) {
		own := options
		if entry.Profile != "" {
			own.Profile = entry.Profile
		}
		scan, collected, err := audit.Scan(ctx, entry.Input, own)
		if err != nil {
			return nil, nil, fmt.Errorf("line %d: %w", entry.Line, err)
		}
		return scan, collected, nil
	}
}

func (c *scanCommand) openDirectory() (*batch.Directory, error) {
	if c.outputDir == "" {
		return nil, nil
	}
	return &batch.Directory{Path: c.outputDir, Resume: c.resume}, makeDirectory("output-dir", c.outputDir)
}

// openResults opens --output. When resuming, it tells run which sites are done.
func (c *scanCommand) openResults(run *batch.Run, lines lineFormat) (_ *wholefile.Growing, err error) {
	latest := wholefile.Latest(c.output.path)
	if err := checkDistinct("the unfinished --output and --from", latest, c.from); err != nil {
		return nil, err
	}
	if !c.resume {
		return wholefile.Start(c.output.path)
	}
	if info, err := os.Stat(latest); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("--resume cannot read results back from %s; name an ordinary file", latest)
	}
	run.Done, err = batch.Earlier{
		Path: latest, Header: lines.header, Opening: lines.opening, Read: lines.read,
		Directory: run.Directory, Kept: c.checkRow,
	}.Restore()
	if err != nil {
		return nil, fmt.Errorf("--resume: %w", err)
	}
	return wholefile.Continue(c.output.path)
}

func (c *scanCommand) checkRow(row show.Row) {
	if !row.Failed() {
		c.gate.check(row.Input, row.Score.Value, row.Complete)
	}
}

func (c *scanCommand) concludeList(ctx context.Context, tally batch.Tally, err error) error {
	c.console.tell("%s", describeTally(tally))
	retry := ""
	if c.output.path != "" || c.outputDir != "" {
		retry = "; run again with --resume to do the rest"
	}
	switch {
	case ctx.Err() != nil:
		return failWith(exitInterrupted, "interrupted%s", retry)
	case err != nil:
		return fmt.Errorf("stopped part-way through %s: %w%s", inputName(c.from), err, retry)
	case tally.Failed > 0:
		return failWith(exitUnreadable, "%s could not be scanned, each for the error on its line%s", wording.Count(tally.Failed, "row"), retry)
	}
	return c.gate.verdict()
}

func describeTally(tally batch.Tally) string {
	summary := fmt.Sprintf("%d scored, %d failed", tally.Scored, tally.Failed)
	if tally.Resumed > 0 {
		summary += fmt.Sprintf(", %d done earlier", tally.Resumed)
	}
	if tally.Duplicates > 0 {
		summary += ", " + wording.Count(tally.Duplicates, "duplicate") + " skipped"
	}
	return summary + "."
}
