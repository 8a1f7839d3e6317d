package public

import (
	_ "embed"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/phrases"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

var pageChecks = []mark.Check{
	{ID: "find.pages-open", Judge: judgePagesOpen},
	{ID: "find.real-links", Wants: wantWaysIn, Judge: judgeRealLinks},
	{ID: "find.stable-addresses", Judge: judgeStableAddresses},
	{ID: "find.page-lists", Wants: wantListedPages, Judge: judgePageLists},
	{ID: "read.facts-first-load", Judge: judgeFirstLoadFacts},
	{ID: "read.named-controls", Judge: judgeNamedControls},
	{ID: "read.headings", Judge: judgeHeadings},
	{ID: "read.plain-text", Wants: wantPlainCopies, Judge: judgePlainCopies},
	{ID: "read.structured-data", Judge: judgeStructuredData},
	{ID: "boundaries.crawler-rules", Judge: judgeCrawlerRules},
	{ID: "boundaries.terms", Wants: wantTerms, Judge: judgeTerms},
	{ID: "boundaries.signals-agree", Wants: wantTerms, Judge: judgeSignalsAgree},
	{ID: "boundaries.contact", Wants: wantContactDocs, Judge: judgeOperatorContact},
}

//go:embed pagewords.txt
var pageWordFile string

var pageWords = phrases.Embedded(pageWordFile)

const byReview = "Answer it with 'doorknock job --review', or record a mark in the plan."

func pageViolation(f *mark.Finding, address, expected, observed string) {
	f.Violation(report.Failure{URL: address, Expected: expected, Observed: observed})
}

func pageFault(f *mark.Finding, address string, fault markup.Fault) {
	f.Violation(report.Failure{URL: address, Selector: fault.Selector, Expected: fault.Expected, Observed: fault.Observed})
}

func unreadPage(f *mark.Finding, address, why string) {
	f.Gap(address+" could not be read: "+strings.TrimSuffix(why, ".")+".", "Make sure that Doorknock can read it, and run again.")
}

func hasPageSurface(in *mark.Input) bool { return in.On("website", "docs", "app") }

// declaredPages returns the job's pages, with a gap if it should have named some.
func declaredPages(in *mark.Input, f *mark.Finding) []string {
	if len(in.Job.Pages) == 0 && hasPageSurface(in) {
		f.NeedsPlan("The job names no pages.", "jobs:\n  - name: "+in.Job.Name+"\n    pages: [/prices]")
	}
	return in.Pages()
}

// openPages cites and returns those of the job's pages that were read, with a gap for each other one.
func openPages(in *mark.Input, f *mark.Finding) []site.Page {
	var opened []site.Page
	for _, address := range declaredPages(in, f) {
		visit, p := visitTo(in, address), in.Page(address)
		switch {
		case visit.asksToSignIn(in):
			f.Gap(address+" is behind a sign-in.", byReview)
		case visit.unread != "":
			unreadPage(f, address, visit.unread)
		case p == nil || p.NotFound:
			f.Gap(address+" did not answer with a web page.", "Check the job's pages in the plan, and run again.")
		default:
			f.Saw(p.Exchange)
			opened = append(opened, *p)
		}
	}
	return opened
}

// A pageVisit is what came of asking for one address.
type pageVisit struct {
	redirects []*evidence.Exchange
	// end is the address after the redirects, and answer what it sent, if anything.
	end    string
	answer *evidence.Exchange
	unread string
}

// readMethod is spelled out because judges do not import net/http.
const readMethod = "GET"

type firstAnswersKey struct{}

func visitTo(in *mark.Input, address string) pageVisit {
	answers := check.Shared(in.Input, firstAnswersKey{}, func(in *check.Input) map[string]*evidence.Exchange {
		answers := map[string]*evidence.Exchange{}
		for _, exchange := range slices.Backward(in.Exchanges) {
			if exchange.Method == readMethod && exchange.Status != 0 {
				answers[check.Normal(exchange.URL)] = exchange
			}
		}
		return answers
	})
	reading := in.Read(address)
	visit := pageVisit{end: check.Normal(address), unread: reading.Unread}
	for {
		visit.answer = answers[visit.end]
		if visit.answer == nil || visit.answer.Status/100 != 3 || slices.Contains(visit.redirects, visit.answer) {
			break
		}
		visit.redirects, visit.end = append(visit.redirects, visit.answer), redirectTarget(visit.answer)
	}
	if reading.Exchange != nil {
		visit.answer = reading.Exchange
	}
	return visit
}

func redirectTarget(redirect *evidence.Exchange) string {
	target, err := webAddress(redirect.URL).Parse(redirect.Header.Get("Location"))
	if err != nil {
		return ""
	}
	return check.Normal(target.String())
}

// asksToSignIn is true for a 401, a redirect to a sign-in, and a page that is little more than a password form.
func (v pageVisit) asksToSignIn(in *mark.Input) bool {
	if v.answer != nil && !v.answer.OK() {
		return v.answer.Status == 401
	}
	if end := webAddress(v.end); len(v.redirects) > 0 && pageWords().In(end.Host + end.Path)["signin"] {
		return true
	}
	if v.answer == nil || !page.LooksLikeHTML(v.answer) {
		return false
	}
	p := in.Parse(v.answer)
	return p != nil && (len(v.redirects) > 0 || pageWords().In(p.Title)["signin"]) &&
		slices.ContainsFunc(markup.Index(p.Root).Shown, func(element *html.Node) bool { return markup.Attr(element, "type") == "password" })
}

// isGone is true for a 404 or 410, and for a page that says so with a 200.
func (v pageVisit) isGone(in *mark.Input) bool {
	if v.answer == nil {
		return false
	}
	if v.answer.OK() && page.LooksLikeHTML(v.answer) {
		p := in.Parse(v.answer)
		return p != nil && p.NotFound
	}
	return v.answer.Gone()
}

// isOffLimits is true for an address, such as a basket's, that is never read because reading may change something.
func isOffLimits(in *mark.Input, address string) bool {
	return slices.ContainsFunc(in.FollowUps, func(f evidence.FollowUp) bool { return f.Code == "changes_state" && check.Normal(f.URL) == address })
}

// webAddress parses an address; a malformed one is empty.
func webAddress(address string) *url.URL {
	if parsed, err := url.Parse(address); err == nil {
		return parsed
	}
	return &url.URL{}
}

// isOwnAddress is true for an address on the site's host or below it.
func isOwnAddress(in *mark.Input, address *url.URL) bool {
	return address.Host != "" && slices.ContainsFunc([]string{in.Home, in.Target}, func(home string) bool {
		return strings.HasSuffix("."+mention.BareHost(address), "."+mention.BareHost(webAddress(home)))
	})
}

// pageIdentity is the same for the spellings of one page's address.
func pageIdentity(address string) string {
	parsed := webAddress(address)
	query := parsed.Query()
	for name := range query {
		if telltale.Session.Is(name) {
			query.Del(name)
		}
	}
	path, _, _ := strings.Cut(parsed.Path, ";")
	return mention.BareHost(parsed) + strings.TrimSuffix(strings.TrimSuffix(path, "/index.html"), "/") + "?" + query.Encode()
}

// linkedPages returns, once each and up to a limit, the site's own addresses behind the links that match.
func linkedPages(in *mark.Input, limit int, matches func(page.Link) bool) []string {
	var addresses []string
	for _, p := range in.Readable {
		for _, link := range p.Links {
			if len(addresses) == limit || !isOwnAddress(in, link.URL) || !matches(link) {
				continue
			}
			if address := check.Normal(link.URL.String()); !slices.Contains(addresses, address) {
				addresses = append(addresses, address)
			}
		}
	}
	return addresses
}
