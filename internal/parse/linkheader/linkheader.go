// Package linkheader reads the HTTP Link field (RFC 8288).
package linkheader

import (
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/page"
)

// Parse returns the links in a field's values, resolved against base. A
// malformed link is skipped and the rest are kept.
func Parse(values []string, base *url.URL) []page.Relation {
	var relations []page.Relation
	for _, rest := range values {
		for {
			_, opened, _ := strings.Cut(rest, "<")
			target, after, closed := strings.Cut(opened, ">")
			if !closed {
				break
			}
			var parameters map[string]string
			parameters, rest = cutParameters(after)
			address, err := base.Parse(strings.TrimSpace(target))
			rel := strings.Fields(strings.ToLower(parameters["rel"]))
			if err == nil && len(rel) > 0 {
				relations = append(relations, page.Relation{Rel: rel, URL: address.String(), Type: parameters["type"], HrefLang: parameters["hreflang"]})
			}
		}
	}
	return relations
}

// cutParameters reads up to the comma that ends a link. The first of a
// repeated parameter wins.
func cutParameters(text string) (parameters map[string]string, rest string) {
	parameters = map[string]string{}
	var current strings.Builder
	keep := func() {
		name, value, _ := strings.Cut(current.String(), "=")
		name = strings.ToLower(strings.TrimSpace(name))
		if _, repeated := parameters[name]; !repeated {
			parameters[name] = strings.TrimSpace(value)
		}
		current.Reset()
	}
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\' && i+1 < len(text):
			i++
			current.WriteByte(text[i])
		case !quoted && c == ';':
			keep()
		case !quoted && c == ',':
			keep()
			return parameters, text[i+1:]
		default:
			current.WriteByte(c)
		}
	}
	keep()
	return parameters, ""
}
