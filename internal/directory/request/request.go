// Package request tells the service's handlers who is calling, and at which public address.
package request

import (
	"context"
	"net"
	"net/http"
)

type factsKey struct{}

type facts struct{ client, origin string }

// With returns a request that carries what the server has worked out, as from a trusted proxy's fields.
func With(r *http.Request, client, origin string) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), factsKey{}, facts{client, origin}))
}

// Client names the caller, for rate limits.
func Client(r *http.Request) string {
	if client := ClientOf(r.Context()); client != "" {
		return client
	}
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	return host
}

// ClientOf is Client for a handler that has only the request's context.
func ClientOf(ctx context.Context) string {
	known, _ := ctx.Value(factsKey{}).(facts)
	return known.client
}

// Origin is the scheme and host at which the public reaches the service.
func Origin(r *http.Request) string {
	if known, _ := r.Context().Value(factsKey{}).(facts); known.origin != "" {
		return known.origin
	}
	return "http://" + r.Host
}
