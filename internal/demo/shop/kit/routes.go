package kit

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"sync"
)

// A Route is one operation of the shop's APIs, which passes through the layers.
type Route struct {
	// Pattern is as for http.ServeMux, such as "POST /api/checkouts".
	Pattern string
	// Scope is the permission that it needs; empty for a public route.
	Scope string
	// Commits is true for a route that places an order and takes payment.
	Commits bool
	// Protocol is "ucp" or "acp" for a route that must answer in that protocol's own way.
	Protocol string
}

// The scopes of the shop's credentials.
const (
	ScopeRead  = "orders:read"
	ScopeCart  = "carts:write"
	ScopeOrder = "orders:write"
	// ScopeOwner is for the sandbox's hooks and the owner's own records.
	ScopeOwner = "owner"
)

// A Layer is a place in the handling that every route shares, outermost first.
type Layer int

// The layers.
const (
	LayerAccess Layer = iota
	LayerQuota
	LayerTrouble
	LayerReplay
)

// Use puts a feature's handling into a layer. Call it in Serve.
func (k *Kit) Use(layer Layer, wrap func(Route, http.Handler) http.Handler) {
	if k.layers == nil {
		k.layers = map[Layer][]func(Route, http.Handler) http.Handler{}
	}
	k.layers[layer] = append(k.layers[layer], wrap)
}

// Handle serves a route through the layers, those of later features included.
func (k *Kit) Handle(route Route, handler http.Handler) {
	k.Routes = append(k.Routes, route)
	layered := sync.OnceValue(func() http.Handler {
		for _, layer := range slices.Backward(slices.Sorted(maps.Keys(k.layers))) {
			for _, wrap := range slices.Backward(k.layers[layer]) {
				handler = wrap(route, handler)
			}
		}
		return handler
	})
	k.Site.Handle(route.Pattern, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { layered().ServeHTTP(w, r) }))
}

// A Caller is who made a request. The zero value is an anonymous one.
type Caller struct {
	Customer, Agent string
	// Grant refers to the credential without being it.
	Grant string
}

type callerKey struct{}

// WithCaller returns a context that says who is calling.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns who is calling, as the access layer found.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}
