// Package deep assesses a site under the Deep Agentic Rubric. The checks are in
// the packages below this one; here their findings become the 88 results.
package deep

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/authority"
	"github.com/doorknock/doorknock/internal/judge/deep/browsing"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/deep/checkout"
	"github.com/doorknock/doorknock/internal/judge/deep/contracts"
	"github.com/doorknock/doorknock/internal/judge/deep/events"
	"github.com/doorknock/doorknock/internal/judge/deep/feedback"
	"github.com/doorknock/doorknock/internal/judge/deep/harness"
	"github.com/doorknock/doorknock/internal/judge/deep/limits"
	"github.com/doorknock/doorknock/internal/judge/deep/pages"
	"github.com/doorknock/doorknock/internal/judge/deep/products"
	"github.com/doorknock/doorknock/internal/judge/deep/records"
	"github.com/doorknock/doorknock/internal/judge/deep/retries"
	"github.com/doorknock/doorknock/internal/judge/deep/search"
	"github.com/doorknock/doorknock/internal/judge/scan"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

func automated() []check.Check {
	return slices.Concat(pages.Checks, products.Checks, contracts.Checks, []check.Check{declaredTasks},
		checkout.Checks, retries.Checks, authority.Checks, events.Checks, limits.Checks,
		search.Checks, feedback.Checks, browsing.Checks, records.Checks, harness.Checks)
}

// Wants returns the addresses that the checks would like read and that have not been asked for yet.
func Wants(s *site.Site, declared *plan.Plan) []string {
	in := &check.Input{Site: s, Plan: declared}
	var wanted []string
	for _, c := range automated() {
		if c.Wants != nil && chosen(s.Settings.Only, c.ID) {
			wanted = append(wanted, c.Wants(in)...)
		}
	}
	return in.Unasked(wanted)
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
	problems, complete := Unfinished(s)
	assessment.Problems, assessment.Complete = append(assessment.Problems, problems...), assessment.Complete && complete
	assessment.Profile, assessment.ProfileReason = profile(chosenProfile, declared, overview)

	in := &check.Input{Site: s, Plan: declared, Profile: assessment.Profile, Assessment: assessment, Checks: automated()}
	if s.Sandbox.Protocol != "" {
		assessment.ProtocolVersions[s.Sandbox.Protocol] = s.Sandbox.Version
	}
	// A sandbox may be an API alone, with no page to read.
	tested := slices.ContainsFunc(s.Sandbox.Experiments, func(e evidence.Experiment) bool {
		return slices.ContainsFunc(e.Trials, func(t evidence.Trial) bool { return t.Obstacle == nil })
	})
	assessment.ContractHash = contractHash(in)
	assessment.Checks = results(in, assessment.Readable)
	assessment.Readable = assessment.Readable || tested
	assessment.Summary = summary(assessment.Checks)
	assessment.Summary.Tasks = taskOutcomes(in, assessment.Checks)
	return assessment, nil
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
