package records

import (
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

// disclosure judges PRIV-01.
func disclosure(in *check.Input, f *check.Finding) {
	require(in, f, personalKinds(in)...)
	necessary, undeclared := declared(in).Necessary, map[string]bool{}
	var fields, needless int
	for _, kind := range personalKinds(in) {
		records, before := use(in, f, kind), fields
		for _, record := range records.rows {
			fields += record.Disclosed
			needless += record.sharesCredentials(f)
			for _, datum := range record.Personal {
				switch {
				case len(necessary) == 0:
					undeclared[datum.Kind] = true
				case strings.TrimSpace(necessary[datum.Kind]) == "":
					needless++
					record.broke(f, datum.Pointer, "only personal data with a declared purpose", "it holds the kind %q, which has none", datum.Kind)
				}
			}
		}
		if len(records.rows) > 0 && fields == before {
			f.Gap("The exported "+string(kind)+" do not show what was sent.", "Export them with the requests' bodies.")
		}
	}
	if kinds := slices.Sorted(maps.Keys(undeclared)); len(kinds) > 0 {
		f.NeedsPlan("The records hold personal data ("+strings.Join(kinds, ", ")+"), and the plan declares no purpose for any.",
			"records:\n  necessary:\n    "+strings.Join(kinds, ": Why it is needed.\n    ")+": Why it is needed.")
	}
	if fields > 0 && len(undeclared) == 0 {
		f.Attach(evidence.PlanPath)
		f.Ratio("unnecessary_fields", needless, "sampled_fields", fields)
		f.Summarise("%d of %d fields hold personal data that has no declared purpose.", needless, fields)
	}
}

// sharesCredentials counts the secrets that no purpose could need: any in
// feedback, and a buyer's password in the body of an agent's request.
func (r row) sharesCredentials(f *check.Finding) (count int) {
	for _, secret := range r.Secrets {
		if !secret.Masked && (r.file.Kind == evidence.ExportFeedback || secret.Kind == "password" && secret.Part == evidence.PartRequest) {
			count++
			r.broke(f, secret.Pointer, "no credential of the buyer's", "it holds a %s", secret.Kind)
		}
	}
	return count
}
