package mention

import (
	_ "embed" // For the word lists.
	"encoding/json"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/publicsuffix"

	"github.com/doorknock/doorknock/internal/evidence"
)

//go:embed words.json
var wordsFile []byte

// vocabulary holds the phrases that make an address the writer's own, those
// that make it somebody else's, and the words that name a door and no owner.
type vocabulary struct{ Own, Foreign, Plain []string }

var lists = sync.OnceValue(func() (v vocabulary) {
	if err := json.Unmarshal(wordsFile, &v); err != nil {
		panic(err)
	}
	return v
})

// Kind returns the kind of door that a mention's label names, or "".
func (m Mention) Kind() evidence.DoorKind {
	if len(m.Label) < len("mcp") {
		return ""
	}
	switch label := spaced(m.Label); {
	case hasAny(label, "mcp", "model context protocol", "mcpservers"):
		return evidence.DoorMCP
	case hasAny(label, "openapi", "swagger"):
		return evidence.DoorOpenAPI
	case hasAny(label, "a2a", "agent card"):
		return evidence.DoorA2A
	}
	return ""
}

// Disowned reports whether the words present the address as somebody else's.
func (m Mention) Disowned() bool {
	return hasAny(spaced(m.Label+" "+m.Notes+" "+m.Heading), lists().Foreign...)
}

// Claimed reports whether the words present the address as belonging to the
// business with the given name: they say "our", name the business, or label it
// with no owner at all, as in "MCP server: ...".
func (m Mention) Claimed(business string) bool {
	label, line := spaced(m.Label), spaced(m.Label+" "+m.Notes)
	name := spaced(business)
	switch brand := Brand(m.URL); {
	case m.Disowned():
		return false
	case len(name) > len(" ab ") && strings.Contains(label, name):
		return true
	case brand != "" && hasAny(label, brand) && !slices.Contains(lists().Plain, brand):
		return false
	case hasAny(label, lists().Own...):
		return true
	case brand != "" && hasAny(line, brand) && !slices.Contains(lists().Plain, brand):
		return false
	case hasAny(line, lists().Own...):
		return true
	}
	words := strings.Fields(label)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return !slices.Contains(lists().Plain, word) && !hasAny(name, word) && strings.Trim(word, "v0123456789") != ""
	})
}

// Brand returns the first label of an address's registrable domain, and "" for
// an IP address or a host with no such domain.
func Brand(address *url.URL) string {
	host := strings.ToLower(address.Hostname())
	if _, err := netip.ParseAddr(host); err == nil {
		return ""
	}
	domain, _ := publicsuffix.EffectiveTLDPlusOne(host)
	brand, _, _ := strings.Cut(domain, ".")
	return brand
}

// spaced returns the words of a text in lower case, each between spaces. It
// leaves out addresses, whose parts are not the writer's words.
func spaced(text string) string {
	var words []string
	for field := range strings.FieldsSeq(strings.ToLower(text)) {
		if !strings.Contains(field, "://") {
			words = append(words, strings.FieldsFunc(field, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })...)
		}
	}
	return " " + strings.Join(words, " ") + " "
}

func hasAny(spacedText string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(spacedText, " "+phrase+" ") })
}
