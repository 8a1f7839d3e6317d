// Package address finds a postal address in text, in its local forms:
// "12 High Street, Leeds LS1 4AB", "Hauptstraße 5, 10115 Berlin".
package address

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// An Address is where a business is. Locality may be empty.
type Address struct {
	Street, PostalCode, Locality string
}

var addressWords = vocab.Matcher("address.")

// postalCode has the British, Canadian, Dutch, Portuguese, Brazilian, American and plain forms.
var postalCode = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4} ?[A-Z]{2}|\d{4,5}-\d{3,4}|\d{4,5})\b`)
})

const (
	separators = ",|·•\n;:–—()"
	// reach is how far from its street word an address may extend, in bytes.
	reach     = 90
	mostWords = 7
)

// Find returns the first address in a text, whose lines may be parts of it. An
// address needs a street with a house number, and then a postal code.
func Find(text string) (Address, bool) {
	list := words.Split(text)
	labelEnd := 0
	for _, match := range addressWords().Find(list) {
		start, end := list[match.From].Start, list[match.To-1].End
		if match.Value.List == "address.label" {
			labelEnd = end
			continue
		}
		before := lastPart(text[max(labelEnd, start-reach):start])
		if found, ok := around(before+text[start:end], text[end:min(len(text), end+reach)]); ok {
			return found, true
		}
	}
	return Address{}, false
}

// lastPart returns what follows a text's last separator, with the house number
// before it in the French "12, avenue Foch".
func lastPart(text string) string {
	rest := strings.TrimRightFunc(text, func(r rune) bool { return !isSeparator(r) })
	if numbered, ok := strings.CutSuffix(rest, ","); ok && text[len(rest):] == " " {
		const longestNumber = 3
		if head := strings.TrimRight(numbered, "0123456789"); head != numbered && len(numbered)-len(head) <= longestNumber {
			rest = head
		}
	}
	return text[len(rest):]
}

func isSeparator(r rune) bool { return strings.ContainsRune(separators, r) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// isHouseNumber accepts "12", "12a" and "12-14", but not "3-way".
func isHouseNumber(field string) bool {
	letters := 0
	for _, r := range field {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return hasDigit(field) && letters <= 2
}

// around reads an address whose street word ends head.
func around(head, tail string) (Address, bool) {
	if !hasDigit(tail) {
		return Address{}, false
	}
	code := postalCode().FindStringIndex(tail)
	if code == nil {
		return Address{}, false
	}
	if at := strings.IndexFunc(head, unicode.IsDigit); at > 0 && len(strings.Fields(head[:at])) > 1 {
		head = head[at:] // "Find us at 12 High Street"
	}
	between := parts(head + tail[:code[0]])
	if len(between) == 0 || len(between) > 5 {
		return Address{}, false
	}
	found := Address{Street: between[0], PostalCode: tail[code[0]:code[1]]}
	if between = between[1:]; len(between) > 0 && (!hasDigit(found.Street) && hasDigit(between[0]) || strings.Trim(found.Street, "0123456789") == "") {
		found.Street, between = found.Street+", "+between[0], between[1:] // "Via Roma, 12" or "12, rue Haute"
	}
	for _, part := range between {
		found.Locality = cmp.Or(found.Locality, placeName(part))
	}
	found.Locality = cmp.Or(found.Locality, placeName(tail[code[1]:]))
	street := strings.Fields(found.Street)
	plausible := found.Locality != "" || strings.ContainsFunc(found.PostalCode, unicode.IsLetter)
	return found, plausible && len(street) <= mostWords && slices.ContainsFunc(street, isHouseNumber)
}

func parts(text string) []string {
	var list []string
	for _, part := range strings.FieldsFunc(strings.ReplaceAll(text, " - ", ","), isSeparator) {
		if part = strings.Trim(part, " -"); part != "" {
			list = append(list, strings.ToValidUTF8(part, ""))
		}
	}
	return list
}

// placeName returns the capitalised words that start a text, without a state's abbreviation.
func placeName(text string) string {
	if end := strings.IndexFunc(text, func(r rune) bool { return isSeparator(r) || r == '.' }); end >= 0 {
		text = text[:end]
	}
	fields := strings.Fields(strings.ToValidUTF8(text, ""))
	kept := 0
	for i, field := range fields {
		capitalised := unicode.IsUpper([]rune(field)[0])
		isState := len(field) <= 3 && field == strings.ToUpper(field)
		if hasDigit(field) || isState || i >= 4 || (!capitalised && (i == 0 || len(field) > 3)) {
			break
		}
		if capitalised {
			kept = i + 1
		}
	}
	return strings.Join(fields[:kept], " ")
}
