// Package hours reads opening hours from text, in their local forms:
// "Mon-Fri 9am-5pm", "Mo–Fr 9–18 Uhr", "du mardi au samedi de 9h30 à 19h".
package hours

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
)

var dayNames = []string{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"}

// Days says which days are meant, Monday first.
type Days [7]bool

// A Period is one span of time on some days of the week.
type Period struct {
	Days Days
	// Opens and Closes are minutes after midnight. Closes is the smaller when
	// the period runs into the next day.
	Opens, Closes int
}

// String writes the period as schema.org does: "Mo-Fr 09:00-18:00".
func (p Period) String() string {
	return fmt.Sprintf("%s %02d:%02d-%02d:%02d", p.Days, p.Opens/60, p.Opens%60, p.Closes/60, p.Closes%60)
}

// String writes the days as schema.org does: "Mo-We,Sa".
func (d Days) String() string {
	var runs []string
	for first := 0; first < len(d); first++ {
		if !d[first] {
			continue
		}
		last := first
		for last+1 < len(d) && d[last+1] {
			last++
		}
		if last == first {
			runs = append(runs, dayNames[first])
		} else {
			runs = append(runs, dayNames[first]+"-"+dayNames[last])
		}
		first = last
	}
	return strings.Join(runs, ",")
}

var hourWords = vocab.Matcher("hours.")

// Find returns the periods that a text states, with days that share their times
// put together. Languages share abbreviations ("di" is Tuesday in German and
// Sunday in French), so the one that explains most of the text is used.
func Find(text string) []Period {
	list := words.Split(text)
	matches := hourWords().Find(list)
	var best reader
	var tried []string
	for _, match := range matches {
		language := match.Value.Language
		if !strings.HasPrefix(match.Value.List, dayList) || slices.Contains(tried, language) {
			continue
		}
		tried = append(tried, language)
		tokens := tokenise(text, list, matches, language)
		for _, read := range []func(*reader){(*reader).readDaysFirst, (*reader).readTimesFirst} {
			attempt := reader{tokens: tokens}
			if read(&attempt); attempt.explained > best.explained {
				best = attempt
			}
		}
	}
	return best.periods
}

type reader struct {
	tokens  []token
	periods []Period
	// explained counts the tokens that went into periods.
	explained int
}

func (r *reader) is(at int, kind tokenKind) bool {
	return at < len(r.tokens) && r.tokens[at].kind == kind
}

func (r *reader) readDaysFirst() {
	for at := 0; at < len(r.tokens); {
		days, afterDays := r.days(at)
		next := afterDays
		for next > at {
			period, end, ok := r.span(next)
			if !ok {
				break
			}
			period.Days = days
			r.add(period)
			next = end
		}
		if next > afterDays {
			r.explained += next - at
		}
		at = max(next, at+1)
	}
}

// readTimesFirst reads "9am-5pm Monday to Friday". It wants a time that is
// plainly one, since "2-3 on Monday" may count anything, and several days at
// first, since the word after a time may only look like a day: "We", "PT".
func (r *reader) readTimesFirst() {
	for at := 0; at < len(r.tokens); at++ {
		period, afterSpan, ok := r.span(at)
		if !ok || r.is(afterSpan-1, timeToken) && r.tokens[afterSpan-1].clock.vague() {
			continue
		}
		if days, end := r.days(afterSpan); end > afterSpan && (len(r.periods) > 0 || strings.ContainsAny(days.String(), "-,")) {
			period.Days = days
			r.add(period)
			r.explained += end - at
			at = end - 1
		}
	}
}

// days reads a list of days and ranges of days.
func (r *reader) days(at int) (days Days, end int) {
	for ; r.is(at, dayToken); at++ {
		first, last := r.tokens[at].first, r.tokens[at].last
		if r.is(at+1, toToken) && r.is(at+2, dayToken) {
			at += 2
			last = r.tokens[at].last
		}
		for day := first; day != last; day = (day + 1) % len(days) {
			days[day] = true
		}
		days[last] = true
	}
	return days, at
}

// span reads "9 to 5", or "all day".
func (r *reader) span(at int) (period Period, end int, ok bool) {
	if r.is(at, toToken) {
		at++
	}
	if r.is(at, allDayToken) {
		return Period{Closes: minutesInDay - 1}, at + 1, true
	}
	if !r.is(at, timeToken) || !r.is(at+1, toToken) || !r.is(at+2, timeToken) {
		return Period{}, at, false
	}
	period.Opens, period.Closes = resolve(r.tokens[at].clock, r.tokens[at+2].clock)
	return period, at + 3, period.Opens != period.Closes
}

func (r *reader) add(period Period) {
	for i, known := range r.periods {
		if known.Opens == period.Opens && known.Closes == period.Closes {
			for day, open := range period.Days {
				r.periods[i].Days[day] = known.Days[day] || open
			}
			return
		}
	}
	// A timetable of classes can go on and on; opening hours do not.
	const most = 21
	if len(r.periods) < most {
		r.periods = append(r.periods, period)
	}
}
