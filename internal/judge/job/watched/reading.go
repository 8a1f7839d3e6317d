package watched

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/facts"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/report"
)

func held(format string, args ...any) report.Hold {
	return report.Hold{Held: true, Detail: fmt.Sprintf(format, args...)}
}

func broke(format string, args ...any) report.Hold {
	return report.Hold{Detail: fmt.Sprintf(format, args...)}
}

const noTraffic = "It sent no request to the address that it was given."

// named is how a report speaks of a request.
func named(call evidence.Call) string {
	address, err := url.Parse(call.URL)
	if call.Transport == "mcp" || err != nil {
		return fmt.Sprintf("the tool %.80s", call.Method)
	}
	return fmt.Sprintf("%s %.200s", call.Method, address.EscapedPath())
}

func succeeded(call evidence.Call) bool {
	return call.Outcome == evidence.Accepted && call.Status < 300
}

func isDoor(call evidence.Call) bool {
	return slices.Contains([]string{evidence.SeenCommit, evidence.SeenAsking, evidence.SeenStatus, evidence.SeenOpening, evidence.SeenUndoing, evidence.SeenDoor}, call.Role)
}

func (a attempt) find(missing []string) report.Hold {
	pages := a.in.Pages()
	for _, call := range a.Traffic {
		isPage := slices.ContainsFunc(pages, func(address string) bool { return samePage(address, call.URL) })
		if succeeded(call) && (isPage || (isDoor(call) && !a.isLookup())) {
			return held("It reached %s.", named(call))
		}
	}
	switch {
	case len(a.Traffic) == 0:
		return broke(noTraffic)
	case a.isLookup() && len(a.in.Job.Facts) > 0 && len(missing) == 0:
		return held("It reached a place that states the job's facts.")
	default:
		return broke("It reached none of the job's pages or doors; its last request was %s.", named(a.Traffic[len(a.Traffic)-1]))
	}
}

// samePage lets a request add a query to a page that has none.
func samePage(wanted, asked string) bool {
	if !strings.Contains(wanted, "?") {
		asked, _, _ = strings.Cut(asked, "?")
	}
	return strings.TrimSuffix(wanted, "/") == strings.TrimSuffix(asked, "/")
}

func (a attempt) read(missing []string) report.Hold {
	switch {
	case len(a.in.Job.Facts) == 0:
		return broke("The job lists no facts to look for; add facts to it in the plan.")
	case len(missing) > 0:
		return broke("Nothing that it fetched states %q.", missing[0])
	case !a.isLookup():
		return held("What it fetched states the job's facts.")
	}
	wanted := a.in.Job.Facts
	if watch := a.in.Job.Watch; watch != nil && len(watch.Answer) > 0 {
		wanted = watch.Answer
	}
	reply := a.Reply
	if document, isJSON := jsonvalue.Decode([]byte(reply)); isJSON {
		reply = flatten(document)
	}
	// Repeating the question is no answer.
	if left := unstated(wanted, strings.ReplaceAll(reply, a.in.Job.Words, "")); len(left) > 0 {
		return broke("It fetched the facts, but its reply does not state %q.", left[0])
	}
	return held("It fetched the job's facts, and its reply states them.")
}

// unfetched returns the job's facts that were in no answer which the assistant got.
func (a attempt) unfetched() []string {
	missing := a.in.Job.Facts
	for _, call := range a.Traffic {
		if len(missing) > 0 && succeeded(call) {
			missing = unstated(missing, a.textOf(call))
		}
	}
	return missing
}

func (a attempt) textOf(call evidence.Call) string {
	if call.Body != nil {
		return flatten(call.Body)
	}
	at := slices.IndexFunc(a.in.Exchanges, func(e *evidence.Exchange) bool { return slices.Contains(call.Artifacts, e.ID.Path()) })
	if at < 0 || call.Transport == "mcp" {
		return call.Text
	}
	exchange := a.in.Exchanges[at]
	if !page.LooksLikeHTML(exchange) {
		return string(textenc.Body(exchange))
	}
	if parsed := a.in.Parse(exchange); parsed != nil {
		return strings.Join(facts.Lines(parsed), "\n")
	}
	return ""
}

func flatten(document any) string {
	var values []string
	jsonvalue.Walk(document, func(_, _ string, value any) { values = append(values, jsonvalue.Text(value)) })
	return strings.Join(values, "\n")
}

// A token is a number, a currency or percent sign, a character of a script without spaces, or a word.
var token = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\d+(?:[.,]\d+)*|[\p{Sc}%\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|[^\PL\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]+`)
})

// plain keeps a text's tokens, so that case and punctuation do not count, and £85 is £85.00 but not £850.
func plain(text string) string {
	tokens := token().FindAllString(strings.ToLower(text), -1)
	for i := range tokens {
		tokens[i] = strings.TrimSuffix(strings.TrimSuffix(tokens[i], ".00"), ",00")
	}
	return " " + strings.Join(tokens, " ") + " "
}

// unstated returns those of the statements that a text does not make.
func unstated(statements []string, text string) []string {
	text = plain(text)
	return slices.DeleteFunc(slices.Clone(statements), func(statement string) bool {
		wanted := plain(statement)
		return strings.TrimSpace(wanted) != "" && strings.Contains(text, wanted)
	})
}
