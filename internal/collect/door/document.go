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
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/doordoc"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

const acceptDocuments = "application/json, application/mcp-server-card+json, application/linkset+json, application/yaml;q=0.9, */*;q=0.8"

// GetDocument fetches a door's describing document. It returns nil when there
// is none to read, and has then recorded whatever the lead calls for.
func GetDocument(ctx context.Context, visit Visit, lead Lead) *evidence.Exchange {
	session := visit.Session()
	exchange, err := session.Get(ctx, fetch.Request{URL: lead.URL, Accept: acceptDocuments, Limit: guard.DescriptionLimit})
	switch {
	case err == nil && exchange.OK() && fetch.Failure(lead.URL, exchange, nil) == nil:
		if !IsPage(exchange) {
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

// IsPage reports whether an answer is a web page, and not YAML that is labelled as one.
func IsPage(exchange *evidence.Exchange) bool {
	return page.LooksLikeHTML(exchange) && doordoc.MeantAs(textenc.Body(exchange)) == ""
}

// ParseDocument reads an answer as JSON or YAML. A syntax error makes a broken
// door if the business names the address, or the text was meant as that door's.
func ParseDocument(visit Visit, lead Lead, exchange *evidence.Exchange) (root *doctree.Node, parsed bool) {
	text := textenc.Body(exchange)
	root, err := doctree.Parse(text)
	if err != nil {
		found := lead.Door(exchange)
		found.Status, found.Detail = evidence.DoorBroken, err.Error()
		if lead.PassedLimit(visit.Session(), &found, err) || lead.Named() || doordoc.MeantAs(text) == lead.Kind {
			visit.Add(found)
		}
	}
	return root, err == nil
}

// Reject records that a named address holds something other than its door's document.
func Reject(visit Visit, lead Lead, exchange *evidence.Exchange, detail string) {
	if lead.Named() {
		found := lead.Door(exchange)
		found.Status, found.Detail = evidence.DoorBroken, detail
		visit.Add(found)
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
