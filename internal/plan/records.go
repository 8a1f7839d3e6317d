package plan

import "errors"

// Records declares the files that the owner exports, and their fields.
type Records struct {
	// Traces are logs of requests and answers, from the agent's side or the business's.
	Traces []Export `json:"traces,omitempty"`
	// Orders are the orders that agents placed.
	Orders *Export `json:"orders,omitempty"`
	// Changes are the orders' changes of state.
	Changes *Export `json:"changes,omitempty"`
	// Events are the events that were sent about those orders.
	Events *Export `json:"events,omitempty"`
	// Feedback is the stored feedback.
	Feedback *Export `json:"feedback,omitempty"`
	// Deletions are the requests to export and delete someone's records.
	Deletions *Export `json:"deletions,omitempty"`
	// Figures are the counts of feedback that the business publishes.
	Figures *Export `json:"figures,omitempty"`

	// Private lists the paths that need a credential, each perhaps after a method: "POST /api/orders".
	Private []string `json:"private,omitempty"`
	// EventStates gives the state that an event's type announces, or "none".
	EventStates map[string]string `json:"event_states,omitempty"`
	// Necessary gives the purpose of each kind of personal data that is collected.
	Necessary map[string]string `json:"necessary,omitempty"`
	// Retention says for how long records are kept.
	Retention *Retention `json:"retention,omitempty"`
	// ExportedOn is the day from which the records' ages are counted.
	ExportedOn string `json:"exported_on,omitempty" format:"date"`
	// SmallestGroup is the fewest people that a published figure may describe; 5 by default.
	SmallestGroup int `json:"smallest_group,omitempty"`
	// KeepsNoFeedback declares that there is no feedback to export.
	KeepsNoFeedback bool `json:"keeps_no_feedback,omitempty"`
}

// Validate refuses declarations that contradict each other.
func (r Records) Validate() error {
	switch {
	case r.KeepsNoFeedback && r.Feedback != nil:
		return errors.New("feedback is exported although keeps_no_feedback is set; remove one")
	case r.SmallestGroup < 0 || r.SmallestGroup == 1:
		return errors.New("smallest_group would let a figure describe one person; give 2 or more")
	}
	return nil
}

// An Export is one file of records: HAR, JSON Lines, JSON or CSV.
type Export struct {
	// File is its path, relative to the plan.
	File string `json:"file" required:"true" example:"orders.csv"`
	// Items is where the records are in a JSON document that holds several lists.
	Items string `json:"items,omitempty" format:"jsonpath"`
	// Fields gives the column, dotted name or JSONPath of each field that has an unusual name.
	Fields map[string]string `json:"fields,omitempty"`
}

// Retention is the documented time for which records are kept.
type Retention struct {
	// TracesDays is for how many days traces are kept.
	TracesDays int `json:"traces_days,omitempty"`
	// FeedbackDays is for how many days feedback is kept.
	FeedbackDays int `json:"feedback_days,omitempty"`
}

// A Finding is what a person settled about one deep check. One that lacks any
// part but its note is only a claim.
type Finding struct {
	// Result is "pass" or "fail".
	Result string `json:"result,omitempty" enum:"pass,fail"`
	// Reviewer is who settled it.
	Reviewer string `json:"reviewer,omitempty"`
	// Date is when.
	Date string `json:"date,omitempty" format:"date"`
	// Method is how.
	Method string `json:"method,omitempty"`
	// Artifacts are the files that show it, relative to the plan.
	Artifacts []string `json:"artifacts,omitempty"`
	// Contract is the report's contract_hash at the time of the review.
	Contract string `json:"contract,omitempty"`
	// Note says what was found.
	Note string `json:"note,omitempty"`
}
