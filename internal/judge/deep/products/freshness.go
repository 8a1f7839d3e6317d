package products

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
)

func judgeFreshness(in *check.Input, f *check.Finding) {
	noteUnreadFeeds(in, f)
	feeds, kept := catalogue(in).Feeds, 0
	for i, feed := range feeds {
		f.Saw(feed.Exchange)
		header, place := feed.Exchange.Header, catalog.Place{Exchange: feed.Exchange}
		revision := cmp.Or(header.Get("ETag"), header.Get("Last-Modified"), feed.Revision)
		caching := strings.Join(header.Values("Cache-Control"), ", ")
		interval := cmp.Or(cacheInterval(caching), feed.Interval)
		if interval == "" {
			var source *evidence.Exchange
			interval, source = documentedInterval(in, feed)
			f.Saw(source)
		}
		if revision == "" {
			violation(f, place, "an ETag or Last-Modified header, or a revision field", "the product list has none")
		}
		switch {
		case interval == "" && in.Exhausted:
			violation(f, place, "a freshness interval in Cache-Control, the feed or its documentation", "none is stated; Cache-Control is %s", quote(caching))
		case interval == "":
			f.Gap("No freshness interval was found, but not all documentation was read.", "State the interval in the feed's Cache-Control header, as max-age.")
		case revision != "":
			kept++
		}
		if i == 0 {
			f.Metric("revision", revision)
			f.Metric("cache_control", caching)
			f.Metric("declared_interval", interval)
		}
	}
	f.Ratio("feeds_with_contract", kept, "sampled_feeds", len(feeds))
	f.Sampled("product feeds", len(feeds), 1)
	f.Summarise("%d of %d product lists give a revision and a freshness interval.", kept, len(feeds))
}

// cacheInterval takes "no-cache" for an interval of nothing: ask again before each use.
func cacheInterval(header string) string {
	for directive := range strings.SplitSeq(strings.ToLower(header), ",") {
		directive = strings.TrimSpace(directive)
		name, value, _ := strings.Cut(directive, "=")
		_, err := strconv.ParseUint(strings.Trim(value, `"`), 10, 64)
		if directive == "no-cache" || err == nil && (name == "max-age" || name == "s-maxage") {
			return directive
		}
	}
	return ""
}

// documentedInterval finds a sentence on how often the feed is refreshed, in its contract, llms.txt or a page.
func documentedInterval(in *check.Input, feed *catalog.Feed) (string, *evidence.Exchange) {
	states := func(text shoptalk.Text) bool { return text.Has("freshness") && text.Has("interval") }
	if feed.Contract != nil {
		for _, description := range feed.Contract.Documentation {
			if states(shoptalk.Read(description)) {
				return description, feed.Contract.Exchange
			}
		}
	}
	address, err := url.Parse(feed.URL)
	isAboutFeed := func(line string) bool {
		text := shoptalk.Read(line)
		return states(text) && (text.Has("catalogue") || err == nil && strings.Contains(line, address.Path))
	}
	for _, file := range in.FilesOf(evidence.FileLLMs) {
		if exchange := in.Exchange(file.Exchange); exchange != nil {
			for line := range strings.Lines(string(exchange.Body)) {
				if isAboutFeed(line) {
					return strings.TrimSpace(line), exchange
				}
			}
		}
	}
	for _, p := range in.Readable {
		for _, block := range p.Blocks {
			if isAboutFeed(block.Text) {
				return block.Text, p.Exchange
			}
		}
	}
	return "", nil
}
