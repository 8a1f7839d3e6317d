package deep

import (
	_ "embed"
	"encoding/json"
	"sync"
)

// The kinds of access that a check needs.
const (
	PublicRead = "public_read"
	Sandbox    = "sandbox"
	Audit      = "authorized_audit"
)

// A Rubric is the list of checks, by dimension.
type Rubric struct {
	Version    string      `json:"version"`
	Name       string      `json:"name"`
	Credit     string      `json:"credit"`
	Dimensions []Dimension `json:"dimensions"`
}

// A Dimension is a group of four checks.
type Dimension struct {
	Title  string `json:"title"`
	Checks []Rule `json:"checks"`
}

// A Rule describes one check.
type Rule struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Dimension string `json:"-"`
	Access    string `json:"access"`
	Condition string `json:"condition"`
	Method    string `json:"method"`
	// Fix is the general advice on a failure.
	Fix string `json:"fix"`
}

//go:embed rules.json
var rulesJSON []byte

// Load returns the rubric, which callers must not change.
var Load = sync.OnceValue(func() *Rubric {
	var rubric Rubric
	if err := json.Unmarshal(rulesJSON, &rubric); err != nil {
		panic("deep: rules.json: " + err.Error())
	}
	for _, dimension := range rubric.Dimensions {
		for i := range dimension.Checks {
			dimension.Checks[i].Dimension = dimension.Title
		}
	}
	return &rubric
})

// Rules returns every check, in the rubric's order.
func (r *Rubric) Rules() []Rule {
	var rules []Rule
	for _, dimension := range r.Dimensions {
		rules = append(rules, dimension.Checks...)
	}
	return rules
}

// IDs returns the id of every check.
func (r *Rubric) IDs() []string {
	var ids []string
	for _, rule := range r.Rules() {
		ids = append(ids, rule.ID)
	}
	return ids
}
