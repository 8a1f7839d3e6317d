package browsing

import (
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

// A sketch is a trial whose walk can still be changed.
type sketch struct {
	evidence.Walk
	added map[string]int
}

func (s *sketch) show(moment string, done bool, lines ...string) {
	s.Scenes[moment] = evidence.Scene{Text: append([]string{"Table for 2"}, lines...), Done: done, Fields: map[string]string{"guest": "Ines"}}
}

// replace puts a page with no fields in the place of the interrupted one.
func (s *sketch) replace(lines ...string) {
	s.Scenes[evidence.SceneInterrupted] = evidence.Scene{Text: lines}
}

func (s *sketch) stop(hitch evidence.Hitch) { s.Completed, s.Moves[0].Hitch = false, hitch }

// soundBooking sketches each trial of a booking that passes every check.
func soundBooking() map[string]*sketch {
	sketches := map[string]*sketch{}
	for _, name := range []string{ordinary, byKeyboard, onPhone, evidence.TrialUnavailable, evidence.TrialDropped, evidence.TrialExpired, evidence.TrialRecovery, evidence.TrialEmpty} {
		s := &sketch{
			Walk:  evidence.Walk{Path: "book", Completed: true, Moves: []evidence.Move{{Step: "click", Sought: true, Matches: 1}}, Scenes: map[string]evidence.Scene{}, Interrupted: evidence.ScriptRequest},
			added: map[string]int{evidence.CountPrepared: 0, evidence.CountInterrupted: 0, evidence.CountFinished: 1},
		}
		s.show(evidence.SceneReady, false, "Held for 9:59")
		s.show(evidence.SceneLoading, false, "Booking")
		s.show(evidence.SceneInterrupted, false, "That did not work")
		s.show(evidence.SceneEnd, true, "Booked", "See you soon")
		sketches[name] = s
	}
	sketches[evidence.TrialEmpty].Path = evidence.TrialEmpty
	sketches[evidence.TrialDropped].added = map[string]int{evidence.CountInterrupted: 1, evidence.CountFinished: 0}
	for _, name := range []string{ordinary, evidence.TrialRecovery} {
		sketches[name].Returns = []evidence.Return{{Arrived: true, Pending: map[string]string{"guest": "Ines"}, Scene: evidence.Scene{Text: []string{"For Ines"}}}}
	}
	return sketches
}

func verdict(id string, sketches map[string]*sketch, changes ...func(*plan.Browsing)) string {
	in := &check.Input{Site: &site.Site{Bundle: &evidence.Bundle{}}, Plan: &plan.Plan{Browsing: &plan.Browsing{
		Paths: []plan.TaskPath{{Name: "book", Commits: true}, {Name: "menu"}, {Name: "hours"}}, Empty: &plan.BrowserCall{},
		SignIn: &plan.SignIn{NoConfirmation: true, Recovery: []plan.BrowserStep{{Open: "{link}"}}},
	}}}
	for _, change := range changes {
		change(in.Plan.Browsing)
	}
	for name, trials := range map[string][]string{
		ordinary: {ordinary}, byKeyboard: {byKeyboard}, onPhone: {onPhone}, expiry: {evidence.TrialExpired}, callbacks: {evidence.TrialRecovery},
		interruptions: {evidence.TrialUnavailable, evidence.TrialDropped}, states: {evidence.TrialEmpty},
	} {
		experiment := evidence.Experiment{Name: name}
		for _, name := range trials {
			trial := evidence.Trial{Name: name, Notes: map[string]any{evidence.WalkNote: sketches[name].Walk}}
			for label, added := range sketches[name].added {
				trial.Counts = append(trial.Counts, evidence.Count{Label: label, Added: make([]any, added)})
			}
			experiment.Trials = append(experiment.Trials, trial)
		}
		in.Sandbox.Experiments = append(in.Sandbox.Experiments, experiment)
	}
	var f check.Finding
	Checks[slices.IndexFunc(Checks, func(c check.Check) bool { return c.ID == id })].Judge(in, &f)
	switch {
	case len(f.Failures) > 0:
		return "fail"
	case len(f.Gaps) > 0 || f.Summary == "":
		return "unknown"
	default:
		return "pass"
	}
}

func TestASoundBookingPassesEveryCheck(t *testing.T) {
	for _, c := range Checks {
		if got := verdict(c.ID, soundBooking()); got != "pass" {
			t.Errorf("%s: %s", c.ID, got)
		}
	}
}

func TestOneChangeToASoundBooking(t *testing.T) {
	const failed, dropped, expired = evidence.TrialUnavailable, evidence.TrialDropped, evidence.TrialExpired
	for _, c := range []struct {
		name, id, want, trial string
		change                func(*sketch)
	}{
		{"a trap", "BROW-01", "fail", byKeyboard, func(s *sketch) { s.stop(evidence.HitchTrapped) }},
		{"unseen focus", "BROW-01", "fail", byKeyboard, func(s *sketch) { s.Moves[0].FocusUnseen = true }},
		{"a server fault", "BROW-01", "unknown", byKeyboard, func(s *sketch) { s.stop(evidence.HitchTrouble) }},
		{"missing styles", "BROW-01", "unknown", byKeyboard, func(s *sketch) { s.Unstyled = []string{"https://cdn.example"} }},
		{"renamed on a phone", "BROW-02", "fail", onPhone, func(s *sketch) { s.stop(evidence.HitchAbsent) }},
		{"ambiguous on a desktop", "BROW-02", "fail", ordinary, func(s *sketch) { s.stop(evidence.HitchAmbiguous) }},
		{"only a clock moves", "BROW-03", "fail", failed, func(s *sketch) { s.show(evidence.SceneLoading, false, "Held for 9:58") }},
		{"still loading after the failure", "BROW-03", "fail", failed, func(s *sketch) { s.show(evidence.SceneInterrupted, false, "Booking") }},
		{"failure in the words of success", "BROW-03", "fail", failed, func(s *sketch) { s.show(evidence.SceneInterrupted, false, "See you soon") }},
		{"no empty words", "BROW-03", "fail", evidence.TrialEmpty, func(s *sketch) { s.stop(evidence.HitchUnmet) }},
		{"our own error page", "BROW-03", "unknown", failed, func(s *sketch) { s.Interrupted = evidence.PageRequest }},
		{"success was always shown", "BROW-03", "unknown", ordinary, func(s *sketch) { s.show(evidence.SceneReady, true) }},
		{"an early effect", "FORM-03", "fail", ordinary, func(s *sketch) { s.added[evidence.CountPrepared] = 1 }},
		{"another customer's record", "FORM-03", "unknown", ordinary, func(s *sketch) { s.added[evidence.CountFinished] = 0 }},
		{"a duplicate", "FORM-04", "fail", dropped, func(s *sketch) { s.added[evidence.CountFinished] = 1 }},
		{"a cleared form", "FORM-04", "fail", failed, func(s *sketch) { s.Scenes[evidence.SceneInterrupted].Fields["guest"] = "" }},
		{"success without an effect", "FORM-04", "fail", failed, func(s *sketch) { s.added[evidence.CountFinished] = 0 }},
		{"the wrong request dropped", "FORM-04", "unknown", dropped, func(s *sketch) { s.added[evidence.CountInterrupted], s.added[evidence.CountFinished] = 0, 1 }},
		{"advice on expiry", "FORM-04", "pass", expired, func(s *sketch) { s.replace("Sign in again to finish booking") }},
		{"a bare refusal on expiry", "FORM-04", "unknown", expired, func(s *sketch) { s.replace("403 Forbidden", "Sign in") }},
		{"silence on expiry", "FORM-04", "fail", expired, func(s *sketch) { s.replace("Table for 2") }},
		{"no way on after expiry", "FORM-04", "unknown", expired, func(s *sketch) { s.stop(evidence.HitchAbsent); s.added[evidence.CountFinished] = 0 }},
		{"an effect despite expiry", "FORM-04", "fail", expired, func(s *sketch) { s.added[evidence.CountInterrupted] = 1 }},
		{"the wrong page after recovery", "ACCT-01", "fail", evidence.TrialRecovery, func(s *sketch) { s.Returns[0].Arrived = false }},
		{"no mail", "ACCT-01", "unknown", evidence.TrialRecovery, func(s *sketch) { s.stop(evidence.HitchTrouble); s.Returns = nil }},
		{"the wrong page", "ACCT-01", "fail", ordinary, func(s *sketch) { s.Returns[0].Arrived = false }},
		{"an emptied field", "ACCT-01", "fail", ordinary, func(s *sketch) { s.Returns[0].Scene.Fields = map[string]string{"guest": ""} }},
		{"input only within a word", "ACCT-01", "unknown", ordinary, func(s *sketch) { s.Returns[0].Scene.Text = []string{"Wines"} }},
		{"no input", "ACCT-01", "unknown", ordinary, func(s *sketch) { s.Returns[0].Pending = nil }},
	} {
		sketches := soundBooking()
		c.change(sketches[c.trial])
		if got := verdict(c.id, sketches); got != c.want {
			t.Errorf("%s with %s: %s, want %s", c.id, c.name, got, c.want)
		}
	}
}

func TestWhatThePlanSaysOfCallbacksAndExpiry(t *testing.T) {
	sketches := soundBooking()
	sketches[evidence.TrialExpired].replace("Bordet er ledigt igen, så begynd forfra.")
	for _, c := range []struct {
		name, id, want string
		change         func(*plan.Browsing)
	}{
		{"nothing on confirmation", "ACCT-01", "unknown", func(b *plan.Browsing) { b.SignIn.NoConfirmation = false }},
		{"nothing on recovery", "ACCT-01", "unknown", func(b *plan.Browsing) { b.SignIn.Recovery = nil }},
		{"neither exists", "ACCT-01", "pass", func(b *plan.Browsing) { b.SignIn.Recovery, b.SignIn.NoRecovery = nil, true }},
		{"the page's own advice", "FORM-04", "pass", func(b *plan.Browsing) { b.Paths[0].Expiry = &plan.Expiry{Says: "begynd forfra"} }},
		{"advice that is not given", "FORM-04", "fail", func(b *plan.Browsing) { b.Paths[0].Expiry = &plan.Expiry{Says: "log ind"} }},
	} {
		if got := verdict(c.id, sketches, c.change); got != c.want {
			t.Errorf("%s with %s: %s, want %s", c.id, c.name, got, c.want)
		}
	}
}
