package x402

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/manifest"
)

// Resources returns the addresses that a listing offers to a GET, in order.
// Listings have no fixed shape, so the usual member names are all tried.
func Resources(content []byte, base *url.URL) []string {
	root, _ := manifest.Decode(content, "")
	var addresses []string
	add := func(route string, entry manifest.Value) {
		method := entry.Get("method").Text()
		if verb, rest, found := strings.Cut(route, " "); found {
			method, route = verb, strings.TrimSpace(rest)
		}
		if address := manifest.Address(route, base); address != "" && !isTemplate(route) && (method == "" || strings.EqualFold(method, "GET")) {
			addresses = append(addresses, address)
		}
	}
	lists := []manifest.Value{root}
	for _, name := range []string{"resources", "items", "endpoints", "routes", "services", "accepts"} {
		list := root.Get(name)
		lists = append(lists, list)
		for _, key := range list.Names() {
			add(cmp.Or(routeOf(list.Get(key)), key), list.Get(key))
		}
	}
	for _, list := range lists {
		for _, entry := range list.List() {
			add(routeOf(entry), entry)
		}
	}
	return addresses
}

func routeOf(entry manifest.Value) string {
	return cmp.Or(entry.Text(), entry.Get("url").Text(), entry.Get("resource").Text(),
		entry.Get("resource", "url").Text(), entry.Get("endpoint").Text(), entry.Get("path").Text())
}

// Mentioned returns the addresses in a Markdown text that stand on a line, or
// under a heading, that speaks of x402. Lines that call for a POST are left out.
func Mentioned(markdown string, base *url.URL) []string {
	var addresses []string
	underHeading := false
	for line := range strings.Lines(markdown) {
		mentions := strings.Contains(strings.ToLower(line), "x402") || strings.Contains(line, "HTTP 402")
		if strings.HasPrefix(line, "#") {
			underHeading = mentions
		}
		if !mentions && !underHeading {
			continue
		}
		words := strings.FieldsFunc(line, func(r rune) bool { return r <= ' ' || strings.ContainsRune("()[]<>`\"", r) })
		if slices.Contains(words, "POST") {
			continue
		}
		for _, word := range words {
			word = strings.TrimRight(word, ".,;:")
			if address := manifest.Address(word, base); address != "" && word != "/" && !isTemplate(word) {
				addresses = append(addresses, address)
			}
		}
	}
	return addresses
}

func isTemplate(route string) bool {
	return strings.ContainsAny(route, "{*[") || strings.Contains(route, "/:")
}
