// Package crawl reads a business's site: it finds the home page, and spends a
// budget of pages on those that say what a customer can do there.
//
// Pages are read in waves. Within a wave the requests run at once, but their
// answers are taken in a fixed order, so the same site always gives the same pages.
package crawl

import (
	"context"
	"fmt"
	"net/url"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

const (
	defaultMaxPages = 20
	// smallestWave keeps every connection to the host busy.
	smallestWave = 6
)

// Options shape one crawl.
type Options struct {
	// MaxPages is how many pages are asked for. Zero means 20.
	MaxPages int
	// OnHome is called once the home page's final address is known, even if
	// that page is blocked or missing, but not if the host is unreachable.
	OnHome func(home *url.URL)
	// OnPage is called for each page that was read, shells included.
	OnPage func(site.Page)
}

// A Result is what a crawl read. Problems and site files go to the session.
type Result struct {
	// Home is the home page's address after redirects.
	Home string
	// Pages lists the home page first.
	Pages []evidence.Page
	// Exhausted is true when the links ran out before the budget did, and no page was skipped.
	Exhausted bool
}

type crawler struct {
	session  *fetch.Session
	options  Options
	scope    scope
	frontier *frontier
	// budget is how many more pages may be asked for.
	budget int
	// recorded holds the keys of the result's pages, and contents their fingerprints.
	recorded map[string]bool
	contents map[fingerprint]bool
	// spare is how many more dead links may be met before they cost budget.
	spare int
	// barred holds the subjects for which a page closed by robots.txt was reported.
	barred map[*subject]bool
	// interrupted is true once the end of the context has cost a page.
	interrupted bool
	// skipped is true once a failure or a limit has cost a page, or a part of one.
	skipped bool
	result  Result
}

// Run crawls the site that target belongs to. When ctx ends, it returns what it has read.
func Run(ctx context.Context, session *fetch.Session, target *url.URL, options Options) Result {
	c := &crawler{
		session:  session,
		options:  options,
		budget:   options.MaxPages,
		recorded: map[string]bool{},
		contents: map[fingerprint]bool{},
		barred:   map[*subject]bool{},
	}
	if c.budget <= 0 {
		c.budget = defaultMaxPages
	}
	c.spare = c.budget

	// Most sites live where the user said, so their files need not wait for the home page.
	files := startSiteFiles(ctx, session, rootOf(target))
	defer files.wait()

	entry := c.enter(ctx, target)
	c.scope, c.frontier = entry.scope, newFrontier(entry.scope)
	c.result.Home = entry.home.address.String()
	if entry.home.reachedHost() && options.OnHome != nil {
		options.OnHome(entry.home.address)
	}
	c.record(entry.home)
	if entry.typed != nil && c.budget > 0 {
		c.record(entry.typed)
	}
	if len(c.contents) == 0 {
		return c.result
	}
	if base := c.scope.baseURL(); base.String() != files.base.String() {
		files = startSiteFiles(ctx, session, base)
		defer files.wait()
	}

	c.readWave(ctx)
	files.wait()
	c.frontier.offerFromSitemaps(files.keep())
	for more := true; more; {
		more = c.readWave(ctx)
	}

	c.result.Exhausted = ctx.Err() == nil && c.frontier.empty() && !c.skipped
	if c.interrupted {
		session.Report(evidence.Problem{
			Code: guard.CodeTimeout, URL: c.result.Home, Hides: true,
			Message: fmt.Sprintf("The run ran out of time after %d of the site's pages. Allow more with --timeout.", len(c.result.Pages)),
		})
	}
	return c.result
}

// readWave reads the best pages known so far, and reports whether there were
// any. It spends about half the budget, leaving the rest for what they link to.
func (c *crawler) readWave(ctx context.Context) bool {
	size := min(c.budget, max(smallestWave, c.budget/2))
	var visits []*visit
	var reading sync.WaitGroup
	for len(visits) < size {
		next := c.nextPermitted(ctx)
		if next == nil {
			break
		}
		v := &visit{candidate: next}
		visits = append(visits, v)
		reading.Go(func() { v.read(ctx, c.session, c.scope.holds) })
	}
	reading.Wait()
	for _, v := range visits {
		if v.err != nil && ctx.Err() != nil {
			c.interrupted = true
			continue
		}
		c.record(v)
	}
	return len(visits) > 0
}

// nextPermitted takes the best candidate that we may ask for, or nil.
func (c *crawler) nextPermitted(ctx context.Context) *candidate {
	for next := c.frontier.take(); next != nil; next = c.frontier.take() {
		permitted := c.session.Permits(ctx, next.url)
		if ctx.Err() != nil {
			c.interrupted = true
			return nil
		}
		if permitted {
			c.frontier.spend(next.subject)
			return next
		}
		c.reportBarred(ctx, next)
	}
	return nil
}

// record adds a visit to the result, unless it led off the site or to a page already there.
func (c *crawler) record(v *visit) {
	if v.status == evidence.PageMissing && c.spare > 0 {
		c.spare--
	} else {
		c.budget--
	}
	key := keyOf(v.address)
	c.frontier.close(v.url)
	c.frontier.close(v.address)
	if c.recorded[key] || (!v.isHome() && !c.scope.holds(v.address)) {
		return
	}
	c.recorded[key] = true
	if v.readable() {
		if c.contents[v.fingerprint] {
			return
		}
		c.contents[v.fingerprint] = true
	}

	record := evidence.Page{URL: v.address.String(), Topic: v.subject.Topic, Status: v.status}
	if v.exchange != nil {
		record.Exchange = v.exchange.ID
	}
	c.result.Pages = append(c.result.Pages, record)
	c.reportVisit(v)
	c.skipped = c.skipped || c.wasSkipped(v)
	if !v.readable() {
		return
	}
	c.frontier.offerLinks(v.page, v.subject)
	if c.options.OnPage != nil {
		c.options.OnPage(site.Page{Page: v.page, Topic: record.Topic, Exchange: v.exchange})
	}
}
