package export

import (
	"slices"
	"strings"
)

// cards finds the card numbers in a text that stands under a folded name. About
// one long number in ten has a valid check digit, so where the context says
// that it is an id, it is only doubtful.
func cards(name, text string) []span {
	var found []span
	for start := 0; start < len(text); start++ {
		if !isDigit(text[start]) || start > 0 && isWordByte(text[start-1]) {
			continue
		}
		digits, end := cardAt(text, start)
		if digits == "" {
			continue
		}
		label := name
		if start > 0 {
			label = Fold(wordBefore(text, start))
		}
		inPath := start > 0 && text[start-1] == '/'
		named := strings.Contains(label, "card") || label == "pan"
		// Numbers that begin with 4 and have 13 digits are mostly bar codes.
		likeID := inPath || matches(label, strings.HasSuffix, words().NumberEndings) || len(digits) == 13 && !named
		found = append(found, span{start: start, end: end, kind: "card number", doubtful: likeID && !isPatterned(digits)})
		start = end
	}
	return found
}

// cardAt returns the longest card number that starts at an offset, whole or in groups.
func cardAt(text string, start int) (number string, end int) {
	const longest, shortestGroup = 19, 3
	digits := ""
	for at := start; ; at++ {
		from := at
		for at < len(text) && isDigit(text[at]) && at-from <= longest {
			at++
		}
		if digits += text[from:at]; at-from < shortestGroup || len(digits) > longest {
			return number, end
		}
		if !continues(text, at) && isIssued(digits) && passesLuhn(digits) {
			number, end = digits, at
		}
		if at == len(text) || text[at] != ' ' && text[at] != '-' || from == start && at-from != 4 {
			return number, end
		}
	}
}

// continues reports whether the digits that end at an offset are part of a longer word or a decimal.
func continues(text string, at int) bool {
	if at == len(text) {
		return false
	}
	if text[at] == '.' {
		return at+1 < len(text) && isDigit(text[at+1])
	}
	return isWordByte(text[at])
}

// isIssued reports whether a card scheme gives out numbers of this length and start.
func isIssued(digits string) bool {
	length := len(digits)
	between := func(low, high string) bool { return digits[:len(low)] >= low && digits[:len(low)] <= high }
	switch length {
	case 13:
		return between("4", "4")
	case 14:
		return between("300", "305") || between("36", "36") || between("38", "39")
	case 15:
		return between("34", "34") || between("37", "37")
	case 16:
		return between("4", "4") || between("50", "58") || between("2200", "2720") || between("3528", "3589") || between("60", "67")
	case 19:
		return between("4", "4") || between("62", "62")
	}
	return false
}

func passesLuhn(digits string) bool {
	sum := 0
	for i := range len(digits) {
		digit := int(digits[len(digits)-1-i] - '0')
		if i%2 == 1 {
			digit = digit*2%10 + digit*2/10
		}
		sum += digit
	}
	return sum%10 == 0
}

// isPatterned is true of the test numbers that providers publish, which repeat
// a few digits. A counter's long run of zeros is not such a pattern.
func isPatterned(digits string) bool {
	return !strings.Contains(digits, "00000") && len(slices.Compact(slices.Sorted(slices.Values([]byte(digits))))) <= 3
}

func wordBefore(text string, at int) string {
	const reach = 48
	before := strings.TrimRight(text[max(0, at-reach):at], ` "':=#\`)
	return before[strings.LastIndexFunc(before, func(r rune) bool { return r < 0x80 && !isWordByte(byte(r)) })+1:]
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isWordByte(c byte) bool {
	return isDigit(c) || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_' || c == '-' || c == '.'
}
