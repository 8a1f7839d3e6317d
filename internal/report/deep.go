package report

import "time"

// Deep is an assessment under the Deep Agentic Rubric, in the rubric's own format.
type Deep struct {
	FormatVersion int    `json:"format_version"`
	RubricVersion string `json:"rubric_version"`
	// Merchant is the site's host.
	Merchant   string    `json:"merchant"`
	Target     string    `json:"target"`
	AssessedAt time.Time `json:"assessed_at"`
	// DeepScore is always null: the rubric publishes no score.
	DeepScore *int `json:"deep_score"`
	// Profile is "commerce", "content" or "service".
	Profile       string  `json:"profile"`
	ProfileReason string  `json:"profile_reason"`
	TaskSet       TaskSet `json:"task_set"`
	// ProtocolVersions holds the version of each kind of door that answered.
	ProtocolVersions map[string]string `json:"protocol_versions"`
	// ContractHash is a digest of the doors' contracts. A recorded finding holds while it is the same.
	ContractHash string `json:"contract_hash,omitempty"`
	// Readable is false when neither the home page nor any door could be read.
	Readable bool `json:"readable"`
	// Complete is false when something that should have been measured was not:
	// after a time-out, a 5xx, a 429, a limit or an interrupt.
	Complete bool `json:"complete"`
	// Browser names the browser that was used, and is empty without one.
	Browser string      `json:"browser,omitempty"`
	Summary DeepSummary `json:"summary"`
	// Checks has all 88, in the rubric's order.
	Checks   []Check   `json:"checks"`
	Problems []Problem `json:"problems"`
}

// TaskSet identifies the tasks that were declared before testing. Assessments
// can be compared only when their IDs are equal.
type TaskSet struct {
	// ID is a digest of the declared tasks, or "none".
	ID    string   `json:"id"`
	Tasks []string `json:"tasks"`
}

// DeepSummary counts the results.
type DeepSummary struct {
	Pass          int          `json:"pass"`
	Fail          int          `json:"fail"`
	Unknown       int          `json:"unknown"`
	NotApplicable int          `json:"not_applicable"`
	Tasks         TaskOutcomes `json:"tasks"`
}

// TaskOutcomes counts the declared tasks by what came of them.
type TaskOutcomes struct {
	Declared  int `json:"declared"`
	Attempted int `json:"attempted"`
	Succeeded int `json:"succeeded"`
}

// Result is the outcome of one check.
type Result string

// The results of a check.
const (
	Pass          Result = "pass"
	Fail          Result = "fail"
	Unknown       Result = "unknown"
	NotApplicable Result = "not_applicable"
)

// Level is how strong a check's evidence is. Only Verified passes or fails.
type Level string

// The evidence levels.
const (
	Verified   Level = "verified"
	Documented Level = "documented"
	Claimed    Level = "claimed"
	NoEvidence Level = "none"
)

// Check is the result of one of the 88 checks.
type Check struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Dimension string `json:"dimension"`
	// Access is "public_read", "sandbox" or "authorized_audit".
	Access string `json:"access"`
	// Condition is what must hold for a pass.
	Condition string `json:"condition"`

	Result        Result    `json:"result"`
	EvidenceLevel Level     `json:"evidence_level"`
	ObservedAt    time.Time `json:"observed_at"`
	// Environment is "public", "sandbox", "audit" or "documentation".
	Environment string `json:"environment"`
	Method      string `json:"method"`
	SourceURL   string `json:"source_url"`
	// Artifacts are paths in the evidence bundle.
	Artifacts []string `json:"artifacts"`
	// Metrics are numbers, with a few words and flags. A ratio has its numerator and denominator.
	Metrics map[string]any `json:"metrics"`

	// Detail says in a sentence what was found, or why nothing could be.
	Detail string `json:"detail"`
	// Failures are the first violations; the metric "violations" counts them all.
	Failures []Failure `json:"failures,omitempty"`
	// NextStep is set on every fail and every unknown.
	NextStep string `json:"next_step,omitempty"`
	// PlanLines is YAML to add to the plan, when that is the next step.
	PlanLines   string `json:"plan_lines,omitempty"`
	ScopeReason string `json:"scope_reason,omitempty"`
	// WouldFail is true for a check that the plan excuses although a violation was seen.
	WouldFail bool `json:"would_fail,omitempty"`
	// Untried is true for an unknown check whose sandbox or exported records were not given at all.
	Untried bool `json:"untried,omitempty"`
	// Finding is set when the plan records what a person found.
	Finding *Finding `json:"finding,omitempty"`
}

// Failure says where a condition was broken, and how.
type Failure struct {
	URL string `json:"url"`
	// Selector is a CSS selector into a page.
	Selector string `json:"selector,omitempty"`
	// Pointer is a JSON Pointer into a document.
	Pointer  string `json:"pointer,omitempty"`
	Expected string `json:"expected"`
	Observed string `json:"observed"`
	// Screenshot is the path of a picture in the evidence bundle.
	Screenshot string `json:"screenshot,omitempty"`
}
