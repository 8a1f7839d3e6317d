package watch

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	maxRequest = 8 << 20
	// grace lets a request that is under way when the assistant exits have its effect before effects are counted.
	grace = 5 * time.Second
)

// A proxy stands for the sandbox, with one loopback address for each of its origins.
type proxy struct {
	// address stands for the plan's target.
	address string
	book    *logbook
	wire    *sandbox.Wire
	// outward rewrites what the assistant gets, and inward what it sends.
	outward, inward rewriter

	ctx     context.Context
	cancel  context.CancelFunc
	servers []*http.Server
	// serving is held for reading by each request, so that close can wait for them all.
	serving sync.RWMutex
}

func openProxy(book *logbook) (*proxy, error) {
	p := &proxy{book: book, wire: book.trial.Wire}
	p.ctx, p.cancel = context.WithCancel(book.trial.Ctx)
	listeners := map[net.Listener]*url.URL{}
	target, err := p.wire.Resolve("")
	for _, listed := range p.wire.Plan.Sandbox.Origins {
		origin, badOrigin := url.Parse(listed)
		listener, noPort := net.Listen("tcp", "127.0.0.1:0")
		if noPort == nil {
			listeners[listener] = origin
		}
		if err = errors.Join(err, badOrigin, noPort); err != nil {
			p.cancel()
			for listener := range listeners {
				listener.Close()
			}
			return nil, err
		}
		ours := "http://" + listener.Addr().String()
		p.outward.addOrigin(spelling(origin), ours)
		p.inward.addOrigin(ours, spelling(origin))
		if spelling(origin) == spelling(target) {
			p.address = ours + strings.TrimSuffix(target.RequestURI(), "/")
		}
	}
	p.outward.hide(p.wire.Header(sandbox.Buyer))
	for listener, origin := range listeners {
		server := &http.Server{ReadHeaderTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0),
			Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { p.serve(w, r, listener.Addr().String(), origin) })}
		// On a reused connection an HTTP library may repeat a lost request by itself, and the assistant would meet no fault.
		server.SetKeepAlivesEnabled(false)
		p.servers = append(p.servers, server)
		go func() { _ = server.Serve(listener) }()
	}
	return p, nil
}

// close returns once nothing more can reach the sandbox or the logbook.
func (p *proxy) close() {
	for _, server := range p.servers {
		server.Close()
	}
	timer := time.AfterFunc(grace, p.cancel)
	defer timer.Stop()
	p.serving.Lock()
	defer p.serving.Unlock()
	p.cancel()
}

func (p *proxy) serve(w http.ResponseWriter, r *http.Request, host string, origin *url.URL) {
	p.serving.RLock()
	defer p.serving.RUnlock()
	// The proxy holds credentials, so it serves neither other hosts' addresses nor other sites' pages.
	from := r.Header.Get("Origin")
	if p.ctx.Err() != nil || r.Host != host || (from != "" && p.inward.text(from) == from) {
		refuse(w, http.StatusForbidden, "This address serves the watched assistant only.")
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
	if err != nil {
		refuse(w, http.StatusRequestEntityTooLarge, "The request could not be read.")
		return
	}
	ctx := p.ctx
	if r.Method == http.MethodGet {
		// A read ends with its reader; a change is seen through.
		var cancel context.CancelFunc
		ctx, cancel = context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(r.Context(), cancel)()
	}
	ctx, trace := guard.WithTrace(ctx)
	body = p.inward.bytes(body)
	request := p.forSandbox(ctx, r, origin, body)
	e := p.book.newEntry(request, body)
	if status, words := p.book.withhold(e); status != 0 {
		refuse(w, status, words)
		return
	}
	delivered := p.relay(w, request, e)
	sandbox.Trace(&e.call, trace)
	if p.book.finish(e); !delivered {
		panic(http.ErrAbortHandler)
	}
}

// relay sends a request and passes its answer on. It reports false when the connection is to be cut instead.
func (p *proxy) relay(w http.ResponseWriter, request *http.Request, e *entry) bool {
	response, err := p.wire.RoundTrip(request)
	if err != nil {
		e.call = sandbox.Unanswered(e.call, err)
		refuse(w, http.StatusBadGateway, "The business could not be reached.")
		return true
	}
	defer response.Body.Close()
	e.call.Status, e.call.Header = response.StatusCode, p.wire.Redactor().Header(evidence.Header(response.Header))
	if strings.HasPrefix(strings.ToLower(response.Header.Get("Content-Type")), "text/event-stream") {
		p.writeHeader(w, response)
		return p.stream(w, response.Body, e)
	}
	body, err := io.ReadAll(response.Body)
	if err != nil || !p.book.answered(e, body) {
		return false
	}
	p.writeHeader(w, response)
	_, _ = w.Write(p.outward.bytes(body))
	return true
}

// stream passes server-sent events on one at a time, since the server may ask something before it answers.
func (p *proxy) stream(w http.ResponseWriter, body io.Reader, e *entry) bool {
	flusher, lines := http.NewResponseController(w), bufio.NewReader(body)
	_ = flusher.Flush()
	var event, data []byte
	for {
		line, err := lines.ReadBytes('\n')
		event = append(event, line...)
		if content, isData := bytes.CutPrefix(line, []byte("data:")); isData {
			data = append(data, content...)
		}
		if err == nil && len(bytes.TrimSpace(line)) > 0 {
			continue
		}
		message, _ := jsonvalue.Decode(data)
		if e.place == 0 && jsonvalue.Member(message, "result", "error") != nil && !p.book.answered(e, data) {
			return false
		}
		_, _ = w.Write(p.outward.bytes(event))
		if _ = flusher.Flush(); err != nil {
			return errors.Is(err, io.EOF)
		}
		event, data = nil, nil
	}
}

func refuse(w http.ResponseWriter, status int, words string) {
	w.Header().Set("Content-Type", "application/json")
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]string{"error": words})
}
