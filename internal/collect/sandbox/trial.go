package sandbox

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// longestWait is the longest Retry-After that an ordinary call waits out.
const longestWait = 15 * time.Second

// A Trial is one case of an experiment. It keeps every call that is made through it.
type Trial struct {
	*Lab
	record evidence.Trial
}

// NewKey returns a fresh idempotency key, in the UUID form that most APIs ask for.
func NewKey() string { return KeyFrom(rand.Text()) }

// KeyFrom returns the key that a seed always gives.
func KeyFrom(seed string) string {
	b := sha256.Sum256([]byte(seed))
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
}

// Skip ends the trial's chance of a verdict, and says why. The first reason stands.
func (t *Trial) Skip(obstacle *evidence.Obstacle) {
	t.record.Obstacle = cmp.Or(t.record.Obstacle, obstacle)
}

// Note keeps an observation that is not a call.
func (t *Trial) Note(name string, value any) {
	if t.record.Notes == nil {
		t.record.Notes = map[string]any{}
	}
	t.record.Notes[name] = jsonvalue.Clone(value)
}

// Keep attaches further evidence to the trial, and returns its path.
func (t *Trial) Keep(content []byte, extension string) string {
	path := t.Attach(content, extension)
	t.record.Attachments = append(t.record.Attachments, path)
	return path
}

// Call uses a role once.
func (t *Trial) Call(request Request) evidence.Call { return t.keep(request, t.invoke(request)) }

// Record keeps a call that an experiment made over the wire, without a binding.
func (t *Trial) Record(request Request, call evidence.Call) {
	call.Label, call.Role, call.Principal = cmp.Or(request.Label, request.Role), request.Role, request.As
	t.keep(request, call)
}

// Must is Call for a step that has to work for the trial to mean anything. If
// it does not, the trial is skipped as broken.
func (t *Trial) Must(request Request) (evidence.Call, bool) {
	if obstacle := t.Unbound(request.Role); obstacle != nil {
		t.Skip(obstacle)
		return evidence.Call{}, false
	}
	call := t.Call(request)
	if call.Outcome != evidence.Accepted {
		t.Skip(Broken(call))
	}
	return call, call.Outcome == evidence.Accepted
}

// Together sends copies of one request, with one key, at the same moment. A host takes six at most.
func (t *Trial) Together(copies int, request Request) []evidence.Call {
	request.Key = cmp.Or(request.Key, NewKey())
	calls := make([]evidence.Call, copies)
	var ready, done sync.WaitGroup
	ready.Add(copies)
	for i := range calls {
		done.Go(func() {
			arrive := sync.OnceFunc(ready.Done)
			defer arrive()
			copied := request
			copied.ready = func() { arrive(); ready.Wait() }
			calls[i] = t.invoke(copied)
		})
	}
	done.Wait()
	for i := range calls {
		calls[i] = t.keep(request, calls[i])
	}
	return calls
}

// Fixture makes a fresh fixture where the plan has a setup role, and returns the
// values to commit it with: the given ones, the fixture's id and what setup read.
func (t *Trial) Fixture(values Values) (Values, bool) {
	if !t.Bound(Setup) {
		return values, true
	}
	call, ok := t.Must(Request{Role: Setup, Values: values})
	return After(values, call).With("fixture", call.ID), ok
}

// After returns values for the calls that follow one: its id as {id}, and what it read.
func After(values Values, call evidence.Call) Values {
	following := Values{}
	maps.Copy(following, call.Values)
	maps.Copy(following, values)
	if call.ID != "" {
		following["id"] = call.ID
	}
	return following
}

// Purchase makes a fresh fixture and commits it, for a trial that needs
// something to work on. The values that it returns have the commit's {id}.
func (t *Trial) Purchase(values Values) (evidence.Call, Values, bool) {
	values, ok := t.Fixture(values)
	if !ok {
		return evidence.Call{}, nil, false
	}
	call, ok := t.Must(Request{Role: Commit, Values: values})
	return call, After(values, call), ok
}

// The labels of Attempt's calls and counts.
const (
	LabelAttempt = "attempt"
	LabelControl = "control"
)

// Attempt commits a fresh fixture in a way that should be refused, and counts the
// effects. If there were none, the buyer then commits the same fixture properly,
// which shows that the refusal was the attempt's fault and not the fixture's.
func (t *Trial) Attempt(spoil func(*Request)) {
	values, ok := t.Fixture(nil)
	if !ok {
		return
	}
	attempt := Request{Role: Commit, Label: LabelAttempt, Values: values}
	spoil(&attempt)
	var call evidence.Call
	count := t.Count(LabelAttempt, Effects, func() { call = t.Call(attempt) })
	if len(count.Added) == 0 && call.Outcome != evidence.NotSent {
		t.Count(LabelControl, Effects, func() { t.Call(Request{Role: Commit, Label: LabelControl, Values: values}) })
	}
}

// keep records a call. A dropped answer is kept from the experiment, but not from the clean-up.
func (t *Trial) keep(request Request, call evidence.Call) evidence.Call {
	t.track(request, call)
	if request.Drop && call.Outcome != evidence.NotSent {
		call = evidence.Call{
			Label: call.Label, Role: call.Role, Principal: call.Principal, Transport: call.Transport, Method: call.Method, URL: call.URL,
			Key: call.Key, Sent: call.Sent, Artifacts: call.Artifacts, Outcome: evidence.Lost, Message: "the answer was dropped on purpose",
		}
	}
	kept := call
	kept.Header = t.Redactor().Header(call.Header)
	kept.URL = t.Redactor().URL(call.URL)
	t.record.Calls = append(t.record.Calls, kept)
	return call
}

func (l *Lab) invoke(request Request) evidence.Call {
	binding := l.roles[request.Role]
	request.As = cmp.Or(request.As, binding.As, Buyer)
	request.Key = cmp.Or(request.Key, NewKey())
	// {unique} follows the key, so that a replay sends the same payload.
	values := Values{"key": request.Key, "unique": fmt.Sprintf("%.8s", request.Key)}
	maps.Copy(values, l.defaults)
	maps.Copy(values, request.Values)
	request.Values = values

	var call evidence.Call
	switch {
	case binding.Invoke == nil:
		call = Unsent(call, errors.New("the plan does not bind it"))
	case !l.Sleep(request.Delay) || l.Ctx.Err() != nil:
		call = Unsent(call, errors.New(l.stopReason()))
	default:
		call = binding.Invoke(l.Ctx, request)
		wait, named := guard.RetryAfter(call.Header.Get("Retry-After"), time.Now())
		if call.Outcome == evidence.Throttled && !request.WantThrottle && named && wait <= longestWait && l.Sleep(wait) {
			call = binding.Invoke(l.Ctx, request)
		}
	}
	call.Label, call.Role, call.Principal = cmp.Or(request.Label, request.Role), request.Role, request.As
	if binding.Keyed {
		call.Key = request.Key
	}
	return call
}
