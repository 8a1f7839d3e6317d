// Package capability names the 20 capabilities of the agentic score and merges
// what pages and doors show of them into one verdict each.
package capability

import (
	"slices"

	"github.com/doorknock/doorknock/internal/report"
)

// The capability ids.
const (
	Find         = "find"
	Catalogue    = "catalogue"
	Availability = "availability"
	Message      = "message"
	Negotiate    = "negotiate"
	Book         = "book"
	Order        = "order"
	Signup       = "signup"
	Pay          = "pay"
	Change       = "change"
	Cancel       = "cancel"
	Track        = "track"
	Return       = "return"
	Receipt      = "receipt"
	Feedback     = "feedback"
	Subscription = "subscription"
	Vouchers     = "vouchers"
	Waitlist     = "waitlist"
	Support      = "support"
	Policies     = "policies"
)

// All lists the ids in the order of the customer's journey.
var All = []string{
	Find, Catalogue, Availability, Message, Negotiate, Book, Order, Signup, Pay, Change,
	Cancel, Track, Return, Receipt, Feedback, Subscription, Vouchers, Waitlist, Support, Policies,
}

// A Finding is one observation that gives a capability.
type Finding struct {
	ID    string
	State report.State
	// Tested is true when a recent signed read saw a door list it.
	Tested bool
	Source report.Source
	// Note qualifies the verdict for the reader.
	Note string
}

// maxSources keeps a door with thousands of tools from flooding the report.
const maxSources = 5

// Merge gives every capability the best state found for it. Only findings that
// reach that state are its sources, tested ones first.
func Merge(findings []Finding) map[string]report.Capability {
	ranked := slices.Clone(findings)
	slices.SortStableFunc(ranked, func(a, b Finding) int { return strength(b) - strength(a) })

	merged := make(map[string]report.Capability, len(All))
	for _, id := range All {
		merged[id] = report.Capability{State: report.No, Sources: []report.Source{}}
	}
	for _, finding := range ranked {
		verdict, known := merged[finding.ID]
		if !known || finding.State.Halves() == 0 || finding.State.Halves() < verdict.State.Halves() {
			continue
		}
		if verdict.State == report.No {
			verdict.State, verdict.Evidence = finding.State, report.Declared
			if finding.Tested {
				verdict.Evidence = report.Tested
			}
		}
		if len(verdict.Sources) < maxSources && !slices.Contains(verdict.Sources, finding.Source) {
			verdict.Sources = append(verdict.Sources, finding.Source)
		}
		if finding.Note != "" && !slices.Contains(verdict.Notes, finding.Note) {
			verdict.Notes = append(verdict.Notes, finding.Note)
		}
		merged[finding.ID] = verdict
	}
	return merged
}

func strength(finding Finding) int {
	if finding.Tested {
		return 2*finding.State.Halves() + 1
	}
	return 2 * finding.State.Halves()
}

// States reduces verdicts to their states.
func States(verdicts map[string]report.Capability) map[string]report.State {
	states := make(map[string]report.State, len(verdicts))
	for id, verdict := range verdicts {
		states[id] = verdict.State
	}
	return states
}
