package crawl

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
)

// The codes of the problems that a crawl reports itself.
const (
	codeMissing          = "page_missing"
	codeBlocked          = "page_blocked"
	codeUnreadable       = "page_unreadable"
	codeNeedsScripts     = "needs_scripts"
	codeSitemapBroken    = "sitemap_broken"
	codeSitemapOverLimit = "sitemap_limit"
)

// reportVisit reports what went wrong with a page, if anything did.
func (c *crawler) reportVisit(v *visit) {
	address := v.address.String()
	switch {
	case v.readable():
		for _, fault := range v.page.Faults {
			c.session.Report(fault)
		}
		if v.isHome() && v.status == evidence.PageShell {
			c.session.Report(evidence.Problem{Code: codeNeedsScripts, URL: address,
				Message: "The home page is empty until its scripts run, and most agents run none. Send its content in the HTML."})
		}
	case v.err != nil:
		c.session.ReportFailure(address, nil, v.err, c.matters(v))
	case c.session.ReportFailure(address, v.exchange, nil, c.matters(v)):
	default:
		if problem, found := describeAnswer(v); found {
			problem.Hides = v.parseErr != nil && c.matters(v)
			c.session.Report(problem)
		}
	}
}

// matters reports whether the page that a failed visit hid could have changed the score.
func (c *crawler) matters(v *visit) bool {
	if v.isHome() {
		return true
	}
	// A redirect loop has no page behind it for any agent.
	if v.err != nil && (v.err.Code == guard.CodeRedirects || c.failedElsewhere(v)) {
		return false
	}
	return !v.subject.Minor && v.penalty < translationPenalty
}

// failedElsewhere is true for a link to a host that is gone, and for the failure of another site that it redirects to.
func (c *crawler) failedElsewhere(v *visit) bool {
	failed := resolve(v.address, v.err.URL)
	return v.err.Code == guard.CodeUnreachable && !c.scope.onHost(v.url) || failed != nil && !c.scope.holds(failed)
}

// wasSkipped reports whether the site has a page, or a part of one, that a failure or a limit kept from us.
func (c *crawler) wasSkipped(v *visit) bool {
	switch {
	case v.readable():
		return slices.ContainsFunc(v.page.Faults, func(fault evidence.Problem) bool { return fault.Hides })
	case v.err != nil:
		return !v.err.Refused() && !c.failedElsewhere(v)
	default:
		return v.parseErr != nil || fetch.Failure(v.address.String(), v.exchange, nil) != nil
	}
}

// describeAnswer explains an answer that came in good order but was not the page.
func describeAnswer(v *visit) (problem evidence.Problem, found bool) {
	name := "The page"
	if v.isHome() {
		name = "The home page"
	}
	problem = evidence.Problem{Code: codeUnreadable, URL: v.address.String()}
	status := fmt.Sprintf("%d %s", v.exchange.Status, http.StatusText(v.exchange.Status))
	switch {
	case v.status == evidence.PageMissing && !v.isHome():
		return problem, false
	case v.status == evidence.PageMissing && v.exchange.OK():
		problem.Code, problem.Message = codeMissing, name+" says that it does not exist. Check the address."
	case v.status == evidence.PageMissing:
		problem.Code, problem.Message = codeMissing, fmt.Sprintf("%s answered %s. Check the address.", name, status)
	case v.status == evidence.PageBlocked && v.exchange.OK():
		problem.Code, problem.Message = codeBlocked, name+" asks for a password, so agents cannot read it. If the site is yours, send its session cookie with --header."
	case v.status == evidence.PageBlocked:
		problem.Code, problem.Message = codeBlocked, fmt.Sprintf("%s answered %s. If the site is yours, let Doorknock in or send credentials with --header.", name, status)
	case v.parseErr != nil:
		problem.Message = fmt.Sprintf("%s could not be parsed: %v.", name, v.parseErr)
	case !v.isHome():
		// Links also lead to downloads and to APIs, which are not at fault for being no page.
		return problem, false
	case v.exchange.OK():
		problem.Message = name + " is not HTML. Check that the address is the business's website."
	default:
		problem.Message = fmt.Sprintf("%s answered %s. Check that it opens in a browser.", name, status)
	}
	return problem, true
}

// reportBarred says why we may not ask for a page, for the first such page of each valuable subject.
func (c *crawler) reportBarred(ctx context.Context, next *candidate) {
	if !next.subject.valuable() || c.barred[next.subject] {
		return
	}
	// The session sends nothing to an address that it does not permit, and gives the reason.
	v := &visit{candidate: next, address: next.url}
	if v.get(ctx, c.session); v.err != nil && v.err.Code != guard.CodeChangesState {
		c.barred[next.subject] = true
		c.reportVisit(v)
	}
}
