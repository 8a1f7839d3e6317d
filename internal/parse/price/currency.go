package price

import (
	_ "embed" // for the list of signs
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
)

//go:embed signs.txt
var signList string

// signs maps a sign or a code, as written, to its ISO 4217 code.
var signs = sync.OnceValue(func() map[string]string {
	codes := map[string]string{}
	for line := range strings.Lines(signList) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		for _, sign := range fields {
			codes[sign] = strings.TrimPrefix(fields[0], "?")
		}
	}
	delete(codes, "?")
	return codes
})

var moneyWords = vocab.Matcher("money.")

// longestSign bounds the search on either side of a number, in bytes.
const longestSign = 16

// IsSign reports whether a text is a currency sign or code and nothing else.
func IsSign(text string) bool {
	if len(text) > longestSign {
		return false
	}
	_, found := signs()[text]
	return found
}

func isSignRune(r rune) bool { return unicode.IsLetter(r) || unicode.Is(unicode.Sc, r) }

// signBefore reads the sign that ends before, and measures it with the space after it.
func signBefore(before, amount, rest string) (code string, length int, ok bool) {
	before = before[max(0, len(before)-longestSign):]
	trimmed := strings.TrimSuffix(strings.TrimRight(before, spaces), ".")
	sign := trimmed[len(strings.TrimRightFunc(trimmed, isSignRune)):]
	if sign == "R" {
		// The rand shares its letter with model names, such as R8 and R410A.
		next, _ := utf8.DecodeRuneInString(rest)
		return "ZAR", len(before) - len(trimmed) + 1, len(amount) > 1 && !unicode.IsLetter(next)
	}
	if code, ok = signs()[sign]; !ok {
		// A symbol may touch the word before it: "Haircut£20".
		last, size := utf8.DecodeLastRuneInString(sign)
		sign = sign[len(sign)-size:]
		code, ok = signs()[sign]
		ok = ok && !unicode.IsLetter(last)
	}
	return code, len(before) - len(trimmed) + len(sign), ok
}

// signAfter reads the sign or currency name that starts rest, and measures it with the space before it.
func signAfter(rest string) (code string, length int, ok bool) {
	sign, gap := leadingSign(rest)
	if code, ok = signs()[sign]; !ok {
		// A symbol may touch the word after it, and Japanese has no spaces.
		if first, size := utf8.DecodeRuneInString(sign); !unicode.IsLetter(first) || unicode.Is(unicode.Han, first) {
			sign = sign[:size]
			code, ok = signs()[sign]
		}
	}
	if ok {
		// In "Room 2 €80" the sign belongs to the next number.
		after := rest[gap+len(sign):]
		next := strings.TrimLeft(after, spaces)
		leadsNext := gap > 0 && next != "" && isDigit(next[0]) && (next == after || !hasOwnSign(next))
		return code, gap + len(sign), !leadsNext
	}
	name, gap := leadingSign(rest)
	code, ok = strings.CutPrefix(listOf(name), "money.name")
	return strings.TrimPrefix(code, "."), gap + len(name), ok
}

// hasOwnSign reports whether the number that starts text is followed by a sign or a unit.
func hasOwnSign(text string) bool {
	sign, _ := leadingSign(text[numberEnd(text, 0):])
	return sign != ""
}

func leadingSign(rest string) (sign string, gap int) {
	rest = rest[:min(len(rest), longestSign)]
	trimmed := strings.TrimLeft(rest, spaces)
	return trimmed[:len(trimmed)-len(strings.TrimLeftFunc(trimmed, isSignRune))], len(rest) - len(trimmed)
}

// isMagnitude reports whether rest makes the number before it a statistic: "5M", "2 million", "10%".
func isMagnitude(rest string) bool {
	word, gap := leadingSign(rest)
	if gap == 0 && len(word) == 1 && strings.Contains("kKmMbB", word) {
		return true
	}
	return strings.HasPrefix(rest[gap:], "%") || listOf(word) == "money.magnitude"
}

func listOf(word string) string {
	if len(word) < 2 {
		return ""
	}
	if matches := moneyWords().Find(words.Split(word)); len(matches) > 0 && matches[0].From == 0 {
		return matches[0].Value.List
	}
	return ""
}
