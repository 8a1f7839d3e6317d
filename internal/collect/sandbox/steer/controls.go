package steer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

// The roles that each kind of step looks among. Those in capitals are Chromium's own.
var (
	toggleRoles = []string{"checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio"}
	clickRoles  = []string{"button", "link", "tab", "menuitem", "option", "treeitem", "combobox", "DisclosureTriangle", "checkbox", "radio", "switch"}
	fillRoles   = []string{"textbox", "searchbox", "spinbutton", "combobox", "slider", "Date", "DateTime", "InputTime"}
	chooseRoles = []string{"combobox", "listbox"}
)

func rolesOf(step plan.BrowserStep) []string {
	switch {
	case step.Role != "":
		return []string{step.Role}
	case step.Fill != "":
		return fillRoles
	case step.Choose != "":
		return chooseRoles
	case step.Check != "":
		return toggleRoles
	default:
		return clickRoles
	}
}

// operate finds a step's control and works it, by pointer or by keyboard.
func (s *Session) operate(step plan.BrowserStep, move *evidence.Move) error {
	name, value := s.filler.Text(cmp.Or(step.Click, step.Fill, step.Choose, step.Check)), s.filler.Text(step.Value)
	if s.filler.Err != nil {
		return s.filler.Err
	}
	target, err := s.find(rolesOf(step), name, move)
	if err != nil {
		return err
	}
	if s.options.Keyboard {
		shown, err := s.tab.Reach(target)
		if err = cmp.Or(err, s.tab.Inspect(target)); err != nil {
			return err
		}
		move.FocusUnseen = !shown
	}
	switch {
	case step.Click != "":
		return s.activate(target)
	case step.Fill != "":
		err = s.tab.Fill(target, value)
	case step.Choose != "":
		err = s.tab.Choose(target, value)
	case !target.Checked:
		err = s.activate(target)
	}
	if err != nil {
		return err
	}
	return s.confirm(step, target)
}

// find waits for exactly one control. With several it acts on none, since the wrong one might buy something.
func (s *Session) find(roles []string, name string, move *evidence.Move) (*browser.Target, error) {
	var targets []*browser.Target
	var err error
	s.poll(patience, func() bool {
		targets, err = s.tab.Locate(roles, name)
		return len(targets) > 0 && !targets[0].Disabled
	})
	s.address = cmp.Or(s.tab.Address(), s.address)
	move.Sought, move.Matches = err == nil, len(targets)
	switch {
	case err != nil:
		return nil, err
	case len(targets) == 0:
		return nil, hitch{evidence.HitchAbsent, fmt.Sprintf("no fitting control is named %q", name)}
	}
	move.Selector = targets[0].Selector
	switch {
	case len(targets) > 1:
		var selectors []string
		for _, target := range targets {
			selectors = append(selectors, target.Selector)
		}
		return nil, hitch{evidence.HitchAmbiguous, fmt.Sprintf("%d controls are named %q: %s", len(targets), name, strings.Join(selectors, ", "))}
	case targets[0].Disabled:
		return nil, hitch{evidence.HitchInoperable, "it is disabled"}
	}
	return targets[0], nil
}

func (s *Session) activate(target *browser.Target) error {
	switch {
	case !s.options.Keyboard:
		return s.tab.Click(target)
	case slices.Contains(toggleRoles, target.Role), target.Role == "combobox":
		return s.tab.Press("Space")
	default:
		return s.tab.Press("Enter")
	}
}

// confirm makes sure that a control took its input, and remembers that input.
func (s *Session) confirm(step plan.BrowserStep, target *browser.Target) error {
	gone := false
	if !s.poll(patience, func() bool {
		// Input may replace the page, and its control with it.
		gone = s.tab.Inspect(target) != nil || !target.Shown
		return gone || step.Check == "" || target.Checked
	}) {
		return hitch{evidence.HitchInoperable, "it did not turn on"}
	}
	if s.pending == nil || s.pendingAt != s.address {
		s.pending, s.pendingAt = map[string]string{}, s.address
	}
	if !gone && target.Value != "" && s.wire.Redactor().Text(target.Value) == target.Value {
		s.pending[target.Field] = target.Value
	}
	return nil
}
