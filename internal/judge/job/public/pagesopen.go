package public

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/challenge"
)

func judgePagesOpen(in *mark.Input, f *mark.Finding) {
	addresses, open := declaredPages(in, f), 0
	for _, address := range addresses {
		visit := visitTo(in, address)
		if visit.answer == nil && len(in.Readable) == 0 {
			// Nothing more is asked of a site whose home page turns us away.
			if home := visitTo(in, in.Target); turnedAway(home.answer) != "" {
				f.Saw(home.answer)
				pageViolation(f, in.Target, "a site that lets an assistant in", turnedAway(home.answer))
			}
		}
		f.Saw(visit.redirects...)
		f.Saw(visit.answer)
		problem := closedBecause(in, visit)
		for _, step := range []string{address, visit.end} {
			if rules := robotsFor(in, step); problem == "" && len(rules.barredAssistants(step)) > 0 {
				f.Saw(rules.answer)
				problem = "robots.txt bars " + strings.Join(rules.barredAssistants(step), ", ")
			}
		}
		switch {
		case problem != "":
			pageViolation(f, address, "the page or a sign-in", problem)
		case visit.unread != "" && !visit.asksToSignIn(in):
			unreadPage(f, address, visit.unread)
		case !robotsFor(in, address).known:
			unreadPage(f, "The robots.txt for "+address, "it gave no clear answer")
		default:
			open++
		}
	}
	if len(addresses) > 0 {
		f.Summarise("%d of the job's %d pages were found open to assistants.", open, len(addresses))
	}
	if in.On("api") {
		judgeAPIOpen(in, f)
	}
}

// turnedAway says how an answer blocks its reader, or returns "".
func turnedAway(answer *evidence.Exchange) string {
	if answer == nil {
		return ""
	}
	if vendor, found := challenge.Detect(answer); found {
		return "a bot challenge (" + vendor + ")"
	}
	if answer.Status == 403 {
		return "a block (403)"
	}
	return ""
}

// closedBecause says what came in place of the page, or returns "" if it came or nothing is known.
func closedBecause(in *mark.Input, visit pageVisit) string {
	switch block := turnedAway(visit.answer); {
	case block != "":
		return block
	case slices.Contains(visit.redirects, visit.answer):
		return "redirects that go round in a loop"
	case visit.unread != "" || visit.asksToSignIn(in):
		return ""
	case !visit.answer.OK():
		return fmt.Sprintf("the status %d", visit.answer.Status)
	case visit.isGone(in):
		return "a page that says it does not exist"
	}
	if p := in.Page(visit.end); len(bytes.TrimSpace(visit.answer.Body)) == 0 || p != nil && (p.Shell || len(p.Blocks) == 0) {
		return "an empty page"
	}
	return ""
}

// describedAPIs returns the site's OpenAPI doors or, without any, its other doors that take plain calls.
func describedAPIs(in *mark.Input) []evidence.Door {
	others := slices.DeleteFunc(slices.Clone(in.Doors), func(d evidence.Door) bool { return d.Kind == evidence.DoorMCP || d.Kind == evidence.DoorWebMCP })
	if described := slices.DeleteFunc(slices.Clone(others), func(d evidence.Door) bool { return d.Kind != evidence.DoorOpenAPI }); len(described) > 0 {
		return described
	}
	return others
}

func doorAnswers(door evidence.Door) bool {
	return door.Status == evidence.DoorLive || door.Status == evidence.DoorAuthRequired
}

func judgeAPIOpen(in *mark.Input, f *mark.Finding) {
	doors := describedAPIs(in)
	if len(doors) == 0 {
		if hasPageSurface(in) || len(in.Job.Pages) == 0 {
			f.Gap("No API was found to knock on.", "Link the API's description from the home page or llms.txt, and run again.")
		}
		return
	}
	door, block := doors[max(0, slices.IndexFunc(doors, doorAnswers))], ""
	for _, id := range door.Exchanges {
		f.Saw(in.Exchange(id))
		block = turnedAway(in.Exchange(id))
	}
	switch {
	case doorAnswers(door):
		f.Summary = strings.TrimSpace(f.Summary + " The API's door at " + door.URL + " answers.")
	case block != "":
		pageViolation(f, door.URL, "an answer from the API", block)
	default:
		unreadPage(f, door.URL, door.Detail)
	}
}
