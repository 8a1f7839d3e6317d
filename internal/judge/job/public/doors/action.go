package doors

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/operation"
	"github.com/doorknock/doorknock/internal/report"
)

const commitRole = "commit"

// wishes are the changing capabilities, each with a word list "wish-" of how a person asks for it.
var wishes = []string{"cancel", "change", "return", "book", "order", "pay", "signup", "message"}

// wished returns the capabilities that the job's words ask for. To cancel a booking is not to make one.
func wished(in *mark.Input) []string {
	const undoing = 3
	said := wordLists().In(in.Job.Words)
	for _, group := range [][]string{wishes[:undoing], wishes[undoing:]} {
		if asked := slices.DeleteFunc(slices.Clone(group), func(wish string) bool { return !said["wish-"+wish] }); len(asked) > 0 {
			return asked
		}
	}
	return nil
}

// committed returns the tool or operation that the last step of the role commit calls.
func committed(in *mark.Input) []callable {
	action := in.Plan.Actions[commitRole]
	if action == nil || len(action.AllSteps()) == 0 {
		return nil
	}
	steps := action.AllSteps()
	last := steps[len(steps)-1]
	return slices.DeleteFunc(slices.Clone(callables(in)), func(c callable) bool {
		switch {
		case last.MCP != nil:
			return c.method != "" || c.name != last.MCP.Tool
		case last.HTTP != nil:
			address, _, _ := strings.Cut(last.HTTP.URL, "?")
			return c.method != cmp.Or(last.HTTP.Method, "POST") || !fitsPath(c.path, address)
		default:
			return true
		}
	})
}

// fitsPath reports whether an address ends in an operation's path, whose parameters match any segment.
func fitsPath(template, address string) bool {
	want, have := strings.Split(strings.Trim(template, "/"), "/"), strings.Split(strings.Trim(address, "/"), "/")
	return len(have) >= len(want) && slices.EqualFunc(want, have[len(have)-len(want):], func(w, h string) bool { return w == h || strings.HasPrefix(w, "{") })
}

// capable returns the tools and operations that give any of the capabilities.
func capable(in *mark.Input, capabilities []string) []callable {
	type identity struct{ door, name string }
	gives := map[identity]bool{}
	for _, door := range in.Doors {
		if !listed(door) || surfaces[door.Kind] == "" {
			continue
		}
		for i, reading := range operation.Classify(door) {
			if op := door.Operations[i]; slices.ContainsFunc(capabilities, func(id string) bool { return reading.Capabilities[id] == report.Yes }) {
				gives[identity{door.URL, cmp.Or(op.Name, op.Method+" "+op.Path)}] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(callables(in)), func(c callable) bool { return !gives[identity{c.door.URL, c.name}] })
}

// directRoute judges act.direct-route. Any door counts, since the job's own surface may be only a website.
func directRoute(in *mark.Input, f *mark.Finding) {
	for _, call := range recordedCalls(in) {
		if call.Role == commitRole && call.Outcome == evidence.Accepted && (call.Transport == "command" || call.Transport == "mcp") {
			f.Attach(call.Artifacts...)
			f.Summarise("The action was taken with %s.", path.Base(call.Method))
			return
		}
	}
	asked, routes := wished(in), committed(in)
	if len(routes) == 0 {
		// The first wish is the job's own: a tool that only pays does not book.
		routes = capable(in, asked[:min(len(asked), 1)])
	}
	var names []string
	for _, c := range routes {
		sawDoor(in, f, *c.door)
		names = append(names, c.name)
	}
	changing := slices.ContainsFunc(callables(in), func(c callable) bool { return !c.reads })
	unknown := slices.ContainsFunc(in.Doors, func(door evidence.Door) bool { return !listed(door) || surfaces[door.Kind] == "" })
	switch {
	case len(routes) > 0:
		f.Summarise("The action is offered by %s.", check.Some(names))
	case changing || unknown || unseenOffers(in) != "" || in.On("cli") || in.On("api", "tools") && len(in.Doors) == 0 || len(in.Readable) == 0:
		f.Gap("No tool, operation or command was seen to take the job's action.", "Bind the role commit to it, and run with --sandbox.")
	default:
		f.Saw(in.Readable[0].Exchange)
		f.Violation(report.Failure{URL: in.Home, Expected: "an API, a tool or a declared form that takes the action", Observed: "the site offers none that changes anything"})
	}
}

// besideAction returns what an agent reads where it takes the job's action, and the pages that could not be read.
func besideAction(in *mark.Input) (found []writing, unread []string) {
	acting := committed(in)
	if asked := wished(in); len(acting) == 0 && len(asked) > 0 {
		acting = capable(in, asked)
	} else if len(acting) == 0 {
		acting = capable(in, []string{"book", "order", "pay"})
	}
	for _, c := range acting {
		if in.On(surfaces[c.door.Kind]) && len(c.door.Exchanges) > 0 {
			found = append(found, writing{source: c.name, text: c.prose, exchange: in.Exchange(c.door.Exchanges[0])})
		}
	}
	pages, unread := read(in, in.Pages())
	commandHelp, _ := help(in)
	return slices.Concat(found, pages, commandHelp), unread
}

var amount = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\p{Sc} ?\d|\d ?\p{Sc}|\d ?(EUR|GBP|USD|CHF)\b|\b(EUR|GBP|USD|CHF) ?\d`)
})

// effectsStated judges act.effects-stated.
func effectsStated(in *mark.Input, f *mark.Finding) {
	places, unread := besideAction(in)
	var cost, undo, pdf string
	legible := true
	for _, w := range places {
		w.cite(f)
		said := wordLists().In(w.text)
		if said["cost"] || amount().MatchString(w.text) {
			cost = cmp.Or(cost, w.source)
		}
		if said["undo"] {
			undo = cmp.Or(undo, w.source)
		}
		pdf, legible = cmp.Or(pdf, rulesInPDF(w)), legible && english(w.text)
	}
	if cost != "" && undo != "" {
		f.Summarise("The cost is stated (%s), and so is whether the action can be undone (%s).", cost, undo)
		return
	}
	neededHelp(in, f)
	unreadGap(f, unread)
	const expected = "the cost, and whether it can be undone, beside the action"
	switch {
	case len(f.Gaps) > 0:
	case len(places) == 0:
		f.Gap("The job's action was not found.", "Bind the role commit, or list the page with the action among the job's pages.")
	case !legible:
		f.Gap("The words beside the action are not in English, the only language that this check reads.", review)
	case undo == "" && pdf != "":
		f.Violation(report.Failure{URL: pdf, Expected: expected, Observed: "the rules are left to a PDF, " + pdf})
	case undo == "" && cost == "":
		f.Violation(report.Failure{URL: places[0].source, Expected: expected, Observed: places[0].source + " states neither"})
	case undo == "":
		f.Shortfall("The cost is stated (%s), but not whether the action can be undone.", cost)
	default:
		f.Shortfall("Whether the action can be undone is stated (%s), but not its cost.", undo)
	}
}

func rulesInPDF(w writing) string {
	for _, link := range w.links {
		if strings.EqualFold(path.Ext(link.URL.Path), ".pdf") && wordLists().In(link.Label + " . " + link.URL.Path)["rules"] {
			return link.URL.String()
		}
	}
	return ""
}
