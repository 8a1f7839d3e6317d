// Package x402 looks for an x402 payment challenge, by an unpaid GET of a
// resource that the site names. A list of resources alone is no door.
package x402

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/door/published"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/parse/x402"
)

const (
	wellKnown = "/.well-known/x402"
	// maxTries bounds the resources asked for, since one challenge is enough.
	maxTries = 3
)

// Reader reads x402 challenges. A lead is a paid resource or a list of them.
var Reader = door.Reader{
	Kind:  evidence.DoorX402,
	Paths: []string{wellKnown, wellKnown + ".json"},
	Recognises: func(address *url.URL) bool {
		return hasSegment(address, "x402", "x402.json") && !isCheckout(address)
	},
	Read: read,
}

var format = published.Format{Title: "x402 challenge"}

// Challenge returns the door that an answer shows, if it is a 402 with a valid challenge.
func Challenge(exchange *evidence.Exchange) (evidence.Door, bool) {
	document, err := x402.Challenge(exchange)
	if err != nil {
		return evidence.Door{}, false
	}
	found := door.Lead{Kind: evidence.DoorX402, URL: exchange.URL}.Door(exchange)
	format.Describe(&found, document, nil)
	return found, true
}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	if !lead.Tentative && lead.URL == door.Resolve(lead.URL, wellKnown) {
		defer readNotes(ctx, visit, door.Resolve(lead.URL, "/llms.txt"))
	}
	exchange, err := published.Get(ctx, visit, lead.URL)
	if err != nil || record(visit, lead, exchange) || !exchange.OK() {
		return
	}
	base, err := url.Parse(exchange.URL)
	if err != nil {
		return
	}
	resources := x402.Resources(textenc.Body(exchange), base)
	if len(resources) > 0 && !lead.Tentative && !tryResources(ctx, visit, resources, exchange.URL) {
		visit.Session().Report(evidence.Problem{
			Code: "x402_no_challenge", URL: exchange.URL,
			Message: "This list names paid resources, but none of those tried answered an unpaid GET with an x402 challenge, " +
				"so it gives nothing. List first a resource that answers a GET with HTTP 402.",
		})
	}
}

// readNotes tries the site's own addresses that its llms.txt says are paid by x402.
func readNotes(ctx context.Context, visit door.Visit, llms string) {
	exchange, err := visit.Session().Get(ctx, fetch.Request{URL: llms, Accept: "text/plain, text/markdown, */*;q=0.8"})
	if err != nil || !exchange.OK() {
		return
	}
	base, err := url.Parse(exchange.URL)
	if err != nil {
		return
	}
	resources := slices.DeleteFunc(x402.Mentioned(string(textenc.Body(exchange)), base), func(resource string) bool {
		address, err := url.Parse(resource)
		return err != nil || !fetch.SameSite(address, base)
	})
	tryResources(ctx, visit, resources, exchange.URL)
}

// tryResources reports whether one of the first few resources gave a challenge.
func tryResources(ctx context.Context, visit door.Visit, resources []string, namedBy string) bool {
	resources = slices.DeleteFunc(slices.Compact(resources), func(resource string) bool {
		address, err := url.Parse(resource)
		return err != nil || isCheckout(address)
	})
	for _, resource := range resources[:min(len(resources), maxTries)] {
		exchange, err := published.Get(ctx, visit, resource)
		lead := door.Lead{Kind: evidence.DoorX402, URL: resource, NamedBy: namedBy}
		if fetch.Failure(resource, exchange, err) != nil {
			lead.Miss(visit.Session(), resource, exchange, err)
		} else if record(visit, lead, exchange) {
			return true
		}
	}
	return false
}

// record adds the door, live or broken, if the answer was meant as a challenge.
func record(visit door.Visit, lead door.Lead, exchange *evidence.Exchange) bool {
	document, err := x402.Challenge(exchange)
	if errors.Is(err, manifest.ErrUnrelated) {
		return false
	}
	lead.URL = exchange.URL
	found := lead.Door(exchange)
	lead.Report(visit.Session(), format.Describe(&found, document, err)...)
	visit.Add(found)
	return true
}

// isCheckout spots the routes where even a GET may open a cart or an order.
func isCheckout(address *url.URL) bool { return hasSegment(address, "cart", "basket", "checkout") }

func hasSegment(address *url.URL, names ...string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(address.Path), "/"), func(segment string) bool {
		return slices.Contains(names, segment)
	})
}
