// Package score applies the agentic score's rules to a business's capabilities:
// it gives the number, the grade and the fixes that would raise them.
package score

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/judge/standard"
)

// DefaultVersion is the version of the rules used when none is chosen.
const DefaultVersion = 3

// minProducts is the size from which a catalogue means that a business sells goods.
const minProducts = 3

//go:embed data
var data embed.FS

// Rules are one version of the score's rules. They are safe for concurrent use.
type Rules struct {
	document []byte
	ruleFile
}

// ruleFile is the part of a rules document that scoring reads.
type ruleFile struct {
	standard.Standard
	Capabilities []struct {
		ID string `json:"id"`
	} `json:"capabilities"`
	Groups   []group   `json:"groups"`
	Profiles []profile `json:"profiles"`
	Follows  []struct {
		If    string   `json:"if"`
		Adds  []string `json:"adds"`
		Goods bool     `json:"goods"`
	} `json:"follows"`
	Goods struct {
		Profiles []string `json:"profiles"`
		Never    []string `json:"never"`
	} `json:"goods"`
	Grades []struct {
		Grade string `json:"grade"`
		Min   int    `json:"min"`
	} `json:"grades"`
	Fixes map[string]fixText `json:"fixes"`
}

type group struct {
	Weight  int      `json:"weight"`
	Members []string `json:"members"`
}

type profile struct {
	ID         string     `json:"id"`
	Applicable []string   `json:"applicable"`
	Either     [][]string `json:"either"`
	Groups     []string   `json:"groups"`
}

type fixText struct {
	Title string `json:"title"`
	How   string `json:"how"`
	// Protocol replaces How where the business's UCP door can give the step itself.
	Protocol  string             `json:"protocol"`
	ByProfile map[string]fixText `json:"by_profile"`
}

var allRules = sync.OnceValues(func() (map[int]*Rules, error) {
	names, err := fs.Glob(data, "data/rules-v*.json")
	if err != nil {
		return nil, err
	}
	byVersion := make(map[int]*Rules, len(names))
	for _, name := range names {
		rules := &Rules{}
		if rules.document, err = amended(name); err != nil {
			return nil, fmt.Errorf("built-in %s: %w", name, err)
		}
		if err := json.Unmarshal(rules.document, &rules.ruleFile); err != nil {
			return nil, fmt.Errorf("built-in %s: %w", name, err)
		}
		byVersion[rules.Version] = rules
	}
	return byVersion, nil
})

// Versions lists the versions of the rules in this build, oldest first.
func Versions() []int {
	byVersion, _ := allRules() // Load reports the error.
	return slices.Sorted(maps.Keys(byVersion))
}

// Load returns one version of the rules; 0 means DefaultVersion.
func Load(version int) (*Rules, error) {
	byVersion, err := allRules()
	if err != nil {
		return nil, err
	}
	if version == 0 {
		version = DefaultVersion
	}
	if rules, known := byVersion[version]; known {
		return rules, nil
	}
	var choices []string
	for _, known := range Versions() {
		choices = append(choices, strconv.Itoa(known))
	}
	return nil, fmt.Errorf("unknown rules version %d; use %s", version, strings.Join(choices, " or "))
}

// JSON returns the rules in their published shape.
func (r *Rules) JSON() []byte { return slices.Clone(r.document) }

// ProfileIDs lists the kinds of business.
func (r *Rules) ProfileIDs() []string {
	ids := make([]string, len(r.Profiles))
	for i, profile := range r.Profiles {
		ids[i] = profile.ID
	}
	return ids
}

// CheckProfile returns an error that names the valid profiles unless id is one.
func (r *Rules) CheckProfile(id string) error {
	_, err := r.profile(id)
	return err
}

func (r *Rules) profile(id string) (profile, error) {
	for _, profile := range r.Profiles {
		if profile.ID == id {
			return profile, nil
		}
	}
	choices := strings.Join(r.ProfileIDs(), ", ")
	if id == "" {
		return profile{}, fmt.Errorf("no profile given; use one of %s", choices)
	}
	return profile{}, fmt.Errorf("unknown profile %q; use one of %s", id, choices)
}

// ProfileOfGroup returns the profile that scores a category group, such as "cafe".
func (r *Rules) ProfileOfGroup(group string) (string, bool) {
	for _, profile := range r.Profiles {
		if slices.Contains(profile.Groups, group) {
			return profile.ID, true
		}
	}
	return "", false
}

// SellsGoods reports whether returns apply to a business's orders, given its
// profile, whether it has a live checkout door, and the size of its catalogue.
func (r *Rules) SellsGoods(profile string, checkoutDoor bool, products int) bool {
	if slices.Contains(r.Goods.Never, profile) {
		return false
	}
	return slices.Contains(r.Goods.Profiles, profile) || checkoutDoor || products >= minProducts
}
