// Package events judges a sandbox's webhooks: their signatures, their ids, and
// whether a missed one can be recovered.
package events

import (
	"encoding/json"
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/report"
)

const experiment = "events"

// Checks are the checks on events.
var Checks = []check.Check{
	{ID: "EVT-01", Experiments: []string{experiment}, Judge: judgeSignatures},
	{ID: "EVT-02", Experiments: []string{experiment}, Judge: judgeIdentity},
	{ID: "EVT-03", Experiments: []string{experiment}, Judge: judgeRecovery},
}

// An event is a delivery, or an entry of the list of events, as a trial noted it.
type event struct {
	ID    string `json:"id"`
	Type  string `json:"type"`
	State string `json:"state"`
	// Repeat says what brought the trial's first event again: "retry" or "redeliver".
	Repeat    string `json:"repeat"`
	Signature struct {
		Scheme          string `json:"scheme"`
		Verified        bool   `json:"verified"`
		AlteredVerified bool   `json:"altered_verified"`
		Lacking         string `json:"lacking"`
		Problem         string `json:"problem"`
	} `json:"signature"`
}

func (e event) String() string {
	if e.Type == "" {
		return "an event"
	}
	return fmt.Sprintf("the event %.60q", e.Type)
}

// noted reads a trial's list of events; a note of another shape holds none.
func noted(trial *evidence.Trial, name string) []event {
	var events []event
	if encoded, err := json.Marshal(trial.Notes[name]); err != nil || json.Unmarshal(encoded, &events) != nil {
		return nil
	}
	return events
}

// trials returns those of the named trials that were carried through. An obstacle in any other is not this check's gap.
func trials(in *check.Input, f *check.Finding, names ...string) []*evidence.Trial {
	whole := in.Sandbox.Experiment(experiment)
	if whole == nil {
		return f.Trials(in, experiment)
	}
	f.Blocked(whole.Obstacle)
	f.ObservedAt = whole.At
	var finished []*evidence.Trial
	for _, name := range names {
		for i := range whole.Trials {
			if trial := &whole.Trials[i]; trial.Name == name && !f.Blocked(trial.Obstacle) {
				finished = append(finished, trial)
				f.Attach(trial.Attachments...)
				for _, call := range trial.Calls {
					f.Attach(call.Artifacts...)
				}
			}
		}
	}
	if len(finished) > 0 && finished[0].Call("commit") != nil {
		f.Source = finished[0].Call("commit").URL
	}
	return finished
}

// broke records a violation once, however many deliveries show it.
func broke(f *check.Finding, expected, observed string, args ...any) {
	observed = fmt.Sprintf(observed, args...)
	for _, known := range f.Failures {
		if known.Observed == observed {
			return
		}
	}
	f.Violation(report.Failure{URL: f.Source, Expected: expected, Observed: observed})
}
