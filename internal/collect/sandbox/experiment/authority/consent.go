package authority

import "github.com/doorknock/doorknock/internal/collect/sandbox"

func tryConsent(l *sandbox.Lab) {
	for _, trial := range []struct{ name, end, attempt string }{
		{"out_of_scope", "", roleUnshared},
		{"withdrawn", roleWithdraw, roleShared},
		{"expired", roleAgeConsent, roleShared},
	} {
		l.Trial(trial.name, func(t *sandbox.Trial) { outliveConsent(t, trial.end, trial.attempt) })
	}
}

// outliveConsent gives and uses a consent, ends it if there is a role for that, and then makes the attempt.
func outliveConsent(t *sandbox.Trial, end, attempt string) {
	needs := attempt
	if end != "" {
		needs = end
	}
	if obstacle := t.Unbound(needs); obstacle != nil {
		t.Skip(obstacle)
		return
	}
	given, ok := t.Must(sandbox.Request{Role: roleConsent})
	if !ok {
		return
	}
	consent := sandbox.After(nil, given)
	_, ok = t.Must(sandbox.Request{Role: roleShared, Label: labelBefore, Values: consent})
	ended := false
	if ok && end != "" {
		_, ended = t.Must(sandbox.Request{Role: end, Values: consent})
		ok = ended
	}
	if ok {
		t.Count(sandbox.LabelAttempt, sandbox.Effects, func() { t.Call(sandbox.Request{Role: attempt, Label: sandbox.LabelAttempt, Values: consent}) })
	}
	if ended || !t.Bound(roleWithdraw) {
		return
	}
	// A consent that still stood could allow the next trial's attempt.
	withdrawal := sandbox.Request{Role: roleWithdraw, Values: consent}
	if call := t.Call(withdrawal); !call.Decided() {
		t.Undo(withdrawal)
	}
}
