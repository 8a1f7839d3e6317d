package text

import (
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// Door writes what each operation of a door gives, and why.
func Door(w io.Writer, door report.Door, style Style) error {
	p := &page{Style: style}
	p.say(0, bold, wording.DoorKind(door.Kind)+" door: "+door.URL)
	if door.Status != "live" {
		p.say(0, yellow, "Status: "+wording.DoorStatus(door.Status)+".")
	}
	p.say(0, plain, door.Detail)

	best := map[string]report.State{}
	counting := 0
	for _, operation := range door.Operations {
		for id, state := range operation.Capabilities {
			if state.Halves() > best[id].Halves() {
				best[id] = state
			}
		}
		if given(operation.Capabilities) != "" {
			counting++
		}
	}
	total := wording.Count(len(door.Operations), operationNoun(door.Kind))
	if counting == 0 {
		p.say(0, plain, total+"; nothing here counts for a customer's agent.")
	} else {
		p.say(0, plain, fmt.Sprintf("%s, %d of use to a customer's agent: %s.", total, counting, given(best)))
	}
	for _, operation := range door.Operations {
		p.operation(operation)
	}
	return p.flush(w)
}

func (p *page) operation(operation report.Operation) {
	title := operation.Name
	if route := strings.TrimSpace(operation.Method + " " + operation.Path); route != "" && route != title {
		title = strings.TrimSpace(route + " " + title)
	}
	p.heading(title)
	if gives := given(operation.Capabilities); gives != "" {
		p.row(2, []cell{{"Gives", 7, faint}}, green, gives)
	} else {
		p.row(2, []cell{{"Gives", 7, faint}}, plain, "nothing")
	}
	p.row(2, []cell{{"Why", 7, faint}}, plain, operation.Reason)
	if operation.Hint != "" {
		p.row(2, []cell{{"Hint", 7, faint}}, yellow, operation.Hint)
	}
}

// given lists capabilities by id, as the JSON report and `score` name them.
func given(states map[string]report.State) string {
	var names []string
	for _, id := range wording.StepIDs() {
		switch states[id] {
		case report.Yes:
			names = append(names, id)
		case report.Partial:
			names = append(names, id+" (partly)")
		}
	}
	return strings.Join(names, ", ")
}

func operationNoun(kind string) string {
	switch kind {
	case "mcp", "webmcp":
		return "tool"
	case "a2a":
		return "skill"
	default:
		return "operation"
	}
}
