package page

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// edges are what has come between two pieces of text.
type edges uint8

const (
	gap    edges = 1 << iota // white space, or an element that sets text apart
	opened                   // the start of an inline element
	closed                   // the end of an inline element
	raised                   // the start of a superscript
)

// A line joins pieces of text as a reader sees them. Style sheets are not
// read, so whether two touching elements stand apart is told from their text.
type line struct {
	text  []byte
	edges edges
	// afterLetter is true when the last piece was one character, as in a drop
	// capital or a word that is animated letter by letter.
	afterLetter bool
}

func (l *line) write(piece string) {
	first := true
	for at := 0; at < len(piece); {
		start := at
		for at < len(piece) && piece[at] > ' ' && piece[at] < utf8.RuneSelf {
			at++
		}
		if at == start {
			char, size := utf8.DecodeRuneInString(piece[at:])
			at += size
			if char <= ' ' || unicode.IsSpace(char) {
				l.edges |= gap
				continue
			}
			if isInvisible(char) {
				continue
			}
		}
		if l.edges != 0 && len(l.text) > 0 {
			l.text = append(l.text, l.joint(piece[start:])...)
		}
		l.text = append(l.text, piece[start:at]...)
		l.edges, l.afterLetter, first = 0, first && isOneCharacter(piece), false
	}
}

// joint returns what goes between the text so far and the next piece.
func (l *line) joint(next string) string {
	if l.edges&gap != 0 {
		return " "
	}
	left, size := utf8.DecodeLastRune(l.text)
	right, _ := utf8.DecodeRuneInString(next)
	switch {
	case l.edges&raised != 0 && unicode.IsDigit(left) && isTwoDigits(next):
		// Raised cents or minutes: 4⁵⁰ is not 450.
		return "."
	case l.edges&raised != 0 && !isCurrency(right):
		return ""
	case l.edges&opened != 0 && l.edges&closed != 0:
		beforeLeft, _ := utf8.DecodeLastRune(l.text[:len(l.text)-size])
		spelled := l.afterLetter && unicode.IsLetter(left) && (unicode.IsLower(right) || unicode.IsLetter(right) && isOneCharacter(next))
		if spelled || belongTogether(beforeLeft, left, right) {
			return ""
		}
		return " "
	case unicode.IsLower(left) && (unicode.IsDigit(right) || isCurrency(right)), unicode.IsDigit(left) && unicode.IsUpper(right):
		return " "
	case unicode.IsLower(left) && unicode.IsUpper(right) && strings.Contains(strings.TrimSpace(next), " "):
		// A phrase stands apart, where one word may be half of a two-tone name.
		return " "
	}
	return ""
}

// belongTogether reports whether two characters in neighbouring elements are
// parts of one price, time or phrase.
func belongTogether(beforeLeft, left, right rune) bool {
	switch {
	case strings.ContainsRune(".,:;!?)]%@'’", right), strings.ContainsRune("([@'’", left):
		return true
	case unicode.IsDigit(right):
		return isCurrency(left) && !unicode.IsDigit(beforeLeft) || strings.ContainsRune(".,:", left) && unicode.IsDigit(beforeLeft)
	}
	return false
}

func isCurrency(char rune) bool { return unicode.Is(unicode.Sc, char) }

// isInvisible knows the soft hyphen, the zero-width spaces and the direction marks.
func isInvisible(char rune) bool {
	switch char {
	case '\u00ad', '\u200b', '\u200e', '\u200f', '\u202a', '\u202b', '\u202c', '\u2060', '\ufeff':
		return true
	}
	return unicode.IsControl(char)
}

func isOneCharacter(piece string) bool {
	_, size := utf8.DecodeRuneInString(piece)
	return size == len(piece)
}

func isTwoDigits(piece string) bool {
	return len(piece)-len(strings.TrimLeft(piece, "0123456789")) == 2
}

// collapse returns text with its white space collapsed and trimmed.
func collapse(text string) string {
	var collapsed line
	collapsed.write(text)
	return string(collapsed.text)
}
