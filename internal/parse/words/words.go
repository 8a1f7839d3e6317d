// Package words splits text into folded words and finds phrases among them by
// hash lookup, in time linear in the text.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Word is a run of letters, a run of digits, or one character of Chinese,
// Japanese or Korean, where spaces do not mark off words.
type Word struct {
	// Folded is in lower case and has no accents.
	Folded string
	// Start and End are byte offsets in the original text.
	Start, End int
}

// IsNumber reports whether the word is a run of digits.
func (w Word) IsNumber() bool { return w.Folded[0] >= '0' && w.Folded[0] <= '9' }

// Split returns the words of a text. Letters and digits part company, so "24h"
// is two words.
func Split(text string) []Word {
	const usualLength = 5
	return Append(make([]Word, 0, len(text)/usualLength+1), text)
}

// Append adds the words of a text to list, which lets a caller reuse one slice.
func Append(list []Word, text string) []Word {
	start, current, plain := 0, separator, true
	for offset, r := range text {
		if next := classOf(r); next != current || next == character {
			list = appendWord(list, text, start, offset, current, plain)
			start, current, plain = offset, next, true
		}
		plain = plain && r < utf8.RuneSelf && (r < 'A' || r > 'Z')
	}
	return appendWord(list, text, start, len(text), current, plain)
}

// Key reduces a text to its folded words, so that two spellings of a name compare equal.
func Key(text string) string {
	var key strings.Builder
	for i, word := range Split(text) {
		if i > 0 {
			key.WriteByte(' ')
		}
		key.WriteString(word.Folded)
	}
	return key.String()
}

type class int

const (
	separator class = iota
	letter
	digit
	character
)

const softHyphen = '\u00ad'

func classOf(r rune) class {
	switch {
	case r >= 'a' && r <= 'z', r >= 'A' && r <= 'Z':
		return letter
	case r >= '0' && r <= '9':
		return digit
	case isCharacter(r):
		return character
	case r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsMark(r) || r == softHyphen):
		return letter
	default:
		return separator
	}
}

// isCharacter accepts kana, Han characters and Hangul syllables.
func isCharacter(r rune) bool {
	return (r >= 0x3041 && r <= 0x9fff || r >= 0xac00 && r <= 0xd7a3) && unicode.IsLetter(r)
}

func appendWord(list []Word, text string, start, end int, of class, plain bool) []Word {
	if of == separator {
		return list
	}
	folded := text[start:end]
	if !plain && of != character {
		folded = fold(folded)
	}
	if folded == "" {
		return list
	}
	return append(list, Word{Folded: folded, Start: start, End: end})
}

func fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(word)
	}
	var folded strings.Builder
	folded.Grow(len(word))
	for _, r := range norm.NFD.String(word) {
		switch r = unicode.ToLower(r); {
		case r < utf8.RuneSelf:
			folded.WriteByte(byte(r))
		case r == 'ß':
			folded.WriteString("ss")
		case r == 'ı':
			folded.WriteByte('i')
		case r == 'œ':
			folded.WriteString("oe")
		case r != softHyphen && !unicode.Is(unicode.Mn, r):
			folded.WriteRune(r)
		}
	}
	return folded.String()
}
