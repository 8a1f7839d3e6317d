package pages

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/sitemap"
)

var importantTopics = []evidence.Topic{evidence.TopicProducts, evidence.TopicPrices, evidence.TopicBooking, evidence.TopicContact, evidence.TopicPolicies}

// judgeDestinations checks that each important part of the site has a way in. One
// is enough, since a shop's navigation leads to its shelves and not to every product.
func judgeDestinations(in *check.Input, f *check.Finding) (discoverable, destinations int) {
	listed, complete := waysIn(in, f)
	for _, topic := range importantTopics {
		pages := slices.DeleteFunc(slices.Clone(views(in)), func(v *view) bool { return v.sent.Topic != topic || isUnlisted(v) })
		if len(pages) == 0 {
			continue
		}
		destinations++
		switch {
		case slices.ContainsFunc(pages, func(v *view) bool { return listed[place(v.address)] }):
			discoverable++
		case complete:
			violation(f, pages[0].address, markup.Fault{Selector: "html", Expected: "a link to the " + string(topic) + " page in the navigation or a sitemap",
				Observed: "it is not in the navigation, the footer, the home page or a sitemap"})
		default:
			f.Gap("No way in to "+pages[0].address+" was found, but the navigation or the sitemaps were not all read.", "Link the page from the navigation.")
		}
	}
	return discoverable, destinations
}

// waysIn returns the places that the home page, menus, footers and sitemaps lead to, and whether all of those were read.
func waysIn(in *check.Input, f *check.Finding) (listed map[string]bool, complete bool) {
	listed, complete = map[string]bool{}, true
	for i, v := range views(in) {
		complete = complete && !v.Shell
		for _, link := range v.Links {
			if (i == 0 || link.Region != page.Body) && (isOnHost(link.URL.String(), v) || isOnCanonicalHost(link.URL, v)) {
				listed[place(link.URL.String())] = true
			}
		}
	}
	files := in.FilesOf(evidence.FileSitemap)
	for _, file := range files {
		exchange := in.Exchange(file.Exchange)
		if exchange == nil {
			continue
		}
		if parsed := sitemap.Parse(exchange.Body); parsed != nil {
			f.Saw(exchange)
			for _, address := range parsed.Pages {
				listed[place(address)] = true
			}
			complete = complete && !parsed.OverLimit && !parsed.Damaged && !exchange.Truncated && len(parsed.Children) < len(files)
		}
	}
	// Exchanges are in order, so a chain of redirects is followed to its end.
	for _, exchange := range in.Exchanges {
		if location := exchange.Header.Get("Location"); location != "" && listed[place(exchange.URL)] {
			listed[place(location)] = true
		}
	}
	return listed, complete
}

// place is an address without its host, which a staging copy's sitemap does not share.
func place(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	return strings.Trim(parsed.Path, "/") + "?" + parsed.RawQuery
}

// isOnCanonicalHost is true for a staging copy's link to the site that it copies.
func isOnCanonicalHost(link *url.URL, v *view) bool {
	return link.Host != "" && slices.ContainsFunc(canonicalLinks(v.Relations), func(address string) bool { return strings.Contains(address, "//"+link.Host+"/") })
}
