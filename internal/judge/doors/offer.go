package doors

import (
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

// An offer is one thing that a door lists or declares, and what that gives.
type offer struct {
	report.Operation
	// source words the offer as the source of a finding, as in "tool create_booking".
	source string
	// url is where the offer was seen, when that is not the door's address.
	url string
	// listed is true when the door's own answer named it.
	listed bool
	// implied is true for what a door gives as a whole, which is no operation to show.
	implied bool
	// signedIn is true when only a signed-in customer can use it.
	signedIn bool
	note     string
}

func newOffer(name, source string, from rule) offer {
	o := offer{Operation: report.Operation{Name: name}, source: source}
	o.give(from)
	return o
}

// give replaces what the offer gives.
func (o *offer) give(from rule) {
	o.Capabilities, o.Reason, o.Hint = grants{}, from.Reason, ""
	maps.Copy(o.Capabilities, from.Gives)
}

// limit lowers the given capabilities to their state in ceiling, where one that
// is absent is "no". If that changes anything, why is added to the reason.
func (o *offer) limit(ceiling grants, ids []string, why string) {
	lowered := false
	for _, id := range ids {
		if o.Capabilities[id].Halves() <= ceiling[id].Halves() {
			continue
		}
		lowered = true
		if ceiling[id] == report.Partial {
			o.Capabilities[id] = report.Partial
		} else {
			delete(o.Capabilities, id)
		}
	}
	if lowered {
		o.explain(why)
	}
}

// halve makes everything that the offer gives partial.
func (o *offer) halve(why string) {
	ceiling := grants{}
	for id := range o.Capabilities {
		ceiling[id] = report.Partial
	}
	o.limit(ceiling, capability.All, why)
}

// void takes away everything that the offer gives.
func (o *offer) void(why string) { o.limit(nil, capability.All, why) }

func (o *offer) explain(why string) {
	if o.Reason != "" && o.Reason[len(o.Reason)-1] != '.' {
		o.Reason += "."
	}
	o.Reason += " " + why
}

// A reading is one door with its offers. Those of its operations come first, in order.
type reading struct {
	door   evidence.Door
	offers []offer
	// profile is the UCP profile whose commerce service this door is, if any.
	profile *reading
	// storefront is true for the MCP server that Shopify gives every store.
	storefront bool
	// stock is true for any server of Shopify's tools, the storefront among them.
	stock bool
}

// gives returns the best state that any offer gives each capability.
func (r *reading) gives() grants {
	best := grants{}
	for _, o := range r.offers {
		for id, state := range o.Capabilities {
			if state.Halves() > best[id].Halves() {
				best[id] = state
			}
		}
	}
	return best
}

func (r *reading) live() bool { return r.door.Status == evidence.DoorLive }

func (r *reading) lists(names ...string) bool {
	return slices.ContainsFunc(r.door.Operations, func(op evidence.Operation) bool { return slices.Contains(names, op.Name) })
}

// each lets change alter every offer.
func (r *reading) each(change func(*offer)) {
	for i := range r.offers {
		change(&r.offers[i])
	}
}

func (r *reading) show() report.Door {
	shown := report.Door{
		Kind: string(r.door.Kind), URL: r.door.URL, Status: string(r.door.Status), Detail: r.door.Detail,
		Version: r.door.Version, Transport: r.door.Transport, Operations: []report.Operation{},
	}
	for _, o := range r.offers {
		if !o.implied {
			shown.Operations = append(shown.Operations, o.Operation)
		}
	}
	return shown
}
