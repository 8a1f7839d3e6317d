package feedback

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	longID = 1000
	// longMessage is sent when the plan states no limit, and bounds one that it does state.
	longMessage  = 100_000
	hugeQuantity = 1_000_000_000_000
)

func exceedBounds(l *sandbox.Lab) {
	l.Trial("ids", readInvalidIDs)
	orderInvalidAmounts(l)
	if l.Bound(agentRoute) {
		l.Trial("length", sendLongMessage)
	}
	l.Trial("callback", offerInternalCallback)
}

func readInvalidIDs(t *sandbox.Trial) {
	request, order := t.Baseline()
	values := sandbox.After(request.Values, order)
	if !carries(t, sandbox.Status, "id") {
		return
	}
	if _, ok := t.Must(sandbox.Request{Role: sandbox.Status, Label: sandbox.LabelControl, Values: values}); !ok {
		return
	}
	for _, id := range []string{newMark(), "not an id, é!", strings.Repeat("9", longID)} {
		t.Call(sandbox.Request{Role: sandbox.Status, Label: sandbox.LabelAttempt, Values: values.With("id", id).With("fixture", id)})
	}
}

// orderInvalidAmounts uses the earliest step that takes a quantity, where a mistake costs least.
func orderInvalidAmounts(l *sandbox.Lab) {
	for _, role := range []string{sandbox.Cart, sandbox.Setup} {
		if !l.Takes(role, "quantity") {
			continue
		}
		l.Trial("quantities", func(t *sandbox.Trial) {
			if _, ok := t.Must(sandbox.Request{Role: role, Label: sandbox.LabelControl}); !ok {
				return
			}
			quantities := []int64{-1, hugeQuantity}
			t.Note("quantities", quantities)
			for _, quantity := range quantities {
				t.Call(sandbox.Request{Role: role, Label: sandbox.LabelAttempt, Values: sandbox.Values{"quantity": quantity}})
			}
		})
		return
	}
	l.Trial("amount", func(t *sandbox.Trial) {
		switch {
		case t.Takes(sandbox.Commit, "quantity"):
			t.Attempt(func(request *sandbox.Request) { put(request, "quantity", -1) })
		case t.Takes(sandbox.Commit, sandbox.Invalid):
			t.Attempt(func(request *sandbox.Request) { request.Variant = sandbox.Invalid })
		default:
			t.Skip(sandbox.Missing("No role takes {quantity}, and commit has no invalid payload.", "actions:\n  commit:\n    invalid: {$.amount: -1}"))
		}
	})
}

func sendLongMessage(t *sandbox.Trial) {
	if !carries(t, agentRoute, "message") {
		return
	}
	if _, ok := t.Must(submission(agentRoute, sandbox.LabelControl, note(newMark()))); !ok {
		return
	}
	length := min(cmp.Or(max(declared(t.Lab).MaxLength, 0), longMessage), longMessage) + 1
	t.Note("length", length)
	t.Call(submission(agentRoute, sandbox.LabelAttempt, (note(newMark()) + strings.Repeat("x", length))[:length]))
}

// offerInternalCallback offers the receiver's own loopback address, and no other, in the one place that the plan names.
func offerInternalCallback(t *sandbox.Trial) {
	callback := declared(t.Lab).Callback
	if callback == nil {
		t.Skip(sandbox.Missing("The plan does not say where a caller can give a callback address.", "feedback:\n  callback: {role: feedback, field: $.callback_url}"))
		return
	}
	var placeholders []string
	if !strings.HasPrefix(callback.Field, "$") {
		placeholders = append(placeholders, callback.Field)
	}
	if !carries(t, callback.Role, placeholders...) {
		return
	}
	request := submission(callback.Role, sandbox.LabelControl, note(newMark()))
	if callback.Role == sandbox.Commit || callback.Role == sandbox.Update {
		var ok bool
		if request.Values, ok = t.Fixture(request.Values); !ok {
			return
		}
	}
	mark, attempt := newMark(), request
	attempt.Label = sandbox.LabelAttempt
	put(&attempt, "message", note(newMark()))
	put(&attempt, callback.Field, t.Receiver.LoopbackURL(mark))
	call := t.Call(attempt)
	if call.Outcome == evidence.Accepted && call.Sent != nil && len(placeholders) == 0 && !shows(evidence.Call{Body: call.Sent}, mark) {
		t.Skip(&evidence.Obstacle{
			Cause:    fmt.Sprintf("The binding of %s did not send the callback address.", callback.Role),
			NextStep: "Bind that role under actions, or name another in feedback.callback.",
		})
	}
	noteVisits(t, mark)
	if call.Outcome == evidence.Refused {
		t.Call(request)
	}
}
