package deep

import (
	"net/url"
	"slices"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// passingFailures are the codes of answers that another run might not get.
var passingFailures = []string{"timeout", "rate_limited", "server_error", "challenge", "canceled"}

// unmeasured lists what the checks should have had after the crawl and did not
// get. Another site's failure is not this one's problem.
func unmeasured(s *site.Site, host string) []report.Problem {
	var problems []report.Problem
	for _, followUp := range s.FollowUps {
		if address, err := url.Parse(followUp.URL); err == nil && address.Host == host && slices.Contains(passingFailures, followUp.Code) {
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
