package doors

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/report"
)

// published returns all that the job's documentation, doors and help say, and the addresses that could not be read.
func published(in *mark.Input) ([]writing, []string) {
	commandHelp, _ := help(in)
	found, unread := documentation(in)
	found = slices.Concat(commandHelp, doorWords(in), found)
	for _, door := range jobDoors(in) {
		if !listed(door) || len(door.Exchanges) == 0 {
			continue
		}
		var text strings.Builder
		for _, op := range door.Operations {
			text.WriteString(op.Description + "\n")
		}
		if description := apiDescription(in, door); description != nil {
			text.WriteString(throttlingAnswers(description))
		}
		found = append(found, writing{source: door.URL, text: text.String(), exchange: in.Exchange(door.Exchanges[0])})
	}
	return found, unread
}

// throttlingAnswers returns the words and header names of an API's 429 answers.
func throttlingAnswers(description *api.Description) string {
	var text strings.Builder
	for _, op := range description.Operations {
		for _, response := range op.Responses {
			if response.Status != "429" {
				continue
			}
			text.WriteString("Too many requests. " + response.FirstText("description") + "\n")
			for name := range response.Get("headers").Members() {
				text.WriteString(name + "\n")
			}
		}
	}
	return text.String()
}

// limitsPublished judges act.limits-published.
func limitsPublished(in *mark.Input, f *mark.Finding) {
	found, unread := published(in)
	var limit, wait string
	legible := true
	for _, w := range found {
		w.cite(f)
		said := wordLists().In(w.text)
		if said["quota"] || said["unlimited"] || said["throttling"] {
			limit = cmp.Or(limit, w.source)
		}
		if said["unlimited"] || said["wait"] && (said["quota"] || said["throttling"]) {
			wait = cmp.Or(wait, w.source)
		}
		legible = legible && english(w.text)
	}
	if wait != "" {
		f.Summarise("The limits, and how long to wait, are documented (%s).", wait)
		return
	}
	if limit != "" {
		f.Shortfall("Limits are mentioned (%s), but not how long to wait.", limit)
		return
	}
	survey(in, f, "api", "tools")
	neededHelp(in, f)
	unreadGap(f, unread)
	switch {
	case len(f.Gaps) > 0:
	case len(found) == 0 || !legible:
		f.Gap("No documentation in English was found.", review)
	default:
		f.Violation(report.Failure{URL: found[0].source, Expected: "documented limits, with how long to wait", Observed: "no description, help or documentation page that was read mentions them"})
	}
}

// startBeforeSignup judges act.start-before-signup.
func startBeforeSignup(in *mark.Input, f *mark.Finding) {
	found, _ := published(in)
	var barred []writing
	for _, w := range found {
		switch said := wordLists().In(w.text); {
		case said["no-account"] && said["claim"]:
			w.cite(f)
			f.Summarise("An agent can start without an account, and a person claims the result later (%s).", w.source)
			return
		case said["account-first"] && said["hand-over"]:
			w.cite(f)
			f.Summarise("An account comes first, and the agent is told to hand that step to the person (%s).", w.source)
			return
		case said["account-first"]:
			barred = append(barred, w)
		}
	}
	if len(barred) == 0 {
		f.Gap("The documentation does not plainly say what an agent without an account can do.", review)
		return
	}
	barred[0].cite(f)
	f.Shortfall("An account comes first (%s), but nothing says how to hand that step to the person.", barred[0].source)
}
