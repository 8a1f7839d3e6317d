// Package published reads a door that is described by one public JSON document,
// and says alike for all of them what an absent, blocked or malformed one means.
package published

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/manifest"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// A Format is one kind of document.
type Format struct {
	// Title names the document in messages, as in "UCP profile".
	Title string
	// Parse returns manifest.ErrUnrelated for content of another kind.
	Parse func(content []byte, base *url.URL) (manifest.Document, error)
}

// Get makes one signed request for JSON.
func Get(ctx context.Context, visit door.Visit, address string) (*evidence.Exchange, error) {
	return visit.Session().Get(ctx, fetch.Request{URL: address, Accept: "application/json"})
}

// Read fetches and parses the document at a lead, and reports what is wrong
// with it. It returns false when a guess found nothing. The caller adds the door.
func (f Format) Read(ctx context.Context, visit door.Visit, lead door.Lead) (evidence.Door, bool) {
	session := visit.Session()
	exchange, err := Get(ctx, visit, lead.URL)
	found := lead.Door(exchange)
	if fetch.Failure(lead.URL, exchange, err) != nil || !exchange.OK() {
		if !lead.Named() {
			lead.MissGuess(ctx, session, exchange, err)
			return found, false
		}
		found.Status, found.Detail = lead.Miss(session, lead.URL, exchange, err)
		return found, true
	}

	base, err := url.Parse(exchange.URL)
	if err != nil {
		return found, false
	}
	text := textenc.Body(exchange)
	document, err := f.Parse(text, base)
	if errors.Is(err, manifest.ErrUnrelated) && !lead.Named() {
		return found, false
	}
	found.URL = exchange.URL
	if doctree.OpensAsJSON(text) && lead.PassedLimit(session, &found, doctree.CheckNesting(text)) {
		return found, true
	}
	lead.Report(session, f.Describe(&found, document, err)...)
	return found, true
}

// Describe fills in a door from a parser's results, and returns the problems
// of one that is live. A broken door carries its cause in its detail.
func (f Format) Describe(found *evidence.Door, document manifest.Document, err error) []evidence.Problem {
	found.Status, found.Version, found.Endpoint = evidence.DoorLive, document.Version, document.Endpoint
	found.Name, found.Commerce = document.Commerce.Business.Name, &document.Commerce
	if err != nil {
		found.Status, found.Detail = evidence.DoorBroken, strings.Join(append([]string{err.Error()}, document.Faults...), "; ")
		return nil
	}
	if len(document.Faults) == 0 {
		return nil
	}
	return []evidence.Problem{{
		Code: "door_irregular", URL: found.URL,
		Message: fmt.Sprintf("The %s departs from its protocol: %s. Correct it so that every agent can use it.",
			f.Title, strings.Join(document.Faults, "; ")),
	}}
}

// maxFollowed bounds the requests that one document can cause.
const maxFollowed = 8

// FollowServices queues each service of a door whose transport is one of the
// given kinds of door, as a door of the site.
func FollowServices(visit door.Visit, found evidence.Door, kinds ...evidence.DoorKind) {
	if found.Commerce == nil {
		return
	}
	followed := map[door.Lead]bool{}
	for _, service := range found.Commerce.Services {
		for _, kind := range kinds {
			lead := door.Lead{Kind: kind, URL: service.Endpoint, NamedBy: found.URL}
			if service.Transport == string(kind) && !followed[lead] && len(followed) < maxFollowed {
				followed[lead] = true
				visit.Follow(lead)
			}
		}
	}
}
