// Package optout reads the signals by which a site refuses AI use of its
// content: Content-Signal, Content-Usage, noai and TDMRep.
package optout

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/robots"
)

// aiUses are the keys, in both vocabularies and their drafts, that speak of AI and not of search.
var aiUses = []string{"ai-train", "ai-input", "train-ai", "train-genai", "ai-use"}

// A statement is one answer about one use, for the paths that its pattern covers.
type statement struct {
	pattern, use, answer string
}

func (s statement) refuses() bool { return s.answer == "no" || s.answer == "n" }

// Preferences are the statements of one field, from robots.txt lines or from headers.
type Preferences []statement

// ParsePreferences reads the values of robots.ContentSignal or robots.ContentUsage.
// Each is a list of use=answer pairs, which a path pattern may precede.
func ParsePreferences(field string, values []string) Preferences {
	var preferences Preferences
	for _, value := range values {
		var pattern string
		value = strings.TrimSpace(value)
		if end := strings.IndexAny(value, " \t"); end > 0 && value[0] == '/' {
			pattern, value = value[:end], value[end:]
		}
		// Content-Usage is a structured field, in which case matters.
		if field == robots.ContentSignal {
			value = strings.ToLower(value)
		}
		words := strings.FieldsFunc(strings.ReplaceAll(value, "=", " = "), func(r rune) bool { return strings.ContainsRune(",; \t\"", r) })
		for i := 0; i+2 < len(words); i++ {
			s := statement{pattern: pattern, use: words[i], answer: words[i+2]}
			if words[i+1] == "=" && slices.Contains(aiUses, s.use) && (s.refuses() || s.answer == "yes" || s.answer == "y") {
				preferences = append(preferences, s)
			}
		}
	}
	return preferences
}

// Refusals returns the AI uses refused for an address, as in "ai-train=no".
// The longest pattern decides each use, and between equals a refusal wins.
func (p Preferences) Refusals(address *url.URL) []string {
	deciding := map[string]statement{}
	for _, s := range p {
		known := deciding[s.use]
		longer := max(len(s.pattern), 1) - max(len(known.pattern), 1)
		if (longer > 0 || (longer == 0 && s.refuses())) && robots.Matches(s.pattern, address) {
			deciding[s.use] = s
		}
	}
	var refusals []string
	for _, use := range aiUses {
		if s := deciding[use]; s.refuses() {
			refusals = append(refusals, use+"="+s.answer)
		}
	}
	return refusals
}

// NoAI reports whether the values of a robots meta element or an X-Robots-Tag header hold "noai".
func NoAI(values []string) bool {
	return slices.ContainsFunc(values, func(value string) bool {
		directives := strings.FieldsFunc(strings.ToLower(value), func(r rune) bool { return strings.ContainsRune(",;: \t", r) })
		return slices.Contains(directives, "noai")
	})
}
