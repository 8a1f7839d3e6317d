package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/jsonl"
	"github.com/doorknock/doorknock/internal/show/text"
	"github.com/doorknock/doorknock/internal/wholefile"
)

// sandboxFlags is --sandbox and --dry-run.
type sandboxFlags struct{ on, dryRun bool }

func (s *sandboxFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&s.on, "sandbox", false, "allow the plan's changing calls")
	cmd.Flags().BoolVar(&s.dryRun, "dry-run", false, "list what --sandbox would send, and stop")
}

func (s *sandboxFlags) prepare(cmd *cobra.Command, planPath string) error {
	if (s.on || s.dryRun) && planPath == "" {
		return errors.New("--sandbox and --dry-run need a plan with a sandbox block; 'doorknock init URL' drafts one")
	}
	if s.dryRun {
		return refuseFlags(cmd, "cannot go with --dry-run, which tests nothing; drop one of them", "fail-on", "baseline", "save", "artifacts")
	}
	return nil
}

// writeOutlines prints a dry run as JSON, if that format was chosen, else as text.
func (c Console) writeOutlines(outlines []report.Outline, formatName, path string) error {
	draw := func(w io.Writer) error {
		if formatName == "json" {
			return jsonl.Write(w, map[string]any{"dry_run": outlines})
		}
		return text.Outlines(w, outlines)
	}
	if path != "" {
		return wholefile.Write(path, draw)
	}
	return draw(c.Out)
}
