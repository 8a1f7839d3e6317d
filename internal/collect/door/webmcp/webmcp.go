// Package webmcp records the forms that a page declares as WebMCP tools. It
// makes no request of its own.
package webmcp

import (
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
}

func notice(visit door.Visit, page site.Page) {
	if len(page.Tools) == 0 {
		return
	}
	found := evidence.Door{
		Kind: evidence.DoorWebMCP, URL: page.URL.String(), Status: evidence.DoorLive,
		Operations: slices.Clone(page.Tools), Listed: true,
	}
	door.Observe(&found, page.Exchange)
	visit.Add(found)
}
