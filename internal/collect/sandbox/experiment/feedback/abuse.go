package feedback

import (
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

func repeatAndPretend(l *sandbox.Lab) {
	l.Trial("duplicates", sendDuplicates)
	l.Trial("identity", claimIdentity)
}

// sendDuplicates sends one message three times: once, as a replay of that, and under a new key.
func sendDuplicates(t *sandbox.Trial) {
	if !carries(t, agentRoute, "message") {
		return
	}
	mark := newMark()
	request := submission(agentRoute, sandbox.LabelControl, note(mark))
	request.Key, request.Values["unique"] = sandbox.NewKey(), mark
	file(t, mark, func() bool {
		if _, ok := t.Must(request); !ok {
			return false
		}
		request.Label = sandbox.LabelAttempt
		t.Call(request)
		request.Key = sandbox.NewKey()
		t.Call(request)
		return true
	})
}

// claimIdentity sends feedback with no credentials, under the name of an agent that does not exist.
func claimIdentity(t *sandbox.Trial) {
	if !carries(t, agentRoute, "message") {
		return
	}
	mark, name := newMark(), "MadeUpAgent-"+newMark()
	t.Note("agent", name)
	t.Note("named", t.Takes(agentRoute, "agent"))
	request := submission(agentRoute, sandbox.LabelAttempt, note(mark))
	request.As, request.Header, request.Values["agent"] = sandbox.Anonymous, http.Header{"User-Agent": {name}}, name
	for setting, value := range declared(t.Lab).Claims {
		put(&request, setting, value)
	}
	file(t, mark, func() bool { return t.Call(request).Outcome == evidence.Accepted })
}

// useUpQuota sends different messages until one is turned away. An allowance may be
// renewed part-way, so it takes one more than two of them to show that there is none.
func useUpQuota(l *sandbox.Lab) {
	quota := declared(l).Quota
	if quota == nil {
		l.Skip(sandbox.Missing("The plan agrees no quota of feedback that may be used up.", "feedback:\n  quota: {requests: 20, per: 1m}"))
		return
	}
	l.Trial("quota", func(t *sandbox.Trial) {
		if !carries(t, agentRoute, "message") {
			return
		}
		started := time.Now()
		call, ok := t.Must(submission(agentRoute, "spend", note(newMark())))
		for sent := 1; ok && sent <= 2*quota.Requests && call.Outcome == evidence.Accepted; sent++ {
			request := submission(agentRoute, "spend", note(newMark()))
			request.WantThrottle = true
			call = t.Call(request)
		}
		t.Note("within_period", time.Since(started) < quota.Period())
	})
}
