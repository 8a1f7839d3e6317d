package price

import (
	"strings"
	"unicode/utf8"
)

// spaces are the plain, no-break, narrow and thin ones.
const spaces = " \u00a0\u202f\u2009"

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func digitsEnd(text string, at int) int {
	for at < len(text) && isDigit(text[at]) {
		at++
	}
	return at
}

// numberEnd finds the end of the digits and separators that begin at start.
func numberEnd(text string, start int) int {
	end := digitsEnd(text, start)
	// A space groups thousands only after one or two digits: "1 200", but not "Size 120 450".
	spaced := end-start <= 2
	for end < len(text) {
		r, size := utf8.DecodeRuneInString(text[end:])
		next := digitsEnd(text, end+size)
		digits := next - end - size
		switch {
		case (r == '.' || r == ',') && digits > 0:
			spaced = false
		case (r == '\'' || r == '’' || (spaced && strings.ContainsRune(spaces, r))) && digits == 3:
		default:
			return end
		}
		end = next
	}
	return end
}

// decimal rewrites a number without its grouping. A last group of three digits
// is thousands, and one of one or two digits is decimals.
func decimal(number string) (string, bool) {
	const longest = 16
	if len(number) > longest {
		return "", false
	}
	groups := strings.FieldsFunc(number, func(r rune) bool { return r < '0' || r > '9' })
	last := groups[len(groups)-1]
	if len(groups) == 1 {
		return last, true
	}
	fraction := ""
	if len(last) < 3 || groups[0] == "0" {
		fraction, groups = "."+last, groups[:len(groups)-1]
	}
	for i, group := range groups[1:] {
		// India groups by two before the last three: 1,20,000.
		if len(group) != 3 && (len(group) != 2 || i == len(groups)-2) {
			return "", false
		}
	}
	return strings.Join(groups, "") + fraction, true
}
