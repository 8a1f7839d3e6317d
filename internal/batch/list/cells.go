package list

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

// separators are what spreadsheets put between cells, the least ambiguous first.
const separators = "\t;,|"

// followQuotes reports whether text ends inside a quoted cell, whichever the
// separator. stray is true when a closing quote has more of its cell after it.
func followQuotes(text string, quoted bool) (open, stray bool) {
	atStart := !quoted
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quoted && strings.HasPrefix(text[i:], `""`):
			i++
		case quoted && c == '"':
			quoted = false
			rest := strings.TrimLeft(text[i+1:], " ")
			stray = stray || rest != "" && !strings.Contains(separators, rest[:1])
		case quoted || c == ' ':
		default:
			quoted = atStart && c == '"'
			atStart = strings.IndexByte(separators, c) >= 0
		}
	}
	return quoted, stray
}

// split cuts a record into tidy cells; an empty separator gives one cell.
// encoding/csv will not do: it either rejects stray quotes and spaces, or lets
// them swallow the cells that follow.
func split(record, separator string) []string {
	if separator == "" {
		return []string{tidy(record)}
	}
	var cells []string
	for {
		quoted := quotedLength(record)
		rest, after, more := strings.Cut(record[quoted:], separator)
		cells = append(cells, tidy(record[:quoted]+rest))
		if !more {
			return cells
		}
		record = after
	}
}

// quotedLength measures the quoted part that text starts with, if it has one.
func quotedLength(text string) int {
	start := len(text) - len(strings.TrimLeft(text, " "))
	if !strings.HasPrefix(text[start:], `"`) {
		return 0
	}
	for i := start + 1; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return i + 1
		}
	}
	return 0
}

// tidy removes what surrounds a value: spaces, quotes and invisible marks.
func tidy(cell string) string {
	if strings.HasPrefix(cell, `="`) {
		cell = cell[1:]
	}
	return strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("\"'“”‘’<>\x1a", r)
	})
}

// bare removes the bullet before an address, and the remark or comma after it.
func bare(cell string) string {
	for _, remark := range []string{" #", "\t#"} {
		cell, _, _ = strings.Cut(cell, remark)
	}
	for _, bullet := range []string{"- ", "* ", "• "} {
		cell = strings.TrimPrefix(cell, bullet)
	}
	return tidy(strings.TrimRight(cell, separators+" "))
}

func hasScheme(cell string) bool {
	scheme, _, found := strings.Cut(cell, "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

func isEmail(cell string) bool {
	host, _, _ := strings.Cut(cell, "/")
	user, _, found := strings.Cut(strings.TrimPrefix(strings.ToLower(host), "mailto:"), "@")
	return found && !strings.Contains(user, ":")
}

// isAddress reports whether a cell looks like a web address. It only serves to
// find the layout: a row's address is checked when it is scanned.
func isAddress(cell string) bool {
	cell = bare(cell)
	if strings.ContainsFunc(cell, unicode.IsSpace) || isEmail(cell) {
		return false
	}
	withScheme := hasScheme(cell)
	if !withScheme {
		cell = "https://" + cell
	}
	address, err := url.Parse(cell)
	if err != nil || strings.ContainsAny(address.Host, separators+`"`) {
		return false
	}
	host := strings.ToLower(strings.TrimSuffix(address.Hostname(), "."))
	if _, err := netip.ParseAddr(host); err == nil || withScheme || host == "localhost" {
		return true
	}
	if address.Port() != "" && strings.ContainsFunc(host, unicode.IsLetter) {
		return true
	}
	dot := strings.LastIndexByte(host, '.')
	ending := host[dot+1:]
	if slices.Contains([]string{"csv", "tsv", "txt", "xls", "xlsx", "pdf", "png", "jpg", "jpeg"}, ending) {
		return false
	}
	return dot > 0 && len(ending) > 1 &&
		(strings.HasPrefix(ending, "xn--") || !strings.ContainsFunc(ending, func(r rune) bool { return !unicode.IsLetter(r) }))
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}
