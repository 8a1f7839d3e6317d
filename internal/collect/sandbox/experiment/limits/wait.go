package limits

import (
	"net/http"
	"strconv"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// earliestEpoch tells a Unix time from a number of seconds.
const earliestEpoch = 1e9

// noteWait records how long an error asks its caller to wait, and where it says so:
// "retry-after", "declared" for the plan's equivalent, or "body" for a usual member.
func noteWait(t *sandbox.Trial, call evidence.Call) (time.Duration, bool) {
	now, err := http.ParseTime(call.Header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	limits := declared(t.Lab)
	wait, found := guard.RetryAfter(call.Header.Get("Retry-After"), now)
	source := "retry-after"
	for _, other := range [][2]string{
		{"declared", call.Header.Get(limits.RetryHeader)},
		{"declared", jsonvalue.Text(jsonvalue.First(call.Body, limits.RetryField))},
		{"body", jsonvalue.Text(jsonvalue.Find(call.Body, "retry_after", "retry_after_seconds", "retry_in"))},
	} {
		if !found {
			source = other[0]
			wait, found = readWait(other[1], now)
		}
	}
	if found {
		t.Note("wait_seconds", wait.Seconds())
		t.Note("wait_source", source)
	}
	return wait, found
}

// readWait takes seconds, a Unix time, a duration with its unit, or a date.
func readWait(text string, now time.Time) (time.Duration, bool) {
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		if number >= earliestEpoch && number < 10*earliestEpoch {
			return max(0, time.Unix(int64(number), 0).Sub(now)), true
		}
		return time.Duration(number * float64(time.Second)), number >= 0 && number < earliestEpoch
	}
	if wait, err := time.ParseDuration(text); err == nil {
		return wait, wait >= 0
	}
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return max(0, at.Sub(now)), true
	}
	return guard.RetryAfter(text, now)
}
