package guard

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
)

// A call is one request in flight. It holds a slot of its host until its answer has arrived.
type call struct {
	client   *Client
	ctx      context.Context
	cancel   context.CancelCauseFunc
	release  func()
	watchdog *watchdog
	started  time.Time
	limit    Limit
	exchange *evidence.Exchange
	response *http.Response
	body     *decoder
}

// start sends a request and returns once the answer's header has arrived.
func (c *Client) start(original *http.Request, limit Limit) (*call, error) {
	ctx := original.Context()
	address := *original.URL
	address.User, address.Fragment, address.RawFragment = nil, "", ""
	fail := func(err error) (*call, error) { return nil, Explain(err, c.redactor.URL(address.String())) }

	requestBody, err := readRequestBody(original)
	if err != nil {
		return fail(err)
	}
	transport, err := c.route(ctx, &address)
	if err != nil {
		return fail(err)
	}
	if c.kept.Load() > runLimit {
		return fail(&Error{Code: CodeTooLarge, Message: "not requested: the run has already read its limit of 512 MB"})
	}
	release, err := takeSlot(ctx, hostKey(&address))
	if err != nil {
		return fail(err)
	}
	if err := errors.Join(ctx.Err(), c.pauses.wait(ctx, hostKey(&address))); err != nil {
		release()
		return fail(err)
	}

	call := &call{client: c, release: release, limit: limit, started: time.Now()}
	call.ctx, call.cancel = context.WithCancelCause(ctx)
	call.watchdog = startWatchdog(c.config.Patience, call.cancel)
	request := original.Clone(call.ctx)
	request.URL = &address
	if len(requestBody) > 0 {
		request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(requestBody)), int64(len(requestBody))
	} else {
		request.Body, request.ContentLength = nil, 0
	}
	c.prepare(request)
	call.exchange = &evidence.Exchange{
		At:            call.started.UTC().Truncate(time.Second),
		Method:        request.Method,
		URL:           address.String(),
		RequestHeader: evidence.Header(request.Header.Clone()),
		RequestBody:   requestBody,
		Signed:        c.config.Signer != nil,
	}
	if call.response, err = transport.RoundTrip(request); err != nil {
		return nil, call.finish(nil, err)
	}
	c.pauses.note(hostKey(&address), call.response)
	call.exchange.Status = call.response.StatusCode
	call.exchange.Header = evidence.Header(call.response.Header.Clone())
	call.body = &decoder{
		wire:     &wire{Reader: call.response.Body, watchdog: call.watchdog, left: 2*limit.Bytes + 1<<20, arrived: sync.OnceFunc(call.arrived)},
		encoding: call.response.Header.Get("Content-Encoding"),
	}
	return call, nil
}

// unpacking bounds the answers that are decompressed without a slot, as each may be a bomb.
var unpacking = make(chan struct{}, 2)

// arrived trades the host's slot for a place among those, if one is free.
func (c *call) arrived() {
	select {
	case unpacking <- struct{}{}:
		c.release()
		c.release = func() { <-unpacking }
	default:
	}
}

func readRequestBody(request *http.Request) ([]byte, error) {
	if request.Body == nil {
		return nil, nil
	}
	defer request.Body.Close()
	return io.ReadAll(request.Body)
}

func (c *call) isStream() bool { return c.exchange.MediaType() == "text/event-stream" }

func (c *call) readAll() ([]byte, error) {
	declared := c.response.ContentLength
	if c.exchange.Method == http.MethodHead {
		declared = 0
	}
	if declared > c.limit.Bytes && !c.limit.Truncate {
		return nil, c.finish(nil, tooLarge(c.limit.Bytes))
	}
	body, longer, err := c.client.bodies.read(c.body, c.limit)
	if err != nil {
		return nil, c.finish(nil, err)
	}
	if longer && !c.limit.Truncate {
		return nil, c.finish(nil, tooLarge(c.limit.Bytes))
	}
	c.exchange.Truncated = longer
	return body, c.finish(body, nil)
}

// finish frees what the call holds, records it, and explains its failure if it had one.
func (c *call) finish(body []byte, failure error) error {
	if failure != nil && c.ctx.Err() != nil {
		failure = context.Cause(c.ctx)
	}
	c.watchdog.timer.Stop()
	if c.response != nil {
		c.response.Body.Close()
		c.body.close()
	}
	c.cancel(nil)
	c.release()

	c.exchange.Milliseconds = time.Since(c.started).Milliseconds()
	if len(body) > 0 {
		c.exchange.Body = body
	}
	explained := Explain(failure, c.client.redactor.URL(c.exchange.URL))
	if explained == nil {
		c.client.record(c.ctx, c.exchange)
		return nil
	}
	explained.Sent = true
	explained.Message = c.client.redactor.Text(explained.Message)
	c.exchange.Error = explained.Message
	c.client.record(c.ctx, c.exchange)
	return explained
}

// A stream passes an event stream on to its reader while keeping a copy.
type stream struct {
	call *call
	// mutex keeps Close from finishing the call under a Read.
	mutex sync.Mutex
	seen  []byte
	ended error
}

var errClosed = errors.New("the stream was closed")

func newStream(call *call) *stream {
	s := &stream{call: call}
	// A reader that walks away must not keep its host's slot.
	context.AfterFunc(call.ctx, func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.end(context.Cause(call.ctx))
	})
	return s
}

func (s *stream) Read(buffer []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.ended != nil {
		return 0, s.ended
	}
	n, err := s.call.body.Read(buffer)
	s.seen = append(s.seen, buffer[:n]...)
	if int64(len(s.seen)) > s.call.limit.Bytes {
		s.seen, err = nil, tooLarge(s.call.limit.Bytes)
	}
	if err != nil {
		s.end(err)
	}
	return n, s.ended
}

func (s *stream) Close() error {
	s.call.cancel(errClosed)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.end(errClosed)
	return nil
}

// end finishes the call once. A stream that its reader has left is no failure.
func (s *stream) end(cause error) {
	if s.ended != nil {
		return
	}
	left := context.Cause(s.call.ctx)
	if errors.Is(cause, io.EOF) || errors.Is(left, errClosed) || errors.Is(left, context.Canceled) {
		cause = nil
	}
	if s.ended = s.call.finish(s.seen, cause); s.ended == nil {
		s.ended = io.EOF
	}
}
