// Package mention finds the addresses that prose names, and reads from the
// words around each whose it is.
package mention

import (
	"net/url"
	"strings"
)

// reach is how much text on either side of an address can describe it.
const reach = 200

// A Mention is an address with the words around it.
type Mention struct {
	URL *url.URL
	// Label is a link's text, or the words that lead up to a bare address.
	Label string
	// Notes are the other words of the line.
	Notes string
	// Heading is the heading that the mention stands under.
	Heading string
	// PathOnly is true for a bare path such as /mcp, which may be about any site.
	PathOnly bool
}

// InText returns the Markdown links, bare URLs and bare paths in one line.
func InText(line string, base *url.URL) []Mention {
	var mentions []Mention
	previous := 0
	for start := 0; start < len(line); start++ {
		linked := strings.HasSuffix(line[:start], "](") || strings.HasSuffix(line[:start], "](<")
		if !linked && !startsAddress(line, start) || line[start] == '<' {
			continue
		}
		end := len(line)
		if length := strings.IndexFunc(line[start:], endsAddress); length >= 0 {
			end = start + length
		}
		written := strings.TrimRight(line[start:end], ".,;:!?*")
		before := line[max(previous, start-reach):start]
		found := Mention{Label: before, Notes: untilAddress(line[end:min(len(line), end+reach)]), PathOnly: !linked && line[start] == '/'}
		if open := strings.LastIndexByte(before, '['); linked && open >= 0 {
			found.Label, found.Notes = strings.TrimRight(before[open+1:], "](<"), before[:open]+found.Notes
		}
		if address, err := base.Parse(written); err == nil && written != "" && IsWeb(address) && !strings.ContainsAny(written, "{}$") && !strings.HasPrefix(line[end:], "<") {
			found.URL = address
			mentions = append(mentions, found)
		}
		previous, start = end, max(start, end-1)
	}
	return mentions
}

// IsWeb reports whether an address is an absolute http or https one.
func IsWeb(address *url.URL) bool {
	return (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
}

func startsAddress(line string, at int) bool {
	rest := line[at:]
	if rest[0] == '/' {
		return len(rest) > 1 && rest[1] != '/' && rest[1] != ' ' && (at == 0 || strings.IndexByte(" \t`\"'(", line[at-1]) >= 0)
	}
	return rest[0] == 'h' && (strings.HasPrefix(rest, "https://") || strings.HasPrefix(rest, "http://"))
}

func endsAddress(r rune) bool {
	return r <= ' ' || strings.ContainsRune("\"'`<>()|\\\u00a0“”’«»。，）", r)
}

// untilAddress keeps the words that follow an address, unless they lead up to another.
func untilAddress(text string) string {
	if strings.Contains(text, "://") || strings.Contains(text, "](") {
		if end := strings.IndexAny(text, ".,;[|"); end >= 0 && !strings.Contains(text[:end], "://") {
			return text[:end]
		}
		return ""
	}
	return text
}
