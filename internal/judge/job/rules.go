package job

import (
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/doorknock/doorknock/internal/report"
)

// A Rubric is the list of checks, by track.
type Rubric struct {
	Version string `json:"version"`
	Name    string `json:"name"`
	Credit  string `json:"credit"`
	// Targets gives, for each of the stakes, the level that each of its tracks needs.
	Targets map[string]map[string]report.TrackLevel `json:"targets"`
	Tracks  []Track                                 `json:"tracks"`
}

// A Track is one part of a job.
type Track struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Checks []Rule `json:"checks"`
}

// A Rule describes one check.
type Rule struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Kind is "supporting", "core", "stopper" or "conditional_stopper". Stoppers are core too.
	Kind     string   `json:"kind"`
	Evidence string   `json:"evidence"`
	Surfaces []string `json:"surfaces"`
	// Condition must hold for the check to apply: one of a job's conditions, or its stakes.
	Condition string `json:"condition,omitempty"`
	Question  string `json:"question"`
	// Stopper says in plain words what it means when a stopper is not met.
	Stopper string `json:"stopper,omitempty"`
	Fix     string `json:"fix"`
	// FixGroup joins the checks that one piece of work mends.
	FixGroup string `json:"fix_group,omitempty"`
}

//go:embed rules.json
var rulesJSON []byte

// Load returns the rubric, which callers must not change.
var Load = sync.OnceValue(func() *Rubric {
	var rubric Rubric
	if err := json.Unmarshal(rulesJSON, &rubric); err != nil {
		panic("job: rules.json: " + err.Error())
	}
	return &rubric
})

// IDs returns the id of every check, in the rubric's order.
func (r *Rubric) IDs() []string {
	var ids []string
	for _, track := range r.Tracks {
		for _, rule := range track.Checks {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}
