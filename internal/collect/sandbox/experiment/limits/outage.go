package limits

import (
	"fmt"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	timedReads  = 10
	slowNetwork = 100 * time.Millisecond
	mostRetries = 3
	// longestWait is the longest advice that a retry follows.
	longestWait = 15 * time.Second
)

func rideOutTrouble(l *sandbox.Lab) {
	if declared(l).Timeout == "" {
		l.Skip(sandbox.Missing("The plan declares no time-out.", "limits:\n  timeout: 5s"))
		return
	}
	request, commit := l.Baseline()
	read := sandbox.Request{Role: sandbox.Status, Values: sandbox.After(request.Values, commit)}
	l.Trial("latency", func(t *sandbox.Trial) {
		for i := range timedReads {
			timed := read
			if i%4 == 3 {
				timed.Delay = slowNetwork
			}
			if call := t.Call(timed); call.Outcome != evidence.Accepted {
				return
			}
		}
	})
	l.Trial("lasting-error", func(t *sandbox.Trial) {
		if t.Takes(sandbox.Commit, sandbox.Invalid) {
			if values, ok := t.Fixture(nil); ok {
				t.Call(sandbox.Request{Role: sandbox.Commit, Label: "lasting", Values: values, Variant: sandbox.Invalid})
			}
			return
		}
		absent := sandbox.NewKey()
		t.Call(sandbox.Request{Role: sandbox.Status, Label: "lasting", Values: read.Values.With("id", absent).With("fixture", absent)})
	})
	l.Trial("outage", func(t *sandbox.Trial) {
		switch {
		case !t.Bound(hookOutage):
			t.Skip(t.Unbound(hookOutage))
		// Only a commit with a key and a fixture of its own is safe to repeat.
		case t.Keyed(sandbox.Commit) && t.Bound(sandbox.Setup, sandbox.Effects):
			if values, ok := t.Fixture(nil); ok {
				t.Count("outage", sandbox.Effects, func() { callThroughOutage(t, sandbox.Request{Role: sandbox.Commit, Values: values}) })
			}
		default:
			callThroughOutage(t, read)
		}
	})
}

// callThroughOutage makes a call during an outage, and repeats it as its error advises.
func callThroughOutage(t *sandbox.Trial, request sandbox.Request) {
	end := sandbox.Request{Role: hookEndOutage}
	ended := !t.Bound(hookEndOutage)
	defer func() {
		if !ended {
			t.Undo(end)
		}
	}()
	if _, ok := t.Must(sandbox.Request{Role: hookOutage}); !ok {
		return
	}
	request.Label, request.Key, request.WantThrottle = "during", sandbox.NewKey(), true
	call := t.Call(request)
	wait, advised := noteWait(t, call)
	if !ended {
		_, ended = t.Must(end)
	}
	switch {
	case !advised:
		wait = time.Second
	case wait > longestWait && t.Bound(hookEndOutage):
		wait = 0
	case wait > longestWait:
		t.Skip(sandbox.Missing(fmt.Sprintf("The outage asks for a wait of %s, which is too long to test.", wait), t.Unbound(hookEndOutage).PlanLines))
		return
	}
	request.Label = "retry"
	for retries := 0; retries < mostRetries && call.Outcome != evidence.Accepted && t.Sleep(wait); retries++ {
		call = t.Call(request)
	}
}
