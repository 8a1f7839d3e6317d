// Package plan reads the plan file, in which an owner declares what Doorknock
// cannot find out alone: tasks, expected facts, a sandbox and how to act in it.
package plan

import "errors"

// A Plan is a parsed plan file, with its variables filled in. Its JSON names
// are the file's keys; fields.go explains the other tags.
type Plan struct {
	// Version is the version of the plan format: 1.
	Version int `json:"version" required:"true" example:"1"`
	// Target is the site to assess. Other addresses in the plan are relative to it.
	Target string `json:"target" format:"site"`
	// Profile is "commerce", "content" or "service"; empty to have it detected.
	Profile string `json:"profile,omitempty" enum:"commerce,content,service"`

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
	NotApplicable map[string]string `json:"not_applicable,omitempty" keys:"deep-check" format:"reason"`

	// Sandbox authorises changing calls, together with --sandbox.
	Sandbox *Sandbox `json:"sandbox,omitempty" sandbox:"true"`
	// Protocol is "custom", "ucp" or "acp".
	Protocol string `json:"protocol,omitempty" enum:"custom,ucp,acp"`
	// Principals are the callers, by name: buyer, other, expired and narrow.
	Principals map[string]Principal `json:"principals,omitempty" sandbox:"true"`
	// Actions say how each role, such as commit, is carried out.
	Actions map[string]*Action `json:"actions,omitempty" keys:"role" sandbox:"true"`
	// Hooks do what only the owner can, such as changing a price.
	Hooks map[string]*Action `json:"hooks,omitempty" keys:"role" sandbox:"true"`
	// Product is the id of the variant to buy, which {product} stands for.
	Product string `json:"product,omitempty" sandbox:"true"`
	// Payment is how to pay in the sandbox.
	Payment *Payment `json:"payment,omitempty" sandbox:"true"`
	// Customer is the made-up person who buys.
	Customer *Customer `json:"customer,omitempty" sandbox:"true"`
	// Values give further placeholders their default.
	Values map[string]any `json:"values,omitempty" sandbox:"true"`

	// Checkout has the products, regions and delivery rules to test with.
	Checkout *Checkout `json:"checkout,omitempty" sandbox:"true"`
	// Retries has the changing operations that no role covers, and the lifetime of a key.
	Retries *Retries `json:"retries,omitempty" sandbox:"true"`
	// Authority has what the tests of credentials and consent need.
	Authority *Authority `json:"authority,omitempty" sandbox:"true"`
	// Events says how webhooks are signed and read.
	Events *Events `json:"events,omitempty" sandbox:"true"`
	// Limits has the agreed quota, and the budgets for time and size.
	Limits *Limits `json:"limits,omitempty" sandbox:"true"`
	// Search has queries with their known matches.
	Search *Search `json:"search,omitempty" sandbox:"true"`
	// Feedback has what the tests of feedback and untrusted input need.
	Feedback *Feedback `json:"feedback,omitempty" sandbox:"true"`
	// Browsing has the task paths to walk in a browser.
	Browsing *Browsing `json:"browsing,omitempty" sandbox:"true"`
	// Records names the files that the owner exports for the audit checks.
	Records *Records `json:"records,omitempty"`
	// Findings are what a person settled, by deep check.
	Findings map[string]Finding `json:"findings,omitempty" keys:"deep-check"`

	// Assistants are the programs that do the jobs in watched runs.
	Assistants []Assistant `json:"assistants,omitempty" unique:"name" sandbox:"true"`
	// Watch says how watched runs are made.
	Watch *Watch `json:"watch,omitempty" sandbox:"true"`
	// Jobs are the things that a person hands to an assistant.
	Jobs []Job `json:"jobs,omitempty" unique:"name"`

	// fromEnvironment holds, for each text, the secret parts that variables filled.
	fromEnvironment map[string][]span
}

// A Prompt is one buyer's request and the constraints that decide it.
type Prompt struct {
	// Words are the request as a buyer would put it.
	Words string `json:"words" required:"true" example:"A light tent for two"`
	// Product is the address, id or name of the product that should answer it; empty for any.
	Product string `json:"product,omitempty"`
	// Constraints are attribute names, such as "weight", or words that the site should state.
	Constraints []string `json:"constraints"`
}

// A TaskSet says for whom, on what and with which tasks a site is assessed.
type TaskSet struct {
	// Persona is the customer whom the tasks are for.
	Persona string `json:"persona"`
	// Scope is the part of the business that is assessed.
	Scope string `json:"scope"`
	// Selection says how the pages and tasks were chosen.
	Selection string `json:"selection"`
	// Exclusions are what is left out on purpose.
	Exclusions []string `json:"exclusions,omitempty"`
	// Pages are the pages that stand for the site; the rubric asks for five.
	Pages []string `json:"pages" format:"url"`
	// Tasks are what the persona wants; the rubric asks for ten.
	Tasks []Task `json:"tasks"`
}

// A Task is one thing that the persona wants. A public task succeeds when its
// page states Expect; a sandbox task when its deep check passes.
type Task struct {
	// Name says what the persona wants.
	Name string `json:"name" required:"true" example:"Find the return window"`
	// Page is where the answer should be.
	Page string `json:"page,omitempty" format:"url"`
	// Expect is text that the page must state.
	Expect string `json:"expect,omitempty"`
	// Check is the id of the sandbox check that carries the task out.
	Check string `json:"check,omitempty" format:"deep-check"`
}

// Validate makes sure that the task's outcome can be decided in exactly one way.
func (t Task) Validate() error {
	switch {
	case t.Check != "" && t.Expect != "":
		return errors.New("the task has both expect and check; keep one")
	case t.Check == "" && (t.Page == "" || !isFilled(t.Expect)):
		return errors.New("nothing decides the task; give both page and expect, or a check")
	}
	return nil
}
