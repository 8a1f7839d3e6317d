// Package acp finds a site's Agentic Commerce Protocol discovery document.
// Everything behind it needs a token agreed out of band, so nothing more is read.
package acp

import (
	"context"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/door/published"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/acp"
)

const wellKnown = "/.well-known/acp.json"

// Reader reads ACP discovery documents.
var Reader = door.Reader{
	Kind:       evidence.DoorACP,
	Paths:      []string{wellKnown},
	Recognises: func(address *url.URL) bool { return strings.HasSuffix(address.Path, wellKnown) },
	Read:       read,
}

var format = published.Format{Title: "ACP discovery document", Parse: acp.Parse}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	if found, ok := format.Read(ctx, visit, lead); ok {
		visit.Add(found)
	}
}
