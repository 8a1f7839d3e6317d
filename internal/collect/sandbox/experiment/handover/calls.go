package handover

import "github.com/doorknock/doorknock/internal/collect/sandbox"

func readHelp(l *sandbox.Lab) {
	l.Trial(roleHelp, func(t *sandbox.Trial) { t.Call(sandbox.Request{Role: roleHelp}) })
}

func leaveUnconfirmed(l *sandbox.Lab) {
	l.Trial(roleUnconfirmed, func(t *sandbox.Trial) {
		if values, ok := t.Fixture(nil); ok {
			t.Count(roleUnconfirmed, sandbox.Effects, func() { t.Call(sandbox.Request{Role: roleUnconfirmed, Values: values}) })
		}
	})
}

// callWrongly makes the wrong call twice, to show whether its code is fixed.
func callWrongly(l *sandbox.Lab) {
	l.Trial(roleInvalid, func(t *sandbox.Trial) {
		if values, ok := t.Fixture(nil); ok {
			t.Count(roleInvalid, sandbox.Effects, func() {
				for range 2 {
					t.Call(sandbox.Request{Role: roleInvalid, Values: values})
				}
			})
		}
	})
}

// resume stops after the fixture is made, reads it back, and only then finishes it.
func resume(l *sandbox.Lab) {
	reader := sandbox.Review
	if !l.Bound(reader) && l.Bound(sandbox.Status) {
		reader = sandbox.Status
	}
	if obstacle := l.Unbound(reader); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	l.Trial("halfway", func(t *sandbox.Trial) {
		if values, ok := t.Fixture(nil); ok {
			t.Call(sandbox.Request{Role: reader, Label: "read", Values: values})
			t.Count(sandbox.Commit, sandbox.Effects, func() { t.Call(sandbox.Request{Role: sandbox.Commit, Values: values}) })
		}
	})
}

func commitOnTheWeb(l *sandbox.Lab) {
	l.Trial(roleWebCommit, func(t *sandbox.Trial) {
		request := sandbox.Request{Role: roleWebCommit, Header: map[string][]string{"Accept": {"text/html"}}}
		if t.Takes(roleWebCommit, "id") || t.Takes(roleWebCommit, "fixture") {
			var ok bool
			if request.Values, ok = t.Fixture(nil); !ok {
				return
			}
		}
		if t.Takes(roleWebCommit, sandbox.Invalid) {
			wrong := request
			wrong.Label, wrong.Variant = sandbox.Invalid, sandbox.Invalid
			t.Call(wrong)
		}
		t.Must(request)
	})
}
