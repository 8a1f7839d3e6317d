package ucp

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// An operation is one call of the protocol, in both of its transports.
type operation struct {
	method, path string
	// argument is the tool's argument that holds the payload.
	tool, argument string
	// changes is true for a call that takes an idempotency key, and ends for one that closes a checkout.
	changes, ends bool
}

var (
	createCheckout   = operation{method: http.MethodPost, path: "/checkout-sessions", tool: "create_checkout", argument: "checkout", changes: true}
	getCheckout      = operation{method: http.MethodGet, path: "/checkout-sessions/{id}", tool: "get_checkout"}
	updateCheckout   = operation{method: http.MethodPut, path: "/checkout-sessions/{id}", tool: "update_checkout", argument: "checkout", changes: true}
	completeCheckout = operation{method: http.MethodPost, path: "/checkout-sessions/{id}/complete", tool: "complete_checkout", argument: "checkout", changes: true, ends: true}
	cancelCheckout   = operation{method: http.MethodPost, path: "/checkout-sessions/{id}/cancel", tool: "cancel_checkout", changes: true, ends: true}
	getOrder         = operation{method: http.MethodGet, path: "/orders/{id}", tool: "get_order"}
	searchCatalog    = operation{method: http.MethodPost, path: "/catalog/search", tool: "search_catalog", argument: "catalog"}
)

func (d *driver) describe(operations ...operation) []string {
	lines := make([]string, len(operations))
	for i, op := range operations {
		if lines[i] = op.method + " " + d.address(op, "{id}"); d.overMCP {
			lines[i] = "tool " + op.tool + " at " + d.endpoint
		}
	}
	return lines
}

func (d *driver) address(op operation, id string) string {
	return strings.TrimSuffix(d.endpoint, "/") + strings.Replace(op.path, "{id}", id, 1)
}

// send makes one call, and reads what all of the protocol's answers have in common.
func (d *driver) send(ctx context.Context, op operation, id string, payload object, request sandbox.Request) evidence.Call {
	body, err := withSettings(payload, request.Set)
	if err != nil {
		return sandbox.Unsent(evidence.Call{}, err)
	}
	header := http.Header{}
	header.Set("UCP-Agent", "profile="+strconv.Quote(d.platform.profileURL))
	header.Set("Request-Id", sandbox.NewKey())
	for name, values := range request.Header {
		header[http.CanonicalHeaderKey(name)] = values
	}
	request.Header = header

	var call evidence.Call
	if d.overMCP {
		call = transport.CallTool(ctx, d.wire, d.endpoint, op.tool, d.arguments(op, id, body, request), request)
	} else {
		call = d.sendREST(ctx, op, id, body, request)
	}
	readEnvelope(&call)
	return call
}

// withSettings returns a copy of a payload with values put at their paths; nil if there is no payload.
func withSettings(payload object, set map[string]any) (body any, err error) {
	if payload == nil {
		return nil, nil
	}
	body = jsonvalue.Clone(payload)
	for _, path := range slices.Sorted(maps.Keys(set)) {
		if body, err = jsonvalue.Set(body, path, jsonvalue.Clone(set[path])); err != nil {
			return nil, err
		}
	}
	return body, nil
}

func (d *driver) sendREST(ctx context.Context, op operation, id string, body any, request sandbox.Request) evidence.Call {
	outgoing := sandbox.HTTPRequest{Method: op.method, URL: d.address(op, url.PathEscape(id)), Header: http.Header{}, As: request.As}
	unsent := evidence.Call{Transport: "http", Method: op.method, URL: outgoing.URL}
	if len(request.Query) > 0 {
		query := url.Values{}
		for name, value := range request.Query {
			query.Set(name, value)
		}
		outgoing.URL += "?" + query.Encode()
	}
	if body != nil {
		var err error
		if outgoing.Body, err = json.Marshal(body); err != nil {
			return sandbox.Unsent(unsent, err)
		}
	}
	if op.changes {
		outgoing.Header.Set("Idempotency-Key", request.Key)
	}
	if d.release < thirdRelease {
		signature, err := d.platform.sign(outgoing.Body)
		if err != nil {
			return sandbox.Unsent(unsent, err)
		}
		outgoing.Header.Set("Request-Signature", signature)
	}
	maps.Copy(outgoing.Header, request.Header)
	request.Ready()
	return d.wire.Send(ctx, outgoing)
}

// arguments are those of an operation's tool.
func (d *driver) arguments(op operation, id string, body any, request sandbox.Request) object {
	arguments := object{}
	agent := object{"profile": d.platform.profileURL}
	if d.release == firstRelease {
		arguments["_meta"] = object{"ucp": agent}
	} else {
		meta := object{"ucp-agent": agent}
		if op.changes {
			meta["idempotency-key"] = request.Key
		}
		arguments["meta"] = meta
	}
	if op.ends && d.release < thirdRelease {
		arguments["idempotency_key"] = request.Key
	}
	if id != "" {
		arguments["id"] = id
	}
	switch {
	case op.argument == "":
	case op.ends && d.release == firstRelease:
		instrument := jsonvalue.Member(body, "payment_data")
		arguments["payment"] = object{"selected_instrument_id": jsonvalue.Member(instrument, "id"), "instruments": []any{instrument}}
	default:
		arguments[op.argument] = body
	}
	for name, value := range request.Query {
		arguments[name] = value
	}
	return arguments
}
