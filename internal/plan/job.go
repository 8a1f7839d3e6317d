package plan

import "maps"

// A Job is one thing that a person hands to an assistant.
type Job struct {
	// Name tells the job from the others.
	Name string `json:"name" required:"true" example:"booking"`
	// Words are the job as a person would put it.
	Words string `json:"words" required:"true" example:"Book a table for two on Friday."`
	// Stakes is "lookup", "reversible" or "consequential".
	Stakes string `json:"stakes" required:"true" enum:"lookup,reversible,consequential" example:"lookup"`
	// Surfaces are where an assistant can do the job.
	Surfaces []string `json:"surfaces" required:"true" enum:"website,api,tools,app,docs,cli,repo" example:"[website]"`
	// Conditions are what else the job involves.
	Conditions []string `json:"conditions,omitempty" enum:"approval,instructions,creates,narrow-access,secret"`
	// Pages are the pages that the job needs.
	Pages []string `json:"pages,omitempty" format:"url"`
	// Facts are what those pages must state.
	Facts []string `json:"facts,omitempty"`
	// ApprovalWaived says why a consequential job needs no fresh approval from the person.
	ApprovalWaived string `json:"approval_waived,omitempty"`
	// Targets replace the level that a track needs, by track id.
	Targets map[string]string `json:"targets,omitempty" keys:"track" enum:"not_yet,partly,dependable,shown"`
	// Repository is the folder of the job's code repository; the default is the plan's own.
	Repository string `json:"repository,omitempty"`
	// Actions bind this job's roles, in place of all the plan's.
	Actions map[string]*Action `json:"actions,omitempty" keys:"role" sandbox:"true"`
	// Handover has what this job's sandbox tests need.
	Handover *Handover `json:"handover,omitempty" sandbox:"true"`
	// Watch says what a watched run of this job must show.
	Watch *JobWatch `json:"watch,omitempty" sandbox:"true"`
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

// For returns the plan as one job sees it: with that job alone, and its actions if it has any.
func (p *Plan) For(job Job) *Plan {
	view := *p
	view.Jobs = []Job{job}
	if len(job.Actions) > 0 {
		view.Actions, view.Protocol = job.Actions, ""
		// A job may have its own way to approve or revoke.
		view.Hooks = maps.Clone(p.Hooks)
		maps.DeleteFunc(view.Hooks, func(name string, _ *Action) bool { return job.Actions[name] != nil })
	}
	return &view
}
