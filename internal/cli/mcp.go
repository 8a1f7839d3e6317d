package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/mcpserver"
)

func newMCPCommand(console Console) *cobra.Command {
	reach := network{timeout: audit.ScanTimeout.String()}
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Let a coding agent scan, read a check, fix and scan again",
		Long: `Serve MCP on standard input and output, for a coding agent to start.
Its tools only read. The agent chooses the addresses, so a private one, even
localhost, is refused unless --allow-private lists its range.`,
		Example: `  doorknock mcp
  doorknock mcp --allow-private 127.0.0.0/8 --allow-private ::1`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return errors.New("mcp takes no arguments; the agent names the site in each call")
			}
			var options audit.Options
			if err := reach.apply(&options); err != nil {
				return err
			}
			return mcpserver.ServeStdio(cmd.Context(), console.stdin(cmd.Context()), console.Out, mcpserver.Options{AllowPrivate: options.AllowPrivate})
		},
	}
	cmd.Flags().StringSliceVar(&reach.ranges, "allow-private", nil, "allow reading the private range `CIDR`")
	return cmd
}
