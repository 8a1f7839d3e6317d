package hours

import (
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
)

const (
	dayList      = "hours.day."
	noon         = 12 * 60
	minutesInDay = 24 * 60
)

type tokenKind int

const (
	otherToken tokenKind = iota
	dayToken
	timeToken
	toToken
	allDayToken
)

type token struct {
	kind tokenKind
	// first and last are the days that a day token stands for.
	first, last int
	clock       clock
}

// A clock is a time of day as it was written.
type clock struct {
	minutes int
	am, pm  bool
	// exact is true when the writing shows a 24-hour clock: "09:00", "9h", "9 Uhr".
	exact bool
}

// tokenise reads the words as one language does. Filler words give no token.
func tokenise(text string, list []words.Word, matches []vocab.Match, language string) []token {
	var tokens []token
	for at := 0; at < len(list); {
		if at > 0 && strings.ContainsAny(text[list[at-1].End:list[at].Start], "-–—‑−~～〜") {
			tokens = append(tokens, token{kind: toToken})
		}
		name, next := "", at+1
		for ; len(matches) > 0 && matches[0].From <= at; matches = matches[1:] {
			if match := matches[0]; match.From == at && match.Value.Language == language {
				name, next = match.Value.List, match.To
			}
		}
		if name == "" && list[at].IsNumber() {
			var time token
			time, next = readTime(text, list, at)
			tokens = append(tokens, time)
		} else {
			tokens = appendWord(tokens, name)
		}
		at = next
	}
	return tokens
}

func appendWord(tokens []token, list string) []token {
	if days, ok := strings.CutPrefix(list, dayList); ok {
		first, last := days[:2], days[len(days)-2:]
		return append(tokens, token{kind: dayToken, first: slices.Index(dayNames, first), last: slices.Index(dayNames, last)})
	}
	switch list {
	case "hours.filler":
		return tokens
	case "hours.to":
		return append(tokens, token{kind: toToken})
	case "hours.all-day":
		return append(tokens, token{kind: allDayToken})
	case "hours.noon":
		return append(tokens, token{kind: timeToken, clock: clock{minutes: noon, pm: true}})
	case "hours.midnight":
		return append(tokens, token{kind: timeToken, clock: clock{exact: true}})
	case "hours.am", "hours.pm", "hours.clock":
		if last := len(tokens) - 1; last >= 0 && tokens[last].kind == timeToken {
			time := &tokens[last].clock
			time.am, time.pm = time.am || list == "hours.am", time.pm || list == "hours.pm"
			time.exact = time.exact || list == "hours.clock"
		}
		return tokens
	default:
		return append(tokens, token{})
	}
}

// readTime reads "9", "9:30", "9.30", "9h30" or "09:30:00".
func readTime(text string, list []words.Word, at int) (time token, next int) {
	hour, err := strconv.Atoi(list[at].Folded)
	if err != nil || hour > 24 || len(list[at].Folded) > 2 {
		return token{}, at + 1
	}
	time = token{kind: timeToken, clock: clock{minutes: hour * 60, exact: list[at].Folded[0] == '0' || hour > 12}}
	next = at + 1
	if next+1 < len(list) && (list[next].Folded == "h" || list[next].Folded == "u") && list[next].End == list[next+1].Start {
		time.clock.exact = true
		next++
	}
	if next == len(list) || len(list[next].Folded) != 2 {
		return time, next
	}
	minutes, err := strconv.Atoi(list[next].Folded)
	if gap := text[list[next-1].End:list[next].Start]; err != nil || (gap != ":" && gap != "." && gap != "") {
		return time, next
	}
	if minutes > 59 || (hour == 24 && minutes > 0) {
		return token{}, next + 1
	}
	time.clock.minutes += minutes
	if next++; strings.HasPrefix(text[list[next-1].End:], ":00") {
		next++
	}
	return time, next
}

// resolve settles what "9-5" and "5-10pm" leave unsaid.
func resolve(from, to clock) (opens, closes int) {
	opens, closes = from.settled(), to.settled()
	if from.vague() && to.pm && opens+noon < closes {
		opens += noon
	}
	if to.vague() && !from.exact && closes <= opens && closes+noon > opens {
		closes += noon
	}
	if closes == minutesInDay {
		closes--
	}
	return opens % minutesInDay, closes
}

func (c clock) vague() bool { return !c.am && !c.pm && !c.exact }

func (c clock) settled() int {
	switch {
	case c.pm && c.minutes < noon:
		return c.minutes + noon
	case c.am && c.minutes >= noon && c.minutes < noon+60:
		return c.minutes - noon
	default:
		return c.minutes
	}
}
