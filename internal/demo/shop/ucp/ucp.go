// Package ucp is the example shop's door for the Universal Commerce Protocol,
// version 2026-04-08, over REST.
package ucp

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	version   = "2026-04-08"
	specs     = "https://ucp.dev/" + version
	basePath  = "/ucp/v1"
	prefix    = "dev.ucp.shopping."
	handlerID = "mock_payment_handler"
)

// A door is copied for each call, with the origin that the caller used.
type door struct {
	origin    string
	goods     *store.Store
	announcer *announcer
	// webhookURL is where the caller's profile wants news of orders; it may be empty.
	webhookURL string
}

type answer struct {
	status int
	body   web.Object
}

// An action carries out one call. It gets the id in the path, if there is one.
type action[Request any] func(d *door, id string, request Request) (answer, error)

// Feature is the profile and the shopping service.
var Feature = kit.Feature{Name: "ucp", Serve: serve, Docs: `<h2>Universal Commerce Protocol</h2>
<p>Our <a href="/.well-known/ucp">UCP profile</a> declares catalog, checkout and orders over REST, in version ` + version + `.
The catalog is open; checkouts and orders need a customer's bearer token. The payment handler is <code>` + handlerID + `</code>.</p>
<p>Each change to an order is sent to the <code>webhook_url</code> in your platform profile, signed by RFC 9421 with the key in ours.
A failed delivery is tried again under the same <code>Webhook-Id</code>. This example calls only addresses on its own machine.</p>
`}

func serve(k *kit.Kit) error {
	news, err := newAnnouncer(k.Context)
	if err != nil {
		return err
	}
	k.Store.Watch(news.announce)
	d := door{goods: k.Store, announcer: news}
	k.Site.HandleFunc("GET /.well-known/ucp", d.profile)
	handle := func(pattern, scope string, handler http.HandlerFunc) {
		pattern = strings.Replace(pattern, " ", " "+basePath, 1)
		k.Handle(kit.Route{Pattern: pattern, Scope: scope, Commits: scope == kit.ScopeOrder, Protocol: "ucp"}, handler)
	}
	handle("POST /catalog/search", "", call(d, (*door).search))
	handle("POST /catalog/lookup", "", call(d, (*door).lookup))
	handle("POST /catalog/product", "", call(d, (*door).product))
	handle("POST /checkout-sessions", kit.ScopeCart, call(d, (*door).createCheckout))
	handle("GET /checkout-sessions/{id}", kit.ScopeRead, call(d, (*door).getCheckout))
	handle("PUT /checkout-sessions/{id}", kit.ScopeCart, call(d, (*door).updateCheckout))
	handle("POST /checkout-sessions/{id}/complete", kit.ScopeOrder, call(d, (*door).completeCheckout))
	handle("POST /checkout-sessions/{id}/cancel", kit.ScopeCart, call(d, (*door).cancelCheckout))
	handle("GET /orders/{id}", kit.ScopeRead, call(d, (*door).getOrder))
	return nil
}

func (d *door) profile(w http.ResponseWriter, r *http.Request) {
	capabilities := web.Object{}
	for _, name := range []string{"checkout", "fulfillment", "order", "catalog.search", "catalog.lookup"} {
		entry := web.Object{
			"version": version,
			"spec":    specs + "/specification/" + strings.ReplaceAll(name, ".", "/"),
			"schema":  specs + "/schemas/shopping/" + strings.ReplaceAll(name, ".", "_") + ".json",
		}
		if name == "fulfillment" {
			entry["extends"] = prefix + "checkout"
		}
		capabilities[prefix+name] = []web.Object{entry}
	}
	service := web.Object{
		"version": version, "transport": "rest", "endpoint": web.Origin(r) + basePath,
		"spec": specs + "/specification/overview", "schema": specs + "/services/shopping/rest.openapi.json",
	}
	w.Header().Set("Cache-Control", "public, max-age=300")
	web.WriteJSON(w, http.StatusOK, web.Object{"ucp": web.Object{
		"version": version, "services": web.Object{"dev.ucp.shopping": []web.Object{service}},
		"capabilities": capabilities, "payment_handlers": paymentHandlers(),
	}, "signing_keys": []web.Object{d.announcer.publicKey}})
}

func paymentHandlers() web.Object {
	return web.Object{"example.fernhill.pay": []web.Object{{"id": handlerID, "version": version}}}
}

// envelope is the "ucp" member of an answer that uses these capabilities.
func envelope(names ...string) web.Object {
	capabilities := web.Object{}
	for _, name := range names {
		capabilities[prefix+name] = []web.Object{{"version": version}}
	}
	return web.Object{"version": version, "capabilities": capabilities}
}

// call makes a handler of an action, with UCP's headers and errors.
func call[Request any](shared door, act action[Request]) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		d := shared
		var rejection *answer
		if d.webhookURL, rejection = d.announcer.negotiate(r); rejection != nil {
			web.WriteJSON(w, rejection.status, rejection.body)
			return
		}
		result, err := carryOut(d, r, act)
		if err != nil {
			result = refused(trade.AsRefusal(err))
		}
		web.WriteJSON(w, result.status, result.body)
	}
}

func carryOut[Request any](d door, r *http.Request, act action[Request]) (answer, error) {
	d.origin, d.goods = web.Origin(r), d.goods.As(store.Actor(kit.CallerOf(r.Context())))
	body := json.RawMessage("{}")
	if err := web.ReadJSON(r, &body); err != nil {
		return answer{}, err
	}
	var request Request
	if err := json.Unmarshal(body, &request); err != nil {
		if wrong, named := errors.AsType[*json.UnmarshalTypeError](err); named && wrong.Field != "" {
			return answer{}, trade.Refuse(trade.Invalid, "The field %s cannot be a %s. Send it as UCP %s defines.", wrong.Field, wrong.Value, version)
		}
		return answer{}, trade.Refuse(trade.Invalid, "Send a body of the shape that UCP %s defines: %v.", version, err)
	}
	return act(&d, r.PathValue("id"), request)
}

// refused reports a business outcome with 200, as UCP asks, and a fault in the
// call itself with an HTTP status.
func refused(refusal *trade.Refusal) answer {
	if refusal.Code == trade.OutOfStock || refusal.Code == trade.NotFound {
		return answer{http.StatusOK, web.Object{
			"ucp":      web.Object{"version": version, "status": "error"},
			"messages": []web.Object{errorMessage(refusal, "unrecoverable")},
		}}
	}
	message := errorMessage(refusal, "recoverable")
	delete(message, "type")
	return answer{web.StatusOf(refusal), message}
}

func errorMessage(refusal *trade.Refusal, severity string) web.Object {
	message := web.Object{"type": "error", "code": refusal.Code, "content": refusal.Message, "severity": severity}
	if refusal.Field != "" {
		message["path"] = pathOf(refusal.Field)
	}
	return message
}

// pathOf gives a field of the store's basket its place in a UCP checkout.
func pathOf(field string) string {
	const to = "fulfillment.methods[0].destinations[0]"
	return "$." + strings.NewReplacer(
		"items[", "line_items[", ".sku", ".item.id", "email", "buyer.email", "payment_token", "payment.instruments",
		"address.street", to+".street_address", "address.town", to+".address_locality",
		"address.postcode", to+".postal_code", "address.country", to+".address_country", "address", to,
	).Replace(field)
}
