package sandbox

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const cleanUpTime = 30 * time.Second

// made is something that the run created, with the call that undoes it.
type made struct {
	id   string
	undo Request
}

// track notes what an accepted call made or undid.
func (l *Lab) track(request Request, call evidence.Call) {
	if call.Outcome != evidence.Accepted {
		return
	}
	forget := func(role string) {
		l.made = slices.DeleteFunc(l.made, func(m made) bool { return m.undo.Role == role && m.id == jsonvalue.Text(request.Values["id"]) })
	}
	remember := func(role string) {
		if call.ID == "" || !slices.ContainsFunc(l.made, func(m made) bool { return m.undo.Role == role && m.id == call.ID }) {
			l.made = append(l.made, made{call.ID, Request{Role: role, Values: After(request.Values, call)}})
		}
	}
	switch request.Role {
	case Setup, Cart:
		remember(Abandon)
	case Commit:
		forget(Abandon)
		remember(Cancel)
	case Cancel, Abandon:
		forget(request.Role)
	}
}

// UndoMade undoes what the run has made so far, before a reset makes that impossible.
// Whatever it cannot undo is left to the reset.
func (l *Lab) UndoMade() {
	var untried []made
	for _, m := range slices.Backward(l.made) {
		if l.invoke(m.undo).Outcome == evidence.NotSent {
			untried = append(untried, m)
		}
	}
	slices.Reverse(untried)
	l.made = untried
}

// cleanUp undoes what the run made, newest first, and returns what is left. It
// has time and budget of its own, but sends nothing more to a live system.
func (l *Lab) cleanUp() (leftovers []string) {
	var cancel context.CancelFunc
	l.Ctx, cancel = context.WithTimeout(context.WithoutCancel(l.Ctx), cleanUpTime)
	defer cancel()
	l.mutex.Lock()
	if !l.live {
		l.stopped, l.left = "", 5*(len(l.made)+len(l.undo))
	}
	l.mutex.Unlock()

	for _, request := range slices.Backward(l.undo) {
		if call := l.invoke(request); call.Outcome != evidence.Accepted {
			leftovers = append(leftovers, fmt.Sprintf("%s was %s", request.Role, call.Describe()))
		}
	}
	for _, m := range slices.Backward(l.made) {
		// A fixture that was never committed holds nothing, so it is no leftover.
		if call := l.invoke(m.undo); call.Outcome != evidence.Accepted && m.undo.Role == Cancel {
			leftovers = append(leftovers, cmp.Or(m.id, "a commit with no id"))
		}
	}
	return leftovers
}
