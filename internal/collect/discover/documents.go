package discover

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/door/a2a"
	"github.com/doorknock/doorknock/internal/collect/door/mcp"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/catalog"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/doordoc"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

const maxCatalogDepth = 4

// catalogRank puts the guessed catalogues early among the guesses, since they lead on to doors.
const catalogRank = 1

var catalogPaths = []string{"/.well-known/api-catalog", "/.well-known/ard.json", "/.well-known/ai-catalog.json"}

// identify reads an address whose kind is unsure, and lets the document's shape
// decide. The lead's kind, if any, is what the address is held to otherwise.
func (v visit) identify(lead door.Lead, depth int) {
	lead = v.qualify(lead)
	from := documents
	if lead.InProse && !lead.Named() && !lead.Tentative {
		from = hunches
	} else if lead.InProse || lead.Tentative {
		from = hints
	}
	v.spend(from, "identify "+describe(lead), func() {
		request := fetch.Request{URL: lead.URL, Limit: guard.DescriptionLimit}
		// The crawl shares each answer, so what may be a page is asked for as one.
		if lead.InProse || !lead.Named() {
			request.Limit = 0
		} else {
			request.Accept = "application/json, application/mcp-server-card+json, application/yaml, */*;q=0.8"
		}
		if door.IsDocumentAddress(lead.URL) {
			request.Limit = guard.DescriptionLimit
		}
		exchange, err := v.session.Get(v.ctx, request)
		switch {
		case err != nil || !exchange.OK():
			v.fallBack(lead, exchange, err)
		case door.IsPage(exchange):
			if lead.Named() {
				v.noticeDocs(exchange)
			}
			if lead.Named() && !lead.InProse {
				v.Follow(lead)
			}
		default:
			v.readUnsure(lead, exchange, depth)
		}
	})
}

// readUnsure reads an answer that is no web page by its shape, or failing that as the lead's kind.
func (v visit) readUnsure(lead door.Lead, exchange *evidence.Exchange, depth int) {
	text := textenc.Body(exchange)
	root, err := doctree.Parse(text)
	switch meant := doordoc.MeantAs(text); {
	case v.readShape(lead, root, exchange, depth), lead.InProse && isProse(exchange):
	case err != nil && meant != "":
		lead.Kind = meant
		door.ParseDocument(v, lead, exchange)
	default:
		v.Follow(lead)
	}
}

// fallBack leaves a failed request to the reader of the lead's kind, since an
// MCP endpoint refuses a plain GET and a named door's failure is worth a record.
func (v visit) fallBack(lead door.Lead, exchange *evidence.Exchange, err error) {
	failure := fetch.Failure(lead.URL, exchange, err)
	switch {
	case lead.Kind == "":
		if lead.Named() {
			v.session.ReportFailure(lead.URL, exchange, err, !lead.InProse)
		}
	case failure == nil || lead.Named():
		v.Follow(lead)
	}
}

func isProse(exchange *evidence.Exchange) bool {
	return exchange.MediaType() == "text/markdown" || strings.HasSuffix(exchange.URL, ".md") || strings.HasSuffix(exchange.URL, ".txt")
}

// readShape reports false for a document that it does not know.
func (v visit) readShape(lead door.Lead, root *doctree.Node, exchange *evidence.Exchange, depth int) bool {
	switch lead.Kind = doordoc.Kind(root); {
	case lead.Kind == evidence.DoorOpenAPI:
		v.Follow(lead)
	case lead.Kind == evidence.DoorA2A:
		a2a.ReadCard(v.ctx, v, lead, root, exchange)
	case lead.Kind == evidence.DoorMCP:
		mcp.FollowCard(v.ctx, v, lead, root, exchange)
	case catalog.Is(root):
		v.followEntries(root, exchange, depth+1)
	default:
		return false
	}
	return true
}

