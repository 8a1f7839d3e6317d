package limits

import (
	"cmp"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

// overshoot is how many requests past the agreed number may be sent to meet the limit.
const overshoot = 3

// useUpQuota spends the buyer's allowance, with a call by another principal on each side.
func useUpQuota(l *sandbox.Lab) {
	quota := declared(l).Quota
	if quota == nil {
		l.Skip(sandbox.Missing("The plan agrees no quota that may be used up.",
			"limits:\n  quota: {role: metered, requests: 10, per: 1m}\nactions:\n  metered:\n    http: {url: /ping}"))
		return
	}
	role := cmp.Or(quota.Role, roleMetered)
	l.Trial("quota", func(t *sandbox.Trial) {
		spend := sandbox.Request{Role: role, Label: "spend", As: sandbox.Buyer}
		// The first call waits out what earlier tests have used.
		call, ok := t.Must(spend)
		if !ok {
			return
		}
		started := time.Now()
		other := sandbox.Request{Role: role, Label: "other-before", As: "other", WantThrottle: true}
		if t.CanActAs(role, other.As) {
			t.Call(other)
		}
		spend.WantThrottle = true
		for sent := 1; sent < quota.Requests+overshoot && call.Outcome == evidence.Accepted; sent++ {
			call = t.Call(spend)
		}
		t.Note("elapsed_ms", time.Since(started).Milliseconds())
		noteWait(t, call)
		if call.Outcome != evidence.Accepted && t.CanActAs(role, other.As) {
			// The buyer's last call shows that the allowance was not renewed in between.
			other.Label, spend.Label = "other-after", "still-spent"
			t.Call(other)
			t.Call(spend)
		}
	})
}
