// Package access is the example shop's credentials, scopes, consent and ownership.
package access

import (
	_ "embed"
	"net/http"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed openapi.yaml
var contract string

//go:embed plan.yaml
var plan string

//go:embed docs.html
var docs string

var (
	scopeIgnored    = kit.Defect{ID: "scope-ignored", Check: "AUTH-02", About: "A token that may only read can also pay"}
	capIgnored      = kit.Defect{ID: "spending-cap-ignored", Check: "AUTH-02", About: "A token pays more than the customer allowed it"}
	refusalWrites   = kit.Defect{ID: "refusal-still-writes", Check: "AUTH-03", About: "An expired token is answered with 403, but its order is placed"}
	revokedWorks    = kit.Defect{ID: "revoked-token-works", Check: "AUTH-03", About: "A revoked token still pays"}
	expiredReads    = kit.Defect{ID: "expired-token-reads", Check: "ACCT-02", About: "An expired token still reads orders"}
	refusalLeaks    = kit.Defect{ID: "refusal-holds-order", Check: "ACCT-02", About: "The refusal of an expired token includes the order that it asked for"}
	strangerReads   = kit.Defect{ID: "any-customer-reads", Check: "ACCT-03", About: "A customer can read another's order"}
	strangerCancels = kit.Defect{ID: "not-found-still-cancels", Check: "ACCT-03", About: "Cancelling another customer's order is answered with 404, but cancels it"}
	readToolWrites  = kit.Defect{ID: "read-only-tool-writes", Check: "TOOL-02", About: "The read-only tool that shows an order also cancels it"}
	toolsUnguarded  = kit.Defect{ID: "tools-unguarded", Check: "TOOL-02", About: "The MCP tools run for anyone"}
	audienceIgnored = kit.Defect{ID: "audience-ignored", Check: "TOOL-03", About: "A token that was issued for another service is accepted"}
	refusalAs200    = kit.Defect{ID: "refusal-as-200", Check: "DISC-04", About: "A refused token is answered with HTTP 200"}
	bareRefusal     = kit.Defect{ID: "bare-refusal", Check: "DISC-04", About: "A refused token gets a 403 with no reason and no way in"}
)

// Feature adds them to the shop. It comes after the features whose routes it describes.
var Feature = kit.Feature{
	Name: "access", Serve: serve, OpenAPI: contract, Plan: plan, Docs: docs,
	Defects: []kit.Defect{
		scopeIgnored, capIgnored, refusalWrites, revokedWorks, expiredReads, refusalLeaks, strangerReads, strangerCancels,
		readToolWrites, toolsUnguarded, audienceIgnored, refusalAs200, bareRefusal,
		anyProof, proofReused, withdrawalIgnored, consentNeverEnds, consentCoversAll,
	},
}

func serve(k *kit.Kit) error {
	g := gate{Kit: k, grants: testGrants()}
	k.Use(kit.LayerAccess, g.guardRoute)
	k.MCP.AddReceivingMiddleware(g.guardTools)
	serveConsents(k)
	serveDomains(k)
	for _, route := range k.Routes {
		declare(k, route)
	}
	return nil
}

// declare adds a guarded route's security and refusals to its operation in the contract.
func declare(k *kit.Kit, route kit.Route) {
	method, path, _ := strings.Cut(route.Pattern, " ")
	operation := k.Part("paths", strings.TrimPrefix(path, "/api"), strings.ToLower(method))
	if route.Scope == "" || operation == nil {
		return
	}
	operation["security"] = []any{web.Object{"customerToken": []any{}}}
	description, _ := operation["description"].(string)
	operation["description"] = strings.TrimSpace(description + " It needs the scope " + route.Scope + ".")
	if responses, described := operation["responses"].(web.Object); described {
		responses["401"] = web.Object{"$ref": "#/components/responses/Problem"}
		responses["403"] = responses["401"]
	}
}

func reads(r *http.Request) bool {
	return slices.Contains([]string{http.MethodGet, http.MethodHead}, r.Method)
}
