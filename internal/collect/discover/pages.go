package discover

import (
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/catalog"
	"github.com/doorknock/doorknock/internal/parse/linkheader"
	"github.com/doorknock/doorknock/internal/parse/llmstxt"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/site"
)

// Notice looks through a page for signs of doors. It does not block.
func (f *Finder) Notice(noticed site.Page) {
	f.once("page "+noticed.URL.String(), func() {
		if noticed.Topic == evidence.TopicHome {
			f.noteTitle(noticed.Title)
		}
		for _, reader := range readers {
			if reader.Notice != nil {
				reader.Notice(f.visit(), noticed)
			}
		}
	})
	f.searchPage(noticed)
}

func (f *Finder) searchPage(noticed site.Page) {
	source := prose{url: noticed.URL.String(), aboutDoors: noticed.Topic == evidence.TopicDocs || noticed.Topic == evidence.TopicHome}
	f.once(fmt.Sprintln("search", source), func() {
		for _, relation := range append(linkheader.Parse(noticed.Exchange.Header.Values("Link"), noticed.URL), noticed.Relations...) {
			f.followRelation(relation, source.url)
		}
		f.followViewers(noticed.Page)
		f.followMentions(mention.InPage(noticed.Page), source)
	})
}

func (f *Finder) followRelation(relation page.Relation, source string) {
	for _, rel := range relation.Rel {
		switch rel {
		case "api-catalog", "ard", "ai-catalog":
			f.readCatalog(door.Lead{URL: relation.URL, NamedBy: source}, 1)
		case "service-desc", "service-doc":
			f.visit().followEntry(catalog.Entry{Rel: rel, Type: relation.Type, URL: relation.URL}, source, 0)
		case "describedby", "alternate", "llms-txt":
			f.followAlternate(relation.URL, source)
		}
		for _, reader := range readers {
			if slices.Contains(reader.Rels, rel) {
				f.visit().Follow(door.Lead{Kind: reader.Kind, URL: relation.URL, NamedBy: source})
			}
		}
	}
}

// followAlternate follows a general relation whose address shows it to be llms.txt or a door's document.
func (f *Finder) followAlternate(written, source string) {
	address, err := url.Parse(written)
	switch {
	case err != nil || !f.isOwn(address):
	case path.Base(address.Path) == "llms.txt":
		f.readLLMs(written)
	case door.IsDocumentAddress(written):
		f.visit().Follow(door.Lead{Kind: recognise(address), URL: written, NamedBy: source})
	}
}

// followViewers follows the descriptions that a page shows as its API reference.
func (f *Finder) followViewers(document *page.Page) {
	source := document.URL.String()
	follow := func(specs []string) {
		for _, spec := range specs {
			// Swagger UI shows its makers' sample until it is configured.
			if address, err := document.URL.Parse(spec); err == nil && mention.IsWeb(address) && !strings.HasSuffix(address.Host, ".swagger.io") {
				f.visit().Follow(door.Lead{Kind: evidence.DoorOpenAPI, URL: address.String(), NamedBy: source})
			}
		}
	}
	follow(document.ViewerSpecs)
	for _, asset := range document.Assets {
		if address, err := url.Parse(asset); err == nil && f.isOwn(address) &&
			slices.Contains([]string{"swagger-initializer.js", "swagger-ui-init.js"}, path.Base(address.Path)) {
			f.spend(documents, "script "+asset, func() {
				if script, err := f.session.Get(f.ctx, fetch.Request{URL: asset}); err == nil && script.OK() {
					follow(page.ScriptSpecs(string(script.Body)))
				}
			})
		}
	}
}

// readDocs reads a page of the business's documentation that the crawl may not reach.
func (f *Finder) readDocs(address *url.URL) {
	if !f.isOwn(address) {
		return
	}
	f.spend(docsPages, "docs "+address.String(), func() {
		exchange, err := f.session.Get(f.ctx, fetch.Request{URL: address.String()})
		if fetch.Failure(address.String(), exchange, err) != nil {
			door.Lead{}.Miss(f.session, address.String(), exchange, err) // The page may have named a door.
		} else if exchange.OK() {
			f.noticeDocs(exchange)
		}
	})
}

func (f *Finder) noticeDocs(exchange *evidence.Exchange) {
	if address, err := url.Parse(exchange.URL); err != nil || !f.isOwn(address) {
		return
	} else if !page.LooksLikeHTML(exchange) {
		file, _ := llmstxt.Parse(textenc.Body(exchange), address)
		f.followMentions(file.Mentions, prose{url: exchange.URL, aboutDoors: true})
	} else if document, err := f.session.Parse(exchange); err == nil && !document.NotFound {
		f.searchPage(site.Page{Page: document, Topic: evidence.TopicDocs, Exchange: exchange})
	}
}
