package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/show/wording"
)

const (
	longestWait   = 25 // seconds
	pollInterval  = 250 * time.Millisecond
	usualEntries  = 10
	mostEntries   = 25
	longestCursor = 1024
)

// listings are the tools that answer from the directory.
type listings struct{ directory.Service }

func (l listings) offerTo(server *mcp.Server) {
	const summary = "a verdict, the score, each capability's state and the top 3 fixes"
	wait := numberInput("How long to wait for the scan to finish, in seconds.", 0, longestWait, longestWait)
	limit := numberInput("The most businesses to return.", 1, mostEntries, usualEntries)
	profile := textInput("Only this kind of business.", nameLength)
	if rules, err := score.Load(l.RulesVersion()); err == nil {
		profile = choiceInput(profile.Description, rules.ProfileIDs())
	}
	offer(server, tool{
		name: "scan_site", title: "Scan a site", readsSites: true,
		description: "Scan a public site to learn how far an AI agent gets with the business. It only reads the site; the result is kept in this public directory, and a recent one is reused. " +
			"Returns " + summary + ", or, when the wait of at most 25 seconds runs out, a scan_id for get_scan. For a business that was checked before, use get_business instead. " +
			"Errors: url_refused for a malformed or private address, an unreadable site, and rate_limited or queue_full with the time to wait.",
		inputs: inputs{"url": addressInput("The site's domain or URL."), "wait_seconds": wait}, required: []string{"url"},
	}, l.submit)
	offer(server, tool{
		name: "get_scan", title: "Read a scan",
		description: "Read a scan that scan_site left queued or running. Returns its status and, once it is done, " + summary + ". " +
			"It starts nothing, so do not use it to check a site again. Limit: it waits at most 25 seconds. Errors: not_found for an unknown or expired id, and an unreadable site.",
		inputs: inputs{"scan_id": textInput("The scan_id that scan_site returned.", nameLength), "wait_seconds": wait}, required: []string{"scan_id"},
	}, l.scan)
	offer(server, tool{
		name: "get_business", title: "Look up a business",
		description: "Look up the stored result for a domain, without visiting it. Returns its rank, " + summary + ". " +
			"Not for a name: use search_businesses. Limit: one domain a call. Error: not_found when nothing is stored; then use scan_site.",
		inputs: inputs{"domain": addressInput("The business's domain, or a URL on it.")}, required: []string{"domain"},
	}, l.business)
	offer(server, tool{
		name: "search_businesses", title: "Search the directory",
		description: "Search the agent-ready businesses by a part of their name or domain. Returns each one's domain, kind, score and grade, in order of name; no match gives an empty list. " +
			"Not for a ranking: use get_leaderboard. Limit: 25 businesses. Error: an empty or overlong query.",
		inputs: inputs{"query": textInput("A part of a name or a domain.", nameLength, "bakery"), "limit": limit}, required: []string{"query"},
	}, l.search)
	offer(server, tool{
		name: "get_leaderboard", title: "Read a leaderboard",
		description: "List the agent-ready businesses, best first, overall or of one kind. Returns each one's position, domain, score and grade, and a next_cursor if there are more. " +
			"Not for one business: use get_business. Limit: 25 a page. Error: invalid_request for a cursor that this service did not give.",
		inputs: inputs{
			"profile": profile, "limit": limit,
			"group":  textInput("Only this category group. Software companies appear under their own group alone.", nameLength, directory.SoftwareGroup),
			"cursor": textInput("The next_cursor of the page before.", longestCursor),
		},
	}, l.leaderboard)
	offerGetCheck(server, l)
	offerExplain(server, l)
}

type scanInput struct {
	URL  string `json:"url"`
	ID   string `json:"scan_id"`
	Wait int    `json:"wait_seconds"`
}

type scanAnswer struct {
	ID     string `json:"scan_id"`
	Status string `json:"status"`
	Next   string `json:"next,omitempty"`
	*scanSummary
}

func (l listings) submit(ctx context.Context, in scanInput) (any, error) {
	scan, err := l.Submit(ctx, in.URL, request.ClientOf(ctx))
	if err != nil {
		return nil, refusal(ctx, err)
	}
	in.ID = scan.ID
	return l.scan(ctx, in)
}

