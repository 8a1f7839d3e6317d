// Package fetch reads a site the way a well-behaved visitor does: through the
// guard, obeying robots.txt, off links that change state, and each address once.
package fetch

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/publicsuffix"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/challenge"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// A Session is one public read of a site. It is safe for concurrent use.
type Session struct {
	guard        *guard.Client
	ignoreRobots bool
	dropTrees    bool
	pages        memo[evidence.ExchangeID, *page.Page]
	answers      memo[answerKey, guard.Answer]
	robots       memo[string, *robotsVerdict]
	markup       *markupBudget
	// parsers leaves one processor to the network, so that no free slot waits for a parse.
	parsers chan struct{}

	mutex    sync.Mutex
	files    map[evidence.File]bool
	problems map[evidence.Problem]bool
}

// Options adjust a session.
type Options struct {
	// IgnoreRobots still reads robots.txt, but does not obey it.
	IgnoreRobots bool
	// DropTrees keeps a parsed page's facts without its Root, which is most of its weight.
	DropTrees bool
	// MaxPages raises the limit on HTML elements for a run that reads many pages.
	MaxPages int
}

// NewSession returns a session that makes its requests through client.
func NewSession(client *guard.Client, options Options) *Session {
	return &Session{
		guard:        client,
		ignoreRobots: options.IgnoreRobots,
		dropTrees:    options.DropTrees,
		markup:       newMarkupBudget(options.MaxPages),
		parsers:      make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)),
		files:        map[evidence.File]bool{},
		problems:     map[evidence.Problem]bool{},
	}
}

// Parse returns the page in one of the session's exchanges, parsing it once for all who ask.
func (s *Session) Parse(exchange *evidence.Exchange) (*page.Page, error) {
	return s.pages.get(context.Background(), exchange.ID, func() (*page.Page, error) {
		s.parsers <- struct{}{}
		defer func() { <-s.parsers }()
		document, err := page.Parse(exchange)
		if err == nil && s.dropTrees {
			document.Root = nil
		}
		return document, err
	})
}

// Report adds a problem, once.
func (s *Session) Report(problem evidence.Problem) {
	problem.URL = s.guard.Redactor().URL(problem.URL)
	problem.Message = s.guard.Redactor().Text(problem.Message)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	hides := problem.Hides
	problem.Hides = false
	s.problems[problem] = s.problems[problem] || hides
}

// ReportFailure reports a request that gave no usable answer, and says whether
// it was one. If matters, what was asked for could have changed the score.
func (s *Session) ReportFailure(address string, exchange *evidence.Exchange, err error, matters bool) bool {
	failure := Failure(address, exchange, err)
	if failure == nil {
		return false
	}
	s.Report(evidence.Problem{Code: failure.Code, URL: failure.URL, Message: failure.Message, Hides: matters && !failure.Refused()})
	return true
}

// Failure explains an error, a challenge, a 429 or a 5xx. It is nil for any other answer.
func Failure(address string, exchange *evidence.Exchange, err error) *guard.Error {
	if err != nil || exchange == nil {
		return guard.Explain(err, address)
	}
	if vendor, found := challenge.Detect(exchange); found {
		return &guard.Error{Code: guard.CodeChallenge, URL: address, Message: fmt.Sprintf(
			"blocked by a bot challenge (%s), which Doorknock does not solve; let its user agent through and scan again", vendor)}
	}
	switch {
	case exchange.Status == http.StatusTooManyRequests:
		return &guard.Error{Code: guard.CodeRateLimited, URL: address, Message: "the server answered 429 Too Many Requests; try again later"}
	case exchange.Status >= http.StatusInternalServerError:
		return &guard.Error{Code: guard.CodeServerError, URL: address, Message: strings.TrimSpace(
			fmt.Sprintf("the server answered %d %s", exchange.Status, http.StatusText(exchange.Status)))}
	default:
		return nil
	}
}

// Keep records a site-wide file.
func (s *Session) Keep(file evidence.File) {
	file.URL = s.guard.Redactor().URL(file.URL)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.files[file] = true
}

// Evidence returns a bundle of the exchanges, files and problems so far.
func (s *Session) Evidence() *evidence.Bundle {
	bundle := &evidence.Bundle{FormatVersion: evidence.FormatVersion}
	s.mutex.Lock()
	for file := range s.files {
		bundle.Files = append(bundle.Files, file)
	}
	for problem, hides := range s.problems {
		problem.Hides = hides
		bundle.Problems = append(bundle.Problems, problem)
	}
	s.mutex.Unlock()
	bundle.Exchanges = s.guard.Exchanges()

	slices.SortFunc(bundle.Files, func(a, b evidence.File) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.URL, b.URL), cmp.Compare(a.Exchange, b.Exchange))
	})
	slices.SortFunc(bundle.Problems, func(a, b evidence.Problem) int {
		return cmp.Or(cmp.Compare(a.URL, b.URL), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message))
	})
	return bundle
}

// LookupTXT returns a name's TXT records, or nil on any failure. Names that
// public DNS cannot hold are not looked up.
func (s *Session) LookupTXT(ctx context.Context, name string) []string {
	if suffix, managed := publicsuffix.PublicSuffix(name); !managed && !strings.Contains(suffix, ".") {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	records, _ := net.DefaultResolver.LookupTXT(ctx, name)
	return records
}

// SameSite reports whether two addresses share a registrable domain. Hosts
// that have none, such as IP addresses, must match in host and port.
func SameSite(a, b *url.URL) bool { return siteOf(a) == siteOf(b) }

func siteOf(address *url.URL) string {
	host := strings.TrimSuffix(strings.ToLower(address.Hostname()), ".")
	if _, err := netip.ParseAddr(host); err != nil {
		if domain, err := publicsuffix.EffectiveTLDPlusOne(host); err == nil {
			return domain
		}
	}
	_, authority, _ := strings.Cut(guard.Origin(address), "://")
	return authority
}
