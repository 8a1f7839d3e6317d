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
	// lower is made once for all the capitalised words of the text.
	var lower string
	for at := 0; at < len(text); {
		if text[at] < utf8.RuneSelf && asciiClasses[text[at]] == separator {
			at++
			continue
		}
		start := at
		end, of, marks := runAt(text, start)
		at = end
		folded := text[start:end]
		switch {
		case of == separator:
			continue
		case of == character:
		case marks&beyondASCII != 0:
			folded = fold(folded)
		case marks&capitals != 0:
			if lower == "" {
				lower = lowerASCII(text)
			}
			folded = lower[start:end]
		}
		if folded != "" {
			list = append(list, Word{Folded: folded, Start: start, End: end})
		}
	}
	return list
}

// What a run may hold that its folded form does not.
const (
	capitals = 1 << iota
	beyondASCII
)

// runAt returns the end and the class of the run of like characters that begins at start.
func runAt(text string, start int) (end int, of class, marks int) {
	for end = start; end < len(text); {
		first := text[end]
		var next class
		size, mark := 1, 0
		if first < utf8.RuneSelf {
			next = asciiClasses[first]
			if first-'A' <= 'Z'-'A' {
				mark = capitals
			}
		} else {
			var r rune
			r, size = utf8.DecodeRuneInString(text[end:])
			next, mark = classOf(r), beyondASCII
		}
		if end > start && (next != of || next == character) {
			break
		}
		end, of, marks = end+size, next, marks|mark
	}
	return end, of, marks
}

// lowerASCII keeps every byte in its place, which strings.ToLower does not.
func lowerASCII(text string) string {
	var lower strings.Builder
	lower.Grow(len(text))
	for i := range len(text) {
		b := text[i]
		if b-'A' <= 'Z'-'A' {
			b += 'a' - 'A'
		}
		lower.WriteByte(b)
	}
	return lower.String()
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

type class uint8

const (
	separator class = iota
	letter
	digit
	character
)

const softHyphen = '\u00ad'

var asciiClasses = func() (classes [utf8.RuneSelf]class) {
	for r := range classes {
		classes[r] = classOf(rune(r))
	}
	return classes
}()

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

func fold(word string) string {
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
