// Package discover finds a business's doors: at the usual addresses, and
// wherever its files, headers and pages point.
package discover

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/door/a2a"
	"github.com/doorknock/doorknock/internal/collect/door/acp"
	"github.com/doorknock/doorknock/internal/collect/door/inbox"
	"github.com/doorknock/doorknock/internal/collect/door/mcp"
	"github.com/doorknock/doorknock/internal/collect/door/openapi"
	"github.com/doorknock/doorknock/internal/collect/door/shopify"
	"github.com/doorknock/doorknock/internal/collect/door/ucp"
	"github.com/doorknock/doorknock/internal/collect/door/webmcp"
	"github.com/doorknock/doorknock/internal/collect/door/woocommerce"
	"github.com/doorknock/doorknock/internal/collect/door/x402"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
)

// readers lists every kind of door. The first that recognises an address gets it.
// Their paths are tried in this order too, so those that take the most requests to read come first.
var readers = []door.Reader{
	mcp.Reader, a2a.Reader, openapi.Reader, ucp.Reader, acp.Reader,
	shopify.Reader, woocommerce.Reader, inbox.Reader, x402.Reader, webmcp.Reader,
}

// A Finder is one search for a site's doors. It is safe for concurrent use.
type Finder struct {
	ctx     context.Context
	session *fetch.Session
	work    sync.WaitGroup

	mutex sync.Mutex
	// homes are the probed origins; the last is the business's home.
	homes []*url.URL
	// titles are what the home page and llms.txt call the business.
	titles  []string
	started map[string]bool
	spent   map[budget]int
	places  map[place]*placeState
	finds   []find
}

// Start returns a finder that works in the background until Wait.
func Start(ctx context.Context, session *fetch.Session) *Finder {
	return &Finder{ctx: ctx, session: session, started: map[string]bool{}, spent: map[budget]int{}, places: map[place]*placeState{}}
}

// Probe tries the usual addresses on an origin, once. The last call names the business's home.
func (f *Finder) Probe(home *url.URL) {
	origin := &url.URL{Scheme: home.Scheme, Host: home.Host, Path: "/"}
	f.mutex.Lock()
	f.homes = append(f.homes, origin)
	f.mutex.Unlock()
	f.once("probe "+origin.String(), func() {
		at := func(path string) string { return door.Resolve(origin.String(), path) }
		f.readLLMs(at("/llms.txt"))
		for _, path := range catalogPaths {
			f.readCatalog(door.Lead{URL: at(path)}, 1)
		}
		rank := 0
		for _, reader := range readers {
			for _, path := range reader.Paths {
				f.visit().follow(door.Lead{Kind: reader.Kind, URL: at(path)}, rank)
				rank++
			}
		}
		for _, agentmap := range f.session.Robots(f.ctx, origin).Agentmaps() {
			f.readCatalog(door.Lead{URL: at(agentmap), NamedBy: at("/robots.txt")}, 1)
		}
	})
}

// Consider looks at the address that the user typed, which may itself be a door.
func (f *Finder) Consider(target *url.URL) {
	lead := door.Lead{Kind: recognise(target), URL: target.String()}
	if lead.Kind != "" {
		f.visit().Follow(lead)
		return
	}
	lead.Kind = evidence.DoorMCP
	f.visit().identify(lead, 0)
}

// Wait returns the doors, sorted, once every lead has been followed.
func (f *Finder) Wait() []evidence.Door {
	f.work.Wait()
	seen := f.session.Evidence()
	return merge(append(f.owned(seen), f.paymentChallenges(seen)...))
}

// At reads the one MCP, A2A or OpenAPI door at an address. It fails when there
// are no operations to be had there; a door behind sign-in is not a failure.
func At(ctx context.Context, session *fetch.Session, address *url.URL) (evidence.Door, error) {
	f := Start(ctx, session)
	lead := door.Lead{Kind: evidence.DoorMCP, URL: address.String(), NamedBy: address.String()}
	if recognise(address) == evidence.DoorMCP {
		f.visit().Follow(lead)
	} else {
		f.visit().identify(lead, 0)
	}
	f.work.Wait()
	doors := merge(f.owned(session.Evidence()))
	if len(doors) == 0 {
		return evidence.Door{}, fmt.Errorf("%s is not an MCP server, an OpenAPI document or an A2A agent card", address.Redacted())
	}
	best := slices.MinFunc(doors, byWorth)
	if best.NamedBy == lead.NamedBy {
		best.NamedBy = ""
	}
	if best.Status != evidence.DoorLive && best.Status != evidence.DoorAuthRequired && len(best.Operations) == 0 {
		return best, fmt.Errorf("%s could not be read as an MCP server, an OpenAPI document or an A2A agent card: %s", address.Redacted(), best.Detail)
	}
	return best, nil
}

// once runs a piece of work in the background, unless one of that name has run.
func (f *Finder) once(name string, work func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if !f.started[name] {
		f.started[name] = true
		f.work.Go(work)
	}
}

func recognise(address *url.URL) evidence.DoorKind {
	for _, reader := range readers {
		if reader.Recognises != nil && reader.Recognises(address) {
			return reader.Kind
		}
	}
	return ""
}
