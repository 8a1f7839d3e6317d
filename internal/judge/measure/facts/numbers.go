package facts

import (
	"iter"
	"strings"
	"unicode/utf8"
)

const digits = "0123456789"

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func onlyDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

// westernDigits rewrites Arabic, Persian, Devanagari and full-width numbers.
func westernDigits(text string) string {
	return strings.Map(func(r rune) rune {
		for _, zero := range [...]rune{'٠', '۰', '०', '０'} {
			if zero <= r && r <= zero+9 {
				return '0' + r - zero
			}
		}
		switch r {
		case '٫':
			return '.'
		case '٬':
			return ','
		}
		return r
	}, text)
}

func trimZeros(decimal string) string {
	if strings.Contains(decimal, ".") {
		return strings.TrimSuffix(strings.TrimRight(decimal, "0"), ".")
	}
	return decimal
}

// numbers yields the start and end of each number, with its grouping and decimals.
func numbers(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for at := 0; at < len(text); at++ {
			if !isDigit(text[at]) {
				continue
			}
			start := at
			for at < len(text) {
				r, size := utf8.DecodeRuneInString(text[at:])
				rest := text[at+size:]
				following := len(rest[:min(len(rest), 4)]) - len(strings.TrimLeft(rest[:min(len(rest), 4)], digits))
				joins := (r == '.' || r == ',') && following > 0 || strings.ContainsRune(" '’\u00a0\u202f", r) && following == 3
				if !joins && !isDigit(text[at]) {
					break
				}
				at += size
			}
			if !yield(start, at) {
				return
			}
		}
	}
}

// decimal reads "1.299,50", "1,299.50" and "1 299,5" alike. Three digits after the last mark are a group.
func decimal(number string) string {
	mark := strings.LastIndexAny(number, ".,")
	if mark < 0 || len(number)-mark == 4 && number[0] != '0' {
		return onlyDigits(number)
	}
	return trimZeros(onlyDigits(number[:mark]) + "." + onlyDigits(number[mark:]))
}
