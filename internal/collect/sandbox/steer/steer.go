// Package steer carries out a plan's browser steps in the sandbox. Controls are
// found by role and accessible name, and every request goes through the run's wire.
package steer

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	transportName = "browser"
	maxText       = 8 << 10
)

// Take is the transport of a role that is bound to a browser. The call has the
// final page's address and text, and the answer to the last action's request.
func Take(ctx context.Context, wire *sandbox.Wire, steps *plan.BrowserCall, request sandbox.Request) evidence.Call {
	unsent := evidence.Call{Transport: transportName, URL: steps.URL}
	if len(request.Set) > 0 {
		return sandbox.Unsent(unsent, errors.New("browser steps have no payload for a JSONPath to change; use a placeholder"))
	}
	if err := Ready(ctx, wire); err != nil {
		unsent.Code = sandbox.CodeNoBrowser
		return sandbox.Unsent(unsent, err)
	}
	session, err := Open(ctx, wire, *steps, Options{Request: request})
	if err != nil {
		return sandbox.Unsent(unsent, err)
	}
	prepared := session.Prepare()
	if prepared {
		request.Ready()
		session.Finish()
	}
	session.Close()
	return session.result(prepared)
}

func (s *Session) result(prepared bool) evidence.Call {
	call, stop, end := s.network.answer(), s.Walk.Stop(), s.Walk.Scenes[evidence.SceneEnd]
	call.Transport, call.URL, call.Artifacts = transportName, cmp.Or(end.URL, call.URL), s.Artifacts()
	text := strings.Join(end.Text, "\n")
	call.Text = strings.ToValidUTF8(text[:min(len(text), maxText)], "")
	switch {
	case stop == nil:
		call.Outcome = cmp.Or(call.Outcome, evidence.Accepted)
	case call.Outcome != evidence.Accepted && call.Outcome != "":
		call.Message = cmp.Or(call.Message, stop.Detail)
	case prepared && stop.Hitch == evidence.HitchUnmet:
		// The request was answered, and the page does not say that the task is done.
		call.Outcome, call.Message = evidence.Refused, stop.Detail
	default:
		call.Outcome, call.Message = evidence.Failed, "the step "+stop.Step+" could not be taken: "+stop.Detail
	}
	return call
}
