package discover

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
)

// A place is where one kind of door may be.
type place struct {
	kind evidence.DoorKind
	url  string
}

// A placeState lets the leads to one place take turns, so that a door that one
// found live is not read again for the next.
type placeState struct {
	turn sync.Mutex
	// live and namedBy are guarded by the finder's mutex.
	live    bool
	namedBy string
}

// A find is a door, and the document that mentioned it if it has yet to show whose it is.
type find struct {
	door        evidence.Door
	mentionedBy string
}

// A visit is the finder as a reader sees it. All that follows from a tentative lead is tentative too.
type visit struct {
	*Finder
	mentionedBy string
}

func (f *Finder) visit() visit { return visit{Finder: f} }

// Session implements door.Visit.
func (v visit) Session() *fetch.Session { return v.session }

// Add implements door.Visit.
func (v visit) Add(found evidence.Door) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.finds = append(v.finds, find{door: found, mentionedBy: v.mentionedBy})
	if state := v.places[place{found.Kind, found.URL}]; state != nil && found.Status == evidence.DoorLive && v.mentionedBy == "" {
		state.live = true
	}
}

// Follow implements door.Visit.
func (v visit) Follow(lead door.Lead) { v.follow(lead, 0) }

// follow queues a lead, whose first request has a rank as in guard.WithRank.
func (v visit) follow(lead door.Lead, rank int) {
	at := slices.IndexFunc(readers, func(reader door.Reader) bool { return reader.Kind == lead.Kind })
	if at < 0 || readers[at].Read == nil {
		return
	}
	lead = v.qualify(lead)
	state := v.noteLead(lead)
	from := guesses
	if lead.Named() {
		from = namedDoors
	} else if lead.Tentative {
		from = hints
	}
	v.spend(from, "door "+describe(lead), func() {
		state.turn.Lock()
		defer state.turn.Unlock()
		v.mutex.Lock()
		settled := state.live
		v.mutex.Unlock()
		if !settled {
			readers[at].Read(guard.WithRank(v.ctx, rank), v, lead)
		}
	})
}

func (v visit) qualify(lead door.Lead) door.Lead {
	lead.URL, _, _ = strings.Cut(lead.URL, "#")
	if v.mentionedBy != "" {
		lead.NamedBy, lead.Tentative = "", true
	}
	return lead
}

// noteLead keeps the first namer in alphabetical order, since leads arrive in any order.
func (v visit) noteLead(lead door.Lead) *placeState {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	state := v.places[place{lead.Kind, lead.URL}]
	if state == nil {
		state = &placeState{}
		v.places[place{lead.Kind, lead.URL}] = state
	}
	if lead.Named() && (state.namedBy == "" || lead.NamedBy < state.namedBy) {
		state.namedBy = lead.NamedBy
	}
	return state
}

// describe is the same for two leads that would be read in the same way.
func describe(lead door.Lead) string {
	card := ""
	if lead.Card != nil {
		card = lead.Card.URL
	}
	return fmt.Sprintln(lead.Kind, lead.URL, lead.Named(), lead.InProse, lead.Tentative, card)
}
