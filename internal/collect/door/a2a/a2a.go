// Package a2a reads a business's A2A agent card and checks that the agent answers.
package a2a

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/a2a"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

const cardPath = "/.well-known/agent-card.json"

// Reader reads agent cards. A door's URL is its card.
var Reader = door.Reader{
	Kind:  evidence.DoorA2A,
	Paths: []string{cardPath, "/.well-known/agent.json"},
	Recognises: func(address *url.URL) bool {
		return strings.HasSuffix(address.Path, "/agent-card.json") || strings.HasSuffix(address.Path, "/.well-known/agent.json")
	},
	Read: read,
}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	if isEndpoint(ctx, visit, lead) {
		lead.URL = door.Resolve(lead.URL, cardPath)
	}
	exchange := door.GetDocument(ctx, visit, lead)
	if exchange == nil {
		return
	}
	if root, parsed := door.ParseDocument(visit, lead, exchange); parsed && (lead.Named() || a2a.IsCard(root)) {
		ReadCard(ctx, visit, lead, root, exchange)
	}
}

// isEndpoint reports whether a lead names the agent itself and not its card, as some manifests do.
func isEndpoint(ctx context.Context, visit door.Visit, lead door.Lead) bool {
	if door.IsDocumentAddress(lead.URL) {
		return false
	}
	exchange, err := visit.Session().Get(ctx, fetch.Request{URL: lead.URL, Accept: "application/json"})
	return err == nil && exchange.Status == http.StatusMethodNotAllowed
}

// ReadCard records the door of a card that came in the given exchange.
func ReadCard(ctx context.Context, visit door.Visit, lead door.Lead, root *doctree.Node, exchange *evidence.Exchange) {
	card := a2a.Parse(root)
	card.Door.URL, card.Door.NamedBy = lead.URL, lead.NamedBy
	door.Observe(&card.Door, exchange)
	usable := slices.IndexFunc(card.Interfaces, func(way a2a.Interface) bool { return way.Binding == a2a.JSONRPC || way.Binding == a2a.HTTPJSON })
	switch {
	case card.Fault() != "":
		card.Door.Status, card.Door.Detail = evidence.DoorBroken, card.Fault()
	case usable < 0:
		card.Door.Status, card.Door.Detail = evidence.DoorUnreachable, "the agent offers neither JSON-RPC nor HTTP+JSON, the two bindings that Doorknock can check"
	default:
		way := card.Interfaces[usable]
		way.URL = door.Resolve(exchange.URL, way.URL)
		card.Use(way)
		ctx, trace := guard.WithTrace(ctx)
		card.Door.Status, card.Door.Detail = knock(ctx, visit.Session(), lead, way)
		door.Observe(&card.Door, trace.Exchanges()...)
	}
	lead.Report(visit.Session(), card.Problems(lead.URL)...)
	visit.Add(card.Door)
}
