package evidence

import "time"

// Sandbox is what the experiments in an authorised sandbox observed.
type Sandbox struct {
	// Closed says why no experiment ran.
	Closed *Obstacle `json:"closed,omitempty"`
	// Stopped says why the run ended early: an interrupt, its budget or a sign of live mode.
	Stopped string `json:"stopped,omitempty"`
	// Protocol and Version are set when a driver bound the roles.
	Protocol    string       `json:"protocol,omitempty"`
	Version     string       `json:"version,omitempty"`
	Experiments []Experiment `json:"experiments,omitempty"`
	// Leftovers names what the run made and could not clean up.
	Leftovers []string `json:"leftovers,omitempty"`
}

// Experiment returns the experiment of that name, or nil.
func (s *Sandbox) Experiment(name string) *Experiment {
	for i := range s.Experiments {
		if s.Experiments[i].Name == name {
			return &s.Experiments[i]
		}
	}
	return nil
}

// An Obstacle says why something was not tried, and how to remove it.
type Obstacle struct {
	Cause    string `json:"cause"`
	NextStep string `json:"next_step,omitempty"`
	// PlanLines is the YAML to add to the plan.
	PlanLines string `json:"plan_lines,omitempty"`
	// Broken is true when the plan asked for the test and it could not be made,
	// as opposed to not asking for it. No gate passes then.
	Broken bool `json:"broken,omitempty"`
}

// An Experiment is a series of trials that answers one question.
type Experiment struct {
	Name     string    `json:"name"`
	At       time.Time `json:"at"`
	Obstacle *Obstacle `json:"obstacle,omitempty"`
	Trials   []Trial   `json:"trials,omitempty"`
}

// A Trial is one case of an experiment: its calls, and the effects that they had.
type Trial struct {
	Name string `json:"name"`
	// Obstacle is set when the trial could not be carried through.
	Obstacle *Obstacle `json:"obstacle,omitempty"`
	Calls    []Call    `json:"calls,omitempty"`
	Counts   []Count   `json:"counts,omitempty"`
	// Notes are other observations, as JSON values.
	Notes map[string]any `json:"notes,omitempty"`
	// Attachments are the paths of further evidence, such as screenshots.
	Attachments []string `json:"attachments,omitempty"`
}

// Call returns the first call with a label, or nil.
func (t *Trial) Call(label string) *Call {
	if calls := t.Labelled(label); len(calls) > 0 {
		return calls[0]
	}
	return nil
}

// Labelled returns every call with a label.
func (t *Trial) Labelled(label string) []*Call {
	var calls []*Call
	for i := range t.Calls {
		if t.Calls[i].Label == label {
			calls = append(calls, &t.Calls[i])
		}
	}
	return calls
}

// Count returns the count with a label, or nil.
func (t *Trial) Count(label string) *Count {
	for i := range t.Counts {
		if t.Counts[i].Label == label {
			return &t.Counts[i]
		}
	}
	return nil
}

// A Count is how the business's own record grew while some calls were made.
type Count struct {
	Label string `json:"label"`
	// Role is the record that was read, such as "effects".
	Role string `json:"role"`
	// Obstacle is set when the record could not be counted.
	Obstacle *Obstacle `json:"obstacle,omitempty"`
	// Added holds the new entries.
	Added []any `json:"added,omitempty"`
	// Changed counts the earlier entries that are now different or gone.
	Changed   int      `json:"changed,omitempty"`
	Artifacts []string `json:"artifacts,omitempty"`
}

// Outcome is what came of a call, whatever its transport.
type Outcome string

// The outcomes of a call. Only Accepted and Refused are the business's decision.
const (
	Accepted Outcome = "accepted"
	// Refused is a 4xx, an error inside a 2xx, a tool error or a non-zero exit status.
	Refused   Outcome = "refused"
	Throttled Outcome = "throttled"
	// Failed is a 5xx, or an answer that says nothing, such as a challenge.
	Failed Outcome = "failed"
	// Lost means that no answer was seen; the call may still have had its effect.
	Lost    Outcome = "lost"
	NotSent Outcome = "not_sent"
)

// A Call is one use of a role.
type Call struct {
	// Label names the call's part in its trial; it is the role unless the experiment gave one.
	Label     string `json:"label"`
	Role      string `json:"role"`
	Principal string `json:"principal,omitempty"`
	// Transport is "http", "mcp", "command" or "browser".
	Transport string `json:"transport,omitempty"`
	// Method is an HTTP method, a tool's name or a program's. URL is empty for a command.
	Method string `json:"method,omitempty"`
	URL    string `json:"url,omitempty"`
	// Key is the idempotency key that was sent, if the binding has a place for one.
	Key  string `json:"key,omitempty"`
	Sent any    `json:"sent,omitempty"`

	Outcome Outcome `json:"outcome"`
	// Status is the HTTP status, or a command's exit status.
	Status int    `json:"status,omitempty"`
	Header Header `json:"header,omitempty"`
	// Body is the answer if it is JSON, and Text its start if it is not.
	Body         any    `json:"body,omitempty"`
	Text         string `json:"text,omitempty"`
	Bytes        int    `json:"bytes,omitempty"`
	Milliseconds int64  `json:"ms,omitempty"`

	// ID, State, Items and Values are what the binding reads from the answer.
	ID     string         `json:"id,omitempty"`
	State  string         `json:"state,omitempty"`
	Items  []any          `json:"items,omitempty"`
	Values map[string]any `json:"values,omitempty"`

	// Code is a refusal's machine code. Message is its words, or why there was no answer.
	Code    string `json:"code,omitempty"`
	Message string `json:"message,omitempty"`
	// Echoed is true when the answer repeated a credential or a payment secret.
	Echoed    bool     `json:"echoed,omitempty"`
	Artifacts []string `json:"artifacts,omitempty"`
}

// Decided reports whether the business itself accepted or refused the call.
func (c *Call) Decided() bool { return c.Outcome == Accepted || c.Outcome == Refused }
