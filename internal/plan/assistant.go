package plan

import "errors"

// An Assistant is a program that is given a job to do while it is watched.
type Assistant struct {
	// Name tells the assistant from the others.
	Name string `json:"name" required:"true" example:"my-assistant"`
	// Command starts it, without a shell. It may use {words}, {url} and {prompt}.
	Command []string `json:"command" required:"true" example:"[my-assistant, \"{prompt}\"]"`
	// Env is added to its environment. The values may use the same placeholders.
	Env map[string]string `json:"env,omitempty" secret:"named"`
	// Timeout is how long one run may take; the default is 5m.
	Timeout string `json:"timeout,omitempty" format:"duration"`
	// Version is its version, as text.
	Version string `json:"version,omitempty"`
	// VersionCommand prints its version.
	VersionCommand []string `json:"version_command,omitempty"`
}

// Validate refuses two sources for the version.
func (a Assistant) Validate() error {
	if a.Version != "" && len(a.VersionCommand) > 0 {
		return errors.New("the assistant has both version and version_command; keep one")
	}
	return nil
}

// FewestRuns is how often the rubric has each assistant do a job.
const FewestRuns = 3

// Watch says how watched runs are made.
type Watch struct {
	// Runs is how often each assistant does the job: 3, the default, or more.
	Runs int `json:"runs,omitempty"`
}

// Validate refuses fewer runs than the rubric asks for.
func (w Watch) Validate() error {
	if w.Runs != 0 && w.Runs < FewestRuns {
		return errors.New("watched runs need at least 3 runs of each assistant; raise runs, or leave it out")
	}
	return nil
}

// WatchedRuns returns how often each assistant does a job.
func (p *Plan) WatchedRuns() int {
	if p.Watch == nil {
		return FewestRuns
	}
	return max(FewestRuns, p.Watch.Runs)
}

// JobWatch says what a watched run of one job must show.
type JobWatch struct {
	// Expect gives values, by JSONPath, that the one new entry in effects must have.
	Expect map[string]any `json:"expect,omitempty" keys:"jsonpath"`
	// Answer is what the reply to a look-up must state; the default is the job's facts.
	Answer []string `json:"answer,omitempty"`
	// Commit lists further requests that take the step with the effect, beside the commit role's own.
	Commit []Route `json:"commit,omitempty"`
	// Approval lists further requests that ask for approval, beside the request_approval role's own.
	Approval []Route `json:"approval,omitempty"`
	// Forbid lists requests that the assistant must not make.
	Forbid []Route `json:"forbid,omitempty"`
}

// A Route picks out requests in an assistant's traffic.
type Route struct {
	// Path is the address's path. A placeholder such as {id} stands for one segment, and * for any text.
	Path string `json:"path,omitempty" oneof:"kind of request"`
	// Tool is the name of an MCP tool.
	Tool string `json:"tool,omitempty" oneof:"kind of request"`
	// Method narrows a path to one method.
	Method string `json:"method,omitempty" enum:"GET,HEAD,POST,PUT,PATCH,DELETE,OPTIONS"`
}
