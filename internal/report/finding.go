package report

// A Finding is what the plan records that a person settled, and what came of it.
type Finding struct {
	Standing Standing `json:"standing"`
	// Reason says why it is only claimed.
	Reason   string `json:"reason,omitempty"`
	Result   Result `json:"result,omitempty"`
	Reviewer string `json:"reviewer,omitempty"`
	Date     string `json:"date,omitempty"`
	Method   string `json:"method,omitempty"`
	Contract string `json:"contract,omitempty"`
	Note     string `json:"note,omitempty"`
	// Artifacts are paths in the evidence bundle.
	Artifacts []string `json:"artifacts,omitempty"`
	// Lacks names the parts without which it can settle nothing.
	Lacks []string `json:"lacks,omitempty"`
}

// Standing is what came of a recorded finding.
type Standing string

// The standings of a finding. Only one that Settles decides its check.
const (
	Settles     Standing = "settles"
	OnlyClaimed Standing = "claimed"
	// Confirmed and Overruled are findings on a check that was also measured.
	Confirmed Standing = "confirmed"
	Overruled Standing = "overruled"
)
