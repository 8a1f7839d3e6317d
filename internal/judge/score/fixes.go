package score

import (
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

// fixes lists every change that gains points, best first, then in journey order.
func (c scorecard) fixes(door *evidence.Door, facts capability.Facts) ([]report.Fix, error) {
	adviser, err := newAdviser(c, door, facts)
	if err != nil {
		return nil, err
	}
	present := c.value()
	fixes := []report.Fix{}
	for _, member := range c.members() {
		if c.best(member) == report.Yes {
			continue
		}
		step := adviser.lead(member)
		brings := c.broughtBy(step)
		points := c.with(step).with(brings...).value() - present
		if points <= 0 {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(member), func(id string) bool { return id == step })
		fix := report.Fix{Capabilities: append([]string{step}, others...), Brings: brings, Points: points}
		adviser.describe(&fix)
		fixes = append(fixes, fix)
	}
	slices.SortStableFunc(fixes, func(a, b report.Fix) int { return b.Points - a.Points })
	return fixes, nil
}

// broughtBy lists the steps, not yet done, that start to count once step is done.
func (c scorecard) broughtBy(step string) []string {
	counted := c.applicable()
	var brought []string
	for _, id := range c.with(step).applicable() {
		if !slices.Contains(counted, id) && c.states[id] != report.Yes {
			brought = append(brought, id)
		}
	}
	return brought
}
