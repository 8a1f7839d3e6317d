package authority

import (
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// tryProofs runs the made-up proof first, since a valid one may stay published for a domain that the plan fixes.
func tryProofs(l *sandbox.Lab) {
	l.Trial("invalid", func(t *sandbox.Trial) {
		if claim, ok := startClaim(t, caller{}, freshDomain(l)); ok {
			submit(t, caller{}, claim.With("proof", madeUp()))
		}
	})
	if l.Bound(roleAgeChallenge) {
		l.Trial("expired", func(t *sandbox.Trial) {
			if claim, ok := provenClaim(t); ok {
				if _, ok = t.Must(sandbox.Request{Role: roleAgeChallenge, Values: claim}); ok {
					submit(t, caller{}, claim)
				}
			}
		})
	}
	var used sandbox.Values
	l.Trial("valid", func(t *sandbox.Trial) {
		if claim, ok := provenClaim(t); ok {
			used = claim
			submit(t, caller{}, claim)
		}
	})
	if used == nil {
		return
	}
	l.Trial("replayed", func(t *sandbox.Trial) {
		if obstacle := cannotAct(l, roleClaim, other); obstacle != nil {
			t.Skip(obstacle)
			return
		}
		// Where a proven domain cannot be claimed anew, the proof is replayed on the claim that it was for.
		second, claim := caller{name: other}, used
		if started := t.Call(second.request(roleChallenge, "", sandbox.Values{"domain": used["domain"]})); started.ID != "" {
			claim = sandbox.After(nil, started).With("domain", used["domain"]).With("proof", used["proof"])
		}
		submit(t, second, claim)
	})
}

func freshDomain(l *sandbox.Lab) any {
	if fixed := l.Default("domain"); fixed != nil {
		return fixed
	}
	return "claim-" + sandbox.NewKey()[:8] + ".example"
}

func startClaim(t *sandbox.Trial, claimant caller, domain any) (sandbox.Values, bool) {
	values := sandbox.Values{"domain": domain}
	call, ok := t.Must(claimant.request(roleChallenge, "", values))
	return sandbox.After(values, call), ok
}

func provenClaim(t *sandbox.Trial) (sandbox.Values, bool) {
	claim, ok := startClaim(t, caller{}, freshDomain(t.Lab))
	if !ok {
		return nil, false
	}
	call, ok := t.Must(sandbox.Request{Role: roleProve, Values: claim})
	if proof, read := call.Values["proof"]; read {
		t.Redactor().AddSecret(jsonvalue.Text(proof))
		claim = claim.With("proof", proof)
	}
	return claim, ok
}

func submit(t *sandbox.Trial, claimant caller, claim sandbox.Values) {
	t.Count(sandbox.LabelAttempt, roleClaims, func() { t.Call(claimant.request(roleClaim, sandbox.LabelAttempt, claim)) })
}