func (f *Finder) readCatalog(lead door.Lead, depth int) {
	f.spend(documents, "catalog "+describe(lead), func() {
		ctx := f.ctx
		if !lead.Named() {
			ctx = guard.WithRank(ctx, catalogRank)
		}
		exchange, err := f.session.Get(ctx, fetch.Request{URL: lead.URL, Accept: "application/linkset+json, application/json, */*;q=0.8"})
		if err == nil && exchange.OK() {
			text := textenc.Body(exchange)
			if root, err := doctree.Parse(text); catalog.Is(root) {
				f.visit().followEntries(root, exchange, depth)
				return
			} else if err != nil && catalog.IsMeant(text) {
				_, passesLimit := errors.AsType[*doctree.LimitError](err)
				f.session.Report(evidence.Problem{Code: "catalog_broken", URL: lead.URL, Message: "This catalogue of doors cannot be read: " + err.Error() + ".", Hides: passesLimit})
				return
			}
		}
		if !lead.Named() {
			lead.MissGuess(f.ctx, f.session, exchange, err)
		} else if !f.session.ReportFailure(lead.URL, exchange, err, true) {
			f.session.Report(evidence.Problem{Code: "catalog_broken", URL: lead.URL,
				Message: "The site names this as a catalogue of its doors, but none is there (status " + strconv.Itoa(exchange.Status) + "). Publish it or remove the pointer."})
		}
	})
}

func (v visit) followEntries(root *doctree.Node, exchange *evidence.Exchange, depth int) {
	if v.mentionedBy != "" {
		return // Another site's catalogue lists that site's doors.
	}
	if depth > maxCatalogDepth {
		v.session.Report(evidence.Problem{Code: "catalog_too_deep", URL: exchange.URL, Hides: true,
			Message: "Catalogues are nested more than " + strconv.Itoa(maxCatalogDepth) + " deep, so this one was not read. Name its doors nearer the top."})
		return
	}
	for i, entry := range catalog.Parse(root) {
		if !entry.Data.IsObject() {
			v.followEntry(entry, exchange.URL, depth)
			continue
		}
		inline := door.Lead{URL: exchange.URL + "#" + url.PathEscape(cmp.Or(entry.ID, strconv.Itoa(i))), NamedBy: exchange.URL}
		if doordoc.Kind(entry.Data) != evidence.DoorOpenAPI {
			v.spend(documents, "inline "+inline.URL, func() { v.readShape(inline, entry.Data, exchange, depth) })
		}
	}
}

// followEntry follows a formal pointer: a catalogue's entry or a link relation.
func (v visit) followEntry(entry catalog.Entry, source string, depth int) {
	lead := door.Lead{Kind: kindOfType(entry.Type), URL: door.Resolve(source, entry.URL), NamedBy: source}
	address, err := url.Parse(lead.URL)
	if err != nil {
		return
	}
	byAddress := recognise(address)
	switch {
	case entry.Rel == "api-catalog" || strings.Contains(entry.Type, "ai-catalog"):
		v.readCatalog(door.Lead{URL: lead.URL, NamedBy: source}, depth+1)
	case entry.Rel == "service-doc":
		v.readDocs(address)
	case strings.Contains(entry.Type, "skill") || strings.Contains(entry.Type, "registry"):
	case byAddress != "" && (lead.Kind == "" || lead.Kind == byAddress):
		lead.Kind, lead.InProse = byAddress, entry.Rel == "anchor"
		v.Follow(lead)
	case entry.Rel == "anchor" || entry.Rel == "item" && !door.IsDocumentAddress(lead.URL):
		// This is the API itself, which a read does not call.
	case entry.Rel == "service-desc" && lead.Kind == "" && door.IsDocumentAddress(lead.URL):
		v.identifyDescription(lead, depth)
	default:
		v.identify(lead, depth)
	}
}

// identifyDescription takes a description that cannot be had for a broken
// OpenAPI door, and one in a format that we do not read for no door.
func (v visit) identifyDescription(lead door.Lead, depth int) {
	v.spend(documents, "description "+lead.URL, func() {
		lead.Kind = evidence.DoorOpenAPI
		if exchange := door.GetDocument(v.ctx, v, lead); exchange != nil {
			if root, parsed := door.ParseDocument(v, lead, exchange); parsed {
				v.readShape(lead, root, exchange, depth)
			}
		}
	})
}

func kindOfType(mediaType string) evidence.DoorKind {
	for _, kind := range []evidence.DoorKind{evidence.DoorMCP, evidence.DoorA2A, evidence.DoorOpenAPI} {
		if strings.Contains(mediaType, string(kind)) {
			return kind
		}
	}
	return ""
}
