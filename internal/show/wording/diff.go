package wording

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// DiffCounts sums up a comparison.
func DiffCounts(summary report.DiffSummary) string {
	counts := fmt.Sprintf("%d fixed, %d regressed, %d still open, %d unknown", summary.Fixed, summary.Regressed, summary.Open, summary.Unknown)
	if summary.Excused > 0 {
		counts += fmt.Sprintf(", %d newly out of scope", summary.Excused)
	}
	return counts
}

// ChangeName names what changed.
func ChangeName(change report.Change) string {
	if change.Access != "" || change.Track != "" {
		return change.ID + " " + change.Title
	}
	return cmp.Or(change.Title, StepLabel(change.ID))
}

// Transition is "pass, now fail" or "still no".
func Transition(change report.Change) string {
	readable := strings.NewReplacer("_", " ", "partial", "partly")
	if change.Old == change.New {
		return "still " + readable.Replace(change.New)
	}
	return readable.Replace("was " + change.Old + ", now " + change.New)
}

// Side describes one of two compared reports.
func Side(side *report.Side) string {
	if side == nil {
		return "not in this run"
	}
	parts := []string{side.Target}
	if !side.At.IsZero() {
		parts = append(parts, side.At.UTC().Format("2 Jan 2006 15:04 UTC"))
	}
	switch {
	case !side.Readable:
		parts = append(parts, "unreadable")
	case side.Profile != "":
		parts = append(parts, side.Profile)
	case side.Score != nil:
		parts = append(parts, fmt.Sprintf("score %d", *side.Score))
	}
	return strings.Join(parts, ", ")
}

// A Section is the changes of one sort.
type Section struct {
	Title   string
	Changes []report.Change
	// Explained is true when each change is worth its evidence and next step.
	Explained bool
	// Rest sums up what is not listed.
	Rest string
}

// Sections lays out a site's changes, worst first, leaving out empty sections.
func Sections(site report.SiteDiff) []Section {
	var sections []Section
	for _, section := range []Section{
		{Title: "Regressed", Changes: site.Regressed, Explained: true},
		{Title: "Fixed", Changes: site.Fixed},
		{Title: "Newly out of scope", Changes: site.Excused, Explained: true},
		{Title: "Still open", Changes: site.Open, Explained: true},
		unknownSection(site.Unknown),
	} {
		if len(section.Changes) > 0 || section.Rest != "" {
			sections = append(sections, section)
		}
	}
	return sections
}

// unknownSection only counts the sandbox and audit checks that stayed unknown, which are most of the rubric.
func unknownSection(changes []report.Change) Section {
	section := Section{Title: "Unknown"}
	for _, change := range changes {
		if change.Old != change.New || change.Access == "" || change.Access == "public_read" {
			section.Changes = append(section.Changes, change)
		}
	}
	if rest := len(changes) - len(section.Changes); rest > 0 {
		section.Rest = "Still unknown: " + Count(rest, "sandbox or audit check") + "."
	}
	return section
}

// Moved picks the sites of a list that are worth showing, and sums up the others.
func Moved(sites []report.SiteDiff) (moved []report.SiteDiff, rest string) {
	if len(sites) == 1 {
		return sites, ""
	}
	for _, site := range sites {
		if len(site.Fixed)+len(site.Regressed)+len(site.Excused) > 0 || site.Inconclusive != "" || site.Old == nil {
			moved = append(moved, site)
		}
	}
	if same := len(sites) - len(moved); same > 0 {
		noun := "site"
		if sites[0].Job != "" {
			noun = "job"
		}
		rest = Count(same, noun) + " did not change; --format json lists what is still open."
	}
	return moved, rest
}

// Subject names what was compared: a site, or a job.
func Subject(site report.SiteDiff) string {
	if site.Job != "" {
		return "job " + site.Job
	}
	return site.Target
}

// Inconclusive warns that a site's comparison proves nothing. It is empty when it does.
func Inconclusive(site report.SiteDiff) string {
	if site.Inconclusive == "" {
		return ""
	}
	return "Inconclusive: " + site.Inconclusive + "."
}
