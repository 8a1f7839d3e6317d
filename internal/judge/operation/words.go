package operation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Punctuation that carries grammar is kept, as words of its own.
const (
	comma    = ","
	fullStop = "."
)

// maxText bounds the bytes read of any one text: an operation says what it
// does at the start, and the rest is stray mentions.
const maxText = 500

// nameWords cuts an identifier in any casing into folded words.
func nameWords(name string) []string { return cut(name, false) }

// proseWords cuts sentences into folded words, commas and full stops.
func proseWords(text string) []string { return cut(text, true) }

func cut(text string, prose bool) []string {
	runes := unaccented(text[:min(len(text), maxText)])
	var words []string
	start := -1
	for i := 0; i <= len(runes); i++ {
		letter := i < len(runes) && (unicode.IsLetter(runes[i]) || prose && start >= 0 && isDomainDot(runes, i))
		if start >= 0 && (!letter || startsWord(runes, i)) {
			words = append(words, strings.ReplaceAll(strings.ToLower(string(runes[start:i])), "ß", "ss"))
			start = -1
		}
		switch {
		case letter && start < 0:
			start = i
		case !letter && prose && i < len(runes):
			if mark := punctuation(runes, i); mark != "" {
				words = append(words, mark)
			}
		}
	}
	return words
}

// isDomainDot keeps "Booking.com" one word, and so a name and no booking.
func isDomainDot(runes []rune, i int) bool {
	return runes[i] == '.' && i+1 < len(runes) && unicode.IsLower(runes[i+1])
}

func unaccented(text string) []rune {
	if utf8.RuneCountInString(text) == len(text) && utf8.ValidString(text) {
		return []rune(text)
	}
	runes := make([]rune, 0, len(text))
	for _, r := range norm.NFKD.String(text) {
		if r < utf8.RuneSelf || !unicode.Is(unicode.Mn, r) {
			runes = append(runes, r)
		}
	}
	return runes
}

// startsWord finds the joints of camelCase, of HTTPServer and between scripts.
func startsWord(runes []rune, i int) bool {
	before, here := runes[i-1], runes[i]
	if unspaced(before) != unspaced(here) {
		return true
	}
	if !unicode.IsUpper(here) {
		return false
	}
	return unicode.IsLower(before) || i+1 < len(runes) && unicode.IsLower(runes[i+1])
}

func punctuation(runes []rune, i int) string {
	switch runes[i] {
	case ',', '、', '&':
		return comma
	case '。', '\n', ';', '!', '?':
		return fullStop
	case '.', ':':
		// Not the dot of a domain name or a number.
		if i+1 == len(runes) || unicode.IsSpace(runes[i+1]) {
			return fullStop
		}
	}
	return ""
}

// unspaced reports whether r belongs to a script written without spaces.
func unspaced(r rune) bool {
	return r >= utf8.RuneSelf && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

func isUnspaced(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unspaced(first)
}
