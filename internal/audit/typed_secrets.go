package audit

import (
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/guard"
)

// betweenAddresses are what separates the addresses on one row of a list.
const betweenAddresses = " \t,;|"

// WithoutSecrets returns an address as it was typed or listed, well formed or
// not, without its password or the secret values of its query.
func WithoutSecrets(text string) string {
	if from := cutPasswordStart(text); from > 0 {
		return text[:from] + guard.Redacted
	}
	var kept strings.Builder
	for lastAt := strings.LastIndexByte(text, '@'); lastAt > 0; {
		from, to := findPassword(text, lastAt)
		if to > 0 {
			kept.WriteString(text[:from] + guard.Redacted)
		}
		next := len(text)
		if gap := strings.IndexAny(text[to:], betweenAddresses); gap >= 0 {
			next -= len(strings.TrimLeft(text[to+gap:], betweenAddresses))
		}
		kept.WriteString(text[to:next])
		text, lastAt = text[next:], lastAt-next
	}
	return new(guard.Redactor).URL(kept.String() + text)
}

// cutPasswordStart finds the password in https://anna:pass, which is what a
// sheet's cell keeps of an address whose password has a comma. It is 0 for any other text.
func cutPasswordStart(text string) int {
	rest := withoutScheme(text)
	if !strings.HasSuffix(text[:len(text)-len(rest)], "/") || strings.Contains(rest, "@") {
		return 0
	}
	user, password, _ := strings.Cut(authorityOf(rest), ":")
	valid, qualified := siteAt(user)
	isPort := strings.Trim(password, "0123456789"+aroundAddress) == ""
	if !valid || qualified || isPort {
		return 0
	}
	return len(text) - len(rest) + len(user) + 1
}

// hasUnescapedPassword reports whether a URL parser would end the host inside
// the password, and so take the rest of it for a path, a query or a fragment.
func hasUnescapedPassword(text string) bool {
	from, to := findPassword(text, strings.LastIndexByte(text, '@'))
	return strings.ContainsAny(text[from:to], "/?#")
}

// findPassword returns the span of the password in the address that text starts
// with, or zeros. lastAt is the index of the last @ in text.
func findPassword(text string, lastAt int) (from, to int) {
	rest := withoutScheme(text[:max(lastAt, 0)])
	colon := strings.IndexAny(rest, ":/?#["+betweenAddresses)
	if colon < 0 || rest[colon] != ':' || strings.HasPrefix(rest[colon:], ": ") || strings.EqualFold(rest[:colon], "mailto") {
		return 0, 0
	}
	start := lastAt - len(rest)
	from = start + colon + 1
	authority := authorityOf(rest)
	if authority == rest {
		return from, lastAt
	}
	// The last @ may be in a path, as in localhost:3000/@anna. It is, unless
	// what precedes the path is no site, or less like one than what follows the @.
	valid, qualified := siteAt(authority)
	if valid && !qualified {
		_, follows := siteAt(authorityOf(text[lastAt+1:]))
		valid = !follows
	}
	switch at := strings.LastIndexByte(authority, '@'); {
	case !valid:
		return from, lastAt
	case at > colon:
		return from, start + at
	default:
		return 0, 0
	}
}

func authorityOf(text string) string {
	if end := strings.IndexAny(text, "/?#"); end >= 0 {
		return text[:end]
	}
	return text
}

// withoutScheme drops what comes before the user's name, mistyped or not.
func withoutScheme(text string) string {
	text = strings.TrimLeft(text, aroundAddress)
	end := strings.IndexAny(text, ":/"+betweenAddresses)
	if end < 0 {
		return text
	}
	scheme, rest := strings.ToLower(text[:end]), strings.TrimPrefix(text[end:], ":")
	if strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/") && (scheme == "http" || scheme == "https") {
		return strings.TrimLeft(rest, "/")
	}
	return text
}

// siteAt reports whether authority is a host with a usable port or none, and
// whether that host is more than a single word, which could be anything.
func siteAt(authority string) (valid, qualified bool) {
	address, err := url.Parse("//" + strings.TrimRight(authority[strings.LastIndexByte(authority, '@')+1:], aroundAddress))
	if err != nil || address.Hostname() == "" || strings.HasSuffix(authority, ":") {
		return false, false
	}
	if port, err := strconv.ParseUint(address.Port(), 10, 16); address.Port() != "" && (err != nil || port == 0) {
		return false, false
	}
	host := strings.ToLower(address.Hostname())
	_, notIP := netip.ParseAddr(host)
	return true, notIP == nil || host == "localhost" || strings.Contains(strings.Trim(host, "."), ".")
}
