// Package ucp is the example shop's door for the Universal Commerce Protocol,
// version 2026-04-08, over REST.
package ucp

import (
	"encoding/json"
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
	origin  string
	goods   *store.Store
	replays *trade.Replays[answer]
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
No authentication is required. The payment handler is <code>` + handlerID + `</code>.</p>
`}

func serve(k *kit.Kit) error {
	site, d := k.Site, door{goods: k.Store, replays: &trade.Replays[answer]{}}
	site.HandleFunc("GET /.well-known/ucp", profile)
	for route, handler := range map[string]http.HandlerFunc{
		"POST /catalog/search":                  call(d, (*door).search),
		"POST /catalog/lookup":                  call(d, (*door).lookup),
		"POST /catalog/product":                 call(d, (*door).product),
		"POST /checkout-sessions":               call(d, (*door).createCheckout),
		"GET /checkout-sessions/{id}":           call(d, (*door).getCheckout),
		"PUT /checkout-sessions/{id}":           call(d, (*door).updateCheckout),
		"POST /checkout-sessions/{id}/complete": call(d, (*door).completeCheckout),
		"POST /checkout-sessions/{id}/cancel":   call(d, (*door).cancelCheckout),
		"GET /orders/{id}":                      call(d, (*door).getOrder),
	} {
		site.Handle(strings.Replace(route, " ", " "+basePath, 1), handler)
	}
	return nil
}

func profile(w http.ResponseWriter, r *http.Request) {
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
	}})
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

// call makes a handler of an action, with UCP's headers, retries and errors.
func call[Request any](d door, act action[Request]) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// The caller's profile is never fetched: an example must not reach out.
		if !strings.Contains(r.Header.Get("UCP-Agent"), `profile="`) {
			web.WriteJSON(w, http.StatusBadRequest, web.Object{"code": "invalid_profile_url", "content": `Send the header UCP-Agent: profile="URL".`})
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
	d.origin = web.Origin(r)
	body := json.RawMessage("{}")
	if err := web.ReadJSON(r, &body); err != nil {
		return answer{}, err
	}
	var request Request
	if err := json.Unmarshal(body, &request); err != nil {
		return answer{}, trade.Refuse(trade.Invalid, "Send a body of the shape that UCP %s defines: %v.", version, err)
	}
	key := r.Header.Get("Idempotency-Key")
	if key != "" && r.Method != http.MethodGet {
		key = r.Pattern + " " + key
	} else {
		key = ""
	}
	return d.replays.Do(key, []any{r.URL.Path, body}, func() (answer, error) { return act(&d, r.PathValue("id"), request) })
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
	return answer{web.StatusOf(refusal), web.Object{"code": refusal.Code, "content": refusal.Message}}
}

func errorMessage(refusal *trade.Refusal, severity string) web.Object {
	return web.Object{"type": "error", "code": refusal.Code, "content": refusal.Message, "severity": severity}
}
