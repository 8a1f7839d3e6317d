package sandboxed

import (
	"cmp"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
)

func stateOf(call *evidence.Call) string {
	state := cmp.Or(call.State, textOf(members(call.Body, "result")))
	if said := prose(call); state == "" && call.Body == nil && says(said, "state") {
		return said
	}
	return state
}

func statusLookup(in *mark.Input, f *mark.Finding) {
	const expected = "an action can be looked up, and shows how it ended"
	baseline := only(in, f, "baseline")
	if baseline == nil {
		return
	}
	status := baseline.Call("status")
	switch {
	case status == nil:
		f.NeedsPlan("The plan does not bind status, which reads what commit made.", "actions:\n  status:\n    http: {url: \"/orders/{id}\"}\n    state: $.status")
	case !f.Decided(status):
	case !accepted(status) && baseline.Call("commit").ID == "":
		f.NeedsPlan("No id was found in the commit's answer to look it up by.", "actions:\n  commit:\n    id: $.order.id")
	case !accepted(status):
		f.Broke(status, expected, "looking up an accepted commit was %s", status.Describe())
	case stateOf(status) == "":
		f.Shortfall("The action can be looked up, but no state was found in the answer; if it has one, point status.state at it.")
	case says(status.State, "failure") && len(baseline.Count("commit").Added) > 0:
		f.Broke(status, expected, "it shows %.60q for a commit that took effect", status.State)
	default:
		f.Summarise("The action was looked up, and shows %.60q.", stateOf(status))
	}
}

func resumes(in *mark.Input, f *mark.Finding) {
	const expected = "a job that was left halfway can be read, and finished with one effect"
	trial := only(in, f, "resume")
	if trial == nil {
		return
	}
	read, commit := trial.Call("read"), trial.Call("commit")
	added, counted := f.Added(trial, "commit")
	switch {
	case !f.Decided(read) || !f.Decided(commit):
	case !accepted(read) && read.Role == "status":
		f.NeedsPlan("The role status does not read an unfinished job.", "actions:\n  review:\n    http: {url: \"/bookings/{id}\"}")
	case !accepted(read):
		f.Broke(read, expected, "reading it was %s", read.Describe())
	case !accepted(commit):
		f.Broke(commit, expected, "finishing it was %s", commit.Describe())
	case counted && added != 1:
		f.Broke(commit, expected, "finishing it added %d entries to the record", added)
	case stateOf(read) == "":
		f.Shortfall("The unfinished job can be read, but the answer does not say how far it got.")
	case counted:
		f.Summarise("A job that was left halfway showed %.60q, and was then finished with one effect.", stateOf(read))
	}
}
