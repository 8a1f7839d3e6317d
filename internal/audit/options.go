// Package audit runs the stages in order: collect, then judge. It is the one
// path that the command line and the library both take.
package audit

import (
	"cmp"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/doorknock/doorknock/internal/judge/score"
)

// The bounds on a scan when the user sets none.
const (
	ScanTimeout  = 30 * time.Second
	ScanMaxPages = 20
)

// Options are the user's choices for a run. The zero value is a default scan of a public site.
type Options struct {
	// Profile is the kind of business, in place of the detected one.
	Profile string
	// RulesVersion is the version of the score's rules; zero means the default.
	RulesVersion int
	// Header is sent to the target's origin and nowhere else.
	Header       http.Header
	AllowPrivate []netip.Prefix
	// TrustTarget lets the target's own origin be private, for an address that the user typed.
	TrustTarget  bool
	IgnoreRobots bool
	Timeout      time.Duration
	MaxPages     int
	// Browser is BrowserAuto, BrowserOn or BrowserOff; empty means the command's default.
	Browser string
	// Progress is called after each request, from many goroutines.
	Progress func(Progress)

	// alsoTrusted are the origins of a plan's sandbox, which count as typed.
	alsoTrusted []*url.URL
	// dropTrees is set for a run in which nothing reads a page's tree.
	dropTrees bool
}

// Progress says how far a run has come.
type Progress struct {
	Requests int
	// URL is the address that was read last.
	URL string
}

// Validate reports the first option that cannot be used.
func (o Options) Validate() error {
	if o.Timeout < 0 {
		return fmt.Errorf("the time-out is %s; give a positive duration, such as 30s", o.Timeout)
	}
	if o.MaxPages < 0 {
		return fmt.Errorf("the page budget is %d; give 1 or more", o.MaxPages)
	}
	if err := checkBrowser(o.Browser); err != nil {
		return err
	}
	rules, err := score.Load(cmp.Or(o.RulesVersion, score.DefaultVersion))
	if err != nil || o.Profile == "" {
		return err
	}
	return rules.CheckProfile(o.Profile)
}
