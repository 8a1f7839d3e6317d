package steer

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	cdpnetwork "github.com/chromedp/cdproto/network"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

var (
	// actionKinds are the requests that carry out what a person does.
	actionKinds = []cdpnetwork.ResourceType{cdpnetwork.ResourceTypeDocument, cdpnetwork.ResourceTypeXHR, cdpnetwork.ResourceTypeFetch}
	assetKinds  = []cdpnetwork.ResourceType{cdpnetwork.ResourceTypeScript, cdpnetwork.ResourceTypeStylesheet, cdpnetwork.ResourceTypeImage, cdpnetwork.ResourceTypeFont}
)

// A network answers one session's requests from the sandbox, and refuses all others.
type network struct {
	wire    *sandbox.Wire
	assets  *sync.Map
	request sandbox.Request

	mutex sync.Mutex
	// acting is set from the last action on.
	acting bool
	fault  *fault
	keys   keyring
	// page is the last page load, and change the last changing request of the present phase.
	page, change *evidence.Call
	artifacts    []string
	// trouble is the last sign that the sandbox, and not its page, was at fault.
	trouble           string
	refused, unstyled []string
}

func changes(request browser.Request) bool {
	return !slices.Contains([]string{http.MethodGet, http.MethodHead, http.MethodOptions}, request.Method) && slices.Contains(actionKinds, request.Kind)
}

// Submitting has nothing to do: in a sandbox, forms may be sent.
func (*network) Submitting(string) {}

// Answer implements browser.Handler.
func (n *network) Answer(ctx context.Context, request browser.Request) *browser.Response {
	address, err := url.Parse(request.URL)
	if err != nil || request.Kind == cdpnetwork.ResourceTypeMedia || request.Kind == cdpnetwork.ResourceTypeEventSource {
		return nil
	}
	if !n.wire.Lists(address) {
		n.refuse(address, request.Kind)
		return nil
	}
	n.mutex.Lock()
	fault := n.fault
	n.mutex.Unlock()
	switch {
	case fault.strikes(request, address):
		return fault.answer(ctx, request, func() *browser.Response {
			if fault.mishap == Expired {
				fault.expiry.Do(func() { n.expire(request.Header.Clone()) })
			}
			return n.send(ctx, request)
		})
	case request.Method != http.MethodGet || !slices.Contains(assetKinds, request.Kind):
		return n.send(ctx, request)
	}
	key := n.request.As + " " + request.URL
	if kept, found := n.assets.Load(key); found {
		return kept.(*browser.Response)
	}
	response := n.send(ctx, request)
	if response != nil && response.Status == http.StatusOK && response.Header.Get("Set-Cookie") == "" && !strings.Contains(response.Header.Get("Cache-Control"), "no-store") {
		n.assets.Store(key, response)
	}
	return response
}

func (n *network) refuse(address *url.URL, kind cdpnetwork.ResourceType) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	origin := guard.Origin(address)
	if (kind == cdpnetwork.ResourceTypeScript || slices.Contains(actionKinds, kind)) && !slices.Contains(n.refused, origin) {
		n.refused = append(n.refused, origin)
	}
	// A font service's style sheet has no say in how focus looks.
	if kind == cdpnetwork.ResourceTypeStylesheet && !strings.HasPrefix(address.Host, "fonts.") && !slices.Contains(n.unstyled, origin) {
		n.unstyled = append(n.unstyled, origin)
	}
}

// header puts the principal's fields over the browser's, but beside its cookies.
func (n *network) header(request browser.Request) http.Header {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	header := request.Header.Clone()
	header.Del("Accept-Encoding")
	n.keys.filter(header)
	principal := n.request.As
	if n.fault != nil && n.fault.mishap == Expired {
		principal = expiredPrincipal
	}
	for name, values := range n.wire.Header(principal, n.request.Header) {
		switch own := header.Get(name); {
		case slices.Contains(values, n.request.Key) && (!n.acting || !changes(request)):
			// An idempotency key belongs to the last action's request alone.
		case name == "Cookie" && own != "":
			header.Set(name, strings.Join(slices.Concat([]string{own}, values), "; "))
		default:
			header[name] = values
		}
	}
	return header
}

func (n *network) send(ctx context.Context, request browser.Request) *browser.Response {
	traced, trace := guard.WithTrace(ctx)
	call := evidence.Call{Transport: transportName, Method: request.Method, URL: request.URL}
	call.Sent, _ = jsonvalue.Decode(request.Body)
	response, err := n.roundTrip(traced, request)
	sandbox.Trace(&call, trace)
	if !slices.Contains(actionKinds, request.Kind) {
		return response
	}
	if err != nil {
		call = sandbox.Unanswered(call, err)
	} else {
		call.Status, call.Header = response.Status, evidence.Header(response.Header)
		n.wire.ReadAnswer(&call, response.Body)
	}

	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.artifacts = append(n.artifacts, call.Artifacts...)
	if err == nil {
		n.keys.renew(response.Header)
	}
	if !call.Decided() && ctx.Err() == nil {
		n.trouble = fmt.Sprintf("%s %s was %s", call.Method, n.wire.Redactor().URL(call.URL), call.Describe())
	}
	if changes(request) {
		n.change = &call
	} else if request.Kind == cdpnetwork.ResourceTypeDocument && !request.Framed {
		n.page = &call
	}
	return response
}

func (n *network) roundTrip(ctx context.Context, request browser.Request) (*browser.Response, error) {
	outgoing, err := http.NewRequestWithContext(ctx, request.Method, request.URL, bytes.NewReader(request.Body))
	if err != nil {
		return nil, err
	}
	outgoing.Header = n.header(request)
	response, err := n.wire.RoundTrip(outgoing)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	return &browser.Response{Status: response.StatusCode, Header: response.Header, Body: body}, nil
}

// act begins the last action, with a fault on its requests unless that is nil.
func (n *network) act(fault *fault) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.acting, n.fault, n.change, n.trouble = true, fault, nil, ""
}

// expire ends the session, with whatever credentials a request has.
func (n *network) expire(header http.Header) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.keys.expire(header)
}

// answer returns the request that decides a call: the last changing one, else the last page load.
func (n *network) answer() evidence.Call {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for _, call := range []*evidence.Call{n.change, n.page} {
		if call != nil {
			return *call
		}
	}
	return evidence.Call{}
}

// doubts returns what went wrong in the sandbox, and the origins that the page could not reach.
func (n *network) doubts() (trouble string, refused []string) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return n.trouble, slices.Sorted(slices.Values(n.refused))
}
