package report

// Outline is what one sandbox experiment would send, as a dry run lists it.
type Outline struct {
	Experiment string `json:"experiment"`
	// Sends has a line for each kind of request; most are sent several times.
	Sends []string `json:"sends"`
	// Skipped says why the experiment would not run.
	Skipped string `json:"skipped,omitempty"`
}
