// Package acp is the example shop's door for the Agentic Commerce Protocol, version 2026-04-17, over REST.
package acp

import (
	"net/http"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	version   = "2026-04-17"
	basePath  = "/acp"
	sessions  = basePath + "/checkout_sessions"
	handlerID = "fernhill_test_pay"
)

// Feature is the discovery document and the checkout sessions.
var Feature = kit.Feature{Name: "acp", Serve: serve, Docs: `<h2>Agentic Commerce Protocol</h2>
<p>Our <a href="/.well-known/acp.json">ACP discovery document</a> declares checkout sessions over REST, in version ` + version + `.
Send a bearer token and <code>API-Version</code> with each call, and an <code>Idempotency-Key</code> with each POST.
List an item once for each unit, or give it a <code>quantity</code>. The payment handler is <code>` + handlerID + `</code>.</p>
`}

// A visit is one call of the door.
type visit struct {
	origin string
	goods  *store.Store
	// id is the session in the path, if there is one.
	id string
}

func serve(k *kit.Kit) error {
	k.Site.HandleFunc("GET /.well-known/acp.json", discovery)
	handle := func(route kit.Route, status int, act func(visit, request) (web.Object, error)) {
		route.Protocol = "acp"
		k.Handle(route, endpoint(k, status, act))
	}
	handle(kit.Route{Pattern: "POST " + sessions, Scope: kit.ScopeCart}, http.StatusCreated, visit.create)
	handle(kit.Route{Pattern: "GET " + sessions + "/{id}", Scope: kit.ScopeRead}, http.StatusOK, visit.read)
	handle(kit.Route{Pattern: "POST " + sessions + "/{id}", Scope: kit.ScopeCart}, http.StatusOK, visit.update)
	handle(kit.Route{Pattern: "POST " + sessions + "/{id}/complete", Scope: kit.ScopeOrder, Commits: true}, http.StatusOK, visit.complete)
	handle(kit.Route{Pattern: "POST " + sessions + "/{id}/cancel", Scope: kit.ScopeCart}, http.StatusOK, visit.cancel)
	return nil
}

func discovery(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "public, max-age=3600")
	web.WriteJSON(w, http.StatusOK, web.Object{
		"protocol":     web.Object{"name": "acp", "version": version, "supported_versions": []string{version}},
		"api_base_url": web.Origin(r) + basePath,
		"transports":   []string{"rest"},
		"capabilities": web.Object{"services": []string{"checkout"}, "supported_currencies": []string{strings.ToLower(trade.Currency)}},
	})
}

func endpoint(k *kit.Kit, status int, act func(visit, request) (web.Object, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("API-Version") != version {
			web.WriteJSON(w, http.StatusBadRequest, web.Object{
				"type": "invalid_request", "code": "unsupported_api_version", "message": "Send the header API-Version: " + version + ".",
				"supported_versions": []string{version},
			})
			return
		}
		var body request
		var session web.Object
		err := web.ReadJSON(r, &body)
		if err == nil {
			session, err = act(visit{web.Origin(r), k.Store.As(store.Actor(kit.CallerOf(r.Context()))), r.PathValue("id")}, body)
		}
		if err != nil {
			refuse(w, r, trade.AsRefusal(err))
			return
		}
		web.WriteJSON(w, status, session)
	}
}

func refuse(w http.ResponseWriter, r *http.Request, refusal *trade.Refusal) {
	status := web.StatusOf(refusal)
	if refusal.Code == trade.WrongState && strings.HasSuffix(r.URL.Path, "/cancel") {
		status = http.StatusMethodNotAllowed
	}
	body := web.Object{"type": "invalid_request", "code": refusal.Code, "message": refusal.Message}
	if status >= http.StatusInternalServerError {
		body["type"] = "processing_error"
	}
	if refusal.Field != "" {
		body["param"] = param(refusal.Field)
	}
	web.WriteJSON(w, status, body)
}

// param turns the store's name for a field into its JSONPath in an ACP request.
func param(field string) string {
	return "$." + strings.NewReplacer(
		"items", "line_items", ".sku", ".id", "email", "buyer.email", "address", "fulfillment_details.address",
		"payment_token", "payment_data.instrument.credential.token",
	).Replace(field)
}
