// Package kit holds what the example shop's features share.
package kit

import (
	"context"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// A Feature is one area of the shop.
type Feature = feature.Feature[*Kit]

// A Defect is a fault that a feature can be told to have.
type Defect = feature.Defect

// A Kit is handed to each feature of one running shop.
type Kit struct {
	// Context ends when the shop closes.
	Context context.Context
	Site    *web.Site
	Store   *store.Store
	MCP     *mcp.Server
	Defects feature.Switches
	// Contract is the whole OpenAPI document. A feature may change it in its Serve.
	Contract web.Object
	// Docs is every feature's section of the developer page.
	Docs string
	// Routes are those that have been handled so far.
	Routes []Route

	layers map[Layer][]func(Route, http.Handler) http.Handler
}

// Part returns the object at a path of keys in the contract, or nil.
func (k *Kit) Part(keys ...string) web.Object {
	part := k.Contract
	for _, key := range keys {
		part, _ = part[key].(web.Object)
	}
	return part
}
