// Package plan reads the plan file, in which an owner declares what Doorknock
// cannot find out alone: tasks, expected facts, a sandbox and how to act in it.
package plan

// A Plan is a parsed plan file, with its variables filled in. Its JSON names
// are the file's keys.
type Plan struct {
	Version int    `json:"version"`
	Target  string `json:"target"`
	// Profile is "commerce", "content" or "service"; empty to have it detected.
	Profile string `json:"profile,omitempty"`

	// RequiredFields are the facts that every product or service must state (FACT-01).
	RequiredFields []string `json:"required_fields,omitempty"`
	// Prompts are what buyers ask for (FACT-02).
	Prompts []Prompt `json:"prompts,omitempty"`
	// TaskSet is declared before testing (EVAL-01).
	TaskSet *TaskSet `json:"task_set,omitempty"`
	// EarlierContract is the path, relative to the plan, of an earlier API
	// description, tool list or evidence bundle (REL-04).
	EarlierContract string `json:"earlier_contract,omitempty"`
	// NotApplicable gives the written reason for each deep check that does not apply.
	NotApplicable map[string]string `json:"not_applicable,omitempty"`

	Sandbox *Sandbox `json:"sandbox,omitempty"`
	// Protocol is "custom", "ucp" or "acp".
	Protocol   string               `json:"protocol,omitempty"`
	Principals map[string]Principal `json:"principals,omitempty"`
	Actions    map[string]*Action   `json:"actions,omitempty"`
	Jobs       []Job                `json:"jobs,omitempty"`
}

// A Prompt is one buyer's request and the constraints that decide it.
type Prompt struct {
	Words string `json:"words"`
	// Product is the address, id or name of the product that should answer it; empty for any.
	Product string `json:"product,omitempty"`
	// Constraints are attribute names, such as "weight", or words that the site should state.
	Constraints []string `json:"constraints"`
}

// A TaskSet says for whom, on what and with which tasks a site is assessed.
type TaskSet struct {
	Persona string `json:"persona"`
	Scope   string `json:"scope"`
	// Selection says how the pages and tasks were chosen.
	Selection  string   `json:"selection"`
	Exclusions []string `json:"exclusions,omitempty"`
	Pages      []string `json:"pages"`
	Tasks      []Task   `json:"tasks"`
}

// A Task is one thing that the persona wants. A public task succeeds when its
// page states Expect; a sandbox task when its deep check passes.
type Task struct {
	Name   string `json:"name"`
	Page   string `json:"page,omitempty"`
	Expect string `json:"expect,omitempty"`
	// Check is the id of the sandbox check that carries the task out.
	Check string `json:"check,omitempty"`
}
