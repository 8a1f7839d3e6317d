package feedback

import (
	"net/http"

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
