package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/demo/agent"
	"github.com/doorknock/doorknock/internal/demo/workshop/bw"
)

// A toolStatus is the exit status of a tool that has already said what went wrong.
type toolStatus int

func (s toolStatus) Error() string { return "exit status " + strconv.Itoa(int(s)) }

// newDemoTools makes the hidden commands that the example workshop's plan runs.
func newDemoTools(console Console) []*cobra.Command {
	return []*cobra.Command{
		demoTool("bw", func(args []string) int { return bw.Main(args, console.In, console.Out, console.Err, console.Getenv) }),
		demoTool("agent", func(args []string) int { return agent.Main(args, console.Out) }),
	}
}

func demoTool(name string, run func(args []string) int) *cobra.Command {
	return &cobra.Command{Use: name, Hidden: true, DisableFlagParsing: true, RunE: func(_ *cobra.Command, args []string) error {
		if status := run(args); status != exitDone {
			return toolStatus(status)
		}
		return nil
	}}
}
