package records

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/report"
)

// reproducibility judges EVAL-02.
func reproducibility(in *check.Input, f *check.Finding) {
	if len(in.Records.Exports)+len(in.Plan.Findings)+len(in.Sandbox.Experiments) == 0 {
		f.Gaps = append(f.Gaps, check.Gap{
			Cause: "Only the public site was read.", NextStep: "Run with exported records, recorded findings or a sandbox.",
			PlanLines: "records:\n" + exportLine(evidence.ExportTraces, ""), Untried: true,
		})
		return
	}
	stored := storedPaths(in.Bundle)
	var reported, complete int
	for _, result := range in.Results {
		var lacking []string
		settled := result.EvidenceLevel == report.Verified
		if settled {
			lacking = lacks(in, result, stored)
		}
		if result.Finding != nil {
			lacking = append(lacking, result.Finding.Lacks...)
		}
		if len(lacking) > 0 {
			f.Violation(report.Failure{Expected: "a result has its time, environment, method, versions and artifacts",
				Observed: result.ID + " lacks: " + strings.Join(lacking, ", ")})
		} else if settled {
			complete++
		}
		if settled || len(lacking) > 0 {
			reported++
		}
	}
	if reported == 0 {
		f.Gap("No other check was settled.", "Run it together with the checks whose results it should cover.")
		return
	}
	f.Attach(evidence.PlanPath)
	f.Ratio("reproducible_results", complete, "reported_results", reported)
	f.Summarise("%d of %d results have all that is needed to repeat them.", complete, reported)
}

func storedPaths(bundle *evidence.Bundle) map[string]bool {
	paths := map[string]bool{evidence.PlanPath: bundle.Plan != nil}
	for _, exchange := range bundle.Exchanges {
		paths[exchange.ID.Path()] = true
	}
	for path := range bundle.Attachments {
		paths[path] = true
	}
	return paths
}

func lacks(in *check.Input, result report.Check, stored map[string]bool) []string {
	var lacking []string
	for _, part := range []struct {
		name    string
		missing bool
	}{
		{"time", result.ObservedAt.IsZero()},
		{"environment", result.Environment == ""},
		{"method", result.Method == ""},
		{"versions", in.Collector == "" || in.Sandbox.Protocol != "" && result.Environment == "sandbox" && in.Sandbox.Version == ""},
		{"artifacts", len(result.Artifacts) == 0 || slices.ContainsFunc(result.Artifacts, func(path string) bool { return !stored[path] })},
		{"what was observed", slices.ContainsFunc(result.Failures, func(f report.Failure) bool { return cmp.Or(f.Observed, f.Expected) == "" })},
	} {
		if part.missing {
			lacking = append(lacking, part.name)
		}
	}
	return lacking
}
