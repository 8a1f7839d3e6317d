package records

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/export"
)

const defaultSmallestGroup = 5

var measures = []string{"people", "submissions", "tests"}

// A tally holds, for each measure, the distinct things counted in one group.
type tally map[string]map[string]bool

func (t tally) add(measure, identity string) {
	if t[measure] == nil {
		t[measure] = map[string]bool{}
	}
	if identity != "" {
		t[measure][identity] = true
	}
}

// groupOf is empty for a figure about everyone.
func groupOf(r row) string {
	if group := export.Fold(r.get("group")); !slices.Contains(words().Everything, group) {
		return group
	}
	return ""
}

func recount(feedback table) map[string]tally {
	tallies := map[string]tally{}
	for _, record := range feedback.rows {
		id := cmp.Or(record.get("id"), record.Place)
		for _, group := range []string{"", groupOf(record)} {
			if tallies[group] == nil {
				tallies[group] = tally{}
			}
			if record.isTest() {
				tallies[group].add("tests", id)
			} else {
				tallies[group].add("submissions", id)
				tallies[group].add("people", record.get("person"))
			}
		}
	}
	return tallies
}

// aggregation judges PRIV-04.
func aggregation(in *check.Input, f *check.Finding) {
	if !require(in, f, evidence.ExportFigures, evidence.ExportFeedback) {
		return
	}
	figures, feedback := use(in, f, evidence.ExportFigures), use(in, f, evidence.ExportFeedback)
	needed := []string{"person"}
	if !feedback.could("source") {
		needed = append(needed, "test")
	}
	if slices.ContainsFunc(figures.rows, func(r row) bool { return groupOf(r) != "" }) {
		needed = append(needed, "group")
	}
	figures.has(f, "people")
	if !feedback.has(f, needed...) {
		return
	}
	tallies, smallest := recount(feedback), cmp.Or(declared(in).SmallestGroup, defaultSmallestGroup)
	var compared, wrong, identifying int
	for _, figure := range figures.rows {
		counted := tallies[groupOf(figure)]
		shown, differing := figure.compare(f, counted)
		compared, wrong = compared+shown, wrong+differing
		if people := len(counted["people"]); shown > 0 && groupOf(figure) != "" && people > 0 && people < smallest {
			identifying++
			figure.broke(f, "", fmt.Sprintf("no figure for a group of fewer than %d people", smallest), "the group %q has %d", figure.get("group"), people)
		}
		for _, datum := range figure.Personal {
			identifying++
			figure.broke(f, datum.Pointer, "no personal data beside a figure", "it holds the kind %q", datum.Kind)
		}
	}
	if compared == 0 {
		f.Gap("No published figure is a whole number.", "Export the counts as they are published.")
	}
	f.Ratio("provenance_errors", wrong, "published_figures", compared)
	f.Metric("identifying_disclosures", identifying)
	f.Summarise("%d of %d published figures differ from the records, and %d could identify someone.", wrong, compared, identifying)
}

var withoutThousands = strings.NewReplacer(",", "", " ", "", "\u00a0", "", "\u202f", "", "'", "")

// compare holds a row of figures against the recount. One that is withheld, as "<5" is, is left out.
func (r row) compare(f *check.Finding, counted tally) (shown, wrong int) {
	for _, measure := range measures {
		text, actual := r.get(measure), len(counted[measure])
		published, err := strconv.Atoi(strings.TrimSuffix(withoutThousands.Replace(text), ".0"))
		if err != nil {
			if text != "" && text[0] >= '0' && text[0] <= '9' {
				f.Gap(fmt.Sprintf("The figure for %s in %s, %s, is not a whole number.", measure, r.file.File, r.Place), "Export the exact counts.")
			}
			continue
		}
		if shown++; published != actual {
			wrong++
			r.broke(f, "", fmt.Sprintf("%d %s, with tests and repeats kept apart", actual, measure), "%d are published for %q", published, cmp.Or(r.get("group"), "all"))
		}
	}
	return shown, wrong
}
