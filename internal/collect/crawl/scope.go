package crawl

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/parse/mention"
)

// A scope is the part of the web that belongs to the business.
type scope struct {
	home *url.URL
	// folder is the path that the site lives under, with a slash at each end.
	folder string
	// confined is true when the rest of the host is known to be somebody else's.
	confined bool
	// domain is the host whose subdomains are the business's too.
	domain string
	// language is the home page's, or "" if it names none.
	language string
}

func newScope(home *visit, folder string) scope {
	s := scope{home: home.address, folder: folder, domain: mention.BareHost(home.address)}
	// shop.brand.example is part of brand.example, but a tenant is no part of its hosting platform.
	if label, parent, found := strings.Cut(s.domain, "."); found {
		subject, _ := vocabulary().classify([]string{label}, "")
		if subject != nil && fetch.SameSite(s.home, &url.URL{Scheme: s.home.Scheme, Host: parent}) {
			s.domain = parent
		}
	}
	if s.language = s.languageOf(s.home); s.language == "" && home.page != nil {
		s.language = vocabulary().language(home.page.Lang)
	}
	return s
}

func (s scope) baseURL() *url.URL {
	base := rootOf(s.home)
	base.Path = s.folder
	return base
}

// onHost reports whether an address is on the home page's host, with or without "www.".
func (s scope) onHost(address *url.URL) bool {
	return mention.BareHost(address) == mention.BareHost(s.home)
}

// central reports whether an address is in the site proper, where any page is worth reading.
func (s scope) central(address *url.URL) bool {
	return s.onHost(address) && isUnder(address, s.folder)
}

// holds reports whether an address is the business's own.
func (s scope) holds(address *url.URL) bool {
	if s.central(address) {
		return true
	}
	if s.confined {
		return false
	}
	host := mention.BareHost(address)
	return s.onHost(address) ||
		((host == s.domain || strings.HasSuffix(host, "."+s.domain)) && fetch.SameSite(s.home, address))
}

// segments returns the names that say what a page is about, the most general
// first: its subdomain, its folders, its file and the values in its query.
func (s scope) segments(address *url.URL) []string {
	var segments []string
	if label, found := strings.CutSuffix(mention.BareHost(address), "."+s.domain); found && !s.onHost(address) {
		segments = append(segments, label)
	}
	rest := trimIndex(address.Path)
	if s.central(address) {
		rest = strings.TrimPrefix(rest+"/", s.folder)
	}
	for segment := range strings.SplitSeq(rest, "/") {
		if extension := path.Ext(segment); len(extension) <= len(".shtml") {
			segment = strings.TrimSuffix(segment, extension)
		}
		if segment != "" && vocabulary().language(segment) == "" {
			segments = append(segments, segment)
		}
	}
	if len(segments) > 0 {
		return segments
	}
	// Some sites route every page through the query, as in "/index.php?page=contact".
	for parameter := range strings.SplitSeq(address.RawQuery, "&") {
		_, value, _ := strings.Cut(parameter, "=")
		if value, err := url.QueryUnescape(value); err == nil && value != "" {
			segments = append(segments, strings.Split(value, "/")...)
		}
	}
	return segments
}

// languageOf returns the language that an address names, or "".
func (s scope) languageOf(address *url.URL) string {
	folder, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(address.Path, s.folder), "/"), "/")
	names := []string{folder}
	if label, found := strings.CutSuffix(mention.BareHost(address), "."+s.domain); found {
		names = append(names, label)
	}
	if address.RawQuery != "" {
		query := address.Query()
		names = slices.Concat(names, query["lang"], query["language"], query["locale"], query["hl"])
	}
	for _, name := range names {
		if language := vocabulary().language(name); language != "" {
			return language
		}
	}
	return ""
}

// isTranslation reports whether an address names a language other than the home page's.
func (s scope) isTranslation(address *url.URL) bool {
	language := s.languageOf(address)
	return language != "" && language != s.language
}
