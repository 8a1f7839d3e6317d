package operation

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed rules.yaml
var rulesFile []byte

// A ruleTable is rules.yaml, which explains each field.
type ruleTable struct {
	LightVerbs     classes           `yaml:"light_verbs"`
	MainVerbs      classes           `yaml:"main_verbs"`
	CustomerVerbs  classes           `yaml:"customer_verbs"`
	ReadVerbs      classes           `yaml:"read_verbs"`
	NounMakers     classes           `yaml:"noun_makers"`
	OftenNouns     classes           `yaml:"often_nouns"`
	PathActions    classes           `yaml:"path_actions"`
	FinishingVerbs classes           `yaml:"finishing_verbs"`
	UndoingVerbs   classes           `yaml:"undoing_verbs"`
	MakingVerbs    classes           `yaml:"making_verbs"`
	Domains        classes           `yaml:"domains"`
	Says           map[string]string `yaml:"says"`
	Rules          []rule            `yaml:"rules"`
	Extras         []extra           `yaml:"extras"`
	Limits         []limit           `yaml:"limits"`
	Hints          map[string]string `yaml:"hints"`
	VerbHints      map[string]string `yaml:"verb_hints"`
}

// classes is a list written with spaces between its entries.
type classes []string

// UnmarshalText splits the list.
func (c *classes) UnmarshalText(text []byte) error {
	*c = strings.Fields(string(text))
	return nil
}

// admits treats an empty list as "any".
func (c classes) admits(class string) bool { return len(c) == 0 || slices.Contains(c, class) }

// A condition holds when each list in When has a known fact, and Unless has none.
type condition struct {
	When   []classes `yaml:"when"`
	Unless classes   `yaml:"unless"`
}

func (c condition) holds(knows func(place, class string) bool) bool {
	isKnown := func(written string) bool {
		place, class, _ := strings.Cut(written, ":")
		return knows(place, class)
	}
	for _, alternatives := range c.When {
		if !slices.ContainsFunc(alternatives, isKnown) {
			return false
		}
	}
	return !slices.ContainsFunc(c.Unless, isKnown)
}

// A rule says what a verb and an object give, or why they give nothing.
type rule struct {
	If      condition `yaml:",inline"`
	Verbs   classes   `yaml:"verbs"`
	Objects classes   `yaml:"objects"`
	Gives   classes   `yaml:"gives"`
	Partly  classes   `yaml:"partly"`
	Weak    bool      `yaml:"weak"`
	Shows   string    `yaml:"shows"`
	Because string    `yaml:"because"`
	Hint    string    `yaml:"hint"`
}

func (r *rule) gives() bool { return len(r.Gives)+len(r.Partly) > 0 }

// An extra is a capability that comes with another.
type extra struct {
	If      condition `yaml:",inline"`
	Beside  classes   `yaml:"beside"`
	Gives   string    `yaml:"gives"`
	Because string    `yaml:"because"`
}

// A limit takes capabilities away, or lowers them to partial.
type limit struct {
	If       condition `yaml:",inline"`
	On       classes   `yaml:"applies_to"`
	Spares   classes   `yaml:"spares"`
	WeakOnly bool      `yaml:"weak_only"`
	Lowers   bool      `yaml:"lowers"`
	Because  string    `yaml:"because"`
	Hint     string    `yaml:"hint"`
}

var table = sync.OnceValue(func() *ruleTable {
	var loaded ruleTable
	if err := yaml.Unmarshal(rulesFile, &loaded); err != nil {
		panic(fmt.Sprintf("embedded rules.yaml: %v", err))
	}
	return &loaded
})

// matches gives the first rule that fits each pair of the frame's verbs and objects.
func (t *ruleTable) matches(f frame, knows func(place, class string) bool) []*rule {
	const mostJoined = 4
	var found []*rule
	for _, verb := range f.verbs[:min(len(f.verbs), mostJoined)] {
		for _, object := range f.objects[:min(len(f.objects), mostJoined)] {
			for i := range t.Rules {
				if r := &t.Rules[i]; r.Verbs.admits(verb.verb) && r.Objects.admits(object.object) && r.If.holds(knows) {
					found = append(found, r)
					break
				}
			}
		}
	}
	return found
}
