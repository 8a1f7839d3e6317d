package catalog

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/llmstxt"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/site"
)

// maxSources bounds the addresses that are tried as feeds.
const maxSources = 8

// A Source is an address that may list products.
type Source struct {
	URL string
	// Named is true when the site calls it a list of products, so that it matters if it cannot be read.
	Named bool
	// Contract is the API description that declares it, or nil.
	Contract *Contract
}

// Sources returns the feeds and product APIs that a site advertises, other than its platform's.
func Sources(s *site.Site) []Source {
	sources := slices.Concat(apiSources(s), mentionedSources(s), alternates(s))
	seen := map[string]bool{}
	sources = slices.DeleteFunc(sources, func(source Source) bool {
		repeated := seen[source.URL]
		seen[source.URL] = true
		return repeated || source.URL == ""
	})
	return sources[:min(len(sources), maxSources)]
}

// ShopifySettings returns the address that gives a Shopify shop's currency, or "" for another site.
func ShopifySettings(s *site.Site) string {
	for _, door := range s.Doors {
		if door.Kind == evidence.DoorShopify && door.Status == evidence.DoorLive {
			return resolve(door.URL, "/meta.json")
		}
	}
	return ""
}

func mentionedSources(s *site.Site) []Source {
	var mentions []mention.Mention
	for _, file := range s.FilesOf(evidence.FileLLMs) {
		base, err := url.Parse(file.URL)
		if exchange := s.Exchange(file.Exchange); err == nil && exchange != nil {
			index, _ := llmstxt.Parse(exchange.Body, base)
			mentions = append(mentions, index.Mentions...)
		}
	}
	type sighting struct {
		address url.URL
		label   string
	}
	// Every page repeats the site's menus.
	seen := map[sighting]bool{}
	for _, p := range s.Readable {
		for _, link := range p.Links {
			if key := (sighting{*link.URL, link.Text}); !seen[key] {
				seen[key] = true
				mentions = append(mentions, mention.Mention{URL: link.URL, Label: link.Text})
			}
		}
		if p.Topic == evidence.TopicDocs {
			mentions = append(mentions, mention.InPage(p.Page)...)
		}
	}
	home, err := url.Parse(cmp.Or(s.Home, s.Target))
	if err != nil {
		return nil
	}
	var sources []Source
	for _, m := range mentions {
		own := m.URL.Host == home.Host || mention.Brand(home) != "" && mention.Brand(m.URL) == mention.Brand(home)
		if own && mention.IsWeb(m.URL) && namesFeed(m) {
			sources = append(sources, Source{URL: resolve(home.String(), m.URL.String()), Named: namesGoods(m.URL.Path + " " + m.Label)})
		}
	}
	return sources
}

func namesFeed(m mention.Mention) bool {
	steps, label := nameWords(m.URL.Path), nameWords(m.Label)
	if slices.Contains(steps, "sitemap") || strings.ContainsAny(m.URL.Path, "{}") || len(steps) == 0 {
		return false
	}
	isData := slices.Contains([]string{".json", ".xml", ".rss", ".atom"}, path.Ext(m.URL.Path))
	return isData && (namesGoods(m.URL.Path+" "+m.Label) || slices.Contains(steps, "feed")) ||
		slices.Contains(steps, "api") && isOne(steps[len(steps)-1], "listing") ||
		slices.Contains(label, "feed") && namesGoods(m.Label)
}

func namesGoods(text string) bool {
	return slices.ContainsFunc(nameWords(text), func(word string) bool { return word != "feed" && isOne(word, "listing") })
}

func alternates(s *site.Site) []Source {
	// Shopify's Atom feeds repeat its product list with fewer fields.
	if ShopifySettings(s) != "" {
		return nil
	}
	types := []string{"application/json", "application/feed+json", "application/xml", "text/xml", "application/rss+xml", "application/atom+xml"}
	var sources []Source
	for _, p := range s.Readable {
		for _, relation := range p.Relations {
			ofWordPress := strings.Contains(relation.URL, "/wp/v2/") || strings.Contains(relation.URL, "/comments/")
			if slices.Contains(relation.Rel, "alternate") && slices.Contains(types, relation.Type) && !ofWordPress {
				sources = append(sources, Source{URL: relation.URL})
			}
		}
	}
	return sources
}

func (c *Catalog) readFeeds(s *site.Site, reader Reader) {
	seen := map[string]bool{}
	add := func(feed *Feed) {
		if feed != nil && !seen[feed.Exchange.URL] {
			seen[feed.Exchange.URL] = true
			c.Feeds = append(c.Feeds, feed)
		}
	}
	for _, source := range Sources(s) {
		exchange := reader.Answer(source.URL)
		if exchange != nil && exchange.OK() && !exchange.Truncated {
			add(readFeed(exchange, source, dialect{}))
		} else if source.Named {
			c.Unread = append(c.Unread, source)
		}
	}
	for _, door := range s.Doors {
		if door.Kind != evidence.DoorShopify && door.Kind != evidence.DoorWooCommerce {
			continue
		}
		if door.Status != evidence.DoorLive || len(door.Exchanges) == 0 {
			c.Unread = append(c.Unread, Source{URL: door.URL})
			continue
		}
		platform := dialect{shopify: door.Kind == evidence.DoorShopify}
		if settings := reader.Answer(ShopifySettings(s)); platform.shopify && settings != nil {
			root, _ := doctree.ParseJSON(settings.Body)
			platform.currency = root.Get("currency").Text()
		}
		if feed := readFeed(s.Exchange(door.Exchanges[0]), Source{URL: door.URL}, platform); feed != nil {
			c.Feeds = slices.DeleteFunc(c.Feeds, func(other *Feed) bool { return withoutQuery(other.URL) == withoutQuery(feed.Exchange.URL) })
			c.Feeds = append(c.Feeds, feed)
		}
	}
}

func withoutQuery(address string) string {
	before, _, _ := strings.Cut(address, "?")
	return before
}
