package mcp

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// open finds the transport and revision that an endpoint speaks. It tries
// initialize first because nearly every server answers it, so that an address
// with no server costs two requests at most.
func open(ctx context.Context, session *fetch.Session, address *url.URL) (*client, *failure) {
	streamFirst := path.Base(address.Path) == "sse"
	var viaStream *failure
	var c *client
	if streamFirst {
		c, viaStream = connect(ctx, session, address, legacySSE, (*client).initialize)
		if c != nil || !viaStream.hasStatus(http.StatusBadRequest, http.StatusMethodNotAllowed, http.StatusNotAcceptable) {
			return c, viaStream
		}
	}
	c, viaPost := connect(ctx, session, address, streamableHTTP, (*client).initialize)
	if c != nil {
		return c, nil
	}
	if viaPost.hasStatus(http.StatusBadRequest) || viaPost.speaksJSONRPC() && viaPost.hasStatus(http.StatusOK, http.StatusNotFound) {
		if c, _ = connect(ctx, session, address, streamableHTTP, (*client).discover); c != nil {
			return c, nil
		}
	}
	if streamFirst || !viaPost.hasStatus(http.StatusBadRequest, http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusInternalServerError, http.StatusNotImplemented) {
		return nil, viaPost
	}
	if c, viaStream = connect(ctx, session, address, legacySSE, (*client).initialize); c != nil {
		return c, nil
	}
	if viaPost.speaksJSONRPC() || viaStream.hasStatus(http.StatusBadRequest, http.StatusMethodNotAllowed, http.StatusNotAcceptable) {
		return nil, viaPost
	}
	// The GET says more: a page, a 404 from a site that fails every POST, or a stream that went wrong.
	return nil, viaStream
}

func (f *failure) hasStatus(statuses ...int) bool {
	return f.err == nil && slices.Contains(statuses, f.answer.Status)
}

func (f *failure) speaksJSONRPC() bool {
	return f.err == nil && (bytes.Contains(f.answer.Body, []byte(`"jsonrpc"`)) || f.refusal() != nil)
}

// refusal returns the server's JSON-RPC error, if it sent one.
func (f *failure) refusal() *jsonrpc.Error {
	refusal, found := errors.AsType[*jsonrpc.Error](f.cause)
	// The SDK has errors of this type of its own, for an HTTP answer that it rejects.
	if found && f.err == nil && (f.answer.OK() || bytes.Contains(f.answer.Body, []byte(`"jsonrpc"`))) {
		return refusal
	}
	return nil
}

// isMislabelled reports whether the answer is an MCP server's in all but its content type.
func (f *failure) isMislabelled() bool {
	if f.err != nil || !f.answer.OK() || f.answer.MediaType() == "application/json" {
		return false
	}
	root, _ := doctree.ParseJSON(f.answer.Body)
	return root.Get("result", "protocolVersion") != nil || root.Get("result", "tools").IsArray()
}

// movesInALoop reports whether following the answer's redirect would never end.
func (f *failure) movesInALoop(ctx context.Context, session *fetch.Session, lead door.Lead) bool {
	if f.err != nil || f.answer.Status/100 != 3 || f.answer.Header.Get("Location") == "" {
		return false
	}
	if next := f.movedTo(); next != "" {
		return lead.Moves >= fetch.MaxRedirects || next == lead.MovedFrom
	}
	if door.Resolve(f.answer.URL, f.answer.Header.Get("Location")) != f.answer.URL {
		return false
	}
	// A page may send a POST back to itself, to be read by GET.
	return session.Loops(ctx, lead.URL)
}

// movedTo returns the endpoint's new address, or "". A 301 or 302 counts only if
// it respells the address, as with https, www or a last slash; others lead to pages.
func (f *failure) movedTo() string {
	from, err := url.Parse(f.answer.URL)
	if err != nil {
		return ""
	}
	to, err := from.Parse(f.answer.Header.Get("Location"))
	if err != nil || to.String() == from.String() {
		return ""
	}
	respelled := fetch.SameSite(from, to) && strings.TrimSuffix(from.Path, "/") == strings.TrimSuffix(to.Path, "/")
	if f.hasStatus(http.StatusTemporaryRedirect, http.StatusPermanentRedirect) || respelled && f.hasStatus(http.StatusMovedPermanently, http.StatusFound) {
		return to.String()
	}
	return ""
}
