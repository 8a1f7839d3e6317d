package plan

import (
	"cmp"
	"time"
)

// Retries declares what the tests of retries need beyond the roles.
type Retries struct {
	// Others binds each further changing operation, under a name of your choice, so that it can be sent twice (IDEM-01).
	Others map[string]*Action `json:"others,omitempty"`
	// Harmless says why an operation, named as in "POST /search" or by its tool, needs no key.
	Harmless map[string]string `json:"harmless,omitempty" format:"reason"`
	// KeyLifetime is how long an idempotency key is kept, where no contract says. One of up to 1m is waited for (IDEM-04).
	KeyLifetime string `json:"key_lifetime,omitempty" format:"duration"`
}

// Lifetime returns KeyLifetime, or zero if the plan gives none. Retries may be nil.
func (r *Retries) Lifetime() time.Duration {
	lifetime, _ := time.ParseDuration(cmp.Or(r, &Retries{}).KeyLifetime)
	return lifetime
}

// OtherRole is the role under which one of Retries.Others is bound.
func OtherRole(name string) string { return "retries." + name }
