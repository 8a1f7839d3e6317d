// Package webmcp records the forms that a page declares as WebMCP tools. It
// makes no request of its own.
package webmcp

import (
	"context"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

// Reader records the tools of each page under that page's address, which is
// where an agent must go to use them. Judging folds them into one door.
var Reader = door.Reader{
	Kind:   evidence.DoorWebMCP,
	Notice: notice,
	Read:   func(context.Context, door.Visit, door.Lead) {},
}

func notice(visit door.Visit, page site.Page) {
	if len(page.Tools) == 0 {
		return
	}
	visit.Add(evidence.Door{
		Kind: evidence.DoorWebMCP, URL: page.URL.String(), Status: evidence.DoorLive,
		Operations: slices.Clone(page.Tools), Listed: true,
		ObservedAt: page.Exchange.At, Signed: page.Exchange.Signed, Exchanges: []evidence.ExchangeID{page.Exchange.ID},
	})
}
