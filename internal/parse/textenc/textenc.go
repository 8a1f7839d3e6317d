// Package textenc turns text in the character set it was served in into UTF-8.
// The bytes outrank the labels, which are often wrong.
package textenc

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/doorknock/doorknock/internal/evidence"
)

// Body returns an answer's body in UTF-8.
func Body(exchange *evidence.Exchange) []byte {
	return ToUTF8(exchange.Body, exchange.Header.Get("Content-Type"))
}

// ToUTF8 returns content as valid UTF-8 without a byte order mark. It may share
// memory with content.
//
// A byte order mark decides first, then bytes that can only be UTF-16 or UTF-8,
// then the charset of contentType, then an XML declaration or HTML meta element.
// Anything else is read as Windows-1252.
func ToUTF8(content []byte, contentType string) []byte {
	if order, found := utf16Order(content); found {
		return trimMarks(decode(unicode.UTF16(order, unicode.IgnoreBOM), content))
	}
	text := trimMarks(content)
	if utf8.Valid(text) {
		// ISO-2022-JP is seven-bit, so it passes for UTF-8.
		if bytes.Contains(text, []byte("\x1b$")) && declared(text, contentType) == japanese.ISO2022JP {
			return decode(japanese.ISO2022JP, text)
		}
		return text
	}
	wide, stray := countSequences(text)
	if marked := len(text) < len(content); marked || wide > 4*stray {
		return mend(text)
	}
	if charset := declared(text, contentType); charset != nil {
		return decode(charset, text)
	}
	if wide >= stray {
		return mend(text)
	}
	return decode(charmap.Windows1252, text)
}

// trimMarks drops every leading mark: files joined by a template carry several.
func trimMarks(text []byte) []byte { return bytes.TrimLeft(text, "\ufeff") }

// utf16Order recognises UTF-16 by its mark, or by the zero byte that it pairs
// with each ASCII character.
func utf16Order(content []byte) (unicode.Endianness, bool) {
	switch {
	case bytes.HasPrefix(content, []byte{0xff, 0xfe}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(content, []byte{0xfe, 0xff}):
		return unicode.BigEndian, true
	}
	pairs := min(len(content)/2, 64)
	var little, big int
	for i := range pairs {
		first, second := content[2*i], content[2*i+1]
		if first != 0 && second == 0 {
			little++
		} else if first == 0 && second != 0 {
			big++
		}
	}
	if big > little {
		return unicode.BigEndian, 2*big > pairs
	}
	return unicode.LittleEndian, 2*little > pairs
}

// countSequences counts the well-formed multi-byte characters and the bytes
// that belong to none.
func countSequences(text []byte) (wide, stray int) {
	for len(text) > 0 {
		char, size := utf8.DecodeRune(text)
		if size > 1 {
			wide++
		} else if char == utf8.RuneError {
			stray++
		}
		text = text[size:]
	}
	return wide, stray
}

// mend reads UTF-8 into which some Windows-1252 was pasted.
func mend(text []byte) []byte {
	mended := make([]byte, 0, len(text)+16)
	for len(text) > 0 {
		char, size := utf8.DecodeRune(text)
		if char == utf8.RuneError && size == 1 {
			char = charmap.Windows1252.DecodeByte(text[0])
		}
		mended = utf8.AppendRune(mended, char)
		text = text[size:]
	}
	return mended
}

func decode(charset encoding.Encoding, content []byte) []byte {
	text, err := charset.NewDecoder().Bytes(content)
	if err != nil {
		return mend(content)
	}
	return text
}
