package cli

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/directory/server"
	"github.com/doorknock/doorknock/internal/directory/work"
)

type serveCommand struct {
	console Console
	working working

	listen, publicURL string
	proxies           []string
}

func newServeCommand(console Console) *cobra.Command {
	c := &serveCommand{console: console}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the directory: result pages, leaderboards, API and MCP",
		Long: `Run the directory, where anyone checks a business and agents look one up.
It needs no set-up on SQLite. On PostgreSQL, 'doorknock worker' adds workers.`,
		Example: `  doorknock serve
  doorknock serve --allow-private 127.0.0.0/8
  doorknock serve --db postgres://db.example/doorknock --workers 0`,
		Args:              takesOnlyFlags,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&c.listen, "listen", "127.0.0.1:8080", "listen at `ADDR`")
	c.working.register(cmd)
	flags.StringVar(&c.publicURL, "public-url", "", "the `URL` at which the public reaches it")
	flags.StringSliceVar(&c.proxies, "trusted-proxy", nil, "believe X-Forwarded-For from the range `CIDR`")
	flags.IntVar(&c.working.config.PerMinute, "rate", work.DefaultPerMinute, "allow a client `N` scans a minute")
	flags.IntVar(&c.working.config.MaxQueued, "max-queued", work.DefaultMaxQueued, "let `N` submitted scans wait")
	flags.DurationVar(&c.working.config.Reuse, "reuse", work.DefaultReuse, "reuse a result for `TIME`")
	return cmd
}

func (c *serveCommand) run(cmd *cobra.Command, _ []string) error {
	process, err := c.working.process(cmd, c.console)
	if err != nil {
		return err
	}
	switch limits := &process.Work; {
	case limits.PerMinute < 1:
		return errors.New("--rate must be 1 or more")
	case limits.MaxQueued < 1:
		return errors.New("--max-queued must be 1 or more")
	case limits.Reuse < 0:
		return errors.New("--reuse cannot be negative; give 0 to scan afresh each time")
	case limits.Reuse == 0:
		// Zero would mean the default.
		limits.Reuse = 1
	}
	if process.PublicOrigin, err = publicOrigin(c.publicURL); err != nil {
		return err
	}
	if process.TrustedProxies, err = parseRanges("trusted-proxy", c.proxies); err != nil {
		return err
	}
	return listenAndRun(cmd, c.console, c.listen, process)
}

func publicOrigin(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	origin := strings.ToLower(strings.TrimSuffix(text, "/"))
	address, err := url.Parse(origin)
	if err != nil || address.Hostname() == "" || (origin != "http://"+address.Host && origin != "https://"+address.Host) {
		return "", errors.New("--public-url takes a scheme and a host with no path, such as https://directory.example")
	}
	return origin, nil
}

// listenAndRun takes the port before the database is opened, so that a port in use changes nothing.
func listenAndRun(cmd *cobra.Command, console Console, address string, process server.Process) error {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return fmt.Errorf("--listen %q is not a host and a port; give one such as 127.0.0.1:8080", address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("--listen: %w; choose another address, or port 0 for any free one", err)
	}
	defer listener.Close()
	process.Listener = listener
	process.Ready = func() { fmt.Fprintf(console.Out, "Listening on http://%s\n", listener.Addr()) }
	return server.Run(cmd.Context(), process)
}

func takesOnlyFlags(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		// The argument is not quoted, since it may be a database's address with its password.
		return fmt.Errorf("%s takes only flags, such as --db and --listen; see '%s --help'", cmd.Name(), cmd.CommandPath())
	}
	return nil
}
