// Package doors decides what a business's doors give: by what their protocols
// imply, by the operations that they list, and by how they bear on each other.
package doors

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/standard"
	"github.com/doorknock/doorknock/internal/report"
)

// Context is what judging doors needs to know of the rest of the scan.
type Context struct {
	Home      string
	CheckedAt time.Time
	// SiteSells is true when the pages show a priced product.
	SiteSells bool
}

// Verdict is what the doors give together.
type Verdict struct {
	Doors    []report.Door
	Findings []capability.Finding
	// Readiness is the rung that the doors alone reach.
	Readiness report.Readiness
	// CheckoutDoor is true for a live UCP, ACP or Shopify checkout that counts.
	CheckoutDoor bool
	// Products is the number seen in a store's catalogue.
	Products int
	// Main is the live door best fit to take new operations, or nil.
	Main *evidence.Door
	// Name is the business's name, if a door states one.
	Name     string
	Problems []evidence.Problem

	// readings are the doors before any version of the rules refuses anything.
	readings  []*reading
	checkedAt time.Time
}

// Judge reads all the doors of one business. [Verdict.Under] then holds the
// result to one version of the rules.
func Judge(found []evidence.Door, scan Context) Verdict {
	readings := make([]*reading, len(found))
	for i, door := range found {
		readings[i] = read(door)
	}
	readings = foldWebMCP(readings)
	bindServices(readings)
	markStorefronts(readings)

	verdict := Verdict{readings: readings, checkedAt: scan.CheckedAt}
	if !scan.SiteSells && !doorsSell(readings) {
		verdict.Problems = discountProfiles(readings)
		discountStorefronts(readings)
	}
	for _, r := range readings {
		r.limitToProfile()
		r.limitToStatus()
		if r.door.Status == evidence.DoorBroken {
			verdict.Problems = append(verdict.Problems, brokenProblem(r.door))
		}
		if r.live() {
			verdict.CheckoutDoor = verdict.CheckoutDoor || r.isCheckout()
			verdict.Name = cmp.Or(verdict.Name, r.door.Commerce.Business.Name)
			if r.isStore() {
				verdict.Products = max(verdict.Products, r.door.Commerce.Catalogue.Items)
			}
		}
	}
	return verdict.summed(readings)
}

// summed fills in the parts of a verdict that a version of the rules can change.
func (v Verdict) summed(readings []*reading) Verdict {
	v.Doors, v.Findings = []report.Door{}, nil
	for _, r := range readings {
		v.Doors = append(v.Doors, r.show())
		v.Findings = append(v.Findings, r.findings(v.checkedAt)...)
	}
	v.Readiness, v.Main = readiness(readings), mainDoor(readings)
	return v
}

// Explain reads one door on its own, taking for granted that its site sells.
func Explain(door evidence.Door, rules standard.Standard) report.Door {
	// A document that was handed over has not been knocked on.
	door.Status = cmp.Or(door.Status, evidence.DoorLive)
	return Judge([]evidence.Door{door}, Context{SiteSells: true}).Under(rules).Doors[0]
}

func read(door evidence.Door) *reading {
	if door.Commerce == nil {
		door.Commerce = &evidence.Commerce{}
	}
	return &reading{door: door, offers: slices.Concat(operationOffers(door), declaredOffers(door), impliedOffers(door))}
}

func brokenProblem(door evidence.Door) evidence.Problem {
	cause := cmp.Or(strings.TrimSuffix(door.Detail, "."), "it does not answer as its protocol requires")
	return evidence.Problem{
		Code: "door_broken", URL: door.URL,
		Message: "This " + string(door.Kind) + " door gives nothing: " + cause + ". Correct it, or stop publishing its address.",
	}
}

func (r *reading) limitToStatus() {
	switch r.door.Status {
	case evidence.DoorLive:
	case evidence.DoorAuthRequired:
		r.each(func(o *offer) { o.halve("The door asks for sign-in, so this counts in part.") })
	default:
		r.each(func(o *offer) { o.void("It gives nothing while the door is " + string(r.door.Status) + ".") })
	}
}

const (
	testedFor = 7 * 24 * time.Hour
	// scanLength allows for reads made after the moment that a scan is dated.
	scanLength = 24 * time.Hour
)

func (r *reading) findings(checkedAt time.Time) []capability.Finding {
	age := checkedAt.Sub(r.door.ObservedAt)
	witnessed := r.live() && r.door.Signed && age <= testedFor && age >= -scanLength
	var findings []capability.Finding
	for _, o := range r.offers {
		for _, id := range capability.All {
			state, given := o.Capabilities[id]
			if !given {
				continue
			}
			finding := capability.Finding{
				ID: id, State: state, Tested: witnessed && o.listed,
				Source: report.Source{URL: cmp.Or(o.url, r.door.URL), Detail: o.source, ObservedAt: r.door.ObservedAt},
			}
			if id == capability.Order || id == capability.Pay {
				finding.Note = o.note
			}
			findings = append(findings, finding)
		}
	}
	return findings
}
