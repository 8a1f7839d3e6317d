package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/directory/server"
)

type workerCommand struct {
	console Console
	working working
	listen  string
}

func newWorkerCommand(console Console) *cobra.Command {
	c := &workerCommand{console: console}
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Carry out the directory's scans",
		Long: `Take scans from the directory's queue and store their results, until Ctrl-C.
Any number of workers may share one PostgreSQL database.`,
		Example:           `  doorknock worker --db postgres://db.example/doorknock --workers 32`,
		Args:              takesOnlyFlags,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	cmd.Flags().SortFlags = false
	c.working.register(cmd)
	cmd.Flags().StringVar(&c.listen, "listen", "", "serve /healthz and /metrics at `ADDR`")
	return cmd
}

func (c *workerCommand) run(cmd *cobra.Command, _ []string) error {
	process, err := c.working.process(cmd, c.console)
	if err != nil {
		return err
	}
	if process.Work.Workers == 0 {
		return errors.New("a worker needs --workers 1 or more")
	}
	if process.ProbesOnly = true; c.listen == "" {
		return server.Run(cmd.Context(), process)
	}
	return listenAndRun(cmd, c.console, c.listen, process)
}
