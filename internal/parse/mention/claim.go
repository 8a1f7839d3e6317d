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
// Address words only label an address, and Roundabout words lead away from it.
type vocabulary struct{ Own, Foreign, Plain, Address, Roundabout []string }

var lists = sync.OnceValue(func() (v vocabulary) {
	if err := json.Unmarshal(wordsFile, &v); err != nil {
		panic(err)
	}
	return v
})

// Kind returns the kind of door that a mention's label names, or "".
func (m Mention) Kind() evidence.DoorKind { return kindIn(m.Label) }

// KindNearby returns the kind of door that a link's notes open with, or that the
// heading names above an address with no more label than "Endpoint".
func (m Mention) KindNearby() evidence.DoorKind {
	const openingWords = 3
	if m.PathOnly {
		return ""
	}
	notes := strings.Fields(spaced(m.Notes))
	notes = notes[:min(len(notes), openingWords)]
	if end := slices.IndexFunc(notes, func(word string) bool { return !isPlain(word) && !slices.Contains(lists().Own, word) }); end >= 0 {
		notes = notes[:end]
	}
	if len(notes) > 0 && slices.Contains(lists().Roundabout, notes[0]) {
		notes = nil
	}
	if kind := kindIn(strings.Join(notes, " ")); kind != "" {
		return kind
	}
	if slices.ContainsFunc(strings.Fields(spaced(m.Label)), func(word string) bool { return !slices.Contains(lists().Address, word) }) {
		return ""
	}
	return kindIn(m.Heading)
}

func isPlain(word string) bool { return slices.Contains(lists().Plain, word) }

func kindIn(text string) evidence.DoorKind {
	if len(text) < len("mcp") {
		return ""
	}
	switch label := spaced(text); {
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
	case namesAnotherOwner(m.Notes, name):
		return false
	case hasAny(line, lists().Own...):
		return true
	}
	words := strings.Fields(label)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return !slices.Contains(lists().Plain, word) && !hasAny(name, word) && strings.Trim(word, "v0123456789") != ""
	})
}

// namesAnotherOwner spots a name other than the business's just before a door's,
// as in "Acme's OpenAPI" or "the Acme MCP server".
func namesAnotherOwner(text, business string) bool {
	business = strings.ReplaceAll(business, " ", "")
	words := strings.Fields(strings.ReplaceAll(text, "’", "'"))
	for i := 1; i < len(words); i++ {
		owner, possessive := strings.CutSuffix(words[i-1], "'s")
		inSentence := i > 1 && !strings.ContainsAny(words[i-2], ".:!?-")
		isName := strings.IndexFunc(owner, unicode.IsUpper) == 0 && !strings.ContainsAny(owner, ".,:;") && (possessive || inSentence)
		owner = strings.ToLower(owner)
		if isName && !isPlain(owner) && !strings.Contains(business, owner) && (kindIn(words[i]) != "" || hasAny(spaced(words[i]), "api")) {
			return true
		}
	}
	return false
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
