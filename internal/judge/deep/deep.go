// Package deep assesses a site under the Deep Agentic Rubric. The checks are in
// the packages below this one; here their findings become the 88 results.
package deep

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/deep/contracts"
	"github.com/doorknock/doorknock/internal/judge/deep/pages"
	"github.com/doorknock/doorknock/internal/judge/deep/products"
	"github.com/doorknock/doorknock/internal/judge/scan"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

func automated() []check.Check {
	return slices.Concat(pages.Checks, products.Checks, contracts.Checks, []check.Check{declaredTasks})
}

// Wants returns the addresses that the checks would like read and that have not been asked for yet.
func Wants(s *site.Site, declared *plan.Plan) []string {
	in := &check.Input{Site: s, Plan: declared}
	var wanted []string
	seen := map[string]bool{}
	for _, c := range automated() {
		if c.Wants == nil {
			continue
		}
		for _, address := range c.Wants(in) {
			if address = check.Normal(address); !seen[address] && in.Read(address).Unread == check.NotAsked {
				seen[address] = true
				wanted = append(wanted, address)
			}
		}
	}
	return wanted
}

// Judge assesses a site under its stored plan. A chosen profile replaces the plan's or the detected one.
func Judge(s *site.Site, chosenProfile string) (*report.Deep, error) {
	declared, err := plan.Stored(s.Plan)
	if err != nil {
		return nil, err
	}
	overview, err := scan.Judge(s, evidence.Settings{})
	if err != nil {
		return nil, err
	}
	assessment := &report.Deep{
		FormatVersion:    report.FormatVersion,
		RubricVersion:    Load().Version,
		Target:           s.Target,
		AssessedAt:       s.CheckedAt,
		TaskSet:          TaskSet(declared),
		ProtocolVersions: protocolVersions(s.Doors),
		Readable:         overview.Score != nil,
		Complete:         overview.Complete,
		Browser:          s.Browser.Product,
		Problems:         overview.Problems,
	}
	if home, err := url.Parse(cmp.Or(s.Home, s.Target)); err == nil {
		assessment.Merchant = home.Host
	}
	for _, problem := range unmeasured(s, assessment.Merchant) {
		if assessment.Complete = false; !slices.Contains(assessment.Problems, problem) {
			assessment.Problems = append(assessment.Problems, problem)
		}
	}
	assessment.Profile, assessment.ProfileReason = profile(chosenProfile, declared, overview)

	in := &check.Input{Site: s, Plan: declared, Profile: assessment.Profile}
	assessment.Checks = results(in, assessment.Readable)
	assessment.Summary = summary(assessment.Checks)
	assessment.Summary.Tasks = taskOutcomes(in, assessment.Checks)
	return assessment, nil
}

func results(in *check.Input, readable bool) []report.Check {
	judges, documents := byID(automated()), byID(contracts.Documentation)
	var settled []report.Check
	for _, rule := range Load().Rules() {
		var finding, documentation check.Finding
		switch judge, automated := judges[rule.ID]; {
		case !readable && rule.Access == PublicRead:
			finding.Gap("The site could not be read.", "Clear the problem that the report lists, and run again.")
		case automated:
			judge(in, &finding)
		case rule.Access == Sandbox:
			finding.Gaps = []check.Gap{{Cause: "It needs a test in an authorised sandbox.", Untried: true}}
		default:
			finding.Gaps = []check.Gap{{Cause: "It needs records that only the owner can export.", Untried: true}}
		}
		result := Settle(rule, finding, in)
		if document := documents[rule.ID]; document != nil {
			document(in, &documentation)
			noteDocumentation(&result, documentation)
		}
		settled = append(settled, result)
	}
	return settled
}

func byID(checks []check.Check) map[string]func(*check.Input, *check.Finding) {
	judges := make(map[string]func(*check.Input, *check.Finding), len(checks))
	for _, c := range checks {
		judges[c.ID] = c.Judge
	}
	return judges
}

func summary(checks []report.Check) report.DeepSummary {
	counts := map[report.Result]int{}
	for _, result := range checks {
		counts[result.Result]++
	}
	return report.DeepSummary{Pass: counts[report.Pass], Fail: counts[report.Fail], Unknown: counts[report.Unknown], NotApplicable: counts[report.NotApplicable]}
}

func protocolVersions(doors []evidence.Door) map[string]string {
	versions := map[string]string{}
	for _, door := range doors {
		if kind := string(door.Kind); door.Version != "" && versions[kind] == "" && door.Status == evidence.DoorLive {
			versions[kind] = door.Version
		}
	}
	return versions
}
