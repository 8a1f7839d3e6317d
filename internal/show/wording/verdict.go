package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// Name is the business's own name, or else its address.
func Name(scan *report.Scan) string {
	if strings.TrimSpace(scan.Business.Name) != "" {
		return scan.Business.Name
	}
	return scan.Target
}

// Verdict says in one sentence how far an agent gets.
func Verdict(scan *report.Scan) string {
	if scan.Score == nil {
		return "The site could not be read, so it has no score."
	}
	deals := []string{"book", "order", "signup"}
	if done := stepsAt(scan, report.Yes, deals...); len(done) > 0 {
		return dealVerdict(scan, done)
	}
	if begun := stepsAt(scan, report.Partial, deals...); len(begun) > 0 {
		return "An AI agent can start to " + StepNames(begun, "or") + " here, but a person has to finish."
	}
	cannot := "cannot " + StepNames(stepsAt(scan, report.No, deals...), "or")
	reaches := func(id string) bool { return scan.Capabilities[id].State.Halves() > 0 }
	switch {
	case scan.Capabilities["message"].State == report.Yes:
		return "An AI agent can send this business a message, but " + cannot + "."
	case scan.Capabilities["negotiate"].State == report.Yes:
		return "An AI agent can ask this business for a quote, but " + cannot + "."
	case slices.ContainsFunc([]string{"find", "catalogue", "availability", "policies"}, reaches):
		return "An AI agent can read about this business, but " + cannot + "."
	default:
		return "An AI agent finds little that it can use here, and " + cannot + "."
	}
}

func dealVerdict(scan *report.Scan, done []string) string {
	later := []string{"pay", "change", "cancel"}
	sentence := "An AI agent can " + actions(append(done, stepsAt(scan, report.Yes, later...)...), "and") + " here"
	var gaps []string
	if missing := stepsAt(scan, report.No, later...); len(missing) > 0 {
		gaps = append(gaps, "cannot "+actions(missing, "or"))
	}
	if assisted := stepsAt(scan, report.Partial, later...); len(assisted) > 0 {
		gaps = append(gaps, "needs a person to "+actions(assisted, "or"))
	}
	if len(gaps) > 0 {
		sentence += ", but " + strings.Join(gaps, ", and ")
	}
	return sentence + "."
}

// actions lists steps as things that an agent does. A bare "change" would read
// as if the agent itself changed.
func actions(ids []string, conjunction string) string {
	return strings.Replace(StepNames(ids, conjunction), "change", "make changes", 1)
}

// OtherScore says what another version of the rules would make of a scan.
func OtherScore(other report.OtherScore) string {
	var changes []string
	for _, id := range StepIDs() {
		if state, differs := other.Capabilities[id]; differs {
			changes = append(changes, fmt.Sprintf("%s would be %q", StepLabel(id), state))
		}
	}
	return fmt.Sprintf("Under rules version %d it would score %d (grade %s): %s.", other.RulesVersion, other.Value, other.Grade, List(changes, "and"))
}

// stepsAt picks those of ids that apply to the business and are in one state.
func stepsAt(scan *report.Scan, state report.State, ids ...string) []string {
	var picked []string
	for _, id := range ids {
		if slices.Contains(scan.Score.Applicable, id) && scan.Capabilities[id].State.Halves() == state.Halves() {
			picked = append(picked, id)
		}
	}
	return picked
}

// Cause says why a scan has no score. The home page's own problem comes first,
// since the others mostly follow from it.
func Cause(scan *report.Scan) string {
	for _, problem := range scan.Problems {
		if problem.URL != "" && (problem.URL == scan.Target || problem.URL == scan.Home) {
			return problem.Message
		}
	}
	if len(scan.Problems) > 0 {
		return scan.Problems[0].Message
	}
	return "Neither the home page nor any door answered. Check the address."
}

// Access says which AI user agents robots.txt shuts out. It is empty when
// nothing is known.
func Access(scan *report.Scan) string {
	var barred []string
	for agent, allowed := range scan.Access {
		if !allowed {
			barred = append(barred, agent)
		}
	}
	slices.Sort(barred)
	switch {
	case len(scan.Access) == 0:
		return ""
	case len(barred) == 0:
		return "robots.txt shuts out no known AI assistant or crawler."
	case len(barred) == len(scan.Access):
		return "robots.txt shuts out every known AI assistant and crawler: " + List(barred, "and") + "."
	default:
		return "robots.txt shuts out " + List(barred, "and") + "."
	}
}

// OptOut says how the site opts out of AI use. It is empty when it does not.
func OptOut(business report.Business) string {
	if !business.AIOptOut {
		return ""
	}
	reasons := ""
	if len(business.AIOptOutReasons) > 0 {
		reasons = " (" + strings.Join(business.AIOptOutReasons, "; ") + ")"
	}
	return "The site opts out of AI use" + reasons + ". That does not change the score."
}
