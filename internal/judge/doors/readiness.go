package doors

import (
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

// rungs are in order of precedence. Orderable and bookable are one rung, which
// is called bookable when any door books.
var rungs = []report.Readiness{report.Listed, report.Readable, report.Askable, report.Orderable, report.Bookable, report.Payable}

func readiness(readings []*reading) report.Readiness {
	highest := 0
	for _, r := range readings {
		if r.live() && r.door.Kind != evidence.DoorWebMCP {
			highest = max(highest, slices.Index(rungs, r.rung()))
		}
	}
	return rungs[highest]
}

func (r *reading) rung() report.Readiness {
	var gives, asks, orders, books, pays bool
	// A paying skill or API operation gives pay, but not the rung.
	operationsPay := r.door.Kind != evidence.DoorA2A && r.door.Kind != evidence.DoorOpenAPI
	for _, o := range r.offers {
		if o.signedIn {
			continue
		}
		has := o.Capabilities
		gives = gives || len(has) > 0
		asks = asks || has[capability.Message] != "" || has[capability.Negotiate] != ""
		// A cart reaches the rung; a link to a booking page does not.
		orders = orders || has[capability.Order] != ""
		books = books || has[capability.Book] == report.Yes
		pays = pays || (has[capability.Pay] == report.Yes && (operationsPay || o.implied))
	}
	switch {
	case pays && (books || orders):
		return report.Payable
	case books:
		return report.Bookable
	case orders:
		return report.Orderable
	case asks:
		return report.Askable
	case gives || r.hasReadingOperation():
		return report.Readable
	default:
		return report.Listed
	}
}

// extensible lists kinds of door, the easiest to add an operation to first.
var extensible = []evidence.DoorKind{
	evidence.DoorMCP, evidence.DoorOpenAPI, evidence.DoorA2A, evidence.DoorInbox, evidence.DoorWebMCP,
	evidence.DoorUCP, evidence.DoorACP, evidence.DoorShopify, evidence.DoorWooCommerce,
}

// mainDoor picks among the doors that the business can change. It prefers one
// that gives something, then the easier kind, then the one that gives most.
func mainDoor(readings []*reading) *evidence.Door {
	var best *evidence.Door
	var bestFit []int
	for _, r := range readings {
		kind := slices.Index(extensible, r.door.Kind)
		if !r.live() || kind < 0 || r.runByOthers(readings) {
			continue
		}
		given := len(r.gives())
		if fit := []int{min(given, 1), -kind, given}; best == nil || slices.Compare(fit, bestFit) > 0 {
			best, bestFit = &r.door, fit
		}
	}
	return best
}

// runByOthers reports whether a platform or an inbox fixes the door's operations.
func (r *reading) runByOthers(readings []*reading) bool {
	if r.storefront || (r.profile != nil && r.profile.door.Commerce.Platform != "") {
		return true
	}
	return slices.ContainsFunc(readings, func(inbox *reading) bool {
		return inbox.live() && inbox.door.Kind == evidence.DoorInbox &&
			slices.ContainsFunc(inbox.door.Commerce.Services, func(service evidence.Service) bool { return serves(r.door, service) })
	})
}
