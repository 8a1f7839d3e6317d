package deep

import (
	"slices"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/deep/contracts"
	"github.com/doorknock/doorknock/internal/report"
)

// results settles every check, in the rubric's order. Those on the assessment itself are settled last.
func results(in *check.Input, readable bool) []report.Check {
	judges, documents, rules := byID(automated()), byID(contracts.Documentation), Load().Rules()
	settled := make([]report.Check, len(rules))
	for _, last := range []bool{false, true} {
		in.Results = slices.DeleteFunc(slices.Clone(settled), func(result report.Check) bool { return result.ID == "" })
		for i, rule := range rules {
			if judges[rule.ID].Last != last {
				continue
			}
			settled[i] = Settle(rule, observe(rule, judges[rule.ID], in, readable), in)
			if document := documents[rule.ID].Judge; document != nil && settled[i].Result == report.Unknown {
				var documentation check.Finding
				document(in, &documentation)
				noteDocumentation(&settled[i], documentation)
			}
		}
	}
	return settled
}

func observe(rule Rule, c check.Check, in *check.Input, readable bool) (finding check.Finding) {
	switch {
	case !chosen(in.Settings.Only, rule.ID):
		finding.Gap("It was not among the checks asked for.", "Run without --only.")
	case !readable && rule.Access == PublicRead:
		finding.Gap("The site could not be read.", "Clear the problem that the report lists, and run again.")
	case c.Judge == nil:
		finding.Gaps = []check.Gap{{Cause: "No machine settles it.", NextStep: rule.Method, Untried: true}}
	default:
		c.Judge(in, &finding)
	}
	return finding
}

func byID(checks []check.Check) map[string]check.Check {
	indexed := make(map[string]check.Check, len(checks))
	for _, c := range checks {
		indexed[c.ID] = c
	}
	return indexed
}
