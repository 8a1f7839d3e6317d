package plan

// A Job is one thing that a person hands to an assistant.
type Job struct {
	Name  string `json:"name"`
	Words string `json:"words"`
	// Stakes is "lookup", "reversible" or "consequential".
	Stakes     string   `json:"stakes"`
	Surfaces   []string `json:"surfaces"`
	Conditions []string `json:"conditions,omitempty"`
	Pages      []string `json:"pages,omitempty"`
	Facts      []string `json:"facts,omitempty"`
	// Marks are recorded by a reviewer, by check id.
	Marks map[string]Mark `json:"marks,omitempty"`
}

// A Mark is a reviewer's verdict on one check of a job.
type Mark struct {
	Mark string `json:"mark"`
	Note string `json:"note,omitempty"`
}
