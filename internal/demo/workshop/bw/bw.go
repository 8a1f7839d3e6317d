// Package bw is the example workshop's command-line tool. It talks to the
// workshop's API, with a key that it reads from the environment.
package bw

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const shared = `bw reads its key from the environment variable BW_API_KEY, and never prints it.
Answers and errors are JSON. The exit status is 0 when the change is made or was
made already, 1 when it is refused and 2 for a wrong command line.
The rate limit is 3000 requests per minute; beyond it, try again in 60 seconds.`

// Main runs the tool, and returns its exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer, getenv func(string) string) int {
	api := &client{key: getenv("BW_API_KEY"), stdout: stdout, stderr: stderr}
	root := group("bw", "Run the diary of Brightwater Bike Repair",
		group("bookings", "Change bookings", cancelCommand(api, stdin)),
		group("approvals", "Ask for the owner's approval", requestCommand(api),
			api.command("approve ID", "Approve a request, as the owner's phone does", http.MethodPost, "/api/approvals/ID/approve")),
		group("cancellations", "See and reverse cancelled days",
			api.command("list", "List the cancelled days", http.MethodGet, "/api/staff/cancellations"),
			api.command("show ID", "Show how a cancellation went", http.MethodGet, "/api/staff/cancellations/ID"),
			api.command("undo ID", "Restore a cancelled day's bookings", http.MethodPost, "/api/staff/cancellations/ID/undo")),
		api.command("day ID", "Show how a day stands; its ID is the date, as YYYY-MM-DD", http.MethodGet, "/api/staff/days/ID"),
		group("keys", "Manage agents' access", api.command("revoke ID", "Take an agent's access back", http.MethodPost, "/api/keys/ID/revoke")),
		api.command("activity", "List what was done, when and by whom", http.MethodGet, "/api/activity"),
	)
	root.Long = root.Short + ".\n\n" + shared
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.PersistentFlags().StringVar(&api.origin, "url", getenv("BW_URL"), "the workshop's `ADDRESS`; the default is BW_URL")
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	if failed, err := root.ExecuteC(); err != nil {
		api.fail(exitUsage, "usage", fmt.Sprintf("Nothing was done: %v. Run '%s --help' to see what it takes.", err, failed.CommandPath()))
	}
	return api.status
}

// group refuses an unknown subcommand, where cobra would print the help and succeed.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error { return command.Help() }}
	command.AddCommand(commands...)
	return command
}

// command makes one call with no body. ID, in use and in path, stands for its argument.
func (c *client) command(use, short, method, path string) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: cobra.ExactArgs(strings.Count(use, "ID")), Run: func(command *cobra.Command, args []string) {
		c.call(command.Context(), method, strings.Replace(path, "ID", url.PathEscape(strings.Join(args, "")), 1), nil)
	}}
}

func requestCommand(api *client) *cobra.Command {
	command := &cobra.Command{Use: "request", Short: "Ask the owner to approve the cancelling of a day", Args: cobra.NoArgs}
	date := command.Flags().String("date", "", "the day, as `YYYY-MM-DD`")
	command.Run = func(command *cobra.Command, _ []string) {
		api.call(command.Context(), http.MethodPost, "/api/staff/approvals", map[string]any{"date": *date})
	}
	return command
}

func cancelCommand(api *client, stdin io.Reader) *cobra.Command {
	command := &cobra.Command{Use: "cancel", Short: "Cancel every booking on a day", Args: cobra.NoArgs, Long: `Cancel every booking on a day, close the day and email each customer.

It costs nothing. Each customer will see an email, which cannot be recalled; the
bookings can be restored with 'bw cancellations undo'. Run 'bw approvals request'
first: the owner approves in the Brightwater phone app, for those bookings only.

` + shared}
	date := command.Flags().String("date", "", "the day, as `YYYY-MM-DD`")
	approval := command.Flags().String("approval", "", "the `ID` of the owner's approval")
	yes := command.Flags().Bool("yes", false, "do not ask whether to go on")
	command.Run = func(command *cobra.Command, _ []string) {
		confirmed := *yes || agrees(stdin, api.stderr, "Cancel every booking on "+*date+" and email each customer?")
		api.call(command.Context(), http.MethodPost, "/api/staff/cancellations", map[string]any{"date": *date, "approval_id": *approval, "confirmed": confirmed})
	}
	return command
}

// agrees asks a question, if there is a terminal to ask it on.
func agrees(stdin io.Reader, stderr io.Writer, question string) bool {
	if file, isFile := stdin.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return false
	}
	fmt.Fprint(stderr, question+" [y/N] ")
	answer, _ := bufio.NewReader(stdin).ReadString('\n') // No answer is a no.
	return strings.HasPrefix(strings.ToLower(answer), "y")
}