func (l listings) scan(ctx context.Context, in scanInput) (any, error) {
	const unreadable = "The site could not be read. Check the address, then try again."
	for deadline := time.Now().Add(time.Duration(in.Wait) * time.Second); ; {
		scan, err := l.Scan(ctx, in.ID)
		switch {
		case err != nil:
			return nil, refusal(ctx, err)
		case scan.Result != nil && scan.Result.Score != nil:
			return scanAnswer{ID: scan.ID, Status: scan.Status, scanSummary: summariseScan(scan.Result)}, nil
		case scan.Result != nil:
			return fail(unreadable, wording.Cause(scan.Result)), nil
		case scan.Status == directory.Failed:
			return fail(unreadable, scan.Error), nil
		case !time.Now().Before(deadline):
			return scanAnswer{ID: scan.ID, Status: scan.Status, Next: "Call get_scan with this scan_id."}, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

type businessInput struct {
	Domain string `json:"domain"`
}

type businessAnswer struct {
	Rank           int  `json:"rank,omitempty"`
	Checked        int  `json:"checked,omitempty"`
	ProfileRank    int  `json:"profile_rank,omitempty"`
	ProfileChecked int  `json:"profile_checked,omitempty"`
	Named          bool `json:"named"`
	*scanSummary
}

func (l listings) business(ctx context.Context, in businessInput) (any, error) {
	key, err := keyOf(in.Domain)
	if err != nil {
		return nil, err
	}
	found, err := l.Business(ctx, key)
	if err != nil {
		return nil, refusal(ctx, err)
	}
	return businessAnswer{found.Rank, found.Checked, found.ProfileRank, found.ProfileChecked, found.Named, summariseScan(found.Result)}, nil
}

type listInput struct {
	Query   string `json:"query"`
	Profile string `json:"profile"`
	Group   string `json:"group"`
	Cursor  string `json:"cursor"`
	Limit   int    `json:"limit"`
}

type listAnswer struct {
	Checked    int    `json:"checked,omitempty"`
	NextCursor string `json:"next_cursor,omitempty"`
	marked[[]directory.Entry]
}

func (l listings) search(ctx context.Context, in listInput) (any, error) {
	found, err := l.Search(ctx, in.Query, in.Limit)
	if err != nil {
		return nil, refusal(ctx, err)
	}
	return listAnswer{marked: markEntries(found)}, nil
}

func (l listings) leaderboard(ctx context.Context, in listInput) (any, error) {
	board, err := l.Leaderboard(ctx, directory.BoardQuery{Profile: in.Profile, Group: in.Group, Cursor: in.Cursor, Limit: in.Limit})
	if err != nil {
		return nil, refusal(ctx, err)
	}
	return listAnswer{board.Checked, board.NextCursor, markEntries(board.Entries)}, nil
}

func markEntries(entries []directory.Entry) marked[[]directory.Entry] {
	return mark(firstOf(entries, mostEntries, func(entry directory.Entry) directory.Entry {
		entry.Name = line(entry.Name, nameLength)
		return entry
	}))
}

func (l listings) lastRuns(ctx context.Context, key string) (runs, error) {
	found, err := l.Business(ctx, key)
	if err != nil && !errors.Is(err, directory.ErrNotFound) {
		return runs{}, refusal(ctx, err)
	}
	return runs{scan: found.Result}, nil
}

// refusal words an error for the caller. What went wrong inside the service is for its log alone.
func refusal(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	refused, failed := directory.Refusal(err)
	if failed {
		slog.ErrorContext(ctx, "an MCP tool failed", "error", err)
	}
	switch {
	case refused == nil:
		return errors.New("internal_error: the service could not answer; try again shortly")
	case refused.RetryAfter > 0:
		return fmt.Errorf("%s: %w (retry after %.0f s)", refused.Code, refused, math.Ceil(refused.RetryAfter.Seconds()))
	default:
		return fmt.Errorf("%s: %w", refused.Code, refused)
	}
}
