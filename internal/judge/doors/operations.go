package doors

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/operation"
	"github.com/doorknock/doorknock/internal/report"
)

// operationOffers reads a door's tools, skills or API operations by their words.
func operationOffers(door evidence.Door) []offer {
	if len(door.Operations) == 0 {
		return nil
	}
	offers := make([]offer, len(door.Operations))
	for i, classified := range operation.Classify(door) {
		op := door.Operations[i]
		o := newOffer(op.Name, operationSource(door.Kind, op), rule{Reason: classified.Reason})
		o.Method, o.Path, o.Hint, o.listed = op.Method, op.Path, classified.Hint, door.Listed
		for id, state := range classified.Capabilities {
			if state.Halves() > 0 {
				o.Capabilities[id] = state
			}
			o.signedIn = o.signedIn || (op.Secured && state == report.Partial)
		}
		if op.PersonSubmits {
			o.halve("A person has to send the form; toolautosubmit would let the agent do it.")
		}
		offers[i] = o
	}
	return offers
}

func operationSource(kind evidence.DoorKind, op evidence.Operation) string {
	switch kind {
	case evidence.DoorOpenAPI:
		return op.Method + " " + op.Path
	case evidence.DoorA2A:
		return "skill " + op.Name
	case evidence.DoorWebMCP:
		return "WebMCP tool " + op.Name
	default:
		return "tool " + op.Name
	}
}

// foldWebMCP makes one door of the tools on all pages. A form that stands on
// many pages is shown once, and each tool keeps its page as its source.
func foldWebMCP(readings []*reading) []*reading {
	type form struct {
		name          string
		description   string
		personSubmits bool
	}
	var first *reading
	seen := map[form]bool{}
	var folded []*reading
	for _, r := range readings {
		if r.door.Kind != evidence.DoorWebMCP {
			folded = append(folded, r)
			continue
		}
		if first == nil {
			first = &reading{door: r.door}
			first.door.Operations = nil
			folded = append(folded, first)
		}
		for i, op := range r.door.Operations {
			if key := (form{op.Name, op.Description, op.PersonSubmits}); !seen[key] {
				seen[key] = true
				r.offers[i].url = r.door.URL
				first.door.Operations = append(first.door.Operations, op)
				first.offers = append(first.offers, r.offers[i])
			}
		}
	}
	return folded
}

// hasReadingOperation reports whether the door has a tool or operation that only reads.
func (r *reading) hasReadingOperation() bool {
	return slices.ContainsFunc(r.door.Operations, func(op evidence.Operation) bool {
		return !op.Secured && (strings.EqualFold(op.Method, "get") || (op.ReadOnly != nil && *op.ReadOnly))
	})
}
