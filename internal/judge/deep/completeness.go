package deep

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// passingFailures are the codes of answers that another run might not get.
var passingFailures = []string{"timeout", "rate_limited", "server_error", "challenge", "canceled"}

// Unfinished returns the problems that arose after the crawl, and whether
// everything that was asked for was still measured.
func Unfinished(s *site.Site) (problems []report.Problem, complete bool) {
	for _, problem := range slices.Concat(untested(s.Sandbox, s.Target), unmeasured(s)) {
		known := func(earlier evidence.Problem) bool {
			return earlier.Hides && earlier.URL == problem.URL && earlier.Code == problem.Code
		}
		if !slices.Contains(problems, problem) && !slices.ContainsFunc(s.Problems, known) {
			problems = append(problems, problem)
		}
	}
	return append(problems, leftovers(s.Sandbox, s.Target)...), len(problems) == 0
}

// unmeasured lists what the checks should have had after the crawl and did not
// get. Another site's failure is not this one's problem.
func unmeasured(s *site.Site) []report.Problem {
	home, err := url.Parse(cmp.Or(s.Home, s.Target))
	if err != nil {
		return nil
	}
	var problems []report.Problem
	for _, followUp := range s.FollowUps {
		if address, err := url.Parse(followUp.URL); err == nil && address.Host == home.Host && slices.Contains(passingFailures, followUp.Code) {
			problems = append(problems, report.Problem{Code: followUp.Code, URL: followUp.URL, Message: followUp.Message})
		}
	}
	for _, render := range s.Browser.Renders {
		if render.Error != "" {
			problems = append(problems, report.Problem{Code: "render_failed", URL: render.URL, Message: "the browser could not open the page: " + render.Error})
		}
	}
	return problems
}
