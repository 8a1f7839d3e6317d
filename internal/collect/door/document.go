package door

import (
	"context"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
)

const acceptDocuments = "application/json, application/mcp-server-card+json, application/linkset+json, application/yaml;q=0.9, */*;q=0.8"

// GetDocument fetches a door's describing document. It returns nil when there
// is none to read, and has then recorded whatever the lead calls for.
func GetDocument(ctx context.Context, visit Visit, lead Lead) *evidence.Exchange {
	session := visit.Session()
	exchange, err := session.Get(ctx, fetch.Request{URL: lead.URL, Accept: acceptDocuments, Limit: guard.DescriptionLimit})
	switch {
	case err == nil && exchange.OK() && fetch.Failure(lead.URL, exchange, nil) == nil:
		if !page.LooksLikeHTML(exchange) {
			return exchange
		}
		if !lead.InProse || IsDocumentAddress(lead.URL) {
			Reject(visit, lead, exchange, "it answered with an HTML page")
		}
	case lead.Named():
		door := lead.Door(exchange)
		door.Status, door.Detail = lead.Miss(session, lead.URL, exchange, err)
		visit.Add(door)
	default:
		lead.MissGuess(ctx, session, exchange, err)
	}
	return nil
}

// Reject records that a named address holds something other than its door's document.
func Reject(visit Visit, lead Lead, exchange *evidence.Exchange, detail string) {
	if lead.Named() {
		door := lead.Door(exchange)
		door.Status, door.Detail = evidence.DoorBroken, detail
		visit.Add(door)
	}
}

// IsDocumentAddress reports whether an address promises JSON or YAML.
func IsDocumentAddress(written string) bool {
	address, err := url.Parse(written)
	return err == nil && slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(path.Ext(address.Path)))
}

// Resolve makes a reference in the document at base absolute. One that is
// malformed is returned as it is, for the request to refuse.
func Resolve(base, reference string) string {
	address, err := url.Parse(base)
	if err == nil {
		address, err = address.Parse(strings.TrimSpace(reference))
	}
	if err != nil {
		return reference
	}
	return address.String()
}
