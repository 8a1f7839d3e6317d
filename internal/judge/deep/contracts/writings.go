package contracts

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/llmstxt"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/site"
)

// A writing is a page or a text file in which the business explains something.
type writing struct {
	exchange *evidence.Exchange
	// text has a paragraph to a line.
	text     string
	language string
	mentions []mention.Mention
	// shell is true when the words only appear once scripts have run.
	shell bool
}

func pageWriting(p site.Page) writing {
	var text strings.Builder
	for _, block := range p.Blocks {
		if block.Region == page.Body {
			text.WriteString(block.Text + "\n")
		}
	}
	return writing{exchange: p.Exchange, text: text.String(), language: p.Lang, mentions: mention.InPage(p.Page), shell: p.Shell}
}

func fileWriting(exchange *evidence.Exchange) writing {
	text := textenc.Body(exchange)
	w := writing{exchange: exchange, text: string(text)}
	if base, err := url.Parse(exchange.URL); err == nil {
		file, _ := llmstxt.Parse(text, base) // Text of another kind names nothing.
		w.mentions = file.Mentions
	}
	return w
}

func llmsFiles(in *check.Input) []writing {
	var files []writing
	for _, file := range in.FilesOf(evidence.FileLLMs) {
		if exchange := in.Exchange(file.Exchange); exchange != nil {
			files = append(files, fileWriting(exchange))
		}
	}
	return files
}

type linksKey struct{}

// linksOf returns the addresses on the business's own site whose link's label or path is in a word list.
func linksOf(in *check.Input, list string) []string {
	const most = 14
	links := check.Shared(in, linksKey{}, sortLinks)[list]
	return links[:min(len(links), most)]
}

func sortLinks(in *check.Input) map[string][]string {
	const longestLabel = 60
	byList := map[string][]string{}
	seen := map[string]bool{}
	add := func(address *url.URL, label string) {
		written := address.String()
		if seen[written+" "+label] || !mention.IsWeb(address) || len(label) > longestLabel {
			return
		}
		seen[written+" "+label] = true
		written = check.Normal(written)
		for list := range wordLists().In(label + " . " + lastSegment(address)) {
			if ownSite(in, written) && !isDoor(in, written) && !slices.Contains(byList[list], written) {
				byList[list] = append(byList[list], written)
			}
		}
	}
	for _, file := range llmsFiles(in) {
		for _, named := range file.mentions {
			if !named.PathOnly {
				add(named.URL, named.Label)
			}
		}
	}
	for _, p := range in.Readable {
		for _, link := range p.Links {
			add(link.URL, link.Text)
		}
	}
	return byList
}

// linksElsewhere returns the header's and footer's links to other sites whose label is in a word list.
// They are not followed, since what another site says is not known to be the business's word.
func linksElsewhere(in *check.Input, list string) []string {
	var links []string
	for _, p := range in.Readable[:min(len(in.Readable), 1)] {
		for _, link := range p.Links {
			if address := link.URL.String(); link.Region != page.Body && mention.IsWeb(link.URL) && !ownSite(in, address) && wordLists().In(link.Text)[list] {
				links = append(links, address)
			}
		}
	}
	return links
}

// lastSegment returns the end of a path if it is short: a long one is an article's title, not a kind of page.
func lastSegment(address *url.URL) string {
	const mostHyphens = 3
	path := strings.TrimSuffix(address.Path, "/")
	if segment := path[strings.LastIndex(path, "/")+1:]; strings.Count(segment, "-") <= mostHyphens {
		return segment
	}
	return ""
}

func isDoor(in *check.Input, address string) bool {
	return slices.ContainsFunc(in.Doors, func(door evidence.Door) bool {
		return door.Kind != evidence.DoorWebMCP && check.Normal(door.URL) == address
	})
}

// A shelf holds the writings on one subject, and the addresses of those that could not be read.
type shelf struct {
	writings []writing
	unread   []string
}

// gather reads llms.txt, the crawled pages that are chosen, and the linked addresses.
func gather(in *check.Input, chosen func(site.Page) bool, linked []string) shelf {
	s := shelf{writings: llmsFiles(in)}
	seen := map[string]bool{}
	add := func(w writing) {
		switch {
		case seen[w.exchange.URL]:
		case w.shell:
			s.unread = append(s.unread, w.exchange.URL)
		default:
			s.writings = append(s.writings, w)
		}
		seen[w.exchange.URL] = true
	}
	for _, p := range in.Readable {
		if chosen(p) {
			add(pageWriting(p))
		}
	}
	for _, address := range linked {
		exchange := in.Read(address).Exchange
		switch p := in.Page(address); {
		case p != nil:
			add(pageWriting(*p))
		case exchange.Gone(), exchange != nil && exchange.OK() && strings.HasSuffix(exchange.MediaType(), "json"):
		case exchange != nil && exchange.OK() && strings.HasPrefix(exchange.MediaType(), "text/"):
			add(fileWriting(exchange))
		default:
			s.unread = append(s.unread, address)
		}
	}
	return s
}

type developerDocsKey struct{}

// developerDocs returns llms.txt and the pages written for developers.
func developerDocs(in *check.Input) shelf {
	return check.Shared(in, developerDocsKey{}, func(in *check.Input) shelf {
		return gather(in, func(p site.Page) bool {
			return p.Topic == evidence.TopicDocs || slices.ContainsFunc(p.Links, func(link page.Link) bool {
				return link.Region == page.Body && len(in.Doors) > 0 && isDoor(in, check.Normal(link.URL.String()))
			}) || slices.ContainsFunc(in.Doors, func(door evidence.Door) bool { return door.NamedBy == p.Exchange.URL && p.Topic != evidence.TopicHome })
		}, slices.Concat(linksOf(in, "developer-link"), linksElsewhere(in, "developer-link")))
	})
}
