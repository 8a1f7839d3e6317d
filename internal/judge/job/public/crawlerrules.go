package public

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/access"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/policy"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/robots"
)

// originRules are one origin's robots.txt. Without one they allow everything.
type originRules struct {
	// answer is nil when none came, and known false when it does not tell whether there are rules.
	answer *evidence.Exchange
	known  bool
	text   string
	file   *robots.File
	policy *policy.Rules
}

type originRulesKey string

func robotsFor(in *mark.Input, address string) originRules {
	origin := webAddress(address)
	location := origin.Scheme + "://" + origin.Host + "/robots.txt"
	return check.Shared(in.Input, originRulesKey(location), func(*check.Input) originRules {
		rules := originRules{answer: visitTo(in, location).answer}
		if answer := rules.answer; answer != nil && turnedAway(answer) == "" {
			if rules.known = answer.OK() || answer.Status/100 == 4 && answer.Status != 429; answer.OK() && !page.LooksLikeHTML(answer) {
				rules.text = string(answer.Body)
			}
		}
		rules.file, rules.policy = robots.Parse([]byte(rules.text)), policy.ReadRules([]byte(rules.text), location)
		return rules
	})
}

func (r originRules) barredAssistants(address string) []string {
	var barred []string
	for _, agent := range access.Agents() {
		if agent.Purpose == access.Assistant && !r.file.Allows(agent.Token, webAddress(address)) {
			barred = append(barred, agent.Token)
		}
	}
	return barred
}

// refusesAssistants says how the rules or a page's own signal keep assistants from an address, or returns "".
func refusesAssistants(in *mark.Input, address string) string {
	rules := robotsFor(in, address)
	barred := rules.barredAssistants(address)
	if len(barred) > 0 {
		return "robots.txt bars " + strings.Join(barred, ", ")
	}
	for _, signal := range slices.Concat(rules.policy.Statements, headerSignals(in, address)) {
		covers := len(signal.Paths) == 0 || robots.Matches(signal.Paths[0], webAddress(address))
		if signal.Purpose == policy.Assistant && signal.Stance == policy.Refused && len(signal.Agents) == 0 && covers && !isForOthers(rules, signal) {
			return signal.Source + " says " + signal.Quote
		}
	}
	return ""
}

// isForOthers is true for a signal in robots.txt that stands only in the groups of agents that are not assistants.
func isForOthers(rules originRules, signal policy.Statement) bool {
	return strings.HasSuffix(signal.Source, "/robots.txt") && !slices.ContainsFunc(rules.file.Preferences(), func(line robots.Preference) bool {
		return slices.ContainsFunc(policy.InSignal(line.Value, ""), func(s policy.Statement) bool { return s.Quote == signal.Quote }) &&
			slices.ContainsFunc(access.Agents(), func(a access.Agent) bool { return a.Purpose == access.Assistant && line.AppliesTo(a.Token) })
	})
}

func headerSignals(in *mark.Input, address string) []policy.Statement {
	answer := in.Read(address).Exchange
	if answer == nil {
		return nil
	}
	return policy.InSignal(strings.Join(slices.Concat(answer.Header.Values(robots.ContentSignal), answer.Header.Values(robots.ContentUsage)), ", "), address)
}

// ruledRoutes returns the addresses on which the rules are judged: the job's pages, or else the home page.
func ruledRoutes(in *mark.Input) []string {
	if pages := in.Pages(); len(pages) > 0 {
		return pages
	}
	return []string{check.Normal(cmp.Or(in.Home, in.Target))}
}

func judgeCrawlerRules(in *mark.Input, f *mark.Finding) {
	chosen := false
	for _, route := range ruledRoutes(in) {
		rules := robotsFor(in, route)
		if !rules.known {
			unreadPage(f, "The robots.txt for "+route, "it gave no clear answer")
			continue
		}
		f.Saw(rules.answer)
		chosen = chosen || len(rules.policy.Statements)+len(headerSignals(in, route)) > 0
		if refusal := refusesAssistants(in, route); refusal != "" {
			pageViolation(f, route, "rules that admit an assistant working for a person", refusal)
		}
	}
	switch {
	case len(f.Failures)+len(f.Gaps) > 0:
	case chosen:
		f.Summarise("The rules name AI agents or uses, and admit assistants that work for a person.")
	default:
		f.Shortfall("Assistants are not blocked, but no rule or signal says anything about AI search, answers or training.")
	}
}
