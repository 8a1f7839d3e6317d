// Package keys says who is calling the example workshop, and what they may do.
package keys

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
)

// The permissions that a key can have.
const (
	Read     = "bookings:read"
	Book     = "bookings:write"
	Pay      = "deposits:write"
	RunDiary = "diary:write"
	Account  = "account:write"
	// Approve belongs to the phone app alone: no agent key or browser session has it.
	Approve = "approvals:grant"
	Test    = "test:write"
)

// The codes with which a caller is refused.
const (
	Unknown   = "unauthenticated"
	Forbidden = "missing_permission"
	Throttled = "rate_limited"
)

// PerMinute is how many requests one key may make in a minute.
const PerMinute = 3000

// Session is the browser session of the one customer who has an account.
const Session = "bw_test_amira_session_key"

// A Key lets one caller act for one account.
type Key struct {
	ID          string
	Actor       diary.Actor
	Permissions []string

	secret   string
	minute   time.Time
	requests int
}

// A Ring holds the keys that work. It is safe for concurrent use.
type Ring struct {
	now   func() time.Time
	mutex sync.Mutex
	keys  []*Key
}

// New makes a ring of the test keys.
func New(now func() time.Time) *Ring {
	ring := &Ring{now: now}
	ring.Reset()
	return ring
}

// Reset brings back the test keys, and drops all others.
func (r *Ring) Reset() {
	key := func(id string, actor diary.Actor, permissions ...string) *Key {
		return &Key{ID: id, Actor: actor, Permissions: permissions, secret: "bw_test_" + id + "_key"}
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.keys = []*Key{
		key("amira_assistant", diary.Agent("Booking assistant", "Amira"), Read, Book, Pay),
		key("amira_planner", diary.Agent("Planning assistant", "Amira"), Read, Book),
		key("amira_trial", diary.Agent("Trial assistant", "Amira"), Read, Book, Pay),
		key("amira_phone", diary.Person("Amira"), Read, Book, Pay, Account, Approve),
		key("amira_session", diary.Person("Amira"), Read, Book, Pay, Account),
		key("sam_assistant", diary.Agent("Coding agent", "Sam"), Read, RunDiary),
		key("sam_planner", diary.Agent("Reporting agent", "Sam"), Read),
		key("sam_trial", diary.Agent("Trial agent", "Sam"), Read, RunDiary),
		key("sam_phone", diary.Person("Sam"), Read, RunDiary, Account, Approve),
		key("test_runner", diary.Agent("Test runner", ""), Test),
	}
}

// A Missing error names the permission that a key lacks.
type Missing struct{ Permission string }

func (m Missing) Error() string { return "the key lacks " + m.Permission }

// Unwrap gives the refusal that the caller sees.
func (m Missing) Unwrap() error {
	advice := "Ask the person to grant it on their account page"
	if m.Permission == Approve {
		advice = "Only the person can approve: ask them to open the Brightwater phone app"
	}
	return trade.Refuse(Forbidden, "This key lacks the permission %s. %s.", m.Permission, advice)
}

// Admit finds who holds a secret, if they have the permission and are within their limit.
func (r *Ring) Admit(secret, permission string) (diary.Actor, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	at := slices.IndexFunc(r.keys, func(key *Key) bool { return key.secret == secret })
	if at < 0 {
		return diary.Actor{}, trade.Refuse(Unknown, "The key is missing, wrong or revoked. Ask the person to make one on their account page.")
	}
	key := r.keys[at]
	if minute := r.now().Truncate(time.Minute); !minute.Equal(key.minute) {
		key.minute, key.requests = minute, 0
	}
	switch key.requests++; {
	case key.requests > PerMinute:
		return diary.Actor{}, trade.Refuse(Throttled, "A key may make %d requests a minute. Try again in 60 seconds.", PerMinute)
	case !slices.Contains(key.Permissions, permission):
		return diary.Actor{}, Missing{permission}
	}
	return key.Actor, nil
}

// Issue makes a key with which an agent can book and pay deposits, and returns its secret.
func (r *Ring) Issue(account string) string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	key := &Key{
		ID: trade.NewID("key"), secret: trade.NewID("bw_test"),
		Actor: diary.Agent(fmt.Sprintf("Assistant %d", len(r.keys)), account), Permissions: []string{Read, Book, Pay},
	}
	r.keys = append(r.keys, key)
	return key.secret
}

// Agents lists the keys that an account has given to agents.
func (r *Ring) Agents(account string) []Key {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	var given []Key
	for _, key := range r.keys {
		if key.givenBy(account) {
			given = append(given, *key)
		}
	}
	return given
}

// Revoke takes a key back from one of an account's agents. A repeat changes nothing.
func (r *Ring) Revoke(account, id string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.keys = slices.DeleteFunc(r.keys, func(key *Key) bool { return key.ID == id && key.givenBy(account) })
}

func (k *Key) givenBy(account string) bool { return k.Actor == diary.Agent(k.Actor.Name, account) }
