package steer

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	cdpnetwork "github.com/chromedp/cdproto/network"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/evidence"
)

// loadingPatience is how long a page has to show that it is waiting.
const loadingPatience = 2 * time.Second

// A Mishap is what befalls the last action's request.
type Mishap int

// The mishaps.
const (
	// Unavailable answers 503 in the sandbox's place, so that nothing is delivered.
	Unavailable Mishap = iota
	// Dropped delivers the request, and loses its answer.
	Dropped
	// Expired delivers the request without the session's cookies and tokens.
	Expired
)

// A fault holds changing requests back until it is released, and then spoils them.
type fault struct {
	mishap Mishap
	// path narrows it to one request; empty for all.
	path string
	// expiry ends the session once, so that a page which renews it and tries again can succeed.
	expiry   sync.Once
	caught   chan string
	released chan struct{}
}

func (f *fault) strikes(request browser.Request, address *url.URL) bool {
	return f != nil && changes(request) && (f.path == "" || matchesPath(f.path, address))
}

func (f *fault) answer(ctx context.Context, request browser.Request, deliver func() *browser.Response) *browser.Response {
	kind, contentType, body := evidence.ScriptRequest, "application/json", `{"error": {"code": "unavailable", "message": "Service unavailable"}}`
	if request.Kind == cdpnetwork.ResourceTypeDocument {
		kind, contentType, body = evidence.PageRequest, "text/html", "<!doctype html><title>503</title><h1>Service unavailable</h1>"
	}
	select {
	case f.caught <- kind:
	default:
	}
	select {
	case <-f.released:
	case <-ctx.Done():
		return nil
	}
	if f.mishap == Expired {
		return deliver()
	}
	if f.mishap == Dropped {
		deliver()
		return nil
	}
	header := http.Header{"Content-Type": {contentType}}
	if origin := request.Header.Get("Origin"); origin != "" {
		header.Set("Access-Control-Allow-Origin", origin)
		header.Set("Access-Control-Allow-Credentials", "true")
	}
	return &browser.Response{Status: http.StatusServiceUnavailable, Header: header, Body: []byte(body)}
}

// Interrupt takes the last action with a mishap on its changing requests, or on
// the one at a path. It keeps the page as it is while it waits, and afterwards.
func (s *Session) Interrupt(mishap Mishap, path string) bool {
	fault := &fault{mishap: mishap, path: path, caught: make(chan string, 1), released: make(chan struct{})}
	s.network.act(fault)
	defer s.network.act(nil)

	// A page load holds up the action itself, so it must be let go from the side.
	caught := make(chan string, 1)
	waiting, giveUp := context.WithCancel(s.ctx)
	defer giveUp()
	go func() {
		defer close(caught)
		select {
		case kind := <-fault.caught:
			if caught <- kind; kind == evidence.PageRequest {
				close(fault.released)
			}
		case <-waiting.Done():
		}
	}()
	if !s.move(s.steps.Steps[s.steps.LastAction()]) {
		return false
	}
	defer time.AfterFunc(patience, giveUp).Stop()
	if s.Walk.Interrupted = <-caught; s.Walk.Interrupted == evidence.ScriptRequest {
		s.awaitChange(loadingPatience, evidence.SceneReady)
		s.capture(evidence.SceneLoading, false)
		close(fault.released)
	}

	err := s.tab.Settle()
	if s.Walk.Interrupted == evidence.ScriptRequest {
		s.awaitChange(patience, evidence.SceneReady, evidence.SceneLoading)
	} else if s.Walk.Interrupted == evidence.PageRequest && mishap == Unavailable {
		// The error page is ours, so what counts is the form that a person goes back to.
		err = cmp.Or(err, s.tab.Back())
	}
	return s.ok("wait for the page", err) && s.capture(evidence.SceneInterrupted, true)
}

// awaitChange gives the page time to say something that it did not in earlier scenes.
func (s *Session) awaitChange(limit time.Duration, moments ...string) {
	var known []string
	for _, moment := range moments {
		known = append(known, s.Walk.Scenes[moment].Text...)
	}
	s.poll(limit, func() bool {
		view, err := s.tab.View()
		return err == nil && slices.ContainsFunc(s.lines(view), func(line string) bool { return !slices.Contains(known, line) })
	})
}

// matchesPath reports whether an address has a pattern's path, in which * stands
// for one segment, and whichever of a host, parameters and a fragment it gives.
func matchesPath(pattern string, address *url.URL) bool {
	wanted, err := url.Parse(pattern)
	if err != nil || (wanted.Host != "" && wanted.Host != address.Host) || (wanted.Fragment != "" && wanted.Fragment != address.Fragment) {
		return false
	}
	for name, values := range wanted.Query() {
		if !slices.Equal(values, address.Query()[name]) {
			return false
		}
	}
	segments := func(path string) []string { return strings.Split(strings.Trim(path, "/"), "/") }
	return slices.EqualFunc(segments(wanted.Path), segments(address.Path), func(want, have string) bool { return want == have || want == "*" })
}
