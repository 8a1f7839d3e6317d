// Package inbox finds a business's agent inbox, and follows the doors that its
// manifest offers to customers.
package inbox

import (
	"context"
	"net/url"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/door/published"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/inbox"
	"github.com/doorknock/doorknock/internal/parse/manifest"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/site"
)

// Reader reads inbox manifests: at the well-known address, or named by
// llms.txt, a link relation, a schema.org action or a DNS record.
var Reader = door.Reader{
	Kind:       evidence.DoorInbox,
	Paths:      []string{"/.well-known/agent-inbox.json"},
	Rels:       []string{"agent-inbox"},
	Recognises: isManifest,
	Notice:     notice,
	Read:       read,
}

var format = published.Format{Title: "inbox manifest", Parse: inbox.Parse}

func isManifest(address *url.URL) bool { return strings.HasSuffix(address.Path, "/agent-inbox.json") }

func notice(visit door.Visit, page site.Page) {
	schemaorg.Walk(page.Things, func(thing *schemaorg.Thing) {
		for _, action := range thing.Things("potentialAction") {
			targets := action.Texts("target")
			for _, entryPoint := range action.Things("target") {
				targets = append(targets, entryPoint.Text("urlTemplate"), entryPoint.Text("url"))
			}
			for _, target := range targets {
				if address, err := url.Parse(manifest.Address(target, page.URL)); err == nil && isManifest(address) {
					visit.Follow(door.Lead{Kind: evidence.DoorInbox, URL: address.String(), NamedBy: page.URL.String()})
				}
			}
		}
	})
}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	var lookup sync.WaitGroup
	defer lookup.Wait()
	if !lead.Named() && !lead.Tentative {
		// A guess is on the business's own host, whose DNS may name an inbox elsewhere.
		lookup.Go(func() { followRecords(ctx, visit, lead.URL, visit.Session().LookupTXT) })
	}

	found, ok := format.Read(ctx, visit, lead)
	if !ok {
		return
	}
	found.Listed = found.Status == evidence.DoorLive
	visit.Add(found)
	published.FollowServices(visit, found, evidence.DoorMCP, evidence.DoorOpenAPI, evidence.DoorA2A, evidence.DoorUCP, evidence.DoorACP)
}

func followRecords(ctx context.Context, visit door.Visit, onSite string, lookupTXT func(context.Context, string) []string) {
	address, err := url.Parse(onSite)
	if err != nil {
		return
	}
	name := "_agent-inbox." + strings.TrimPrefix(address.Hostname(), "www.")
	for _, record := range lookupTXT(ctx, name) {
		if target := inbox.ManifestInRecord(record); target != "" {
			visit.Follow(door.Lead{Kind: evidence.DoorInbox, URL: target, NamedBy: "dns:" + name})
		}
	}
}
