// Package mcp finds a business's MCP servers and lists their tools. It can
// send a handshake and a list request, and nothing else.
package mcp

import (
	"context"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

// Reader reads MCP endpoints and the server cards that name them. A door's URL is its endpoint.
var Reader = door.Reader{
	Kind: evidence.DoorMCP,
	Paths: []string{
		"/mcp", "/api/mcp", "/sse",
		"/.well-known/mcp/server-card.json", "/.well-known/mcp/server-card", "/.well-known/mcp.json",
	},
	Rels:       []string{"mcp", "mcp-server", "mcp-server-card"},
	Recognises: recognises,
	Notice:     noticePlatform,
	Read:       read,
}

func recognises(address *url.URL) bool {
	switch last := path.Base(address.Path); last {
	case "mcp", "sse", "server-card", "server-card.json":
		return true
	case "mcp.json":
		return strings.Contains(address.Path, "/.well-known/")
	default:
		return strings.HasPrefix(address.Host, "mcp.") && (last == "/" || last == ".")
	}
}

// noticePlatform tries the endpoint that Wix gives its sites, on those sites only.
func noticePlatform(visit door.Visit, page site.Page) {
	isWix := page.Exchange.Header.Get("X-Wix-Request-Id") != "" ||
		slices.ContainsFunc(page.Meta["generator"], func(generator string) bool { return strings.HasPrefix(generator, "Wix") }) ||
		slices.ContainsFunc(page.Assets, func(asset string) bool { return strings.Contains(asset, ".parastorage.com/") })
	if isWix {
		visit.Follow(door.Lead{Kind: evidence.DoorMCP, URL: door.Resolve(page.URL.String(), "/_api/mcp")})
	}
}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	if lead.Card == nil && (door.IsDocumentAddress(lead.URL) || strings.HasSuffix(lead.URL, "/server-card")) {
		readCard(ctx, visit, lead)
	} else {
		readEndpoint(ctx, visit, lead)
	}
}
