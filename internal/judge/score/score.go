package score

import (
	"fmt"
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

// shares divides evenly among a group's members, of which there are at most five.
const shares = 60

// transactions are the steps that close a deal.
var transactions = []string{capability.Book, capability.Order, capability.Signup}

// Input is what is known of one business.
type Input struct {
	Profile    string
	SellsGoods bool
	// Capabilities that are missing count as "no"; unknown ids are ignored.
	Capabilities map[string]report.State
	// Door is the door that fixes should extend; nil when there is none.
	Door *evidence.Door
	// Facts fill the examples of fixes.
	Facts capability.Facts
}

// Score works out the score and its fixes. It fails on an unknown profile or state.
func (r *Rules) Score(input Input) (report.Score, error) {
	profile, err := r.profile(input.Profile)
	if err != nil {
		return report.Score{}, err
	}
	card := scorecard{
		rules:   r,
		profile: profile,
		goods:   r.SellsGoods(profile.ID, input.SellsGoods, 0),
		states:  make(map[string]report.State, len(r.Capabilities)),
	}
	for _, step := range r.Capabilities {
		state, stated := input.Capabilities[step.ID]
		if !stated {
			state = report.No
		}
		if state != report.Yes && state != report.Partial && state != report.No {
			return report.Score{}, fmt.Errorf("capability %s has the unknown state %q; use yes, partial or no", step.ID, state)
		}
		card.states[step.ID] = state
	}
	fixes, err := card.fixes(input.Door, input.Facts)
	if err != nil {
		return report.Score{}, err
	}
	value := card.value()
	score := report.Score{
		RulesVersion: r.Version,
		Value:        value,
		Grade:        r.grade(value),
		CanTransact:  card.best(card.transactions()),
		Applicable:   card.applicable(),
		Fixes:        fixes,
	}
	for _, set := range profile.Either {
		score.Either = append(score.Either, slices.Clone(set))
	}
	return score, nil
}

func (r *Rules) grade(value int) string {
	for _, band := range r.Grades {
		if value >= band.Min {
			return band.Grade
		}
	}
	return ""
}

// A scorecard is one business's states under one profile.
type scorecard struct {
	rules   *Rules
	profile profile
	goods   bool
	states  map[string]report.State
}

// with returns the card as it would be with these steps done.
func (c scorecard) with(done ...string) scorecard {
	c.states = maps.Clone(c.states)
	for _, id := range done {
		c.states[id] = report.Yes
	}
	return c
}

// applicable lists the steps that count, in journey order.
func (c scorecard) applicable() []string {
	counted := slices.Clone(c.profile.Applicable)
	for _, rule := range c.rules.Follows {
		if slices.Contains(c.profile.Applicable, rule.If) && c.states[rule.If] != report.No && (c.goods || !rule.Goods) {
			counted = append(counted, rule.Adds...)
		}
	}
	var ordered []string
	for _, step := range c.rules.Capabilities {
		if slices.Contains(counted, step.ID) {
			ordered = append(ordered, step.ID)
		}
	}
	return ordered
}

// members lists what is scored: each applicable step alone, or an either set as one.
func (c scorecard) members() [][]string {
	var members [][]string
	for _, id := range c.applicable() {
		inSet := slices.IndexFunc(c.profile.Either, func(set []string) bool { return slices.Contains(set, id) })
		if inSet < 0 {
			members = append(members, []string{id})
		} else if set := c.profile.Either[inSet]; set[0] == id {
			members = append(members, set)
		}
	}
	return members
}

// transactions lists those of book, order and sign up that apply.
func (c scorecard) transactions() []string {
	return slices.DeleteFunc(slices.Clone(transactions), func(id string) bool {
		return !slices.Contains(c.profile.Applicable, id)
	})
}

func (c scorecard) best(ids []string) report.State {
	best := report.No
	for _, id := range ids {
		if c.states[id].Halves() > best.Halves() {
			best = c.states[id]
		}
	}
	return best
}

// value is the published formula. It stays in integers so that every
// implementation rounds alike.
func (c scorecard) value() int {
	members := c.members()
	earned, possible := 0, 0
	for _, group := range c.rules.Groups {
		size, halves := 0, 0
		for _, member := range members {
			if slices.Contains(group.Members, member[0]) {
				size++
				halves += c.best(member).Halves()
			}
		}
		if size > 0 {
			earned += group.Weight * halves * (shares / size)
			possible += group.Weight * report.Yes.Halves() * shares
		}
	}
	return (100*earned + possible/2) / possible
}
