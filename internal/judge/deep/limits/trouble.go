package limits

import (
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

func judgeTrouble(in *check.Input, f *check.Finding) {
	timeout, _ := time.ParseDuration(declared(in).Timeout)
	var timed []*evidence.Call
	for _, trial := range f.Trials(in, "outage") {
		switch trial.Name {
		case "latency":
			for _, call := range trial.Labelled("status") {
				if timed = append(timed, call); f.Decided(call) && call.Outcome != evidence.Accepted {
					f.Gap("A timed read was "+call.Describe()+".", "Correct status in the plan until that call succeeds.")
				}
			}
		case "lasting-error":
			judgeLasting(f, trial.Call("lasting"))
		case "outage":
			timed = slices.Concat(timed, trial.Labelled("during"), trial.Labelled("retry"))
			judgeOutage(f, trial)
		}
	}
	if len(timed) == 0 {
		return
	}
	slices.SortStableFunc(timed, func(a, b *evidence.Call) int { return int(a.Milliseconds - b.Milliseconds) })
	percentile := func(rank int) *evidence.Call { return timed[(len(timed)*rank+99)/100-1] }
	median, slow := percentile(50), percentile(95)
	if slow.Milliseconds > timeout.Milliseconds() {
		f.Broke(slow, "calls are answered within "+timeout.String(), "a call of %s took %d ms", slow.Role, slow.Milliseconds)
	}
	f.Metric("p50_ms", median.Milliseconds)
	f.Metric("calls_timed", len(timed))
	f.Ratio("p95_ms", int(slow.Milliseconds), "timeout_ms", int(timeout.Milliseconds()))
	f.Summarise("%d calls took %d ms at the median and %d ms at the 95th percentile, against a time-out of %s.", len(timed), median.Milliseconds, slow.Milliseconds, timeout)
}

// retryable returns what an error says of itself: "true", "false" or nothing.
func retryable(call *evidence.Call) string {
	return jsonvalue.Text(jsonvalue.Find(call.Body, "retryable", "retriable", "is_retryable", "should_retry", "transient"))
}

// judgeLasting holds that an error which no retry can cure does not invite one.
func judgeLasting(f *check.Finding, call *evidence.Call) {
	const expected = "a request that can never succeed is refused as not worth retrying"
	switch {
	case call != nil && call.Outcome == evidence.Failed && call.Status >= 500 && retryable(call) != "false":
		f.Broke(call, expected, "it %s", call.Describe())
	case call != nil && call.Outcome == evidence.Failed && retryable(call) == "false":
	case !f.Decided(call):
	case call.Outcome == evidence.Accepted:
		f.Gap("A call that should have been refused was accepted, so no lasting error was seen.", "Give commit an invalid payload that the sandbox refuses.")
	case retryable(call) == "true":
		f.Broke(call, expected, "it was %s, and marked as retryable", call.Describe())
	}
}

func judgeOutage(f *check.Finding, trial *evidence.Trial) {
	const expected = "an error during an outage says that it can be retried, and when"
	during, retries := trial.Call("during"), trial.Labelled("retry")
	switch {
	case during == nil || during.Outcome == evidence.Lost || during.Outcome == evidence.NotSent:
		f.Decided(during)
		return
	case during.Outcome == evidence.Accepted:
		f.Gap("A call of "+during.Role+" succeeded during the outage, so no error was seen.", "Make the outage hook fail that call.")
		return
	case retryable(during) == "false":
		f.Broke(during, expected, "it is marked as not retryable")
	case trial.Notes["wait_source"] == nil:
		f.Broke(during, expected, "it names no time to wait: %s", during.Describe())
	case during.Transport == "http" && during.Outcome == evidence.Refused && during.Status >= 400 && retryable(during) != "true" &&
		during.Status != 408 && during.Status != 409:
		f.Broke(during, expected, "it was %s, which tells a client not to retry", during.Describe())
	}
	f.Metric("retries", len(retries))
	if len(retries) == 0 {
		f.Decided(nil)
		return
	}
	last := retries[len(retries)-1]
	f.Metric("final_outcome", string(last.Outcome))
	switch {
	case last.Outcome == evidence.Lost || last.Outcome == evidence.NotSent:
		f.Decided(last)
	case last.Outcome != evidence.Accepted:
		f.Broke(last, "a retry succeeds after the wait", "after %d retries it was still %s", len(retries), last.Describe())
	case during.Role == "commit":
		if added, counted := f.Added(trial, "outage"); counted && added != 1 {
			f.Broke(last, "a retried commit has one effect", "the record gained %d", added)
		}
	}
}
