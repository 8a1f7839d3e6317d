package contracts

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/policy"
	"github.com/doorknock/doorknock/internal/parse/robots"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

func robotsAddress(in *check.Input) string {
	home, err := url.Parse(in.Home)
	if err != nil || home.Host == "" {
		return in.Resolve("/robots.txt")
	}
	return home.ResolveReference(&url.URL{Path: "/robots.txt"}).String()
}

func policyWants(in *check.Input) []string {
	return append([]string{robotsAddress(in)}, linksOf(in, "policy-link")...)
}

var purposeNames = map[policy.Purpose]string{
	policy.Training: "training", policy.Search: "search", policy.Assistant: "assistants acting for a person", policy.Integration: "authorised integrations",
}

// agentPolicy judges DISC-02.
func agentPolicy(in *check.Input, f *check.Finding) {
	rules, comments := readRobots(in, f)
	inProse := append(comments, readPolicyTexts(in, f)...)
	statements := slices.Concat(rules.Statements, inProse)
	for _, p := range in.Readable[:min(len(in.Readable), 1)] {
		f.Saw(p.Exchange)
		for _, value := range slices.Concat(p.Exchange.Header.Values(robots.ContentSignal), p.Exchange.Header.Values(robots.ContentUsage)) {
			statements = append(statements, policy.InSignal(value, p.Exchange.URL)...)
		}
	}

	var silent []string
	for _, purpose := range policy.Purposes {
		if !slices.ContainsFunc(statements, func(s policy.Statement) bool { return s.Purpose == purpose }) {
			silent = append(silent, purposeNames[purpose])
		}
	}
	if len(silent) == 0 {
		// All four are covered, so only an unread robots.txt still stands in the way.
		f.Gaps = slices.DeleteFunc(f.Gaps, func(gap check.Gap) bool { return gap.NextStep != robotsStep })
	} else if len(f.Gaps) == 0 {
		f.Violation(report.Failure{
			URL:      robotsAddress(in),
			Expected: "a stated rule for training, search, assistants and integrations",
			Observed: "robots.txt and the policy pages say nothing about " + strings.Join(silent, ", "),
		})
	}

	routes := publicRoutes(in)
	contradictions := 0
	for _, statement := range inProse {
		if failure, contradicted := contradiction(rules, statement, routes); contradicted {
			contradictions++
			f.Violation(failure)
		}
	}
	policyMetrics(f, statements)
	f.Ratio("purposes_covered", len(policy.Purposes)-len(silent), "purposes", len(policy.Purposes))
	f.Metric("routes_compared", len(routes))
	f.Metric("contradictions", contradictions)
	if len(inProse) == 0 {
		f.Summarise("The policy covers %d of %d purposes, and has no statement in words to compare with robots.txt.", len(policy.Purposes)-len(silent), len(policy.Purposes))
		return
	}
	f.Summarise("The policy covers %d of %d purposes, and %d of its statements contradict robots.txt on the %d routes compared.", len(policy.Purposes)-len(silent), len(policy.Purposes), contradictions, len(routes))
}

const robotsStep = "Let /robots.txt answer 200, or 404 if there is none, and run again."

// readRobots returns the rules, which are empty if the file is absent or unread, and what its comments state.
func readRobots(in *check.Input, f *check.Finding) (*policy.Rules, []policy.Statement) {
	address := robotsAddress(in)
	reading := in.Read(address)
	f.Saw(reading.Exchange)
	switch {
	case reading.Exchange == nil:
		f.Gap(fmt.Sprintf("robots.txt could not be read: %s.", strings.TrimSuffix(reading.Unread, ".")), robotsStep)
	case reading.Exchange.Gone() || in.Page(address) != nil:
	case !reading.Exchange.OK():
		f.Gap(fmt.Sprintf("robots.txt answered %d.", reading.Exchange.Status), robotsStep)
	default:
		var comments strings.Builder
		for line := range strings.Lines(string(textenc.Body(reading.Exchange))) {
			_, comment, _ := strings.Cut(line, "#")
			comments.WriteString(comment)
		}
		statements := policy.InText(comments.String(), address)
		// A comment speaks of the lines beside it, so it is not held against the whole site.
		for i := range statements {
			statements[i].Stance = policy.Conditional
		}
		return policy.ReadRules(reading.Exchange.Body, address), statements
	}
	return policy.ReadRules(nil, address), nil
}

