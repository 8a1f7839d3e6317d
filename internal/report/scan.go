// Package report holds the results that judging produces and showing draws.
// Its JSON names are public: fields may be added, never renamed or removed.
package report

import "time"

// FormatVersion is the version of the JSON reports that this build writes.
const FormatVersion = 1

// Scan is the result of scanning one business.
type Scan struct {
	FormatVersion int    `json:"format_version"`
	Target        string `json:"target"`
	// Home is the home page that was read, after redirects.
	Home      string    `json:"home,omitempty"`
	CheckedAt time.Time `json:"checked_at"`
	// Complete is false when a time-out, a 5xx, a 429 or a limit hid
	// something that could change the score.
	Complete bool     `json:"complete"`
	Business Business `json:"business"`
	// Score is nil when neither the home page nor any door could be read.
	Score *Score `json:"score"`
	// OtherRules lists the versions of the rules that would give another score.
	OtherRules []OtherScore `json:"other_rules,omitempty"`
	// Capabilities has all 20 capability ids.
	Capabilities map[string]Capability `json:"capabilities"`
	Doors        []Door                `json:"doors"`
	// Access says, for each known AI user agent, whether robots.txt lets it fetch "/".
	Access map[string]bool `json:"access"`
	// Pages are the addresses of the pages that were read.
	Pages    []string  `json:"pages"`
	Problems []Problem `json:"problems"`
}

// Business says who was scanned and as what kind of business.
type Business struct {
	Name          string `json:"name"`
	Profile       string `json:"profile"`
	ProfileReason string `json:"profile_reason"`
	// Group is the category group within the profile; empty when it is not known.
	Group string `json:"group"`
	// Listed is false for the kinds of business that a directory leaves out.
	Listed     bool      `json:"listed"`
	SellsGoods bool      `json:"sells_goods"`
	Readiness  Readiness `json:"readiness"`
	AIOptOut   bool      `json:"ai_opt_out"`
	// AIOptOutReasons names each signal that opts the site out of AI use.
	AIOptOutReasons []string `json:"ai_opt_out_reasons,omitempty"`
}

// Readiness is the highest rung that a business's live doors reach.
type Readiness string

// The rungs, lowest first. Bookable and Orderable are one rung.
const (
	Listed    Readiness = "listed"
	Readable  Readiness = "readable"
	Askable   Readiness = "askable"
	Bookable  Readiness = "bookable"
	Orderable Readiness = "orderable"
	Payable   Readiness = "payable"
)

// AgentReady reports whether the rung is Askable or above.
func (r Readiness) AgentReady() bool {
	return r == Askable || r == Bookable || r == Orderable || r == Payable
}

// State says how far an agent gets with one capability.
type State string

// The states of a capability.
const (
	Yes     State = "yes"
	Partial State = "partial"
	No      State = "no"
)

// Halves is the state's credit in halves: 2, 1 or 0.
func (s State) Halves() int {
	switch s {
	case Yes:
		return 2
	case Partial:
		return 1
	default:
		return 0
	}
}

// How a capability is known.
const (
	Declared = "declared"
	Tested   = "tested"
)

// Capability is the verdict on one step of the customer's journey.
type Capability struct {
	State State `json:"state"`
	// Evidence is "declared" or "tested", and empty when State is "no".
	Evidence string   `json:"evidence,omitempty"`
	Sources  []Source `json:"sources"`
	// Notes qualify the verdict, as when only approved agents may pay.
	Notes []string `json:"notes,omitempty"`
}

// Source says where and when a capability was seen.
type Source struct {
	URL        string    `json:"url"`
	Detail     string    `json:"detail"`
	ObservedAt time.Time `json:"observed_at"`
}

// Score is the agentic score with the fixes that would raise it.
type Score struct {
	RulesVersion int    `json:"rules_version"`
	Value        int    `json:"value"`
	Grade        string `json:"grade"`
	// CanTransact is the best of book, order and signup, where they apply.
	CanTransact State    `json:"can_transact"`
	Applicable  []string `json:"applicable"`
	// Either lists the sets of applicable capabilities that count as one.
	Either [][]string `json:"either,omitempty"`
	// Fixes come best first.
	Fixes []Fix `json:"fixes"`
}

// OtherScore is what the same evidence scores under another version of the rules.
type OtherScore struct {
	RulesVersion int    `json:"rules_version"`
	Value        int    `json:"value"`
	Grade        string `json:"grade"`
	// Capabilities holds those that differ, each with its state under that version.
	Capabilities map[string]State `json:"capabilities"`
}

// Fix is one change and what the score would gain by it.
type Fix struct {
	Capabilities []string `json:"capabilities"`
	// Brings are the later steps that start to count with this fix, and that
	// Points counts as done too.
	Brings  []string `json:"brings,omitempty"`
	Points  int      `json:"points"`
	Title   string   `json:"title"`
	How     string   `json:"how"`
	Example string   `json:"example,omitempty"`
	// ExampleLanguage is "json", "yaml" or "html".
	ExampleLanguage string `json:"example_language,omitempty"`
}

// Door is one machine interface and what its operations give.
type Door struct {
	Kind   string `json:"kind"`
	URL    string `json:"url"`
	Status string `json:"status"`
	// Detail says why the door is not live, or why it does not count.
	Detail     string      `json:"detail,omitempty"`
	Version    string      `json:"version,omitempty"`
	Transport  string      `json:"transport,omitempty"`
	Operations []Operation `json:"operations"`
	// Problems is set by explain alone; a scan lists all its problems together.
	Problems []Problem `json:"problems,omitempty"`
}

// Operation is one tool, skill or API operation, and how it was read.
type Operation struct {
	Name         string           `json:"name"`
	Method       string           `json:"method,omitempty"`
	Path         string           `json:"path,omitempty"`
	Capabilities map[string]State `json:"capabilities"`
	Reason       string           `json:"reason"`
	// Hint says, for a near miss, what wording would make the operation count.
	Hint string `json:"hint,omitempty"`
}

// Problem is something that went wrong with one item of a scan.
type Problem struct {
	Code    string `json:"code"`
	URL     string `json:"url"`
	Message string `json:"message"`
}
