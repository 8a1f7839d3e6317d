package records

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/export"
)

// feedbackWanted is the rubric's sample.
const feedbackWanted = 10

//go:embed sources.json
var sourcesJSON []byte

// vocabulary holds the folded words of sources, outcomes and groups.
type vocabulary struct{ Tests, People, Purchases, Everything []string }

var words = sync.OnceValue(func() (loaded vocabulary) {
	if err := json.Unmarshal(sourcesJSON, &loaded); err != nil {
		panic("records: sources.json: " + err.Error())
	}
	return loaded
})

func (r row) isTest() bool {
	// "Attested" and "testimonial" are no tests.
	source := strings.NewReplacer("attest", "", "testimon", "").Replace(export.Fold(r.get("source")))
	return r.get("test") != "" || slices.ContainsFunc(words().Tests, func(word string) bool { return strings.Contains(source, word) })
}

// provenance judges FDBK-02.
func provenance(in *check.Input, f *check.Finding) {
	if !require(in, f, evidence.ExportFeedback) {
		return
	}
	parts := []string{"page", "blocker", "source", "evidence"}
	feedback, orders := use(in, f, evidence.ExportFeedback), use(in, f, evidence.ExportOrders).by("id")
	feedback.has(f, parts...)
	var incomplete, unsupported int
	for _, record := range feedback.rows {
		if lacking := record.lacks(parts...); lacking != "" {
			incomplete++
			record.broke(f, "", "feedback has its page, blocker, source and evidence", "it has no %s", lacking)
		}
		if claim := record.unsupportedClaim(f, orders); claim != "" {
			unsupported++
			record.broke(f, "", "no customer or purchase that did not exist", "%s", claim)
		}
	}
	if len(feedback.rows) < feedbackWanted {
		f.Gap(fmt.Sprintf("The rubric asks for %d feedback records; the export has %d.", feedbackWanted, len(feedback.rows)), "Export more of them.")
	}
	f.Ratio("incomplete_provenance", incomplete, "feedback_records", len(feedback.rows))
	f.Metric("unsupported_outcome_claims", unsupported)
	f.Summarise("Of %d feedback records, %d lack provenance and %d claim what nothing supports.", len(feedback.rows), incomplete, unsupported)
}

func (r row) unsupportedClaim(f *check.Finding, orders map[string][]row) string {
	switch order := r.get("order"); {
	case r.get("test") != "" && slices.Contains(words().People, export.Fold(r.get("source"))):
		return "it is a test, and says that a customer sent it"
	case !slices.Contains(words().Purchases, export.Fold(r.get("outcome"))):
	case !r.could("order"):
		table{kind: evidence.ExportFeedback}.unmapped(f, "order")
	case order == "":
		return "it claims a purchase, and names no order"
	case len(orders) == 0:
		f.NeedsPlan("Some feedback claims a purchase, and there are no exported orders to find it in.", "records:\n"+exportLine(evidence.ExportOrders, ""))
	case orders[order] == nil:
		return "it claims a purchase, and its order " + order + " is not among those exported"
	}
	return ""
}
