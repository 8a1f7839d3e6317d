package doorknock

import (
	"net/http"
	"net/netip"
	"time"

	"github.com/doorknock/doorknock/internal/audit"
)

// An Option changes how [Scan], [Deep] or [RateJobs] works.
type Option func(*settings)

type settings struct {
	audit.Options
	planPath string
}

func settingsOf(options []Option) settings {
	var chosen settings
	for _, option := range options {
		option(&chosen)
	}
	return chosen
}

// WithPlanFile gives [Deep] the plan at path. A plan can read environment
// variables and name files, so use only one that you trust.
func WithPlanFile(path string) Option {
	return func(s *settings) { s.planPath = path }
}

// WithBrowser says when to use Chromium: "auto" if it is installed, "on" or
// "off". The default is "off" for [Scan] and "auto" for [Deep].
func WithBrowser(when string) Option {
	return func(s *settings) { s.Browser = when }
}

// WithProfile scores the site as one kind of business, such as "shop", instead
// of the kind that is detected. For [Deep] it is "commerce", "content" or "service".
func WithProfile(id string) Option {
	return func(s *settings) { s.Profile = id }
}

// WithRules chooses the version of the score's rules: 3, the default, or 4.
func WithRules(version int) Option {
	return func(s *settings) { s.RulesVersion = version }
}

// WithHeader adds a header that is sent to the target's origin and nowhere else.
func WithHeader(name, value string) Option {
	return func(s *settings) {
		if s.Header == nil {
			s.Header = http.Header{}
		}
		s.Header.Add(name, value)
	}
}

// WithAllowPrivate lets the scan read addresses in these private ranges.
func WithAllowPrivate(ranges ...netip.Prefix) Option {
	return func(s *settings) { s.AllowPrivate = append(s.AllowPrivate, ranges...) }
}

// WithIgnoreRobots reads what robots.txt bars. It is for one's own staging site.
func WithIgnoreRobots() Option {
	return func(s *settings) { s.IgnoreRobots = true }
}

// WithTimeout bounds the scan; the default is 30 seconds, and 5 minutes for
// [Deep]. Unlike a deadline on the context, it still gives a report of what was read in time.
func WithTimeout(timeout time.Duration) Option {
	return func(s *settings) { s.Timeout = timeout }
}

// WithMaxPages bounds how many pages are read; the default is 20, and 100 for [Deep].
func WithMaxPages(pages int) Option {
	return func(s *settings) { s.MaxPages = pages }
}
