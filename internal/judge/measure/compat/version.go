package compat

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// NewMajor reports whether a version announces breaking changes over an earlier
// one: a higher first number, a higher second one after a zero, or a later date.
func NewMajor(earlier, current string) bool {
	was, is := numbers(earlier), numbers(current)
	if len(was) == 0 || len(is) == 0 {
		return false
	}
	const firstYear = 1990
	significant := 1
	switch {
	case was[0] >= firstYear:
		significant = 3
	case was[0] == 0:
		significant = 2
	}
	return slices.Compare(is[:min(significant, len(is))], was[:min(significant, len(was))]) > 0
}

func numbers(version string) []int {
	var parts []int
	for _, field := range strings.FieldsFunc(version, func(r rune) bool { return r < '0' || r > '9' }) {
		if part, err := strconv.Atoi(field); err == nil {
			parts = append(parts, part)
		}
	}
	return parts
}

var datePattern = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|feb|mar|mär|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez)\pL*\.?`
	return regexp.MustCompile(`(?i)\b(20\d\d-\d\d-\d\d|\d\d?[./]\d\d?[./]20\d\d|` + month + ` (\d\d?(st|nd|rd|th)?,? )?20\d\d)`)
})

// HasDate reports whether a text holds a date with its month and year.
func HasDate(text string) bool { return datePattern().MatchString(text) }
