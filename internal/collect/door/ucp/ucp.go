// Package ucp finds a site's Universal Commerce Protocol profile, and follows
// the MCP and A2A services that it declares.
package ucp

import (
	"context"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/door/published"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/ucp"
)

const wellKnown = "/.well-known/ucp"

// Reader reads UCP profiles.
var Reader = door.Reader{
	Kind:  evidence.DoorUCP,
	Paths: []string{wellKnown},
	Rels:  []string{"ucp"},
	Recognises: func(address *url.URL) bool {
		return strings.HasSuffix(strings.TrimSuffix(address.Path, ".json"), wellKnown)
	},
	Read: read,
}

var format = published.Format{Title: "UCP profile", Parse: ucp.Parse}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	found, ok := format.Read(ctx, visit, lead)
	if !ok {
		return
	}
	visit.Add(found)
	// A server that a faulty profile names is still the business's own.
	published.FollowServices(visit, found, evidence.DoorMCP, evidence.DoorA2A)
}
