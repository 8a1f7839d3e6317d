package steer

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	longestWalk = 3 * time.Minute
	// patience is how long a page that has stopped loading has to show a control or a text.
	patience  = 4 * time.Second
	pollPause = 50 * time.Millisecond
)

var viewports = map[string]browser.Viewport{"desktop": {Width: 1280, Height: 800, Zoom: 100}, "phone": {Width: 375, Height: 667, Zoom: 100}}

// Options say who walks, and how.
type Options struct {
	// Request gives the principal, the placeholders' values, and further headers.
	Request         sandbox.Request
	Phone, Keyboard bool
	// RefusalExpected is set where the sandbox is meant to refuse the last action.
	RefusalExpected bool
	// SignIn replaces the plan's usual steps for signing in.
	SignIn []plan.BrowserStep
	// Mail returns the {link} and {code} of the message that the steps so far have had sent. It may be nil.
	Mail func() (sandbox.Values, error)
}

// A Session walks one series of steps, in a tab with cookies and storage of its own.
type Session struct {
	// Walk is what has been seen so far.
	Walk evidence.Walk

	ctx     context.Context
	end     context.CancelFunc
	wire    *sandbox.Wire
	tab     *browser.Tab
	network *network
	steps   plan.BrowserCall
	options Options
	width   string
	filler  transport.Filler
	// address is the page's when it was last read.
	address string
	// pending is the input of the last page that took any, which is pendingAt.
	pending   map[string]string
	pendingAt string
	attached  []string
}

// Open opens an empty tab in the run's browser.
func Open(ctx context.Context, wire *sandbox.Wire, steps plan.BrowserCall, options Options) (*Session, error) {
	c, err := launch(ctx, wire)
	if err != nil {
		return nil, err
	}
	s := &Session{
		Walk: evidence.Walk{Scenes: map[string]evidence.Scene{}}, wire: wire, steps: steps, options: options, width: "desktop",
		network: &network{wire: wire, assets: &c.assets, request: options.Request, keys: keyring{}}, filler: transport.Filler{Values: options.Request.Values},
	}
	if options.Phone {
		s.width = "phone"
	}
	if signIn := s.signInPlan(); signIn != nil && signIn.Password != "" {
		s.filler.Values = s.filler.Values.With("password", signIn.Password)
	}
	s.ctx, s.end = context.WithTimeoutCause(ctx, longestWalk, errors.New("the steps were not done after "+longestWalk.String()))
	if s.tab, err = c.browser.NewTab(s.ctx, s.network); err != nil {
		s.end()
		return nil, err
	}
	if err := s.tab.Attend(viewports[s.width]); err != nil {
		s.tab.Close()
		s.end()
		return nil, err
	}
	return s, nil
}

func (s *Session) signInPlan() *plan.SignIn {
	if s.wire.Plan.Browsing == nil {
		return nil
	}
	return s.wire.Plan.Browsing.SignIn
}

// Prepare opens the first page and takes every step before the last action. It reports whether all could be taken.
func (s *Session) Prepare() bool {
	return s.Follow(Approach(s.steps)) && s.ok("wait for the page", s.tab.Settle()) && s.capture(evidence.SceneReady, false)
}

// Approach returns the steps that lead from an empty tab to just before the last action.
func Approach(steps plan.BrowserCall) []plan.BrowserStep {
	return slices.Concat([]plan.BrowserStep{{Open: steps.URL}}, steps.Steps[:max(steps.LastAction(), 0)])
}

// Finish takes the last action, and waits for the words that should follow.
func (s *Session) Finish() bool {
	s.network.act(nil)
	s.Walk.Completed = s.Follow(s.steps.Steps[max(s.steps.LastAction(), 0):])
	return s.Walk.Completed
}

// Close keeps the final page as evidence, and closes the tab.
func (s *Session) Close() {
	s.capture(evidence.SceneEnd, true)
	s.tab.Close()
	s.end()
	s.Walk.Unstyled = slices.Sorted(slices.Values(s.network.unstyled))
}

// Artifacts returns the exchanges, documents and screenshots of a closed session.
func (s *Session) Artifacts() []string {
	return slices.Concat(s.network.artifacts, s.attached)
}

// poll tries until it is done, the limit has passed or the session has ended.
func (s *Session) poll(limit time.Duration, done func() bool) bool {
	for deadline := time.Now().Add(limit); ; {
		// The last try starts after the deadline, however slow the machine is.
		last := time.Now().After(deadline)
		if done() {
			return true
		}
		if last || s.ctx.Err() != nil {
			return false
		}
		time.Sleep(pollPause)
	}
}

func (s *Session) lines(view browser.View) []string {
	lines := slices.Concat(view.Text, view.Announced)
	for i, line := range lines {
		lines[i] = s.wire.Redactor().Text(line)
	}
	return lines
}

func says(view browser.View, words string) bool {
	fold := func(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }
	return words != "" && strings.Contains(fold(strings.Join(slices.Concat(view.Text, view.Announced), " ")), fold(words))
}

func (s *Session) view() (view browser.View, err error) {
	// A page that is being replaced cannot be read for a moment.
	s.poll(time.Second, func() bool {
		view, err = s.tab.View()
		return err == nil
	})
	s.address = cmp.Or(view.URL, s.address)
	return view, err
}

func (s *Session) capture(moment string, picture bool) bool {
	scene, err := s.scene(picture)
	if err == nil {
		s.Walk.Scenes[moment] = scene
	}
	return s.ok("read the page", err)
}

func (s *Session) scene(picture bool) (evidence.Scene, error) {
	view, err := s.view()
	if err != nil {
		return evidence.Scene{}, err
	}
	redactor := s.wire.Redactor()
	scene := evidence.Scene{
		URL: redactor.URL(view.URL), Text: s.lines(view), Busy: view.Busy, Fields: maps.Clone(view.Fields),
		Done: says(view, s.filler.Text(s.steps.Expectation())), DOM: s.attach([]byte(view.HTML), ".html"),
	}
	for name, value := range scene.Fields {
		scene.Fields[name] = redactor.Text(value)
	}
	// A picture cannot be redacted, so there is none of a page that shows a secret.
	secret := view.ExposesSecret || !maps.Equal(scene.Fields, view.Fields) || !slices.Equal(scene.Text[:len(view.Text)], view.Text)
	if picture && !secret {
		if shot, err := s.tab.Screenshot(); err == nil {
			scene.Screenshot = s.attach(shot, ".jpg")
		}
	}
	return scene, nil
}

func (s *Session) attach(content []byte, extension string) string {
	path := s.wire.Attach(content, extension)
	s.attached = append(s.attached, path)
	return path
}
