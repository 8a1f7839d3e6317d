package cli

import (
	"context"
	"errors"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/text"
)

type explainCommand struct {
	console Console
	output  output[report.Door]
	network network
	scoring scoring
}

func newExplainCommand(console Console) *cobra.Command {
	c := &explainCommand{console: console}
	cmd := &cobra.Command{
		Use:   "explain FILE|URL|-",
		Short: "Say what each tool or operation gives a customer's agent",
		Long: `Say which capabilities each operation gives, and why. It reads an MCP tools/list
result, an OpenAPI document in JSON or YAML, or an A2A agent card. A URL may
also be a live MCP endpoint: its tools are listed, and none is called.`,
		Example: `  doorknock explain openapi.yaml
  doorknock explain http://localhost:3000/mcp
  doorknock explain - --format json < tools.json`,
		RunE: c.run,
	}
	cmd.Flags().SortFlags = false
	c.output.register(cmd, textFormat(text.Door), jsonFormat(func(door report.Door) any { return door }))
	c.scoring.registerRules(cmd)
	c.network.register(cmd)
	return cmd
}

func (c *explainCommand) run(cmd *cobra.Command, args []string) error {
	options := audit.Options{TrustTarget: true}
	if err := firstError(c.scoring.apply(cmd, &options), c.network.apply(&options), c.output.prepare(cmd)); err != nil {
		return err
	}
	if len(args) != 1 {
		return errors.New("explain takes one file or URL, as in 'doorknock explain openapi.yaml'")
	}
	explain := c.explainFile
	if !isRegularFile(args[0]) && looksLikeURL(args[0]) {
		explain = c.explainURL
	}
	door, err := explain(cmd.Context(), args[0], options)
	if err != nil {
		return err
	}
	return c.output.write(c.console, door)
}

func (c *explainCommand) explainFile(ctx context.Context, file string, options audit.Options) (report.Door, error) {
	if err := checkDistinct("--output and the input", c.output.path, file); err != nil {
		return report.Door{}, err
	}
	content, err := c.console.readAll(ctx, file, guard.DescriptionLimit)
	if err != nil {
		return report.Door{}, err
	}
	return audit.ExplainDocument(content, inputName(file), options)
}

func (c *explainCommand) explainURL(ctx context.Context, url string, options audit.Options) (report.Door, error) {
	progress := c.console.progress()
	defer progress.Clear()
	options.Progress = showRequests(progress)
	door, err := audit.ExplainURL(ctx, url, options)
	if errors.Is(err, audit.ErrUnreadable) && ctx.Err() == nil {
		err = exitError{exitUnreadable, err}
	}
	return door, err
}

func isRegularFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// looksLikeURL tells "shop.example/mcp" from "tools.json", so that a mistyped
// file name is not looked up on the network.
func looksLikeURL(argument string) bool {
	if strings.Contains(argument, "://") {
		return true
	}
	host, _, _ := strings.Cut(argument, "/")
	fileEndings := []string{".json", ".jsonl", ".yaml", ".yml", ".txt", ".csv", ".tsv", ".xlsx", ".zip"}
	if strings.HasPrefix(host, ".") || strings.Contains(host, `\`) || slices.Contains(fileEndings, strings.ToLower(path.Ext(host))) {
		return false
	}
	return host == "localhost" || len(host) > len("C:") && strings.ContainsAny(host, ".:")
}
