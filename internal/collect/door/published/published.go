// Package published reads a door that is described by one public JSON document,
// and says alike for all of them what an absent, blocked or malformed one means.
package published

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/challenge"
	"github.com/doorknock/doorknock/internal/parse/manifest"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// A Format is one kind of document.
type Format struct {
	Kind evidence.DoorKind
	// Title names the document in messages, as in "UCP profile".
	Title string
	// Parse returns manifest.ErrUnrelated for content of another kind.
	Parse func(content []byte, base *url.URL) (manifest.Document, error)
}

// Get makes one signed request for JSON.
func Get(ctx context.Context, visit door.Visit, address string) (*evidence.Exchange, error) {
	return visit.Session().Get(ctx, fetch.Request{URL: address, Accept: "application/json", Sign: true})
}

// Content returns an answer's body in UTF-8.
func Content(exchange *evidence.Exchange) []byte {
	return textenc.ToUTF8(exchange.Body, exchange.Header.Get("Content-Type"))
}

// Read fetches and parses the document at a lead, and reports what is wrong
// with it. It returns false when a guess found nothing. The caller adds the door.
func (f Format) Read(ctx context.Context, visit door.Visit, lead door.Lead) (evidence.Door, bool) {
	named := lead.NamedBy != ""
	found := evidence.Door{Kind: f.Kind, URL: lead.URL, NamedBy: lead.NamedBy}
	exchange, err := Get(ctx, visit, lead.URL)
	if err != nil {
		failure := guard.Explain(err, lead.URL)
		found.Status, found.Detail = evidence.DoorUnreachable, failure.Message
		if failure.Refused() {
			found.Status = evidence.DoorRefused
		}
		if named || failure.Code == guard.CodeTimeout || failure.Code == guard.CodeTooLarge {
			visit.Session().ReportFailure(lead.URL, nil, err, true)
		}
		return found, named
	}
	Stamp(&found, exchange)

	// Firewalls challenge guessed paths on sites that have no such door.
	if _, challenged := challenge.Detect(exchange); challenged && !named {
		return found, false
	}
	if visit.Session().ReportFailure(lead.URL, exchange, nil, true) {
		found.Status, found.Detail = evidence.DoorUnreachable, fmt.Sprintf("The %s could not be read (HTTP %d).", f.Title, exchange.Status)
		return found, named
	}
	if !exchange.OK() {
		if named {
			f.reportStatus(visit, &found, exchange.Status)
		}
		return found, named
	}

	base, err := url.Parse(exchange.URL)
	if err != nil {
		return found, false
	}
	document, err := f.Parse(Content(exchange), base)
	if errors.Is(err, manifest.ErrUnrelated) && !named {
		return found, false
	}
	found.URL = exchange.URL
	f.Describe(visit, &found, document, err)
	return found, true
}

// Stamp records on a door the exchange that describes it.
func Stamp(found *evidence.Door, exchange *evidence.Exchange) {
	found.ObservedAt, found.Signed, found.Exchanges = exchange.At, exchange.Signed, []evidence.ExchangeID{exchange.ID}
}

// Describe fills in a door from a parser's results, and reports their faults.
func (f Format) Describe(visit door.Visit, found *evidence.Door, document manifest.Document, err error) {
	found.Version, found.Endpoint, found.Commerce = document.Version, document.Endpoint, &document.Commerce
	found.Name = document.Commerce.Business.Name
	if err != nil {
		f.reportBroken(visit, found, strings.Join(append([]string{err.Error()}, document.Faults...), "; "))
		return
	}
	found.Status = evidence.DoorLive
	if len(document.Faults) > 0 {
		visit.Session().Report(evidence.Problem{
			Code: "door_irregular", URL: found.URL,
			Message: fmt.Sprintf("The %s departs from its protocol: %s. Correct it so that every agent can use it.",
				f.Title, strings.Join(document.Faults, "; ")),
		})
	}
}

func (f Format) reportStatus(visit door.Visit, found *evidence.Door, status int) {
	if status != http.StatusUnauthorized && status != http.StatusForbidden {
		f.reportBroken(visit, found, fmt.Sprintf("its address answers HTTP %d", status))
		return
	}
	found.Status, found.Detail = evidence.DoorAuthRequired, fmt.Sprintf("The %s is not public (HTTP %d).", f.Title, status)
	if status == http.StatusForbidden {
		found.Status = evidence.DoorUnreachable
	}
	visit.Session().Report(evidence.Problem{
		Code: "door_not_public", URL: found.URL, Message: found.Detail + " Let agents read it without credentials.",
	})
}

func (f Format) reportBroken(visit door.Visit, found *evidence.Door, cause string) {
	found.Status, found.Detail = evidence.DoorBroken, fmt.Sprintf("The %s cannot be used: %s.", f.Title, cause)
	visit.Session().Report(evidence.Problem{
		Code: "door_broken", URL: found.URL, Message: found.Detail + " It gives nothing until that is corrected.",
	})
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

// Beside returns the address of a path on another address's origin.
func Beside(address, path string) string {
	base, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return (&url.URL{Scheme: base.Scheme, Host: base.Host, Path: path}).String()
}
