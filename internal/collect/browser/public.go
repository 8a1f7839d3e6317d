package browser

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/network"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

// maxListed bounds each list of blocked and of missing requests.
const maxListed = 50

// An allowance is how many more requests and bytes a page may have.
type allowance struct{ requests, bytes int }

//go:embed trackers.txt
var trackerList string

var trackers = sync.OnceValue(func() []string { return strings.Fields(trackerList) })

// A publicRead answers one page's requests from a session, and lets through only those that read.
type publicRead struct {
	session *fetch.Session
	page    site.Page
	// unseen is true when the page's looks do not matter.
	unseen bool

	mutex  sync.Mutex
	opened bool
	// Pictures have an allowance of their own, so that they cannot crowd out scripts.
	essentials, pictures allowance
	blocked, missing     map[string]bool
	// pending counts the essential requests under way, by address.
	pending map[string]int
}

func newPublicRead(session *fetch.Session, page site.Page, unseen bool) *publicRead {
	return &publicRead{
		session: session, page: page, unseen: unseen,
		essentials: allowance{requests: 250, bytes: 30 << 20}, pictures: allowance{requests: 50, bytes: 6 << 20},
		blocked: map[string]bool{}, missing: map[string]bool{}, pending: map[string]int{},
	}
}

// Answer implements Handler.
func (p *publicRead) Answer(ctx context.Context, request Request) *Response {
	switch {
	case request.Method == http.MethodOptions && request.Header.Get("Access-Control-Request-Method") != "":
		return preflight(request)
	case request.Method != http.MethodGet && request.Method != http.MethodHead:
		p.note(p.blocked, request.Method+" "+request.URL)
		return nil
	case request.Kind == network.ResourceTypeDocument:
		return p.document(ctx, request)
	case strings.HasPrefix(request.Header.Get("Sec-Purpose"), "prefetch"):
		return nil
	case isTracker(request.URL) && !isTracker(p.page.URL.String()):
		return nil
	}
	switch request.Kind {
	case network.ResourceTypeScript, network.ResourceTypeXHR, network.ResourceTypeFetch:
		return p.essential(ctx, request)
	case network.ResourceTypeOther:
		// A worker's script has no kind of its own, nor has the tab's icon.
		if !strings.HasPrefix(request.Header.Get("Accept"), "image/") {
			return p.essential(ctx, request)
		}
	case network.ResourceTypeStylesheet:
		if !p.unseen {
			return p.essential(ctx, request)
		}
	case network.ResourceTypeImage, network.ResourceTypeFont:
		if !p.unseen {
			response, _ := p.get(ctx, request, &p.pictures, 2<<20)
			return response
		}
	}
	return nil
}

// Submitting implements Handler. The navigation that follows is refused like any other.
func (p *publicRead) Submitting(address string) { p.note(p.blocked, "GET "+address) }

// document gives the page as it was crawled, and keeps the tab on it. Frames stay empty.
func (p *publicRead) document(ctx context.Context, request Request) *Response {
	if request.Framed {
		return nil
	}
	p.mutex.Lock()
	first := !p.opened
	p.opened = true
	p.mutex.Unlock()
	if first {
		return replay(p.page.Exchange)
	}
	if address, err := url.Parse(request.URL); err == nil && !p.session.Permits(ctx, address) {
		p.note(p.blocked, "GET "+request.URL)
	} else {
		p.note(p.missing, request.URL)
	}
	return nil
}

func (p *publicRead) essential(ctx context.Context, request Request) *Response {
	p.mutex.Lock()
	p.pending[request.URL]++
	p.mutex.Unlock()
	response, missed := p.get(ctx, request, &p.essentials, guard.PageLimit)
	if missed {
		p.note(p.missing, request.URL)
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.pending[request.URL]--; p.pending[request.URL] == 0 {
		delete(p.pending, request.URL)
	}
	return response
}

// get also says whether the page missed something that another visitor may be given.
func (p *publicRead) get(ctx context.Context, request Request, left *allowance, limit int64) (response *Response, missed bool) {
	if !p.spend(left, 1, 0) {
		return nil, true
	}
	exchange, err := p.session.Get(ctx, fetch.Request{URL: request.URL, Accept: request.Header.Get("Accept"), Limit: limit})
	if failure := fetch.Failure(request.URL, exchange, err); failure != nil {
		if failure.Code == guard.CodeChangesState {
			p.note(p.blocked, request.Method+" "+request.URL)
			return nil, false
		}
		return nil, true
	}
	switch {
	case moved(request.URL, exchange.URL):
		// The browser must know the last address, since the answer's own links are relative to it.
		response = &Response{Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {exchange.URL}}}
	case p.spend(left, 0, len(exchange.Body)):
		response = replay(exchange)
	default:
		return nil, true
	}
	// The request went without its Origin, so the server had no reason to allow it.
	if response.Header.Get("Access-Control-Allow-Origin") == "" {
		allowOrigin(response.Header, request)
	}
	// So did the page's own keys and cookies, which may be all that a refusal is about.
	return response, exchange.Status == http.StatusUnauthorized || exchange.Status == http.StatusForbidden
}

func (p *publicRead) spend(left *allowance, requests, bytes int) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	left.requests -= requests
	left.bytes -= bytes
	return left.bytes >= 0 && (requests == 0 || left.requests >= 0)
}

func (p *publicRead) note(list map[string]bool, entry string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(list) < maxListed {
		list[shorten(entry)] = true
	}
}

// lists returns what was blocked, and what is missing or still awaited.
func (p *publicRead) lists() (blocked, missing []string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	absent := maps.Clone(p.missing)
	for address := range p.pending {
		absent[shorten(address)] = true
	}
	missing = slices.DeleteFunc(slices.Sorted(maps.Keys(absent)), func(address string) bool { return p.blocked["GET "+address] })
	return slices.Sorted(maps.Keys(p.blocked)), missing[:min(len(missing), maxListed)]
}

func shorten(entry string) string { return fmt.Sprintf("%.500s", new(guard.Redactor).URL(entry)) }

func replay(exchange *evidence.Exchange) *Response {
	header := http.Header{}
	maps.Copy(header, exchange.Header)
	// Recorded cookies are redacted, and so of no use.
	header.Del("Set-Cookie")
	return &Response{Status: exchange.Status, Header: header, Body: exchange.Body}
}

// preflight allows a request without asking the server; the request itself is judged when it comes.
func preflight(request Request) *Response {
	header := http.Header{
		"Access-Control-Allow-Methods": {request.Header.Get("Access-Control-Request-Method")},
		"Access-Control-Allow-Headers": {cmp.Or(request.Header.Get("Access-Control-Request-Headers"), "*")},
	}
	allowOrigin(header, request)
	return &Response{Status: http.StatusNoContent, Header: header}
}

func allowOrigin(header http.Header, request Request) {
	if origin := request.Header.Get("Origin"); origin != "" {
		header.Set("Access-Control-Allow-Origin", origin)
		header.Set("Access-Control-Allow-Credentials", "true")
	}
}

func moved(asked, answered string) bool {
	from, fromErr := url.Parse(asked)
	to, toErr := url.Parse(answered)
	return fromErr == nil && toErr == nil && !strings.Contains(answered, guard.Redacted) &&
		(guard.Origin(from) != guard.Origin(to) || from.Path != to.Path)
}

// isTracker recognises analytics and advertising hosts, where a visit would be counted as a customer's.
func isTracker(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && slices.ContainsFunc(trackers(), func(domain string) bool {
		return strings.HasSuffix("."+parsed.Hostname(), "."+domain)
	})
}
