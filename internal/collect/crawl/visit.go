package crawl

import (
	"bufio"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/challenge"
	"github.com/doorknock/doorknock/internal/parse/page"
)

const (
	acceptHTML   = "text/html,application/xhtml+xml;q=0.9,*/*;q=0.5"
	maxRefreshes = 5
	// A page that asks for a password and offers no more than this is a wall.
	wallText  = 200
	wallLinks = 2
)

// A visit is one page asked for, and what came of it.
type visit struct {
	*candidate
	// address is where the request ended, after redirects and refreshes.
	address  *url.URL
	exchange *evidence.Exchange
	err      *guard.Error
	status   evidence.PageStatus
	// challenged is true when a bot check answered in the page's place.
	challenged bool
	// page is nil unless the answer was HTML that could be parsed.
	page        *page.Page
	parseErr    error
	fingerprint fingerprint
}

func (v *visit) isHome() bool { return v.subject.Topic == evidence.TopicHome }

func (v *visit) readable() bool {
	return v.status == evidence.PageRead || v.status == evidence.PageShell
}

// reachedHost reports whether anything is there to probe for doors.
func (v *visit) reachedHost() bool {
	if v.err == nil {
		return true
	}
	switch v.err.Code {
	case guard.CodeUnreachable, guard.CodePrivate, guard.CodeBadURL, guard.CodeCanceled:
		return false
	}
	return true
}

// read fetches the candidate. An immediate meta refresh is taken as a redirect,
// and followed if mayFollow allows its address.
func (v *visit) read(ctx context.Context, session *fetch.Session, mayFollow func(*url.URL) bool) {
	next := v.url
	followed := map[string]bool{}
	for range maxRefreshes + 1 {
		*v = visit{candidate: v.candidate, address: next}
		v.get(ctx, session)
		followed[next.String()], followed[v.address.String()] = true, true
		if !v.readable() || v.page.Refresh == "" {
			return
		}
		if next = resolve(v.address, v.page.Refresh); next == nil || followed[next.String()] {
			return
		}
		if !mayFollow(next) {
			v.address = next
			return
		}
	}
	*v = visit{candidate: v.candidate, address: v.url, status: evidence.PageFailed, err: &guard.Error{
		Code: guard.CodeRedirects, URL: v.url.String(), Message: fmt.Sprintf("skipped: it redirects by meta refresh more than %d times", maxRefreshes),
	}}
}

func (v *visit) get(ctx context.Context, session *fetch.Session) {
	exchange, err := session.Get(ctx, fetch.Request{URL: v.address.String(), Accept: acceptHTML})
	if err != nil {
		v.err, v.status = guard.Explain(err, v.address.String()), evidence.PageFailed
		if v.err.Code == guard.CodeRobots {
			v.status = evidence.PageBlocked
			// The refusal may have come after a redirect, which still says where the site lives.
			if refused := resolve(v.address, v.err.URL); refused != nil {
				v.address = refused
			}
		}
		return
	}
	v.exchange = exchange
	if final := resolve(v.address, exchange.URL); final != nil {
		v.address = final
	}
	_, v.challenged = challenge.Detect(exchange)
	v.status = v.classify(session)
	if v.readable() {
		v.fingerprint = fingerprintOf(v.page)
	}
}

func (v *visit) classify(session *fetch.Session) evidence.PageStatus {
	switch status := v.exchange.Status; {
	case v.challenged, status == http.StatusUnauthorized, status == http.StatusForbidden, status == http.StatusTooManyRequests:
		return evidence.PageBlocked
	case v.exchange.Gone():
		return evidence.PageMissing
	case !v.exchange.OK(), !page.LooksLikeHTML(v.exchange):
		return evidence.PageFailed
	}
	v.page, v.parseErr = session.Parse(v.exchange)
	switch {
	case v.parseErr != nil:
		return evidence.PageFailed
	case v.page.NotFound:
		return evidence.PageMissing
	case isPasswordWall(v.page):
		return evidence.PageBlocked
	case v.page.Shell:
		return evidence.PageShell
	}
	return evidence.PageRead
}

// isPasswordWall tells a page that only asks for a password from one that has a sign-in box in a corner.
func isPasswordWall(p *page.Page) bool {
	if !p.AsksPassword {
		return false
	}
	text := 0
	for _, block := range p.Blocks {
		text += len(block.Text)
	}
	bare := text <= wallText && len(p.Links) <= wallLinks && len(p.Things) == 0 && len(p.Tools) == 0
	return bare || vocabulary().namesSignIn(p.URL)
}

// A fingerprint stands for what a page says, leaving out the nonces and
// timestamps that make two answers with the same page differ.
type fingerprint [sha256.Size]byte

func fingerprintOf(p *page.Page) fingerprint {
	hash := sha256.New()
	buffered := bufio.NewWriter(hash)
	add := func(text string) {
		_, _ = buffered.WriteString(text)
		_ = buffered.WriteByte(0)
	}
	add(p.Title)
	for _, block := range p.Blocks {
		add(block.Text)
	}
	for _, tool := range p.Tools {
		add(tool.Name)
	}
	for _, script := range p.JSONLD {
		add(script)
	}
	_ = buffered.Flush() // A hash takes all that it is given.
	return fingerprint(hash.Sum(nil))
}
