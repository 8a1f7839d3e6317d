package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/batch/list"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/show/wording"
)

type importCommand struct {
	console  Console
	database database
	recheck  time.Duration

	badRows int
	// readErr is why the list ended early.
	readErr error
}

func newImportCommand(console Console) *cobra.Command {
	c := &importCommand{console: console}
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Queue a list of sites in the directory",
		Long: `Queue the sites in FILE (text or CSV; - for stdin) for the directory's workers.
Those that are waiting already, or were checked lately, are skipped, so it is
safe to import a list again.`,
		Example: `  doorknock import sites.csv
  doorknock import sites.txt --db postgres://db.example/doorknock`,
		RunE: c.run,
	}
	c.database.register(cmd)
	cmd.Flags().DurationVar(&c.recheck, "recheck", work.DefaultRecheck, "skip sites checked within `TIME`")
	return cmd
}

func (c *importCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("give one list, as in 'doorknock import sites.csv'")
	}
	address, err := c.database.address(cmd, c.console)
	if err := firstError(err, checkAge("recheck", c.recheck)); err != nil {
		return err
	}
	source, err := c.console.open(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	defer source.Close()
	entries, err := list.Open(source)
	if err != nil {
		return fmt.Errorf("%s: %w", inputName(args[0]), err)
	}
	if count := len(entries.Titles); count > 0 {
		c.console.tell("Skipped %s of titles or headings, up to line %d.", wording.Count(count, "line"), entries.Titles[count-1])
	}
	return c.queue(cmd.Context(), address, entries)
}

func (c *importCommand) queue(ctx context.Context, address string, entries *list.Reader) error {
	opened, err := store.Open(ctx, address)
	if err != nil {
		return err
	}
	defer opened.Close()
	service, err := work.New(ctx, opened, work.Config{Recheck: c.recheck})
	if err != nil {
		return err
	}
	queued, skipped, err := service.Import(ctx, func(yield func(string) bool) { c.eachAddress(entries, yield) })
	fmt.Fprintf(c.console.Out, "%d queued, %d skipped, %s.\n", queued, skipped, wording.Count(c.badRows, "bad row"))
	if err := firstError(err, c.readErr); err != nil {
		return fmt.Errorf("stopped part-way: %w; import the list again to do the rest", err)
	}
	if c.badRows > 0 {
		return failWith(exitUnreadable, "%s could not be queued; correct the list and import it again", wording.Count(c.badRows, "row"))
	}
	return nil
}

// eachAddress yields the good rows, and tells of the bad ones as it meets them.
func (c *importCommand) eachAddress(entries *list.Reader, yield func(string) bool) {
	for {
		entry, err := entries.Next()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				c.readErr = err
			}
			return
		}
		if _, err := audit.Target(entry.Input); err != nil && entry.Err == nil {
			entry.Err = fmt.Errorf("line %d: %w", entry.Line, err)
		}
		if entry.Err != nil {
			c.badRows++
			c.console.tell("%v", entry.Err)
		} else if !yield(entry.Input) {
			return
		}
	}
}
