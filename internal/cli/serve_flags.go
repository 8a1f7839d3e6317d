package cli

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/directory/server"
	"github.com/doorknock/doorknock/internal/directory/work"
)

const (
	defaultDatabase = "doorknock.db"
	defaultWorkers  = 8
)

// database is --db.
type database struct{ given string }

func (d *database) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&d.given, "db", "", "an SQLite `PATH` or a postgres:// address\n(default $DOORKNOCK_DB, or "+defaultDatabase+")")
}

// address refuses the mistakes that would put a password into a file's name or an error message.
func (d *database) address(cmd *cobra.Command, console Console) (string, error) {
	address := cmp.Or(d.given, console.Getenv("DOORKNOCK_DB"), defaultDatabase)
	_, rest, isURL := strings.Cut(address, "://")
	lastAt := strings.LastIndex(rest, "@")
	switch {
	case d.given == "" && cmd.Flags().Changed("db"):
		return "", errors.New("--db is empty; give a file's path or a postgres:// address")
	case !isURL && (strings.HasPrefix(address, "postgres:") || strings.HasPrefix(address, "postgresql:") ||
		strings.Contains(address, "host=") || strings.Contains(address, "password=")):
		return "", errors.New("--db: write a PostgreSQL database as postgres://user:password@host/name")
	case lastAt >= 0 && strings.ContainsAny(rest[:lastAt], "@/?#"):
		return "", errors.New("--db: in a name or a password, write @ as %40, / as %2F, ? as %3F and # as %23")
	}
	return address, nil
}

// working is the flags that serve and worker share.
type working struct {
	database database
	scoring  scoring
	config   work.Config
	ranges   []string
	log      string
}

func (w *working) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	w.database.register(cmd)
	flags.IntVar(&w.config.Workers, "workers", defaultWorkers, "scan `N` sites at once")
	flags.StringSliceVar(&w.ranges, "allow-private", nil, "allow reading the private range `CIDR`")
	flags.IntVar(&w.scoring.version, "rules", 0, "put version `N` of the score's rules in force")
	flags.DurationVar(&w.config.Recheck, "recheck", work.DefaultRecheck, "check again after `TIME`")
	flags.DurationVar(&w.config.Retention, "retention", work.DefaultRetention, "keep old evidence for `TIME`")
	flags.StringVar(&w.log, "log", "", "log as `FORMAT`: json, or text as on a terminal")
	completeWith(cmd, "rules", ruleVersions)
	completeWith(cmd, "log", func() []string { return []string{"json", "text"} })
}

func (w *working) process(cmd *cobra.Command, console Console) (process server.Process, err error) {
	process.Work = w.config
	if w.config.Workers < 0 || w.config.Workers > maxConcurrency {
		return process, fmt.Errorf("--workers must be from 0 to %d", maxConcurrency)
	}
	if err := firstError(checkAge("recheck", w.config.Recheck), checkAge("retention", w.config.Retention)); err != nil {
		return process, err
	}
	if cmd.Flags().Changed("rules") {
		if _, err := w.scoring.load(); err != nil {
			return process, err
		}
		process.Work.RulesVersion = w.scoring.version
	}
	if process.Work.AllowPrivate, err = parseRanges("allow-private", w.ranges); err != nil {
		return process, err
	}
	if process.Logger, err = newLogger(console, w.log); err != nil {
		return process, err
	}
	process.Database, err = w.database.address(cmd, console)
	return process, err
}

func checkAge(flag string, age time.Duration) error {
	if age <= 0 {
		return fmt.Errorf("--%s must be longer than 0; a week is 168h", flag)
	}
	return nil
}

func parseRanges(flag string, texts []string) (ranges []netip.Prefix, err error) {
	for _, text := range texts {
		prefix, err := guard.ParseRange(strings.TrimSpace(text))
		if err != nil {
			return nil, fmt.Errorf("--%s: %w", flag, err)
		}
		ranges = append(ranges, prefix)
	}
	return ranges, nil
}

func newLogger(console Console, format string) (*slog.Logger, error) {
	switch _, isTerminal := terminalColumns(console.Err); {
	case format == "text", format == "" && isTerminal:
		return slog.New(slog.NewTextHandler(console.Err, nil)), nil
	case format == "json", format == "":
		return slog.New(slog.NewJSONHandler(console.Err, nil)), nil
	default:
		return nil, fmt.Errorf("--log %q is not a format; use json or text", format)
	}
}
