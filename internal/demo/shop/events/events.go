// Package events is the example shop's webhooks.
package events

import (
	_ "embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/web"
)

var (
	unsigned     = kit.Defect{ID: "unsigned-events", Check: "EVT-01", About: "Webhooks carry no signature."}
	badlySigned  = kit.Defect{ID: "missigned-events", Check: "EVT-01", About: "A webhook's body is changed after it is signed."}
	freshIDs     = kit.Defect{ID: "event-id-changes", Check: "EVT-02", About: "Each delivery of an event has a new id."}
	sharedIDs    = kit.Defect{ID: "event-id-shared", Check: "EVT-02", About: "All the events of an order have one id."}
	neverRetried = kit.Defect{ID: "events-not-retried", Check: "EVT-03", About: "A failed delivery is never tried again."}
	forgotten    = kit.Defect{ID: "dropped-event-forgotten", Check: "EVT-03", About: "An event that was never sent is missing from the list too."}
)

var (
	//go:embed openapi.yaml
	openAPI string
	//go:embed plan.yaml
	plan string
)

// Feature adds them to the shop.
var Feature = kit.Feature{
	Name: "events", Serve: serve, OpenAPI: openAPI, Plan: plan,
	Defects: []kit.Defect{unsigned, badlySigned, freshIDs, sharedIDs, neverRetried, forgotten},
	Docs: `<h2 id="webhooks">Webhooks</h2>
<p>Register an address with <code>POST /api/webhooks</code>, and we send it an event whenever one of your orders changes. This example calls only addresses on its own machine.</p>
<p>Each webhook has a signature by the Standard Webhooks scheme, made with the secret that came with your token.
Delivery is at least once: we retry a failed one within a second, and four more times with backoff, under the same event id in <code>Webhook-Id</code>.
<code>GET /api/events</code> lists your latest 100 events, so that you can catch up.</p>`,
}

func serve(k *kit.Kit) error {
	box, err := newOutbox(k)
	if err != nil {
		return err
	}
	k.Store.Watch(box.publish)
	customer := func(r *http.Request) string { return kit.CallerOf(r.Context()).Customer }

	k.Handle(kit.Route{Pattern: "POST /api/webhooks", Scope: kit.ScopeRead}, web.Endpoint(http.StatusCreated, func(r *http.Request, wanted subscription) (any, error) {
		return box.subscribe(customer(r), wanted.URL)
	}))
	k.Handle(kit.Route{Pattern: "DELETE /api/webhooks/{webhook}", Scope: kit.ScopeRead}, web.Lookup(func(r *http.Request) (any, error) {
		return box.unsubscribe(customer(r), r.PathValue("webhook"))
	}))
	k.Handle(kit.Route{Pattern: "GET /api/events", Scope: kit.ScopeRead}, web.Lookup(func(r *http.Request) (any, error) {
		return web.Object{"events": box.latest(customer(r))}, nil
	}))
	k.Handle(kit.Route{Pattern: "POST /api/test/events/{event}/redeliver", Scope: kit.ScopeOwner}, web.Lookup(func(r *http.Request) (any, error) {
		return box.redeliver(r.PathValue("event"))
	}))
	k.Handle(kit.Route{Pattern: "POST /api/test/events/drop", Scope: kit.ScopeOwner}, web.Lookup(func(*http.Request) (any, error) {
		box.dropNext.Store(true)
		return web.Object{"dropping": 1}, nil
	}))
	return nil
}