func readPolicyTexts(in *check.Input, f *check.Finding) []policy.Statement {
	texts := gather(in, func(p site.Page) bool {
		return p.Topic == evidence.TopicPolicies || p.Topic == evidence.TopicDocs || p.Topic == evidence.TopicHome && hidesLinks(in, p)
	}, slices.Concat(linksOf(in, "policy-link"), linksElsewhere(in, "policy-link"), linksOf(in, "developer-link")))
	for _, asked := range in.Pages {
		if asked.Topic == evidence.TopicPolicies && (asked.Status == evidence.PageBlocked || asked.Status == evidence.PageFailed) && !slices.Contains(texts.unread, asked.URL) {
			texts.unread = append(texts.unread, asked.URL)
		}
	}
	if len(texts.unread) > 0 {
		f.Gap(fmt.Sprintf("A policy may be on %s, whose text could not be read.", check.Some(texts.unread)), "Serve the policy as HTML that needs no scripts, or state it in llms.txt.")
	}
	var statements []policy.Statement
	var foreign []string
	for _, w := range texts.writings {
		f.Saw(w.exchange)
		statements = append(statements, policy.InText(w.text, w.exchange.URL)...)
		if !policy.CanRead(w.text, w.language) {
			foreign = append(foreign, w.exchange.URL)
		}
	}
	if len(foreign) > 0 {
		f.Gap(fmt.Sprintf("Doorknock cannot read the language of %s.", check.Some(foreign)), "State the policy for agents in English too, such as in llms.txt.")
	}
	return statements
}

// hidesLinks reports whether a home page may lead to a policy by a link that could not be recognised.
func hidesLinks(in *check.Input, home site.Page) bool {
	return home.Shell || len(in.Pages) > 1 && !policy.CanRead(pageWriting(home).text, home.Lang)
}

// publicRoutes returns the pages that a general rule surely speaks of, which a basket or an account page is not.
func publicRoutes(in *check.Input) []*url.URL {
	var routes []*url.URL
	for _, p := range in.Readable {
		if p.Topic != evidence.TopicOther && p.Topic != evidence.TopicBooking && p.URL.RawQuery == "" && strings.HasPrefix(robotsAddress(in), p.URL.Scheme+"://"+p.URL.Host+"/") {
			routes = append(routes, p.URL)
		}
	}
	return routes
}

func contradiction(rules *policy.Rules, statement policy.Statement, routes []*url.URL) (report.Failure, bool) {
	for _, path := range statement.Paths {
		routes = append(slices.Clip(routes), &url.URL{Path: path})
	}
	for _, route := range routes {
		if how := rules.Contradiction(statement, route); how != "" {
			return report.Failure{
				URL:      statement.Source,
				Expected: fmt.Sprintf("robots.txt to agree with %.200q", statement.Quote),
				Observed: fmt.Sprintf("%s for %s", how, route.ResolveReference(&url.URL{}).RequestURI()),
			}, true
		}
	}
	return report.Failure{}, false
}

func policyMetrics(f *check.Finding, statements []policy.Statement) {
	agents, scope, sources := []string{}, []string{}, []string{}
	for _, s := range statements {
		agents, sources = append(agents, s.Agents...), append(sources, s.Source)
		scope = append(scope, strings.TrimSpace(fmt.Sprintf("%s: %s %s", s.Purpose, s.Stance, strings.Join(s.Paths, " "))))
	}
	for name, list := range map[string][]string{"named_agents": agents, "scope": scope, "policy_sources": sources} {
		slices.Sort(list)
		f.Metric(name, slices.Compact(list))
	}
}
