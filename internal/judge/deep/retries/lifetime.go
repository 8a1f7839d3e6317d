package retries

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	// protocolLifetime is the least for which UCP and ACP have a key kept.
	protocolLifetime = 24 * time.Hour
	unauthorized     = 401
	lifetimeLines    = "retries:\n  key_lifetime: 24h   # one of up to 1m is waited for"
)

// keyLifetime is how long a key is kept: by the plan, else the protocol, else the shortest that a contract states. It is 0 if none says.
func keyLifetime(in *check.Input) (lifetime time.Duration, inWords string) {
	lifetime = in.Plan.Retries.Lifetime()
	stated := slices.DeleteFunc(slices.Clone(changes(in)), func(c change) bool { return c.KeyLifetime == 0 })
	switch {
	case lifetime > 0:
		return lifetime, lifetime.String() + ", by the plan"
	case in.Sandbox.Protocol != "":
		return protocolLifetime, protocolLifetime.String() + " or more, by the protocol"
	case len(stated) == 0:
		return 0, "not documented"
	default:
		lifetime = slices.MinFunc(stated, func(a, b change) int { return cmp.Compare(a.KeyLifetime, b.KeyLifetime) }).KeyLifetime
		return lifetime, lifetime.String()
	}
}

// judgeLifetime requires that a key has a declared lifetime, and that a late duplicate within it has no effect.
func judgeLifetime(in *check.Input, f *check.Finding) {
	lifetime, inWords := keyLifetime(in)
	f.Metric("key_lifetime", inWords)
	for _, trial := range f.Trials(in, "aged-key") {
		again := trial.Call("again")
		added, counted := f.Added(trial, "again")
		if again == nil || !counted {
			continue
		}
		milliseconds, _ := jsonvalue.Number(trial.Notes["age_ms"])
		age := time.Duration(milliseconds) * time.Millisecond
		f.Metric("oldest_key_seconds", age.Seconds())
		// A commit that is safe without a key, as when a checkout completes only once, has no lifetime to declare.
		switch keyed := again.Key != ""; {
		case keyed && lifetime == 0:
			f.NeedsPlan("Neither a contract nor the plan says how long an idempotency key is kept.", lifetimeLines)
		case keyed && age >= lifetime:
			f.NeedsPlan(fmt.Sprintf("The key was tried again after %s, which is past its lifetime of %s.", age, lifetime), "retries:\n  key_lifetime: 30s   # set it so in the sandbox")
		case added > 0:
			f.Broke(again, "a duplicate within the key's lifetime has no effect", "one that came after %s added %d to the record", age, added)
		case f.Decided(again) && again.Outcome == evidence.Refused && again.Status == unauthorized:
			f.Gap("The late duplicate was "+again.Describe()+", so its key was not tried.", "Give the buyer credentials that last for the whole run.")
		case again.Decided():
			f.Summary += fmt.Sprintf(" A duplicate after %s had none.", age.Round(100*time.Millisecond))
		}
	}
}
