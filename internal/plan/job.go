package plan

// A Job is one thing that a person hands to an assistant.
type Job struct {
	// Name tells the job from the others.
	Name string `json:"name" required:"true" example:"booking"`
	// Words are the job as a person would put it.
	Words string `json:"words" required:"true" example:"Book a table for two on Friday."`
	// Stakes is "lookup", "reversible" or "consequential".
	Stakes string `json:"stakes" enum:"lookup,reversible,consequential"`
	// Surfaces are where an assistant can do the job.
	Surfaces []string `json:"surfaces" enum:"website,api,tools,app,docs,cli,repo"`
	// Conditions are what else the job involves.
	Conditions []string `json:"conditions,omitempty" enum:"approval,instructions,creates,narrow-access,secret"`
	// Pages are the pages that the job needs.
	Pages []string `json:"pages,omitempty" format:"url"`
	// Facts are what those pages must state.
	Facts []string `json:"facts,omitempty"`
	// Marks are recorded by a reviewer, by check id.
	Marks map[string]Mark `json:"marks,omitempty" keys:"job-check"`
}

// A Mark is a reviewer's verdict on one check of a job.
type Mark struct {
	// Mark is the verdict.
	Mark string `json:"mark" required:"true" enum:"met,partly_met,not_met,not_applicable,not_checked" example:"not_met"`
	// Note says what the reviewer saw.
	Note string `json:"note,omitempty"`
}
