package html

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// maxOperations keeps a large API from swamping the page.
const maxOperations = 100

type doorView struct {
	report.Door
	Protocol string
	State    badge
	Shown    []operationView
	Hidden   int
}

type operationView struct {
	report.Operation
	// Route is the method and path, unless the name already says them.
	Route string
	Gives []badge
}

func doorViews(doors []report.Door) []doorView {
	views := make([]doorView, len(doors))
	for i, door := range doors {
		operations := usefulFirst(door.Operations)
		shown := operations[:min(len(operations), maxOperations)]
		views[i] = doorView{door, wording.DoorKind(door.Kind), doorBadge(door.Status), shown, len(operations) - len(shown)}
	}
	return views
}

func doorBadge(status string) badge {
	label := capitalise(wording.DoorStatus(status))
	switch status {
	case "live":
		return badge{good, label}
	case "auth_required":
		return badge{partly, label}
	case "refused":
		return badge{open, label}
	default:
		return badge{bad, label}
	}
}

func usefulFirst(operations []report.Operation) []operationView {
	var useful, rest []operationView
	ids := wording.StepIDs()
	for _, operation := range operations {
		view := operationView{Operation: operation}
		if route := strings.TrimSpace(operation.Method + " " + operation.Path); route != operation.Name {
			view.Route = route
		}
		for _, id := range ids {
			switch operation.Capabilities[id] {
			case report.Yes:
				view.Gives = append(view.Gives, badge{good, wording.StepLabel(id)})
			case report.Partial:
				view.Gives = append(view.Gives, badge{partly, wording.StepLabel(id) + ", partly"})
			}
		}
		if len(view.Gives) > 0 {
			useful = append(useful, view)
		} else {
			rest = append(rest, view)
		}
	}
	return append(useful, rest...)
}

func doorsFact(doors []report.Door) fact {
	const label = "Doors for agents"
	if len(doors) == 0 {
		return fact{Label: label, Value: "None found"}
	}
	live := 0
	var kinds []string
	for _, door := range doors {
		if door.Status != "live" {
			continue
		}
		live++
		if kind := wording.DoorKind(door.Kind); !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return fact{label, fmt.Sprintf("%d of %d live", live, len(doors)), wording.List(kinds, "and")}
}
