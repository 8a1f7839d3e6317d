package wording

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// steps names the capabilities in the order of the customer's journey.
var steps = []struct{ id, label string }{
	{"find", "Find"},
	{"catalogue", "Catalogue"},
	{"availability", "Availability"},
	{"message", "Message"},
	{"negotiate", "Negotiate"},
	{"book", "Book"},
	{"order", "Order"},
	{"signup", "Sign up"},
	{"pay", "Pay"},
	{"change", "Change"},
	{"cancel", "Cancel"},
	{"track", "Track"},
	{"return", "Return"},
	{"receipt", "Receipt"},
	{"feedback", "Feedback"},
	{"subscription", "Membership"},
	{"vouchers", "Vouchers"},
	{"waitlist", "Waitlist"},
	{"support", "Support"},
	{"policies", "Policies"},
}

// A Step is one capability with its verdict, ready to be drawn.
type Step struct {
	ID    string
	Label string
	report.Capability
}

// StepIDs lists every capability id in the order of the journey.
func StepIDs() []string {
	ids := make([]string, len(steps))
	for i, step := range steps {
		ids[i] = step.id
	}
	return ids
}

// StepLabel is the name that people see for a capability.
func StepLabel(id string) string {
	for _, step := range steps {
		if step.id == id {
			return step.label
		}
	}
	return id
}

// StepNames lists capabilities for the middle of a sentence, such as
// "book, order or sign up".
func StepNames(ids []string, conjunction string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = strings.ToLower(StepLabel(id))
	}
	return List(names, conjunction)
}

// Journey returns the steps that apply to a scored business, and the other
// capabilities that it was found to have.
func Journey(scan *report.Scan) (applicable, others []Step) {
	for _, named := range steps {
		step := Step{ID: named.id, Label: named.label, Capability: scan.Capabilities[named.id]}
		switch {
		case slices.Contains(scan.Score.Applicable, named.id):
			applicable = append(applicable, step)
		case step.State.Halves() > 0:
			others = append(others, step)
		}
	}
	return applicable, others
}

// Either explains a set of capabilities that count as one.
func Either(ids []string) string {
	return capitalise(StepNames(ids, "and")) + " count as one step: any of them will do."
}

// State is "yes", "partly" or "no".
func State(state report.State) string {
	switch state {
	case report.Yes:
		return "yes"
	case report.Partial:
		return "partly"
	default:
		return "no"
	}
}
