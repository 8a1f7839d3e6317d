package export

import (
	"slices"
	"strings"
)

// A Masker hides secrets and email addresses in text: those that show what
// they are, and those that it has been told of. The zero value is ready to use.
type Masker struct {
	// known holds each secret's words, so that a text is searched once for them all.
	known map[string]bool
}

// Add tells the masker of a secret. Words shorter than shortest are not hidden, since they would be all over.
func (m *Masker) Add(secret string, shortest int) {
	if m.known == nil {
		m.known = map[string]bool{}
	}
	for start, end := range tokens(secret) {
		if word := strings.TrimRight(secret[start:end], "."); len(word) >= shortest {
			m.known[word] = true
		}
	}
}

// Holds reports whether a text has a word of a secret that the masker was told of.
func (m *Masker) Holds(text string) bool { return len(m.knownIn(text)) > 0 }

func (m *Masker) knownIn(text string) []span {
	var found []span
	if len(m.known) > 0 {
		for start, end := range tokens(text) {
			if m.known[strings.TrimRight(text[start:end], ".")] {
				found = append(found, span{start: start, end: end})
			}
		}
	}
	return found
}

// Mask returns text with mask in place of each sensitive part.
func (m *Masker) Mask(text, mask string) string {
	plain := unescaped(text)
	spans := slices.Concat(cards("", plain), credentials(plain, true), emails(plain), m.knownIn(plain))
	if len(spans) == 0 {
		return text
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	var kept strings.Builder
	done := 0
	for _, at := range spans {
		if at.start >= done {
			kept.WriteString(plain[done:at.start] + mask)
		}
		done = max(done, at.end)
	}
	return kept.String() + plain[done:]
}
