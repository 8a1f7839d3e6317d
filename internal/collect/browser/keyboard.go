package browser

import (
	"errors"
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	mostTabs   = 600
	mostArrows = 30
	// longestStay allows for a frame or a date field, which takes several presses to cross.
	longestStay = 40
	shiftKey    = 8
)

// The ways in which the keyboard does not get to a control.
var (
	ErrUnreachable = errors.New("the Tab key goes round the whole page without stopping on it")
	ErrTrapped     = errors.New("neither Tab nor Escape gets the focus out")
)

var keyCodes = map[string]int64{"Tab": 9, "Enter": 13, "Escape": 27, "Space": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}

// Press presses and releases a key, named as in KeyboardEvent.code.
func (t *Tab) Press(key string) error { return t.press(key, 0) }

func (t *Tab) press(key string, modifiers int64) error {
	down := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: key, Code: key, WindowsVirtualKeyCode: keyCodes[key], Modifiers: modifiers}
	switch key {
	case "Enter":
		down.Type, down.Text = input.DispatchKeyEventTypeKeyDown, "\r"
	case "Space":
		down.Type, down.Text, down.Key = input.DispatchKeyEventTypeKeyDown, " ", " "
	}
	up := down
	up.Type, up.Text = input.DispatchKeyEventTypeKeyUp, ""
	_, pressed := chromedp.Call(t.ctx, input.DispatchKeyEvent, down)
	_, released := chromedp.Call(t.ctx, input.DispatchKeyEvent, up)
	return t.explain(errors.Join(pressed, released))
}

// focus is where the keyboard is, in relation to a target.
type focus struct {
	// Stop numbers the focused element; 0 is none, between the page's end and its start.
	Stop       int
	Selector   string
	On, Beside bool
}

// Reach moves the focus to a control by keyboard, and reports whether the page then shows that it is there.
func (t *Tab) Reach(target *Target) (shown bool, err error) {
	var at focus
	if err := t.callOn(target, "locateFocus", "", &at); err != nil {
		return false, err
	}
	if at.On {
		// Its focused looks mean nothing until its other looks have been seen.
		if err := t.press("Tab", shiftKey); err != nil {
			return false, err
		}
	}
	var before, after string
	if err := t.callOn(target, "appearance", "", &before); err != nil {
		return false, err
	}
	if err = t.tabTo(target); errors.Is(err, ErrTrapped) {
		if err = t.Press("Escape"); err == nil {
			err = t.tabTo(target)
		}
	}
	if err != nil {
		return false, err
	}
	err = t.callOn(target, "appearance", "", &after)
	return before != after, err
}

func (t *Tab) tabTo(target *Target) error {
	entered, previous, stay := map[int]int{}, -1, 0
	for range mostTabs {
		at, err := t.moveFocus(target, "Tab")
		if err == nil && at.Beside && !at.On {
			at, err = t.arrowTo(target)
		}
		if err != nil || at.On {
			return err
		}
		if stay++; at.Stop != previous {
			previous, stay = at.Stop, 0
			entered[at.Stop]++
		}
		switch {
		case entered[at.Stop] < 3 && stay < longestStay:
		case at.Stop == 0 || (entered[0] > 0 && stay == 0):
			return ErrUnreachable
		default:
			return fmt.Errorf("%w of the part around %s", ErrTrapped, at.Selector)
		}
	}
	return fmt.Errorf("it was not reached in %d presses of Tab", mostTabs)
}

// arrowTo looks for a target within its group of radio buttons, tabs or menu items.
func (t *Tab) arrowTo(target *Target) (at focus, err error) {
	for _, key := range []string{"ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"} {
		for range mostArrows {
			if at, err = t.moveFocus(target, key); err != nil || at.On || !at.Beside {
				return at, err
			}
		}
	}
	return at, nil
}

func (t *Tab) moveFocus(target *Target, key string) (at focus, err error) {
	if err = t.Press(key); err == nil {
		err = t.callOn(target, "locateFocus", "", &at)
	}
	return at, err
}
