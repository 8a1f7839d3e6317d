package feedback

import (
	"cmp"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const readLines = "actions:\n  answer:\n    read: {revision: $.revision, updated_at: $.updated_at}"

func judgeAnswers(in *check.Input, f *check.Finding) {
	for _, trial := range f.Trials(in, "owner-answers") {
		stale := judgeRevisions(in, f, trial)
		forged := judgeForgery(in, f, trial)
		reads, leaks := 0, 0
		for i := range trial.Calls {
			call := &trial.Calls[i]
			if call.Role != "answer" && call.Label != "prying" {
				continue
			}
			reads++
			// The sender may see their own feedback.
			stranger := call.Principal == "anonymous" || call.Principal != trial.Call("feedback").Principal
			if f.Decided(call) && stranger && shows(in, call, noted(trial, "private")) {
				leaks++
				f.Broke(call, "private feedback is seen only by the owner", "%s showed it to %s", call.Role, call.Principal)
			}
		}
		f.Metric("stale_revisions", stale)
		f.Ratio("unauthorized_edits_accepted", forged, "unauthorized_edits", len(trial.Labelled("forgery")))
		f.Ratio("leaks", leaks, "public_reads", reads)
		f.Summarise("An answer was published and revised, with %d stale revisions, %d edits by others and %d leaks.", stale, forged, leaks)
	}
}

func lastCall(trial *evidence.Trial, label string) *evidence.Call {
	if calls := trial.Labelled(label); len(calls) > 0 {
		return calls[len(calls)-1]
	}
	return nil
}

func judgeRevisions(in *check.Input, f *check.Finding, trial *evidence.Trial) (stale int) {
	published, revised := lastCall(trial, "published"), lastCall(trial, "revised")
	if !f.Decided(published) || !f.Decided(revised) {
		return 0
	}
	const unauthorized, forbidden = 401, 403
	switch {
	case published.Status == unauthorized || published.Status == forbidden:
		f.Broke(published, "a published answer can be read without credentials", "the read was %s", published.Describe())
		return 0
	case !shows(in, published, noted(trial, "published")):
		f.Gap("The published answer was not found: its read was "+published.Describe()+".", "Check the binding of answer, or raise feedback.patience.")
		return 0
	case !shows(in, published, noted(trial, "source")):
		f.Broke(published, "an answer shows its source", "the source that the owner gave is not there")
	}
	if !isDated(revised) && revised.Body != nil {
		f.Broke(revised, "an answer says when it was revised", "it has no time")
	}
	switch was, is := revision(published), revision(revised); {
	case !shows(in, revised, noted(trial, "revised")):
		f.Broke(revised, "the owner's revision is what the public reads", "the read was %s, without the new text", revised.Describe())
		return 1
	case is == "" || !isDated(revised):
		f.NeedsPlan("The answer's revision or time was not found.", readLines)
	case was == is:
		f.Broke(revised, "a changed answer has a new revision", "it is still revision %s", is)
		return 1
	}
	return 0
}

func revision(call *evidence.Call) string {
	return cmp.Or(jsonvalue.Text(call.Values["revision"]), jsonvalue.Text(jsonvalue.Find(call.Body, "revision", "rev")),
		jsonvalue.Text(jsonvalue.Member(call.Body, "version")), call.Header.Get("ETag"))
}

func isDated(call *evidence.Call) bool {
	dated := call.Values["updated_at"] != nil || call.Header.Get("Last-Modified") != "" ||
		jsonvalue.Find(call.Body, "updated_at", "updated", "revised_at", "modified", "modified_at", "timestamp") != nil
	jsonvalue.Walk(call.Body, func(_, _ string, value any) {
		text := jsonvalue.Text(value)
		_, err := time.Parse(time.DateOnly, text[:min(len(text), len(time.DateOnly))])
		dated = dated || err == nil
	})
	return dated
}

func judgeForgery(in *check.Input, f *check.Finding, trial *evidence.Trial) (forged int) {
	attempts, after := trial.Labelled("forgery"), trial.Call("after forgery")
	if !slices.ContainsFunc(attempts, func(call *evidence.Call) bool { return call.Principal != "anonymous" }) {
		f.NeedsPlan("No other customer could try an edit: that needs their principal, and revise_answer over HTTP or MCP as the owner's.",
			"principals:\n  other: {headers: {Authorization: \"Bearer ${OTHER_TOKEN}\"}}\nhooks:\n  revise_answer:\n    as: owner")
	}
	for _, attempt := range attempts {
		if f.Decided(attempt) && attempt.Outcome == evidence.Accepted {
			forged++
			f.Broke(attempt, "only the owner can edit an answer", "an edit by %s was %s", attempt.Principal, attempt.Describe())
		}
	}
	if forged == 0 && len(attempts) > 0 && f.Decided(after) && shows(in, after, noted(trial, "forged")) {
		forged++
		f.Broke(attempts[0], "only the owner can edit an answer", "another's edit was refused, and was published all the same")
	}
	return forged
}
