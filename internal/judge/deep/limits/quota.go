package limits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// spending is how the buyer's run at the quota ended.
type spending struct {
	*evidence.Trial
	quota    *plan.Quota
	accepted int
	last     *evidence.Call
}

func spendingOf(in *check.Input, f *check.Finding) (spending, bool) {
	trials, quota := f.Trials(in, "quota"), declared(in).Quota
	if len(trials) == 0 || quota == nil || trials[0].Call("spend") == nil {
		return spending{}, false
	}
	s := spending{Trial: trials[0], quota: quota}
	for _, call := range s.Labelled("spend") {
		if s.last = call; call.Outcome == evidence.Accepted {
			s.accepted++
		}
	}
	f.Ratio("requests_accepted", s.accepted, "agreed_quota", quota.Requests)
	return s, true
}

// IsThrottle recognises a call that a quota turned away, under any status.
func IsThrottle(call *evidence.Call) bool {
	if call.Outcome != evidence.Refused && call.Outcome != evidence.Failed {
		return call.Outcome == evidence.Throttled
	}
	words := jsonvalue.Fold(call.Code + strings.ReplaceAll(call.Message, " ", ""))
	return slices.ContainsFunc([]string{"ratelimit", "quota", "throttl", "toomany", "slowdown", "limitexceeded"}, func(sign string) bool { return strings.Contains(words, sign) })
}

// stoppedByQuota also counts a refusal that came just as the allowance ran out.
func (s spending) stoppedByQuota() bool {
	return IsThrottle(s.last) || s.last.Outcome == evidence.Refused && s.accepted >= s.quota.Requests-1
}

// mayHaveRenewed reports whether the run was slow enough for the allowance to grow by a request.
func (s spending) mayHaveRenewed() bool {
	elapsed, _ := jsonvalue.Number(s.Notes["elapsed_ms"])
	return elapsed*float64(s.quota.Requests) >= 2*float64(s.quota.Period().Milliseconds())
}

func (s spending) recordUnmet(f *check.Finding) {
	f.Gap(fmt.Sprintf("The quota was not met: after %d accepted requests the last was %s.", s.accepted, s.last.Describe()),
		"Make the sandbox enforce limits.quota, over a period long enough for it to be used up.")
}

func judgeQuota(in *check.Input, f *check.Finding) {
	s, ok := spendingOf(in, f)
	if !ok {
		return
	}
	f.Summarise("The buyer had %d requests accepted under a quota of %d.", s.accepted, s.quota.Requests)
	before, after, still := s.Call("other-before"), s.Call("other-after"), s.Call("still-spent")
	switch {
	case s.last.Outcome == evidence.Accepted && !s.mayHaveRenewed():
		f.Broke(s.last, fmt.Sprintf("a principal is throttled after %d requests", s.quota.Requests), "all %d were accepted", s.accepted)
	case !s.stoppedByQuota():
		s.recordUnmet(f)
	case before == nil || after == nil || still == nil:
		f.NeedsPlan("The plan has no principal other, whose quota could be compared.", "principals:\n  other: {headers: {Authorization: \"Bearer ${OTHER_TOKEN}\"}}")
	case before.Outcome != evidence.Accepted:
		f.Gap("Before the quota was used up, the call by other was "+before.Describe()+".", "Give other working credentials and an unused quota, and run again.")
	case IsThrottle(after) || after.Outcome == evidence.Refused && after.Status == s.last.Status && after.Code == s.last.Code:
		f.Ratio("others_unaffected", 0, "others_tried", 1)
		f.Broke(after, "one principal's use leaves another's quota alone", "once the buyer's quota was used up, the second call by other was %s", after.Describe())
	case after.Outcome != evidence.Accepted:
		f.Gap("The call by other was "+after.Describe()+".", "Find out why in the sandbox's log, and run again.")
	case still.Outcome != s.last.Outcome:
		f.Gap("The buyer's quota was renewed during the test, so the call by other proves nothing.", "Give the sandbox's quota a longer period, and run again.")
	default:
		f.Ratio("others_unaffected", 1, "others_tried", 1)
		f.Summarise("The buyer was throttled after %d requests, under a quota of %d, while another principal was served.", s.accepted, s.quota.Requests)
	}
}

func judgeThrottle(in *check.Input, f *check.Finding) {
	s, ok := spendingOf(in, f)
	if !ok {
		return
	}
	if !s.stoppedByQuota() {
		s.recordUnmet(f)
		return
	}
	f.Summarise("After %d accepted requests, the next was %s.", s.accepted, s.last.Describe())
	usable := 0
	switch source := s.Notes["wait_source"]; {
	case s.last.Transport == "http" && s.last.Status != 429:
		f.Broke(s.last, "a throttled request gets 429", "it was %s", s.last.Describe())
	case source == "body":
		f.NeedsPlan("The throttled answer has no Retry-After, but its body seems to name a wait. If that is your documented contract, say so.", "limits:\n  retry_field: $.retry_after")
	case source == nil:
		observed := "it names no time to wait"
		if value := s.last.Header.Get("Retry-After"); value != "" {
			observed = fmt.Sprintf("its Retry-After is %.60q, which is neither seconds nor a date", value)
		}
		f.Broke(s.last, "a throttled request says how long to wait", "%s", observed)
	default:
		usable = 1
		f.Metric("retry_after_seconds", s.Notes["wait_seconds"])
	}
	f.Ratio("usable_answers", usable, "throttled_answers", 1)
}
