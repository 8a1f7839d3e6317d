package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

// DefaultBudget is how many requests and commands a run may make, unless the plan sets another number.
const DefaultBudget = 2000

// A Wire is the only way from a binding to the sandbox. It keeps every request
// to the listed origins and within the budget, and stops at a sign of live mode.
// It is safe for concurrent use.
type Wire struct {
	Plan *plan.Plan
	// Folder is where the plan's paths start and its commands run.
	Folder string
	// Site is what the public read found. Bindings only read it.
	Site     *site.Site
	Receiver *receiver.Receiver
	// NoBrowser is set when the user switched the browser off.
	NoBrowser bool

	client *guard.Client
	// credentials finds those of the plan in an answer. The client also hides other secrets.
	credentials guard.Redactor
	// readOnly is set for a dry run.
	readOnly bool

	mutex   sync.Mutex
	left    int
	stopped string
	live    bool
	// held is what bindings and experiments share until the run ends.
	held map[string]io.Closer
}

// A heldBack error is a request that the wire would not send.
type heldBack string

func (h heldBack) Error() string { return string(h) }

// Spend takes one request or command from the budget, or says why it may not be made.
func (w *Wire) Spend() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.left--; w.left < 0 && w.stopped == "" {
		w.stopped = "the run used up its request budget; raise sandbox.budget in the plan"
	}
	if w.stopped != "" {
		return heldBack(w.stopped)
	}
	return nil
}

func (w *Wire) stoppedBy() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.stopped
}

// Watch stops the run, cleaning up included, if an answer shows a sign of live mode.
func (w *Wire) Watch(header evidence.Header, body any) {
	if sign := liveSign(header, body); sign != "" {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.live, w.stopped = true, fmt.Sprintf("an answer showed a sign of live mode (%s); point the plan at a test system", sign)
	}
}

// Hold returns the run's one resource of a name, which create makes at once if there is none. It is closed when the run ends.
func (w *Wire) Hold(name string, create func() io.Closer) io.Closer {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.held == nil {
		w.held = map[string]io.Closer{}
	}
	if w.held[name] == nil {
		w.held[name] = create()
	}
	return w.held[name]
}

func (w *Wire) release() {
	for _, resource := range w.held {
		resource.Close()
	}
}

// Redactor returns the run's redactor, to register a secret that the sandbox hands out.
func (w *Wire) Redactor() *guard.Redactor { return w.client.Redactor() }

// Attach keeps redacted content as evidence, and returns its path in the bundle.
func (w *Wire) Attach(content []byte, extension string) string {
	content = w.Redactor().Bytes(content)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.Site.Attachments.Add(content, extension)
}

// Resolve makes an address from the plan absolute.
func (w *Wire) Resolve(reference string) (*url.URL, error) {
	base, err := url.Parse(w.Site.Target)
	if err != nil {
		return nil, err
	}
	return base.Parse(reference)
}

// DryRun reports whether the run only lists what it would send.
func (w *Wire) DryRun() bool { return w.readOnly }

// Lists reports whether the sandbox block names an address's origin.
func (w *Wire) Lists(address *url.URL) bool { return lists(w.Plan, address) }

// RoundTrip sends one request to the sandbox, following no redirect.
func (w *Wire) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := w.admit(request); err != nil {
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, err
	}
	// The sandbox's limits are under test, so a Retry-After is the caller's to handle.
	request = request.WithContext(guard.WithoutPauses(request.Context()))
	// Without a second copy of the body, net/http cannot repeat a keyed request on its own.
	request.GetBody = nil
	return w.client.RoundTrip(request)
}

func (w *Wire) admit(request *http.Request) error {
	switch {
	case !w.Lists(request.URL):
		return heldBack(fmt.Sprintf("%s is not in sandbox.origins", guard.Origin(request.URL)))
	case w.readOnly && request.Method != http.MethodGet:
		return heldBack("this is a dry run")
	default:
		return w.Spend()
	}
}

// Client returns an HTTP client on the wire. Each hop of a redirect is checked like a first request.
func (w *Wire) Client() *http.Client { return &http.Client{Transport: w} }

// An HTTPRequest is one call over HTTP, with nothing left to fill in.
type HTTPRequest struct {
	Method, URL string
	// Header is sent over the principal's fields.
	Header http.Header
	Body   []byte
	// As is the principal whose credentials are sent.
	As string
}

// Header returns a principal's credentials with other fields over them.
func (w *Wire) Header(principal string, over ...http.Header) http.Header {
	header := http.Header{}
	for name, value := range w.Plan.Principals[principal].Headers {
		header.Set(name, value)
	}
	for _, fields := range over {
		for name, values := range fields {
			header[http.CanonicalHeaderKey(name)] = values
		}
	}
	return header
}

// Send makes a call over HTTP, and reads its answer as ReadAnswer does.
func (w *Wire) Send(ctx context.Context, outgoing HTTPRequest) evidence.Call {
	call := evidence.Call{Transport: "http", Method: cmp.Or(outgoing.Method, http.MethodGet), URL: outgoing.URL}
	call.Sent, _ = jsonvalue.Decode(outgoing.Body)
	ctx, trace := guard.WithTrace(ctx)
	request, err := http.NewRequestWithContext(ctx, call.Method, outgoing.URL, bytes.NewReader(outgoing.Body))
	if err != nil {
		return Unsent(call, err)
	}
	request.Header = w.Header(outgoing.As, outgoing.Header)
	request.Header.Set("Accept", cmp.Or(request.Header.Get("Accept"), "application/json, */*;q=0.5"))
	if len(outgoing.Body) > 0 {
		request.Header.Set("Content-Type", cmp.Or(request.Header.Get("Content-Type"), "application/json"))
	}

	var body []byte
	response, err := w.Client().Do(request)
	if err == nil {
		body, err = io.ReadAll(response.Body)
		response.Body.Close()
	}
	Trace(&call, trace)
	if err != nil {
		return Unanswered(call, err)
	}
	call.Status, call.Header = response.StatusCode, evidence.Header(response.Header)
	w.ReadAnswer(&call, body)
	return call
}

// Trace adds the exchanges of a trace to a call.
func Trace(call *evidence.Call, trace *guard.Trace) {
	for _, exchange := range trace.Exchanges() {
		call.Artifacts = append(call.Artifacts, exchange.ID.Path())
		call.Milliseconds += exchange.Milliseconds
	}
}

// Unsent marks a call that could not be made.
func Unsent(call evidence.Call, err error) evidence.Call {
	call.Outcome, call.Message = evidence.NotSent, err.Error()
	return call
}

// Unanswered marks a call whose request failed: lost if it may have been delivered.
func Unanswered(call evidence.Call, err error) evidence.Call {
	if held, ok := errors.AsType[heldBack](err); ok {
		if len(call.Artifacts) == 0 {
			return Unsent(call, held)
		}
		call.Outcome, call.Message = evidence.Failed, "it led on to a request that was held back: "+held.Error()
		return call
	}
	call.Outcome, call.Message = evidence.Lost, guard.Explain(err, call.URL).Message
	return call
}
