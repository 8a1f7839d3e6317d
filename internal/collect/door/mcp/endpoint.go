package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/mcp"
	"github.com/doorknock/doorknock/internal/parse/page"
)

const maxPages = 100

// readEndpoint reports whether it found a door, in any state.
func readEndpoint(ctx context.Context, visit door.Visit, lead door.Lead) bool {
	session := visit.Session()
	traced, trace := guard.WithTrace(ctx)
	found := lead.Door()
	var failed *failure
	if address, err := url.Parse(lead.URL); err != nil {
		failed = &failure{err: &guard.Error{Code: guard.CodeBadURL, Message: "refused: the address is malformed"}}
	} else {
		failed = list(traced, session, lead, address, &found)
	}
	if failed != nil && !explain(ctx, visit, lead, failed, &found) {
		return false
	}
	if found.Status == evidence.DoorAuthRequired && lead.Card == nil {
		lead.Card = cardBeside(ctx, session, lead)
	}
	if card := lead.Card; card != nil {
		found.Name, found.Description = cmp.Or(found.Name, card.Name), cmp.Or(found.Description, card.Description)
		if found.Status == evidence.DoorAuthRequired {
			found.Operations = card.Operations
		}
	}
	door.Observe(&found, trace.Exchanges()...)
	if lead.Card != nil {
		found.Exchanges = slices.Concat(lead.Card.Exchanges, found.Exchanges)
	}
	visit.Add(found)
	return true
}

// list fills in what the server says of itself. Transport is set once it has shown that it speaks MCP.
func list(ctx context.Context, session *fetch.Session, lead door.Lead, address *url.URL, found *evidence.Door) *failure {
	c, failed := open(ctx, session, address)
	if failed != nil {
		return failed
	}
	defer c.close()
	info := cmp.Or(c.greeting.Get("serverInfo"), c.greeting.Get("_meta", "io.modelcontextprotocol/serverInfo"))
	found.Name = info.FirstText("title", "name")
	found.Description = cmp.Or(c.greeting.FirstText("instructions"), info.FirstText("description"))
	found.Version, found.Transport = c.revision, c.transport

	tools, problems, err := c.listTools(ctx, lead.URL)
	if err != nil {
		failed = c.failed(ctx, err)
		refusal := failed.refusal()
		switch {
		case len(tools.Tools) > 0:
			problems = append(problems, evidence.Problem{Code: "tools_cut", URL: lead.URL, Hides: true,
				Message: fmt.Sprintf("The tool list broke off after %d tools: %s.", len(tools.Tools), failed.words())})
		case refusal != nil && refusal.Code == jsonrpc.CodeMethodNotFound && c.greeting.Get("capabilities", "tools") == nil:
			// It never offered tools.
		default:
			return failed
		}
	}
	lead.Report(session, append(problems, tools.Problems(lead.URL)...)...)
	found.Status, found.Operations, found.Listed = evidence.DoorLive, tools.Tools, true
	return nil
}

// listTools returns the tools so far even when a page fails.
func (c *client) listTools(ctx context.Context, address string) (tools mcp.ToolList, problems []evidence.Problem, err error) {
	params := map[string]any{}
	sent := map[string]bool{}
	for range maxPages {
		var result *doctree.Node
		if result, err = c.call(ctx, "tools/list", params); err != nil {
			return tools, nil, err
		}
		if !result.Get("tools").IsArray() {
			return tools, nil, errors.New("its answer to tools/list has no list of tools")
		}
		tools.Add(result.Get("tools"))
		next := result.Get("nextCursor")
		if next == nil || tools.Cut {
			return tools, nil, nil
		}
		if sent[next.Text()] {
			return tools, []evidence.Problem{{Code: "cursor_repeats", URL: address,
				Message: "The tool list gave the same nextCursor twice, so reading stopped there. Leave nextCursor out of the last page."}}, nil
		}
		if c.listedBytes > guard.DescriptionLimit {
			return tools, []evidence.Problem{{Code: "tools_cut", URL: address, Hides: true,
				Message: fmt.Sprintf("The tool list passes the limit of %d MB, so only its first %d tools were read. Shorten it.", guard.DescriptionLimit>>20, len(tools.Tools))}}, nil
		}
		sent[next.Text()], params["cursor"] = true, next.Text()
	}
	return tools, []evidence.Problem{{Code: "tools_cut", URL: address, Hides: true,
		Message: fmt.Sprintf("Only the first %d pages of tools were read. Put more tools on each page.", maxPages)}}, nil
}

// explain gives a failed read its status, and reports false when it shows no door at all.
func explain(ctx context.Context, visit door.Visit, lead door.Lead, failed *failure, found *evidence.Door) bool {
	session := visit.Session()
	if failed.movesInALoop(ctx, session, lead) {
		lead.URL = cmp.Or(lead.MovedFrom, lead.URL)
		found.URL = lead.URL
		failed = &failure{err: fetch.TooManyRedirects(lead.URL)}
	}
	expected := lead.Named() || found.Transport != "" || failed.isMislabelled()
	answered := fetch.Failure(lead.URL, failed.answer, failed.err) == nil
	switch {
	case answered && failed.hasStatus(http.StatusUnauthorized):
		found.Status, found.Detail = evidence.DoorAuthRequired, "it asks for sign-in before it lists its tools"
		return publishesSignIn(ctx, session, lead, failed.answer) || expected || lead.Card != nil
	case answered && failed.movedTo() != "":
		lead.URL, lead.MovedFrom, lead.Moves = failed.movedTo(), cmp.Or(lead.MovedFrom, lead.URL), lead.Moves+1
		visit.Follow(lead)
		return false
	case !expected:
		lead.MissGuess(ctx, session, failed.answer, failed.err)
		return false
	case answered && failed.answer.OK():
		found.Status, found.Detail = evidence.DoorBroken, failed.words()
		return !lead.InProse || !isForPeople(failed.answer)
	}
	found.Status, found.Detail = lead.Miss(session, lead.URL, failed.answer, failed.err)
	if failed.refusal() != nil {
		found.Detail += ": " + failed.words()
	}
	return true
}

func isForPeople(answer *evidence.Exchange) bool {
	return page.LooksLikeHTML(answer) || answer.MediaType() == "text/markdown"
}

func (f *failure) words() string {
	if failure := fetch.Failure("", f.answer, f.err); failure != nil {
		return failure.Message
	}
	switch refusal := f.refusal(); {
	case refusal != nil:
		return fmt.Sprintf("it gave JSON-RPC error %d (%.200s)", refusal.Code, refusal.Message)
	case errors.Is(f.cause, errOtherOrigin):
		return errOtherOrigin.Error()
	case f.isMislabelled():
		return fmt.Sprintf("it sends its answers as %.80q, which MCP clients refuse; the Content-Type must be application/json", f.answer.MediaType())
	case isForPeople(f.answer):
		return "it answered with a web page, not as an MCP server"
	default:
		return fmt.Sprintf("it did not answer as an MCP server: %.200s", strings.TrimSpace(f.cause.Error()))
	}
}
