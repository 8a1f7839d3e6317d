package discover

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/llmstxt"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// prose is a text that mentions addresses.
type prose struct {
	url string
	// business is the name that the text gives the business.
	business string
	// aboutDoors is true for llms.txt, the home page and documentation, as
	// against a blog post, which may be about anybody's doors.
	aboutDoors bool
	// isIndex is true for llms.txt, whose links to documentation are worth reading.
	isIndex bool
}

func (f *Finder) readLLMs(address string) {
	f.spend(documents, "llms "+address, func() {
		exchange, err := f.session.Get(f.ctx, fetch.Request{URL: address, Accept: "text/plain, text/markdown, */*;q=0.8"})
		if err != nil || !exchange.OK() {
			door.Lead{URL: address}.MissGuess(f.ctx, f.session, exchange, err)
			return
		}
		base, err := url.Parse(exchange.URL)
		if err != nil {
			return
		}
		file, isFile := llmstxt.Parse(textenc.Body(exchange), base)
		if !isFile {
			return
		}
		f.session.Keep(evidence.File{Kind: evidence.FileLLMs, URL: address, Exchange: exchange.ID})
		f.noteTitle(file.Title)
		f.followMentions(file.Mentions, prose{url: address, business: file.Title, aboutDoors: true, isIndex: true})
	})
}

func (f *Finder) followMentions(mentions []mention.Mention, source prose) {
	if source.business == "" {
		source.business = f.homeBrand()
	}
	for _, mentioned := range mentions {
		f.followMention(mentioned, source)
	}
}

func (f *Finder) followMention(mentioned mention.Mention, source prose) {
	lead := door.Lead{Kind: recognise(mentioned.URL), URL: mentioned.URL.String(), NamedBy: source.url, InProse: true}
	recognised := lead.Kind != ""
	if !recognised && !source.aboutDoors {
		return
	}
	if !recognised {
		lead.Kind = mentioned.Kind()
	}
	isDocument := door.IsDocumentAddress(lead.URL)
	if lead.Kind == "" && (!isDocument || mentioned.PathOnly) {
		if source.isIndex && isDocsAddress(mentioned.URL) {
			f.readDocs(mentioned.URL)
		}
		if kind := mentioned.KindNearby(); kind != "" && f.isOwn(mentioned.URL) {
			// The words may be about a page on the door, so finding none is no fault.
			f.visit().identify(door.Lead{Kind: kind, URL: lead.URL, InProse: true}, 0)
		}
		return
	}

	v := f.visit()
	switch own := f.isOwn(mentioned.URL); {
	case own && mentioned.PathOnly && !source.isIndex && (!source.aboutDoors || !isDocument):
		lead.NamedBy = ""
	case own:
	case !source.aboutDoors || lead.Kind == "" || mentioned.Disowned():
		return
	case !mentioned.Claimed(source.business) || isPlaceholder(mentioned.URL) || isCodeHost(mentioned.URL):
		v.mentionedBy = source.url
	}
	if !recognised {
		v.identify(lead, 0)
		return
	}
	v.Follow(lead)
	if source.isIndex && !isDocument && strings.Contains(lead.URL, "/docs/") {
		f.readDocs(mentioned.URL)
	}
}

func isDocsAddress(address *url.URL) bool {
	name := strings.TrimSuffix(path.Base(address.Path), path.Ext(address.Path))
	return slices.Contains([]string{"docs", "developer", "developers", "api", "api-docs", "agents", "for-agents"}, name)
}

// isPlaceholder reports whether an address stands for the reader's own, in an example.
func isPlaceholder(address *url.URL) bool {
	brand := mention.Brand(address)
	return brand == "example" || strings.HasPrefix(brand, "your") || address.Hostname() == "localhost"
}

// isCodeHost reports whether an address is a page of source code, whose last word is often "mcp".
func isCodeHost(address *url.URL) bool {
	return slices.Contains([]string{"github", "gitlab", "npmjs", "pypi"}, mention.Brand(address)) && !strings.HasSuffix(address.Host, ".io")
}
