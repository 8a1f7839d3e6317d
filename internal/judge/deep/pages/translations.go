package pages

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/language"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
)

// A translation is the address of a crawled page in another language.
type translation struct {
	original *view
	address  string
}

type translationsKey struct{}

// translations pairs pages by hreflang, else by a language in the path. Each
// translation is listed once, against the page that the crawl met first.
func translations(in *check.Input) []translation {
	return check.Shared(in, translationsKey{}, func(in *check.Input) []translation {
		byPlace := map[string][]*view{}
		for _, v := range views(in) {
			byPlace[placeWithoutLanguage(v)] = append(byPlace[placeWithoutLanguage(v)], v)
		}
		var found []translation
		paired := map[string]bool{}
		for i, v := range views(in) {
			if paired[v.address] {
				continue
			}
			paired[v.address] = true
			addresses := alternates(v, i == 0)
			for _, other := range byPlace[placeWithoutLanguage(v)] {
				if language.Base(other.Lang) != language.Base(v.Lang) {
					addresses = append(addresses, other.address)
				}
			}
			for _, address := range addresses {
				if !paired[address] {
					paired[address] = true
					found = append(found, translation{original: v, address: address})
				}
			}
		}
		return found
	})
}

// alternates returns one address for each other language that a page names. A
// language switch may lead to the other home page, so only the home page's counts.
func alternates(v *view, isHome bool) []string {
	var addresses []string
	languages := map[string]bool{"": true, language.Base(v.Lang): true}
	add := func(tag, reference string) {
		address, err := v.URL.Parse(reference)
		if base := language.Base(tag); err == nil && !languages[base] && strings.HasPrefix(address.Scheme, "http") {
			languages[base] = true
			addresses = append(addresses, check.Normal(address.String()))
		}
	}
	for _, relation := range v.Relations {
		if slices.Contains(relation.Rel, "alternate") && (relation.Type == "" || relation.Type == "text/html") {
			add(relation.HrefLang, relation.URL)
		}
	}
	for _, element := range v.doc.All {
		if !isHome || element.Data != "a" {
			continue
		}
		address, err := v.URL.Parse(markup.Attr(element, "href"))
		if err != nil || address.Host != v.URL.Host || strings.Contains(strings.Trim(address.Path, "/"), "/") {
			continue
		}
		add(markup.Attr(element, "hreflang"), address.String())
		add(pathLanguage(address), address.String())
	}
	return addresses
}

// pathLanguage returns the first part of a path if it is a language, as in /de/ or /pt-br/.
func pathLanguage(address *url.URL) string {
	first, _, _ := strings.Cut(strings.TrimPrefix(address.Path, "/"), "/")
	if (len(first) == 2 || len(first) == 5 && first[2] == '-') && language.Base(first) != "" {
		return first
	}
	return ""
}

func placeWithoutLanguage(v *view) string {
	rest := strings.TrimPrefix(strings.TrimPrefix(v.URL.Path, "/"), pathLanguage(v.URL))
	query := v.URL.Query()
	query.Del("lang")
	query.Del("locale")
	return strings.Trim(rest, "/") + "?" + query.Encode()
}

func wantTranslations(in *check.Input) []string {
	crawled := viewsByAddress(in)
	var wanted []string
	for _, t := range translations(in) {
		if crawled[t.address] == nil && len(wanted) < maxWanted {
			wanted = append(wanted, t.address)
		}
	}
	return wanted
}

type byAddressKey struct{}

func viewsByAddress(in *check.Input) map[string]*view {
	return check.Shared(in, byAddressKey{}, func(in *check.Input) map[string]*view {
		byAddress := map[string]*view{}
		for _, v := range views(in) {
			byAddress[v.address] = v
		}
		return byAddress
	})
}

// view returns the translated page, or nil if it was not read.
func (t translation) view(in *check.Input) *view {
	sent := in.Page(t.address)
	if sent == nil || sent.NotFound {
		return nil
	}
	if crawled := viewsByAddress(in)[check.Normal(sent.Exchange.URL)]; crawled != nil {
		return crawled
	}
	return newView(in, *sent)
}
