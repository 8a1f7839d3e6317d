package directory

import (
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// SoftwareGroup is the group whose companies rank among themselves.
const SoftwareGroup = "software-ai"

// Key names the business at an address: its host without "www.", with its port if that is not the default.
func Key(address *url.URL) string {
	host := strings.TrimSuffix(strings.ToLower(address.Host), map[string]string{"http": ":80", "https": ":443"}[address.Scheme])
	return strings.TrimPrefix(host, "www.")
}

// IsHome reports whether an address is a domain's own front page.
func IsHome(address *url.URL) bool {
	return (address.Path == "" || address.Path == "/") && address.RawQuery == ""
}

// SpeaksFor returns the key of the business that a result is about, and whether
// it may stand for that whole domain. A scan of a sub-page never does, and nor does
// one that was sent on to a page of another domain, such as a profile on a platform.
func SpeaksFor(result *report.Scan) (key string, wholeDomain bool) {
	target, err := url.Parse(result.Target)
	if err != nil {
		return "", false
	}
	home, err := url.Parse(result.Home)
	if err != nil || home.Host == "" || Key(home) == Key(target) {
		return Key(target), IsHome(target)
	}
	if !IsHome(home) {
		return Key(target), false
	}
	return Key(home), IsHome(target)
}

// Replaces reports whether a result for a whole domain takes the place of the
// stored one, which may be nil. A failed or incomplete check never replaces a good one.
func Replaces(result, stored *report.Scan) bool {
	switch {
	case result.Score == nil:
		return false
	case stored == nil:
		return true
	default:
		return !result.CheckedAt.Before(stored.CheckedAt) && (result.Complete || !stored.Complete)
	}
}

// Ranked reports whether a business is counted in ranks at all.
func Ranked(result *report.Scan, hidden bool) bool { return !hidden && result.Business.Listed }

// Named reports whether a business may be named in public and indexed.
func Named(result *report.Scan, hidden bool) bool {
	return Ranked(result, hidden) && result.Business.Readiness.AgentReady() && !result.Business.AIOptOut
}
