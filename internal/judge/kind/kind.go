// Package kind decides what kind of business a site is, which sets the profile
// that it is scored under.
package kind

import (
	"cmp"
	_ "embed" // for the list of groups
	"encoding/json"
	"slices"
	"sync"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// A Result is the kind of a business, and why.
type Result struct {
	Profile string
	// Group is the category group within the profile; empty when it is not known.
	Group  string
	Reason string
	// Listed is false for the kinds that a directory leaves out.
	Listed bool
	// SchemaType is the best schema.org type for an example of markup.
	SchemaType string
}

// Detect takes the kind from the first of these to give one: the chosen
// profile, which may be empty, the site's schema.org types, its words, and its
// doors. byDoors holds the capabilities that doors give, and storeDoor says
// that one of them is an online store's.
func Detect(s *site.Site, chosenProfile string, byDoors map[string]report.State, storeDoor bool) Result {
	nodes := identity.Nodes(s)
	said := site.OfPages(s, readWords)
	typed := byType(nodes)
	unlisted := said.unlistedKind()

	var result Result
	switch worded, isClear := said.leader(); {
	case chosenProfile != "":
		result = said.within(chosenProfile)
		if typed.Profile == chosenProfile {
			result = typed
		}
		result.Profile, result.Reason = chosenProfile, "the profile was chosen"
	case typed.Profile != "":
		result = typed
	case isClear:
		result = worded
	default:
		result = byDoor(byDoors, storeDoor)
		if result.Profile == "general" && worded.Profile != "" {
			result = worded
		}
		if result.Profile == "general" && slices.Contains(unlistedGoods, unlisted) {
			result = ofGroup("shop", "its pages name goods that it sells")
		}
	}
	result.SchemaType = cmp.Or(result.SchemaType, "LocalBusiness")
	result.Listed = unlisted == "" && !slices.ContainsFunc(nodes, hasUnlistedType)
	return result
}

// unlistedGoods are the unlisted kinds that are sold over a counter.
var unlistedGoods = []string{"weapons", "tobacco", "cannabis", "vaping"}

func byDoor(byDoors map[string]report.State, storeDoor bool) Result {
	books, orders := byDoors[capability.Book].Halves() > 0, byDoors[capability.Order].Halves() > 0
	switch {
	case storeDoor:
		return ofGroup("shop", "it has an online store's door")
	case books && !orders:
		return Result{Profile: "appointments", Reason: "one of its doors takes bookings"}
	case orders && !books && byDoors[capability.Catalogue].Halves() > 0:
		return ofGroup("shop", "its doors list a catalogue and take orders")
	default:
		return Result{Profile: "general", Reason: "neither its markup, its words nor its doors show one kind of business"}
	}
}

// A group is one of the rules' category groups.
type group struct {
	ID string
	// Example is the schema.org type to suggest to a business that has none.
	Example string
	// Types are the schema.org types that mean this group, with their subtypes.
	Types   []string
	profile string
}

//go:embed groups.json
var groupList []byte

var groups = sync.OnceValue(func() []group {
	var list []group
	if err := json.Unmarshal(groupList, &list); err != nil {
		panic("kind: groups.json: " + err.Error())
	}
	rules, err := score.Load(score.DefaultVersion)
	if err != nil {
		panic("kind: " + err.Error())
	}
	for i := range list {
		list[i].profile, _ = rules.ProfileOfGroup(list[i].ID)
	}
	return list
})

func ofGroup(id, reason string) Result {
	for _, g := range groups() {
		if g.ID == id {
			return Result{Profile: g.profile, Group: id, Reason: reason, SchemaType: g.Example}
		}
	}
	return Result{}
}
