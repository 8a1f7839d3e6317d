package identity

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

var greetings = vocab.Matcher("title.greeting")

// Name returns the business's name: from its own nodes, else the site's name
// for sharing, else the home page's title, else the host.
func Name(s *site.Site, nodes []Node) string {
	for _, node := range nodes {
		if name := strings.TrimSpace(node.Text("name")); name != "" {
			return name
		}
	}
	host := ""
	for _, address := range []string{s.Target, s.Home} {
		if parsed, err := url.Parse(address); err == nil && parsed.Host != "" {
			host = strings.TrimPrefix(parsed.Hostname(), "www.")
		}
	}
	if len(s.Readable) == 0 {
		return host
	}
	home := s.Readable[0]
	for _, name := range home.Meta["og:site_name"] {
		if name = strings.TrimSpace(name); name != "" {
			return name
		}
	}
	parts := titleParts(home.Title)
	if len(parts) == 0 {
		return host
	}
	// Of "Fresh bread daily | Mill Bakery", the name is the part that the host or another page repeats.
	for _, part := range parts {
		if key := strings.ReplaceAll(words.Key(part), " ", ""); len(key) > 3 && strings.Contains(strings.ReplaceAll(host, "-", ""), key) {
			return part
		}
	}
	for _, other := range s.Readable[1:] {
		repeated := titleParts(other.Title)
		if at := slices.IndexFunc(parts, func(part string) bool { return slices.Contains(repeated, part) }); at >= 0 {
			return parts[at]
		}
	}
	return parts[0]
}

// titleParts splits a title at its separators, and drops "Home" and "Welcome to".
func titleParts(title string) []string {
	const mostParts = 8
	title = strings.NewReplacer(" - ", "|", " – ", "|", ": ", "|", " / ", "|").Replace(title)
	var parts []string
	for part := range strings.FieldsFuncSeq(title, func(r rune) bool { return strings.ContainsRune("|—·•»", r) }) {
		list := words.Split(part)
		if matches := greetings().Find(list); len(matches) > 0 && matches[0].From == 0 && (matches[0].To > 1 || len(list) == 1) {
			part = part[list[matches[0].To-1].End:]
		}
		if part = strings.Trim(part, " :!-"); part != "" && len(parts) < mostParts {
			parts = append(parts, part)
		}
	}
	return parts
}
