// Package inert makes text from a scanned site safe to print: it can no longer
// move the cursor, change colours, set a title or reorder the text around it.
package inert

import (
	"strings"
	"unicode"
)

// Active reports whether a terminal would obey r instead of drawing it.
func Active(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029'
}

// Line returns text as one line, with each run of white space as one space.
func Line(text string) string {
	return strings.Join(strings.Fields(clean(text)), " ")
}

// Lines splits text into lines and keeps their indentation, as code needs.
func Lines(text string) []string {
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(clean(line), " ")
	}
	return lines
}

func clean(text string) string {
	runes := []rune(text)
	var kept strings.Builder
	for i := 0; i < len(runes); i++ {
		switch r := runes[i]; {
		case r == '\x1b':
			i += sequenceLength(runes[i+1:])
		case !Active(r):
			kept.WriteRune(r)
		case unicode.IsSpace(r):
			kept.WriteByte(' ')
		}
	}
	return kept.String()
}

// sequenceLength measures the "[31m" that follows an escape character. Without
// the escape it is harmless, so it is dropped only because it is litter.
func sequenceLength(rest []rune) int {
	if len(rest) == 0 || rest[0] != '[' {
		return 0
	}
	for i, r := range rest[1:] {
		switch {
		case r >= '@' && r <= '~':
			return i + 2
		case r < '0' || r > '?':
			return 0
		}
	}
	return 0
}
