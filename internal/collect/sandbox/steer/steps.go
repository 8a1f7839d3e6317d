package steer

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

// A hitch is a step that the page did not allow.
type hitch struct {
	kind   evidence.Hitch
	detail string
}

func (h hitch) Error() string { return h.detail }

// Describe says what a step does, leaving out the value that it enters.
func Describe(step plan.BrowserStep) string {
	for _, kind := range [][2]string{
		{"click", step.Click}, {"fill", step.Fill}, {"choose", step.Choose}, {"check", step.Check},
		{"press", step.Press}, {"open", step.Open}, {"sign in for", step.SignIn},
	} {
		if kind[1] != "" {
			return fmt.Sprintf("%s %q", kind[0], kind[1])
		}
	}
	return fmt.Sprintf("expect %q", step.Expect)
}

// Follow takes steps in order, and reports whether all could be taken.
func (s *Session) Follow(steps []plan.BrowserStep) bool {
	for _, step := range steps {
		if step.Only != "" && step.Only != s.width {
			continue
		}
		if step.SignIn != "" {
			if !s.signIn(step) {
				return false
			}
			continue
		}
		if !s.move(step) {
			return false
		}
		// Typing seldom leads to a request, so it is not worth a quiet period.
		if (step.Click != "" || step.Press != "" || s.tab.Busy()) && !s.ok("wait for the page", s.tab.Settle()) {
			return false
		}
	}
	return true
}

// move takes one step, without waiting for what comes of it.
func (s *Session) move(step plan.BrowserStep) bool {
	move := evidence.Move{Step: Describe(step)}
	var err error
	switch {
	case step.Open != "":
		err = s.open(step.Open)
	case step.Expect != "":
		err = s.expect(s.filler.Text(step.Expect))
	case step.Press != "":
		err = s.tab.Press(step.Press)
	default:
		err = s.operate(step, &move)
	}
	s.record(move, cmp.Or(s.filler.Err, err))
	return s.filler.Err == nil && err == nil
}

// ok records a failure of something that is no step of the plan.
func (s *Session) ok(what string, err error) bool {
	if err != nil {
		s.record(evidence.Move{Step: what}, err)
	}
	return err == nil
}

func (s *Session) record(move evidence.Move, err error) {
	move.URL = s.wire.Redactor().URL(s.address)
	if err != nil {
		move.Hitch, move.Detail = classify(err), err.Error()
		trouble, refused := s.network.doubts()
		if answer := s.network.answer(); answer.Outcome == evidence.Refused && !s.options.RefusalExpected {
			trouble = fmt.Sprintf("%s %s was %s", answer.Method, s.wire.Redactor().URL(answer.URL), answer.Describe())
		}
		if trouble != "" || s.ctx.Err() != nil {
			move.Hitch, move.Detail = evidence.HitchTrouble, move.Detail+", after "+cmp.Or(trouble, "time ran out")
		}
		if len(refused) > 0 {
			move.Detail += " (the page also asked for " + strings.Join(refused, ", ") + ", which sandbox.origins does not list)"
		}
		move.Detail = s.wire.Redactor().Text(move.Detail)
	}
	s.Walk.Moves = append(s.Walk.Moves, move)
}

func classify(err error) evidence.Hitch {
	switch known, isHitch := errors.AsType[hitch](err); {
	case isHitch:
		return known.kind
	case errors.Is(err, browser.ErrTrapped):
		return evidence.HitchTrapped
	case errors.Is(err, browser.ErrUnreachable):
		return evidence.HitchUnreachable
	case errors.Is(err, browser.ErrCovered), errors.Is(err, browser.ErrNoOption):
		return evidence.HitchInoperable
	default:
		return evidence.HitchTrouble
	}
}

func (s *Session) open(reference string) error {
	address, err := s.wire.Resolve(s.filler.URL(reference))
	if err = cmp.Or(s.filler.Err, err); err != nil {
		return err
	}
	s.address = address.String()
	return s.tab.Open(s.address)
}

func (s *Session) expect(words string) (err error) {
	if s.poll(patience, func() bool {
		var view browser.View
		view, err = s.view()
		return says(view, words)
	}) {
		return nil
	}
	return cmp.Or(err, error(hitch{evidence.HitchUnmet, fmt.Sprintf("the page does not say %q", words)}))
}

// signIn takes the plan's steps for signing in, notes where they lead, and goes on from where they should have.
func (s *Session) signIn(step plan.BrowserStep) bool {
	declared := s.signInPlan()
	if declared == nil {
		return s.ok(Describe(step), errors.New("the plan has no browsing.sign_in"))
	}
	landing := evidence.Return{Intended: s.filler.URL(step.SignIn), Pending: s.pending}
	s.pending, s.pendingAt = nil, ""
	steps := declared.Steps
	if s.options.SignIn != nil {
		steps = s.options.SignIn
	}
	// Mail is sent by the steps before the first one that needs it.
	mailed := slices.IndexFunc(steps, NeedsMail)
	if mailed < 0 || s.options.Mail == nil {
		mailed = len(steps)
	}
	if !s.Follow(steps[:mailed]) || (mailed < len(steps) && !s.readMail()) || !s.Follow(steps[mailed:]) {
		return false
	}
	s.pending, s.pendingAt = nil, ""
	landing.Arrived = s.poll(patience, func() bool {
		_, err := s.view()
		address, unparsed := url.Parse(s.address)
		return err == nil && unparsed == nil && matchesPath(landing.Intended, address)
	})
	var err error
	if landing.Scene, err = s.scene(!landing.Arrived); err != nil {
		return s.ok("read the page", err)
	}
	s.Walk.Returns = append(s.Walk.Returns, landing)
	return landing.Arrived || strings.Contains(step.SignIn, "*") || s.move(plan.BrowserStep{Open: step.SignIn})
}

// NeedsMail reports whether a step uses a link or a code that the sandbox sends.
func NeedsMail(step plan.BrowserStep) bool {
	return strings.Contains(step.Open+step.Value, "{link}") || strings.Contains(step.Open+step.Value, "{code}")
}

func (s *Session) readMail() bool {
	mail, err := s.options.Mail()
	for name, value := range mail {
		s.filler.Values = s.filler.Values.With(name, value)
	}
	return s.ok("read the mail", err)
}
