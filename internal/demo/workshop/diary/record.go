package diary

import (
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// An Actor is who takes a step.
type Actor struct {
	// Account is the person for whom the step is taken; it is empty for a guest.
	Account string `json:"account"`
	// Type is "person" or "agent".
	Type string `json:"type"`
	Name string `json:"name"`
}

// Person is someone acting for themselves.
func Person(name string) Actor { return Actor{Account: name, Type: "person", Name: name} }

// Agent is software acting for someone.
func Agent(name, account string) Actor { return Actor{Account: account, Type: "agent", Name: name} }

// An Entry is one attempt in a person's record.
type Entry struct {
	ID     string    `json:"id"`
	At     time.Time `json:"created_at"`
	Action string    `json:"action"`
	// Subject is the booking, approval or cancellation that the attempt was about.
	Subject string `json:"subject"`
	Details string `json:"details"`
	// Result is "completed", "failed", or "repeated" for a retry that changed nothing.
	Result string `json:"result"`
	Actor  Actor  `json:"actor"`
}

// Record lists what was done for an account, oldest first.
func (d *Diary) Record(account string) []Entry {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	entries := []Entry{}
	for _, entry := range d.record {
		if entry.Actor.Account == account {
			entries = append(entries, entry)
		}
	}
	return entries
}

// A step is one attempt to change the diary.
type step struct {
	by              Actor
	action, subject string
	// key is the idempotency key, which holds for this request alone.
	key     string
	request any
}

// An outcome can say what it is, for the record.
type outcome interface {
	describe() (id, details string)
}

// take runs act under the lock, once for each key, and records how it went.
func take[Result outcome](d *Diary, s step, act func() (Result, error)) (Result, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	entry := Entry{ID: trade.NewID("act"), At: d.stamp(), Action: s.action, Subject: s.subject, Result: "repeated", Actor: d.shown(s.by)}
	if s.key != "" {
		s.key = s.by.Account + "\x00" + s.action + "\x00" + s.key
	}
	first, err := d.replays.Do(s.key, s.request, func() (any, error) {
		entry.Result = "completed"
		return act()
	})
	result, _ := first.(Result)
	if err != nil {
		entry.Result, entry.Details = "failed", trade.AsRefusal(err).Message
	} else {
		entry.Subject, entry.Details = result.describe()
	}
	d.record = append(d.record, entry)
	return result, err
}

func (d *Diary) stamp() time.Time { return d.now().UTC().Truncate(time.Second) }

// shown is an actor as the records show it.
func (d *Diary) shown(actor Actor) Actor {
	if d.faults.UnnamedAgents {
		return Person(actor.Account)
	}
	return actor
}
