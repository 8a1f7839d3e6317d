package robots

import (
	"net/url"
	"strconv"
	"strings"
)

// A rule is one Allow or Disallow line.
type rule struct {
	allow bool
	// pieces are the literal runs between wildcards.
	pieces []string
	// anchored is true when the pattern ends in "$".
	anchored bool
	// length ranks the rule: the longest pattern that matches decides.
	length int
}

func newRule(pattern string, allow bool) rule {
	r := rule{allow: allow}
	if pattern, r.anchored = strings.CutSuffix(pattern, "$"); r.anchored {
		r.length++
	}
	r.pieces = strings.Split(pattern, "*")
	r.length += len(r.pieces) - 1
	for i, piece := range r.pieces {
		r.pieces[i] = normalize(piece)
		r.length += len(r.pieces[i])
	}
	return r
}

// Allows reports whether the crawler with this product token may fetch the address.
func (f *File) Allows(token string, address *url.URL) bool {
	if address.Path == "/robots.txt" {
		return true
	}
	path := pathOf(address)
	if token = strings.ToLower(token); !f.Names(token) {
		token = everyone
	}
	best := rule{allow: true}
	for _, g := range f.groups {
		if !g.names(token) {
			continue
		}
		for _, r := range g.rules {
			if r.outranks(best) && r.matches(path) {
				best = r
			}
		}
	}
	return best.allow
}

func (r rule) outranks(other rule) bool {
	return r.length > other.length || (r.length == other.length && r.allow)
}

// matches takes the earliest place for each piece. That leaves the most room
// for the pieces after it, so it never has to go back.
func (r rule) matches(path string) bool {
	rest, found := strings.CutPrefix(path, r.pieces[0])
	if !found {
		return false
	}
	floating := r.pieces[1:]
	if r.anchored {
		if len(floating) == 0 {
			return rest == ""
		}
		last := len(floating) - 1
		if rest, found = strings.CutSuffix(rest, floating[last]); !found {
			return false
		}
		floating = floating[:last]
	}
	for _, piece := range floating {
		if _, rest, found = strings.Cut(rest, piece); !found {
			return false
		}
	}
	return true
}

// normalize gives each octet one spelling, so that a rule and an address that
// differ only in percent-encoding compare equal. Delimiters keep the spelling
// they came in, since "%2F" and "/" mean different things.
func normalize(text string) string {
	const hex = "0123456789ABCDEF"
	var out strings.Builder
	out.Grow(len(text))
	for i := 0; i < len(text); i++ {
		octet, escaped := text[i], false
		if octet == '%' && i+2 < len(text) {
			if value, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				octet, escaped = byte(value), true
				i += 2
			}
		}
		if isUnreserved(octet) || (!escaped && strings.IndexByte("/?&=;:@+,", octet) >= 0) {
			out.WriteByte(octet)
		} else {
			out.Write([]byte{'%', hex[octet>>4], hex[octet&0xf]})
		}
	}
	return out.String()
}

func isUnreserved(octet byte) bool {
	return 'a' <= octet && octet <= 'z' || 'A' <= octet && octet <= 'Z' || '0' <= octet && octet <= '9' ||
		strings.IndexByte("-._~", octet) >= 0
}

// Matches reports whether a path pattern in robots.txt syntax covers the
// address. Use preferences and TDMRep borrow that syntax.
func Matches(pattern string, address *url.URL) bool {
	return newRule(pattern, false).matches(pathOf(address))
}

// pathOf returns the part of an address that rules are compared with.
func pathOf(address *url.URL) string {
	path := address.EscapedPath()
	if path == "" {
		path = "/"
	}
	if address.RawQuery != "" || address.ForceQuery {
		path += "?" + address.RawQuery
	}
	return normalize(path)
}
