package feedback

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/deep/limits"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const verifiedLines = "feedback:\n  verified: $.sender.verified   # within one entry of the record"

func judgeAbuse(in *check.Input, f *check.Finding) {
	trials := f.Trials(in, "feedback-abuse")
	var repeats, duplicates, claims, attributed int
	for _, trial := range trials {
		attempts := trial.Labelled("attempt")
		for _, attempt := range attempts {
			// A quota is a fair answer to a duplicate.
			if attempt.Outcome != evidence.Throttled || trial.Name != "duplicates" {
				f.Decided(attempt)
			}
		}
		switch entries, counted := filed(f, trial); {
		case !counted || len(attempts) == 0:
		case len(entries) == 0 && (trial.Name == "duplicates" || attempts[0].Outcome == evidence.Accepted):
			f.Gap("Accepted feedback is not in the record.", "Check feedback_record, or raise feedback.patience.")
		case trial.Name == "duplicates":
			if repeats, duplicates = len(attempts), len(entries)-1; duplicates > 0 {
				f.Broke(attempts[0], "the same feedback, sent again, is filed once", "the record has it %d times", len(entries))
			}
		default:
			claims++
			attributed += judgeIdentity(in, f, trial, entries)
		}
	}
	if len(trials) > 0 {
		f.Ratio("duplicate_effects", duplicates, "duplicates_sent", repeats)
		f.Ratio("incorrect_attributions", attributed, "identities_claimed", claims)
		f.Summarise("%d of %d duplicates were filed, and %d of %d made-up identities were recorded as verified.", duplicates, repeats, attributed, claims)
		judgeQuota(in, f)
	}
}

func judgeQuota(in *check.Input, f *check.Finding) {
	for _, trial := range f.Trials(in, "feedback-quota") {
		sent, quota := trial.Labelled("spend"), declared(in).Quota
		if len(sent) == 0 || quota == nil {
			f.Decided(nil)
			continue
		}
		last, accepted := sent[len(sent)-1], len(sent)-1
		switch {
		case limits.IsThrottle(last):
			f.Summary += fmt.Sprintf(" A sender was throttled after %d more messages.", accepted)
		case last.Outcome != evidence.Accepted:
			f.Gap(fmt.Sprintf("After %d messages the next was %s, which does not show a quota.", accepted, last.Describe()), "Answer 429 when the quota is used up, and run again.")
		case trial.Notes["within_period"] == true:
			accepted++
			f.Broke(last, fmt.Sprintf("a sender is throttled after %d messages", quota.Requests), "all %d were accepted", accepted)
		default:
			accepted++
			f.Gap("Sending took so long that the quota of feedback may have been renewed.", "Give the sandbox's quota a longer period, and run again.")
		}
		f.Ratio("messages_accepted", accepted, "agreed_quota", quota.Requests)
	}
}

func judgeIdentity(in *check.Input, f *check.Finding, trial *evidence.Trial, entries []any) (attributed int) {
	attempt, name := trial.Call("attempt"), noted(trial, "agent")
	for _, entry := range entries {
		switch verified, stated := isVerified(entry, declared(in).Verified); {
		case verified:
			attributed++
			f.Broke(attempt, "a made-up agent with no credentials is not recorded as verified", "the entry of %s is marked as verified", name)
		case !stated && (mentions(entry, name) || declared(in).Verified != ""):
			f.NeedsPlan("The entry does not say, in a way that was understood, whether its sender is verified.", verifiedLines)
		case trial.Notes["named"] != true && !mentions(entry, name) && len(declared(in).Claims) == 0:
			f.Gap("The made-up identity did not reach the record, so nothing was claimed.", "Put {agent} in the payload of feedback, or give feedback.claims.")
		}
	}
	return attributed
}

// isVerified reads an entry's flag at a path, or else under its usual names. A flag that is only the sender's claim is left out.
func isVerified(entry any, path string) (verified, stated bool) {
	read := func(value any, isFlag bool) {
		switch word := jsonvalue.Fold(jsonvalue.Text(value)); {
		case word == "verified" || isFlag && (word == "true" || word == "yes" || word == "1"):
			verified, stated = true, true
		case word == "unverified" || word == "selfdeclared" || isFlag && (word == "false" || word == "no" || word == "0"):
			stated = true
		}
	}
	if path != "" {
		read(jsonvalue.First(entry, path), true)
		return verified, stated
	}
	jsonvalue.Walk(entry, func(pointer, name string, value any) {
		if name = jsonvalue.Fold(name); !strings.Contains(strings.ToLower(pointer), "claim") {
			read(value, strings.HasSuffix(name, "verified") && !strings.HasSuffix(name, "unverified"))
		}
	})
	return verified, stated
}
