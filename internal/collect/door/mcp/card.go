package mcp

import (
	"context"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/mcp"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

func readCard(ctx context.Context, visit door.Visit, lead door.Lead) {
	exchange := door.GetDocument(ctx, visit, lead)
	if exchange == nil {
		return
	}
	if root, parsed := door.ParseDocument(visit, lead, exchange); parsed {
		FollowCard(ctx, visit, lead, root, exchange)
	}
}

// FollowCard follows the endpoints of a server card that came in the given exchange.
func FollowCard(ctx context.Context, visit door.Visit, lead door.Lead, root *doctree.Node, exchange *evidence.Exchange) {
	cards := mcp.ParseCards(root)
	if len(cards) == 0 {
		door.Reject(visit, lead, exchange, "it is not an MCP server card: it names no endpoint and no tools")
	}
	for _, card := range cards {
		stated := statedBy(card, lead, exchange)
		for _, endpoint := range card.Endpoints {
			visit.Follow(door.Lead{Kind: evidence.DoorMCP, URL: door.Resolve(exchange.URL, endpoint), NamedBy: lead.URL, Card: &stated})
		}
		if len(card.Endpoints) > 0 {
			continue
		}
		usual, besideEndpoint := strings.CutSuffix(exchange.URL, "/server-card")
		if !besideEndpoint || strings.Contains(usual, "/.well-known/") {
			usual = door.Resolve(exchange.URL, "/mcp")
		}
		if !readEndpoint(ctx, visit, door.Lead{Kind: evidence.DoorMCP, URL: usual, Card: &stated, Tentative: lead.Tentative}) {
			stated.Status, stated.Detail = evidence.DoorBroken, "the server card names no endpoint that an agent could connect to"
			visit.Add(stated)
		}
	}
}

func statedBy(card mcp.Card, lead door.Lead, exchange *evidence.Exchange) evidence.Door {
	stated := lead.Door(exchange)
	stated.Name, stated.Description, stated.Operations = card.Name, card.Description, card.Tools
	return stated
}

// cardBeside reads the card at the address that the protocol reserves next to an endpoint.
func cardBeside(ctx context.Context, session *fetch.Session, lead door.Lead) *evidence.Door {
	root, exchange := getJSON(ctx, session, strings.TrimSuffix(lead.URL, "/")+"/server-card")
	cards := mcp.ParseCards(root)
	if len(cards) == 0 {
		return nil
	}
	return new(statedBy(cards[0], lead, exchange))
}

// getJSON gives nil for anything but a JSON document.
func getJSON(ctx context.Context, session *fetch.Session, address string) (*doctree.Node, *evidence.Exchange) {
	exchange, err := session.Get(ctx, fetch.Request{URL: address, Accept: "application/mcp-server-card+json, application/json"})
	if err != nil || !exchange.OK() {
		return nil, nil
	}
	root, _ := doctree.Parse(textenc.Body(exchange))
	return root, exchange
}
